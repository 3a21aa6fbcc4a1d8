"""One in a skirmish, and the blow that one deals another. Only the players roll."""

from fractions import Fraction

from attrs import define, frozen

from steelmud_kit.dice import Source, outcomes
from steelmud_kit.men_at_arms import lists
from steelmud_kit.men_at_arms.lines import D6, Line
from steelmud_kit.men_at_arms.lists import FIGURES, FISTS, ZONE_NAMES, Item, State
from steelmud_kit.men_at_arms.making import SIZES
from steelmud_kit.men_at_arms.men import Man
from steelmud_kit.men_at_arms.wounds import injures, shocks
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.sums import terms, written

COMPANY, ENEMY = 0, 1
Terms = list[tuple[int, str]]


@define
class Fighter:
    man: Man
    side: int
    at: int  # in paces along the line, on which the company starts at 0
    mounted: bool = False
    state: State = "standing"
    is_set: bool = False  # against a charge
    fury: int = 0
    turns_lost: int = 0
    dropped: str = ""  # a weapon left on the field
    struck: int | None = None  # the zone where the last blow fell

    @property
    def name(self) -> str:
        return self.man.name

    @property
    def standing(self) -> bool:
        return self.state == "standing"

    @property
    def pace(self) -> int:
        mount = self.man.figures.mount
        return mount.pace if mount and self.mounted else self.man.pace

    def guard(self, against: Item = FISTS) -> Terms:
        """What comes off a blow from this weapon."""
        figures, held = self.man.figures, self.man.weapon
        guard = [(self.man.hide, "hide")]
        if figures.armour:
            guard.append((figures.armour.reduction, figures.armour.name))
        if figures.shield and lists.TWO_HANDED not in held.notes and lists.PASSES_SHIELD not in against.notes:
            guard.append((figures.shield.reduction, figures.shield.name))
        if lists.PARRIES in held.notes and against.kind == "melee":
            guard.append((FIGURES["parry_reduction"], "parry"))
        return guard

    @property
    def reduction(self) -> int:
        return sum(amount for amount, _ in self.guard())


@define
class Blow:
    weapon: Item
    force: Terms
    times: int
    guard: Terms
    face: int  # of the location die
    place: int
    unhorses: bool

    @property
    def damage(self) -> int:
        return max(0, self.times * sum(n for n, _ in self.force) - sum(n for n, _ in self.guard))

    def line(self, attacker: Fighter, target: Fighter) -> Line:
        force = written(Part(*term) for term in self.force)
        force = f"{self.times} × ({force})" if self.times > 1 else force
        working = f"{force}{terms(Part(-n, why) for n, why in self.guard)}; location {self.face}"
        if self.place != self.face - 1:
            working += ", moved for size"
        blow, zone = f"{attacker.name}'s {self.weapon.name}", f"{target.name}'s {ZONE_NAMES[self.place]}"
        return Line(f"{blow}: {self.damage or 'no'} damage to {zone}.", working)


def aim(attacker: Fighter, weapon: Item, target: Fighter, frenzy: int, dice: Source, times: int = 1) -> Blow:
    """Roll a blow, and change nothing. The company rolls to attack, and rolls to defend."""
    man, notes = attacker.man, weapon.notes
    couched = lists.COUCHED in notes and attacker.mounted
    hooks = lists.UNHORSES in notes and target.mounted
    if attacker.side == COMPANY:
        twin = dice.die(D6, "the attack's damage", man.name)
        face = dice.die(D6, "the attack's location", man.name)
        force = [
            (twin, "rolled"),
            (dice.die(D6, "more damage, from the saddle", man.name) if couched else 0, "mounted"),
        ]
    else:
        face = dice.die(D6, f"the defence against {man.name}", target.name)
        twin = dice.die(D6, "a second die, which unhorses on doubles", target.name) if hooks else 0
        force = [(man.blow, "blow"), (man.blow * couched, "mounted")]
    force += (weapon.damage, weapon.name), (frenzy, "Frenzy"), (attacker.fury, "fury")
    if weapon.kind == "melee" or lists.THROWN in notes:
        force.append((man.damage_bonus, "Damage Bonus"))
    if lists.AGAINST_PLATE in notes and (armour := target.man.figures.armour) and armour.plate:
        force.append((FIGURES["plate_bonus"], "against plate"))
    taller = SIZES.index(target.man.size) - SIZES.index(man.size)
    place = min(D6, max(1, face + (taller > 0) - (taller < 0))) - 1
    return Blow(weapon, force, times, target.guard(weapon), face, place, hooks and twin == face)


@frozen
class BlowOdds:
    attacker: str
    target: str
    weapon: str
    damage: Fraction  # on average
    injury: Fraction
    shock: Fraction


def blow_odds(attacker: Fighter, weapon: Item, target: Fighter, frenzy: int) -> BlowOdds:
    """Exact. With no Frenzy rolled yet, it is taken over every face of that die too."""

    def landing(dice: Source) -> tuple[int, int]:
        blow = aim(attacker, weapon, target, frenzy or dice.die(FIGURES["frenzy_die"], "", ""), dice)
        return blow.place, blow.damage

    found = outcomes(landing)
    damage = Fraction(sum(damage * ways for (_, damage), ways in found.weights.items()), found.ways)
    injury, shock = (
        found.chance(lambda one: injures(target.man, *one)),
        found.chance(lambda one: shocks(target.man, *one)),
    )
    return BlowOdds(attacker.name, target.name, weapon.name, damage, injury, shock)
