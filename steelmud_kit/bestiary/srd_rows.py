"""The tables of SRD 5.1 monsters: names and 5e figures. Each is loaded when it is first wanted."""

from collections import defaultdict
from functools import cache
from typing import Literal

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index
from steelmud_kit.rules.abilities import ABILITIES
from steelmud_kit.rules.attacks import DAMAGE_TYPES, Damage
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.tables import CELLS, known, load

Part = Literal["Traits", "Actions", "Reactions", "Legendary Actions"]


def _damage(cell: str, _kind: object) -> Damage:
    dice, _, kind = cell.partition(" ")
    return Damage(Dice.parse(dice), kind and DAMAGE_TYPES.spelling(kind))


CELLS.register_structure_hook(Damage, _damage)


@frozen(kw_only=True)
class MonsterRow:
    id: str
    name: str
    also: tuple[str, ...] = ()
    size: str = field(validator=known(SIZES))
    type: str
    tags: str = ""
    alignment: str
    ac: int
    ac_note: str = ""
    hp: int
    hit_dice: str
    speed: int
    other_speeds: tuple[str, ...] = ()
    abilities: tuple[int, ...]
    saves: str = ""
    skills: str = ""
    vulnerable: str = ""
    resistant: str = ""
    immune: str = ""
    condition_immune: str = ""
    senses: str
    languages: str = ""
    challenge: str

    @property
    def full_type(self) -> str:
        return f"{self.type} ({self.tags})" if self.tags else self.type


@frozen(kw_only=True)
class EntryRow:
    """What attacks and other features share: a title, a rider, and whatever the engine leaves to the GM."""

    monster: str
    name: str
    note: str = ""  # that follows the name, such as "Recharge 5-6"
    damage: tuple[Damage, ...] = ()
    save: str = field(default="", validator=known(ABILITIES))
    dc: int = 0
    rider_damage: tuple[Damage, ...] = ()
    half: bool = False
    conditions: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))
    minute: bool = False  # the conditions last that long
    repeat: bool = False
    escape_dc: int = 0
    push: int = 0
    largest: str = field(default="", validator=known(SIZES))
    gm: str = ""


@frozen(kw_only=True)
class AttackRow(EntryRow):
    to_hit: int
    reach: int = 0
    short_range: int = 0
    long_range: int = 0
    needs: str = field(default="", validator=known(CONDITIONS))
    two_handed: Damage | None = None
    thinned: Damage | None = None  # a swarm's damage at half its HP


@frozen(kw_only=True)
class FeatureRow(EntryRow):
    part: Part
    effect: Literal[
        "",  # the GM's to run
        "aggressive",
        "blast",
        "blood frenzy",
        "charge",
        "evasion",
        "included",
        "keen",
        "martial advantage",
        "multiattack",
        "pack tactics",
        "parry",
        "reckless",
        "regeneration",
        "relentless",
        "sneak attack",
        "spells",
        "undead fortitude",
    ] = ""
    amount: int = 0
    area: str = ""
    items: tuple[str, ...] = ()  # the routines, attacks, damage types or spell lists that the effect takes


@frozen
class Gist:
    name: str
    gist: str


@cache
def gists() -> dict[str, str]:
    """By name, a reminder of what a feature does, for those that the GM runs."""
    return {row.name: row.gist for row in load("srd_gists", Gist)}


@cache
def monsters() -> dict[str, MonsterRow]:
    return {row.id: row for row in load("srd_monsters", MonsterRow)}


@cache
def entries() -> dict[str, list[AttackRow | FeatureRow]]:
    """By monster, its attacks and then its other features."""
    ids = Index("SRD monster", monsters(), lambda key: [key])
    found: defaultdict[str, list[AttackRow | FeatureRow]] = defaultdict(list)
    rows: list[AttackRow | FeatureRow] = [*load("srd_attacks", AttackRow), *load("srd_features", FeatureRow)]
    for row in rows:
        found[row.monster if row.monster in monsters() else ids[row.monster]].append(row)
    return found
