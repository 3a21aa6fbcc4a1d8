"""The game's tables. The book's own are lost, so nearly every row is supplied."""

from typing import Literal

from attrs import field, frozen

from steelmud_kit.entries import Index, choices
from steelmud_kit.rules.tables import Named, Provenance, catalogue, figures_in, known, load

Size = Literal["small", "medium", "large"]
State = Literal["standing", "unconscious", "fled", "dead"]


@frozen(kw_only=True)
class Zone(Named):
    face: int  # of the location die
    save: str
    assigned: int  # one of the six scores that may be assigned in place of rolling
    source: Provenance


@frozen(kw_only=True)
class Note(Named):
    meaning: str
    source: Provenance


NOTES = catalogue("weapon note", "maa_notes", Note)
PASSES_SHIELD, AGAINST_PLATE, TWO_HANDED, PARRIES, SETS, UNHORSES, COUCHED, THROWN = (note.name for note in NOTES)


@frozen(kw_only=True)
class Item(Named):
    kind: Literal["melee", "missile", "armour", "shield", "mount", "goods"]
    price: int
    slots: int
    source: Provenance
    sold: bool = True
    small: bool = False
    damage: int = 0
    reach: int = 0  # in paces
    notes: tuple[str, ...] = field(default=(), validator=known(NOTES))
    reduction: int = 0
    plate: bool = False
    pace: int = 0


ITEMS = Index("item", [row for name in ("arms", "armour", "goods") for row in load(f"maa_{name}", Item)], Item.names)
FISTS = ITEMS["Fists"]


@frozen
class Kit:
    low: int
    high: int
    gear: tuple[str, ...] = field(validator=known(ITEMS))
    source: Provenance


@frozen
class DamageBonus:
    low: int
    high: int
    bonus: int
    source: Provenance


@frozen(kw_only=True)
class Shock:
    gap: int  # between the two dice
    meaning: str
    source: Provenance
    state: State = "standing"
    scores_lost: int = 0
    injuries: int = 0
    turns_lost: int = 0
    fury: int = 0


@frozen(kw_only=True)
class Reaction(Named):
    low: int
    high: int
    meaning: str
    source: Provenance


@frozen(kw_only=True)
class Foe(Named):
    scores: tuple[int, ...]
    gear: tuple[str, ...] = field(validator=known(ITEMS))
    blow: int  # stands for the damage die, since only the players roll
    source: Provenance
    size: Size = "medium"
    hide: int = 0


@frozen(kw_only=True)
class Hireling(Named):
    settlement: str
    low: int
    high: int
    fee: int
    scores: tuple[int, ...]
    gear: tuple[str, ...] = field(validator=known(ITEMS))
    source: Provenance


FIGURES = figures_in("maa_figures")
ZONES = catalogue("zone", "maa_zones", Zone)
ZONE_NAMES = tuple(zone.name for zone in ZONES)
SAVES = choices("save", dict.fromkeys(zone.save for zone in ZONES))
KITS = load("maa_kits", Kit)
DAMAGE_BONUSES = load("maa_damage_bonus", DamageBonus)
SHOCKS = {row.gap: row for row in load("maa_shock", Shock)}
REACTIONS = catalogue("reaction", "maa_reactions", Reaction)
FOES = catalogue("foe", "maa_foes", Foe)
HIRELINGS = catalogue("hireling", "maa_hirelings", Hireling)
SETTLEMENTS = choices("settlement", dict.fromkeys(row.settlement for row in HIRELINGS))
