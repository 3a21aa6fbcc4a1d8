"""The price list: weapons, armour, shields, mounts and goods."""

from collections.abc import Iterable
from typing import Literal

from attrs import Factory, field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index
from steelmud_kit.rules.abilities import ABILITIES, TAGS
from steelmud_kit.rules.attacks import DAMAGE_TYPES
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.tables import Named, Provenance, catalogue, known, load


@frozen(kw_only=True)
class Property(Named):
    source: Provenance
    summary: str  # may name a house rule in braces


PROPERTIES = catalogue("weapon property", "properties", Property)


@frozen(kw_only=True)
class Cover(Named):
    bonus: int  # to AC and Dexterity saves
    total: bool


COVERS = catalogue("cover", "cover", Cover)
NO_COVER = COVERS["No Cover"]


@frozen(kw_only=True)
class Weapon(Named):
    kind: Literal["melee", "mounted", "thrown", "sling", "bow", "crossbow"]
    family: Literal["", "sword", "hafted"] = ""
    damage: Dice
    type: str = field(validator=known(DAMAGE_TYPES))
    cost_sp: int
    properties: tuple[str, ...] = field(default=(), validator=known(PROPERTIES))
    versatile: Dice | None = None
    reach: int = 0
    short_range: int = 0
    long_range: int = 0
    strength: int = 0  # that it takes to wield without Disadvantage

    @property
    def needs_ammunition(self) -> bool:
        return self.kind in {"sling", "bow", "crossbow"}


@frozen
class ArmourTier:
    tier: int
    name: str
    dr: int
    ac: int  # with enough pieces of this tier
    disadvantage: tuple[str, ...] = field(default=(), validator=known(TAGS))


TIERS = {row.tier: row for row in load("armour_tiers", ArmourTier)}


@frozen(kw_only=True)
class Armour(Named):
    slot: Literal["Head", "Torso", "Arms", "Legs"]
    tier: int
    cost_sp: int
    dr: int = Factory(lambda piece: TIERS[piece.tier].dr, takes_self=True)
    strength: int = 0  # that it takes to wear at full speed


@frozen(kw_only=True)
class Shield(Named):
    ac: int
    cost_sp: int
    second_weapon: bool
    braced_cover: str = field(default="", validator=known(COVERS))


@frozen(kw_only=True)
class Mount(Named):
    cost_sp: int
    handling: int
    speed: int


@frozen(kw_only=True)
class Good(Named):
    source: Provenance
    cost_sp: int | None = None
    uses: int = 1


@frozen(kw_only=True)
class Vial(Named):
    cost_sp: int
    craft_sp: int
    summary: str
    save: str = field(default="", validator=known(ABILITIES))
    dc: int = 0
    dice: Dice | None = None
    type: str = field(default="", validator=known(DAMAGE_TYPES))
    inflicts: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))
    feet: int = 0  # that it can be thrown
    catches: int = 0  # creatures, as a rule, if it fills an area
    rounds: int | None = None
    amount: int = 0


Item = Weapon | Armour | Shield | Mount | Good | Vial

WEAPONS = catalogue("weapon", "weapons", Weapon)
ARMOUR = catalogue("armour", "armour", Armour)
SHIELDS = catalogue("shield", "shields", Shield)
MOUNTS = catalogue("mount", "mounts", Mount)
GOODS = catalogue("good", "goods", Good)
VIALS = catalogue("vial", "vials", Vial)
SLOTS = frozenset(piece.slot for piece in ARMOUR)
GEAR: Index[Item] = Index("gear", [*WEAPONS, *ARMOUR, *SHIELDS, *MOUNTS, *GOODS, *VIALS], Named.names)
QUIVER, HEALERS_KIT = GOODS["Quiver"], GOODS["Healer's Kit"]


def uses_of(item: Item, gear: Iterable[str]) -> int:
    """How many of an item a list of gear holds under any of its names, or how many uses if it has several."""
    return sum(GEAR.get(name) is item for name in gear) * (item.uses if isinstance(item, Good) else 1)
