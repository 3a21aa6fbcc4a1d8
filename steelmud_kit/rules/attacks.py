"""Attacks and traits as a book writes them, before they belong to any creature."""

from typing import Literal

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.rules.tables import Named, catalogue


@frozen(kw_only=True)
class DamageType(Named):
    stopped_by_dr: bool


DAMAGE_TYPES = catalogue("damage type", "damage_types", DamageType)
PHYSICAL = frozenset(row.name for row in DAMAGE_TYPES if row.stopped_by_dr)


@frozen
class Damage:
    dice: Dice
    type: str = ""  # blank for extra damage of the attack's own type

    def __str__(self) -> str:
        return f"{self.dice} {self.type}".strip()


@frozen(kw_only=True, cache_hash=True)
class Rider:
    """What else a hit does, unless the target makes its save. With no ability there is no save."""

    ability: str = ""
    dc: int = 0
    damage: tuple[Damage, ...] = ()
    half: bool = False  # a passed save still takes half the damage
    conditions: tuple[str, ...] = ()
    turns: int | None = None  # how many turns the conditions last; None is until they are ended
    clock: Literal["target", "attacker"] = "target"  # whose turns those are
    at_start: bool = False  # they end as the last of those turns starts, not as it ends
    repeat: bool = False  # the save is made again at the end of each turn
    escape_dc: int = 0
    push: int = 0
    largest: str = ""  # the largest size that it works on
    fearsome: bool = False  # the save is against fear, whatever the condition


@frozen(kw_only=True)
class Attack:
    name: str
    to_hit: int
    damage: tuple[Damage, ...] = ()
    reach: int = 0  # 0 if it is not a melee attack
    short_range: int = 0  # 0 if it is not a ranged one
    long_range: int = 0
    properties: tuple[str, ...] = ()
    riders: tuple[Rider, ...] = ()
    recharge: int = 0  # the lowest face of a d6 that makes it ready again
    uses: int = 0  # in one fight; 0 is no limit
    needs: str = ""  # a condition that the target must have


@frozen(kw_only=True)
class Blast:
    """An action that is met with a save instead of AC, such as a dragon's breath."""

    name: str
    rider: Rider
    feet: int  # how far it carries
    targets: int = 1
    recharge: int = 0
    uses: int = 0


def limit_of(action: Attack | Blast) -> int:
    """The times that it can be used before it is spent; 0 is no limit."""
    return 1 if action.recharge else action.uses


# The attacks of one Action. Each slot lists the attacks that may fill it.
Routine = tuple[tuple[str, ...], ...]


@frozen(kw_only=True)
class Trait:
    """A creature's special rule. `effect` names its behaviour, and the rest are that behaviour's figures."""

    name: str
    effect: str
    attacks: tuple[str, ...] = ()  # the attacks that it bears on; none means all
    amount: int = 0
    damage: tuple[Damage, ...] = ()
    rider: Rider | None = None
    follow_up: str = ""
    tags: tuple[str, ...] = ()


@frozen
class Remark:
    """A named line on a creature's card."""

    name: str
    text: str
    applied: bool = field(default=False, kw_only=True)  # if not, it is the GM's to run
    time: Literal["", "Action", "Bonus Action", "Reaction"] = field(default="", kw_only=True)  # that it takes
