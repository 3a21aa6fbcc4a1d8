"""The exact odds of one attack, from playing the blow's own steps with every die face."""

from functools import lru_cache, partial

from attrs import evolve, frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Distribution, Source, outcomes
from steelmud_kit.entries import Index, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.attacks import Blast, Damage, Rider
from steelmud_kit.rules.blow import ARMS_LENGTH, CRITICAL, MISS, Blow
from steelmud_kit.rules.creature import Creature, Swing, agreed
from steelmud_kit.rules.damage import escapes, rider_damage
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import COVERS, NO_COVER, WEAPONS, Cover
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import further_damage, physical_damage, roll_to_hit

Aimed = tuple[int, Damage | None, tuple[Damage | Rider, ...]]


@frozen
class AttackOdds:
    attacker: str
    attack: str
    target: str
    hit: float  # critical hits included
    crit: float
    damage: Distribution[int]  # taken by the target; a miss is 0

    @property
    def mean_damage(self) -> float:
        return float(self.damage.mean())

    def __repr__(self) -> str:
        return (
            f"<{self.attacker}'s {self.attack} at {self.target}: hits {self.hit:.1%}, "
            f"critical {self.crit:.1%}, {self.mean_damage:.2f} damage a swing>"
        )


def attack_odds(
    attacker: Creature,
    attack: str,
    target: Creature,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
    cover: str = NO_COVER.name,
    rules: Rules | None = None,
) -> AttackOdds:
    """The exact odds of one plain attack at a fresh target, from within its reach or short range."""
    (attacker, target), _ = agreed([attacker, target], rules)
    if COVERS[cover].total:
        raise SteelMudError(f"{target.name} cannot be attacked behind Total Cover.")
    edge = ADVANTAGE * yes_or_no(advantage, "Advantage") | DISADVANTAGE * yes_or_no(disadvantage, "Disadvantage")
    return swing_odds(attacker, _swing_called(attacker, attack), target, edge, COVERS[cover])


def _swing_called(attacker: Creature, name: str) -> Swing:
    def names(swing: Swing) -> list[str]:
        weapon = WEAPONS.get(swing.base) if swing.name == swing.base else None
        return [swing.name, *(weapon.names() if weapon else ())]

    swings = Index(f"attack of {attacker.name}'s", attacker.attacks, names)
    if not swings.get(str(name)) and WEAPONS.get(str(name)):
        raise SteelMudError(f"{attacker.name} has no {WEAPONS.spelling(name)} to hand.")
    return swings[name]


@lru_cache(maxsize=8192)
def swing_odds(
    attacker: Creature, swing: Swing, target: Creature, edge: int = 0, cover: Cover = NO_COVER
) -> AttackOdds:
    feet = swing.short_range if swing.ranged else ARMS_LENGTH
    striker, struck = Fighter.fresh(attacker), evolve(Fighter.fresh(target), cover=cover)

    def aim(dice: Source) -> Aimed:
        blow = Blow(Scene(dice, attacker.rules), evolve(striker), swing, struck, feet, edge=edge)
        return roll_to_hit(blow), blow.physical, blow.further

    def deal(aimed: Aimed, portion: Damage | Rider | None, dice: Source) -> int:
        blow = Blow(Scene(dice, attacker.rules), striker, swing, struck, verdict=aimed[0], physical=aimed[1])
        return further_damage(blow, portion) if portion else physical_damage(blow)

    def dealt(aimed: Aimed) -> Distribution[int]:
        further = (outcomes(partial(deal, aimed, portion)) for portion in aimed[2])
        return sum(further, outcomes(partial(deal, aimed, None)))

    aims = outcomes(aim)
    hit, crit = aims.chance(lambda aimed: aimed[0] != MISS), aims.chance(lambda aimed: aimed[0] == CRITICAL)
    return AttackOdds(attacker.name, swing.name, target.name, float(hit), float(crit), aims.then(dealt))


@lru_cache(maxsize=8192)
def mean_damage(attacker: Creature, swing: Swing, target: Creature, edge: int = 0) -> float:
    return swing_odds(attacker, swing, target, edge).mean_damage


@lru_cache(maxsize=1024)
def mean_blast(user: Creature, blast: Blast, target: Creature) -> float:
    """The damage that one fresh target can expect, taking each kind of damage in turn."""
    source, struck = Fighter.fresh(user), Fighter.fresh(target)

    def deal(part: Damage, dice: Source) -> int:
        scene, rider = Scene(dice, user.rules), evolve(blast.rider, damage=(part,))
        return rider_damage(scene, source, struck, rider, escapes(scene, struck, rider), struck.dr)

    return sum(float(outcomes(partial(deal, part)).mean()) for part in blast.rider.damage)
