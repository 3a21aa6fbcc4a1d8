"""The exact odds of one attack, from playing the blow's own steps with every die face."""

from functools import lru_cache, partial
from typing import NamedTuple

from attrs import evolve, frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Distribution, Source, outcomes
from steelmud_kit.entries import Index, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.attacks import Blast, Damage, Rider
from steelmud_kit.rules.blow import ARMS_LENGTH, CRITICAL, MISS, Blow
from steelmud_kit.rules.creature import Creature, Part, Swing, agreed
from steelmud_kit.rules.damage import escapes, halved, rider_damage
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.gear import COVERS, NO_COVER, WEAPONS, Cover
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import further_damage, physical_damage, roll_to_hit

Effects = tuple[Effect, ...]
STRIKER, STRUCK = 0, 1


class Reckoning(Scene):
    """Where one blow of a fight is played with every die face."""

    in_combat = True


class Aimed(NamedTuple):
    """All that an attack roll leaves for the damage to depend on."""

    verdict: int
    physical: Damage | None
    further: tuple[Damage | Rider, ...]
    gained: tuple[Part, ...]
    halves_dr: str
    halvings: tuple[str, ...]
    merciless: bool


@frozen
class AttackOdds:
    attacker: str
    attack: str
    target: str
    hit: float  # critical hits included
    crit: float
    damage: Distribution[int]  # taken by the target, misses included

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
        weapon = swing.weapon if swing.name == swing.base else None
        return [swing.name, *(weapon.names() if weapon else ())]

    swings = Index(f"attack of {attacker.name}'s", attacker.attacks, names)
    if not swings.get(str(name)) and WEAPONS.get(str(name)):
        raise SteelMudError(f"{attacker.name} has no {WEAPONS.spelling(name)} to hand.")
    return swings[name]


def _fighter(creature: Creature, effects: Effects, index: int) -> Fighter:
    fighter = Fighter.fresh(creature, index=index)
    fighter.bear(tuple(dict.fromkeys(fighter.effects + effects)))
    return fighter


@lru_cache(maxsize=16384)
def _aims(
    attacker: Creature, swing: Swing, target: Creature, edge: int, cover: Cover, own: Effects, other: Effects
) -> Distribution[Aimed]:
    feet = swing.short_range if swing.ranged else ARMS_LENGTH
    striker, struck = _fighter(attacker, own, STRIKER), _fighter(target, other, STRUCK)
    struck.cover = cover

    def aim(dice: Source) -> Aimed:
        blow = Blow(Reckoning(dice, attacker.rules), striker.copy(), swing, struck.copy(), feet, edge=edge)
        verdict = roll_to_hit(blow)
        return Aimed(verdict, blow.physical, blow.further, blow.gained, blow.halves_dr, blow.halvings, blow.merciless)

    return outcomes(aim)


@lru_cache(maxsize=16384)
def _dealt(attacker: Creature, swing: Swing, target: Creature, dents: int, aimed: Aimed) -> Distribution[int]:
    striker, struck = Fighter.fresh(attacker), _fighter(target, (Effect("Pinned"),) * aimed.merciless, STRUCK)
    struck.dents = dents

    def deal(portion: Damage | Rider | None, dice: Source) -> int:
        blow = Blow(Scene(dice, attacker.rules), striker, swing, struck, verdict=aimed.verdict, physical=aimed.physical)
        blow.gained, blow.halves_dr = aimed.gained, aimed.halves_dr
        blow.glance = None if aimed.verdict else aimed.physical
        return further_damage(blow, portion) if portion else physical_damage(blow)

    dealt = sum((outcomes(partial(deal, portion)) for portion in aimed.further), outcomes(partial(deal, None)))
    for _ in aimed.halvings:
        dealt = dealt.then(lambda amount: Distribution({halved(amount): 1}))
    return dealt


@lru_cache(maxsize=8192)
def swing_odds(
    attacker: Creature, swing: Swing, target: Creature, edge: int = 0, cover: Cover = NO_COVER
) -> AttackOdds:
    aims = _aims(attacker, swing, target, edge, cover, (), ())
    hit, crit = aims.chance(lambda aimed: aimed.verdict != MISS), aims.chance(lambda aimed: aimed.verdict == CRITICAL)
    damage = aims.then(partial(_dealt, attacker, swing, target, 0))
    return AttackOdds(attacker.name, swing.name, target.name, float(hit), float(crit), damage)


def hit_chance(attacker: Creature, swing: Swing, target: Creature, other: Effects) -> float:
    return float(_aims(attacker, swing, target, 0, NO_COVER, (), other).chance(lambda aimed: aimed.verdict))


@lru_cache(maxsize=65536)
def mean_damage(
    attacker: Creature,
    swing: Swing,
    target: Creature,
    edge: int = 0,
    dents: int = 0,
    own: Effects = (),
    other: Effects = (),
) -> float:
    """At a target with these Dents, when each bears these effects. In those, the two are STRIKER and STRUCK."""
    aims, mean = _aims(attacker, swing, target, edge, NO_COVER, own, other), 0.0
    for aimed, weight in aims.weights.items():
        if aimed.verdict or aimed.physical:
            dealt = _dealt(attacker, swing, target, dents, aimed)
            mean += weight * sum(amount * ways for amount, ways in dealt.weights.items()) / dealt.ways
    return mean / aims.ways


@lru_cache(maxsize=1024)
def mean_blast(user: Creature, blast: Blast, target: Creature) -> float:
    """The damage that one fresh target can expect, taking each kind of damage in turn."""
    source, struck = Fighter.fresh(user), Fighter.fresh(target)

    def deal(part: Damage, dice: Source) -> int:
        scene, rider = Scene(dice, user.rules), evolve(blast.rider, damage=(part,))
        return rider_damage(scene, source, struck, rider, escapes(scene, struck, rider), struck.dr)

    return sum(float(outcomes(partial(deal, part)).mean()) for part in blast.rider.damage)
