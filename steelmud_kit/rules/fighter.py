"""A creature in play. Every field holds an immutable value, so a shallow copy is a snapshot."""

from functools import lru_cache
from operator import attrgetter
from typing import Final, Literal, NamedTuple

from attrs import define, fields_dict

from steelmud_kit.rules.conditions import FIT, Status, status_of, strained
from steelmud_kit.rules.creature import CUSHION, NO_TOLL, Creature
from steelmud_kit.rules.gear import HEALERS_KIT, NO_COVER, Cover, Item, uses_of
from steelmud_kit.rules.kept import Keeping, with_amount
from steelmud_kit.rules.tables import FIGURES

State = Literal["up", "dying", "stable", "yielded", "fled", "gone", "dead"]
UP: Final = "up"
PRESENT = frozenset({UP, "dying", "stable"})  # the states of those who can still be struck or helped


class Effect(NamedTuple):
    """A condition on a fighter, and what ends it."""

    condition: str
    turns: int | None = None  # turns of its clock that are yet to start; None if it has no clock
    at_start: bool = False  # it ends as the last of them starts, not as it ends
    by: int | None = None  # the fighter whose turns are its clock, or who holds it; None for the bearer
    save: str = ""  # the ability of a save that can end it after each turn
    dc: int = 0  # of that save or, with none, of an escape
    of: int | None = None  # the fighter who caused it, or whom it serves
    amount: int = 0
    item: str = ""  # the weapon or the perk that it concerns


@lru_cache(maxsize=4096)
def _status_under(effects: tuple[Effect, ...]) -> Status:
    return status_of(frozenset(effect.condition for effect in effects))


@define
class Fighter:
    creature: Creature
    name: str
    hp: int
    stamina: int
    lowest_hp: int
    index: int = 0
    side: int = 0
    at: int = 0  # feet along the line that joins the two sides
    shots: int = 0  # left in its quivers
    state: State = UP
    dents: int = 0
    status: Status = FIT
    effects: tuple[Effect, ...] = ()
    marks: tuple[int, ...] = ()  # fighters who bear an effect of this one's
    contacts: tuple[int, ...] = ()  # enemies with whom it is engaged
    used: tuple[str, ...] = ()  # features that work only once
    spent: tuple[str, ...] = ()  # an entry for each weapon thrown, crossbow loosed or breath used
    saves_passed: int = 0
    saves_failed: int = 0
    reaction: bool = True
    slung: bool = False  # its shield is on its back
    braced: bool = False  # it held its ground on its last turn
    mounted: bool = False
    cover: Cover = NO_COVER
    worn: tuple[str, ...] = ()  # pieces of armour that this fight has worn
    initiative: int = 0
    ac_shift: int = 0  # what the GM has added by hand
    dr_shift: int = 0
    hp_shift: int = 0  # what this fight has done to its HP maximum
    kept: Keeping = ()  # by the optional rules; a survivor takes it home

    @staticmethod
    def fresh(creature: Creature, name: str = "", index: int = 0, side: int = 0, at: int = 0) -> Fighter:
        """A creature as it comes to a fight, with whatever wounds it has."""
        hp, toll = creature.hp, creature.toll
        fighter = Fighter(creature, name or creature.name, hp, creature.stamina, hp, index, side, at, creature.shots)
        if toll is not NO_TOLL:
            fighter.used, fighter.spent = toll.used, (HEALERS_KIT.name,) * toll.kit_uses
            fighter.kept = toll.kept
        if creature.afflictions:
            fighter.bear(tuple(Effect(name) for name in creature.afflictions))
            fighter.hp = fighter.lowest_hp = min(hp, fighter.max_hp)
        return fighter

    def copy(self) -> Fighter:
        return Fighter(*FIELDS_OF(self))

    def bear(self, effects: tuple[Effect, ...]) -> None:
        self.effects = effects
        self.status = _status_under(effects)

    def regain(self, name: str) -> None:
        """Have back one thing that was spent."""
        place = self.spent.index(name)
        self.spent = self.spent[:place] + self.spent[place + 1 :]

    def left_of(self, item: Item) -> int:
        """The vials, or the uses of a kit, that it has not yet spent."""
        return uses_of(item, self.creature.gear) - self.spent.count(item.name)

    @property
    def max_hp(self) -> int:
        most = self.creature.max_hp + self.hp_shift
        return max(1, most // 2) if self.status.drained else most if most > 0 else 1

    @property
    def cushion(self) -> int:
        """What damage must empty before it reaches HP."""
        return self.creature.cushion_with(self.kept) if self.creature.max_cushion else 0

    @cushion.setter
    def cushion(self, left: int) -> None:
        self.kept = with_amount(self.kept, CUSHION, self.creature.max_cushion - left)

    @property
    def dr(self) -> int:
        dr = self.creature.dr + self.dr_shift - self.dents
        return dr if dr > 0 else 0

    @property
    def ac(self) -> int:
        """Before any cover."""
        return self.creature.ac + self.ac_shift - (self.creature.slung_ac if self.slung else 0)

    @property
    def cover_bonus(self) -> int:
        return max(self.cover.bonus, self.status.cover)

    @property
    def has_shield(self) -> bool:
        return bool(self.creature.shield_ac) and not self.slung

    def bearing(self, condition: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.condition == condition]

    @property
    def wounded(self) -> bool:
        return 2 * self.hp <= self.max_hp

    @property
    def full_status(self) -> Status:
        """Its status, with Wounded and Fatigued."""
        return strained(self.status, self.wounded, not self.stamina)

    @property
    def speed(self) -> int:
        if self.status is FIT and self.stamina and not self.mounted:
            return self.creature.stride
        status = self.full_status
        if status.rooted:
            return 0
        if self.mounted:
            pace = self.creature.mount.speed if self.creature.mount else FIGURES["borrowed_mount"]
            return pace >> status.mount_halvings
        return max(0, self.creature.stride - status.speed_lost) >> status.halvings


FIELDS_OF = attrgetter(*fields_dict(Fighter))
