"""The price list: weapons, armour, shields, mounts and goods."""

from typing import Literal

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index
from steelmud_kit.rules.abilities import TAGS
from steelmud_kit.rules.attacks import DAMAGE_TYPES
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
    damage: Dice
    type: str = field(validator=known(DAMAGE_TYPES))
    cost_sp: int
    properties: tuple[str, ...] = field(default=(), validator=known(PROPERTIES))
    versatile: Dice | None = None
    reach: int = 0
    short_range: int = 0
    long_range: int = 0


@frozen
class ArmourTier:
    tier: int
    name: str
    dr: int
    ac: int  # with enough pieces of this tier
    disadvantage: tuple[str, ...] = field(default=(), validator=known(TAGS))


@frozen(kw_only=True)
class Armour(Named):
    slot: Literal["Head", "Torso", "Arms", "Legs"]
    tier: int
    cost_sp: int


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


@frozen(kw_only=True)
class Good(Named):
    source: Provenance
    cost_sp: int | None = None


Item = Weapon | Armour | Shield | Mount | Good

WEAPONS = catalogue("weapon", "weapons", Weapon)
ARMOUR = catalogue("armour", "armour", Armour)
SHIELDS = catalogue("shield", "shields", Shield)
MOUNTS = catalogue("mount", "mounts", Mount)
GOODS = catalogue("good", "goods", Good)
TIERS = {row.tier: row for row in load("armour_tiers", ArmourTier)}
GEAR: Index[Item] = Index("gear", [*WEAPONS, *ARMOUR, *SHIELDS, *MOUNTS, *GOODS], Named.names)
