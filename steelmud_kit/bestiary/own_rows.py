"""The columns of a GM's own weapons, armour, shields and foes."""

from collections.abc import Callable
from typing import Any, cast, get_args

from attrs import fields, frozen

from steelmud_kit.bestiary.finding import id_called
from steelmud_kit.bestiary.own_cells import REQUIRED, Cells, damage_dice
from steelmud_kit.bestiary.own_foes import HUMANOID, OwnFoe
from steelmud_kit.entries import choices, fold, given_name, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import HIGHEST_SCORE, KEYS, Scores
from steelmud_kit.rules.attacks import DAMAGE_TYPES, Attack, Damage
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.carried import IMPROVEMENTS
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.gear import COVERS, PROPERTIES, SLOTS, TIERS, Armour, Shield, Weapon
from steelmud_kit.rules.tables import FIGURES

DEAREST, FURTHEST, LONGEST_REACH, HIGHEST, MOST_HP, MOST_SWINGS, LONGEST_NOTE = 100_000, 2000, 60, 40, 999, 8, 1000
USUAL_SCORE, USUAL_MORALE = 10, 7
ATTACKS = ("", "_2", "_3")  # how the columns of each of a foe's attacks end
ATTACK_COLUMNS = ("attack", "to_hit", "damage", "damage_type", "reach", "short_range", "long_range", "properties")

OwnRow = Weapon | Armour | Shield | OwnFoe


def _name(text: str) -> str:
    if not fold(text):
        raise SteelMudError("A name needs a letter or a digit.")
    return given_name(text, "A row")


def _ware(cells: Cells) -> dict[str, Any]:
    return {
        "name": cells.read("name", _name),
        "also": cells.several("also", _name),
        "cost_sp": cells.number("cost_sp", 0, DEAREST),
    }


def _properties(cells: Cells, column: str) -> tuple[str, ...]:
    named = cells.several(column, lambda name: PROPERTIES[name.lower().replace("armour", "armor")].name)
    return tuple(dict.fromkeys(named))


def _ranges(cells: Cells, end: str, short: int, long: int) -> dict[str, int]:
    short = cells.number(f"short_range{end}", 0, FURTHEST, short)
    return {
        "short_range": short,
        "long_range": cells.number(f"long_range{end}", short, short and FURTHEST, max(short, long)),
    }


def _weapon(cells: Cells) -> Weapon:
    ware, properties = _ware(cells), _properties(cells, "properties")
    kind = cells.one_of("kind", get_args(fields(Weapon).kind.type), "melee")
    versatile = cells.read("versatile", damage_dice, REQUIRED if "Versatile" in properties else None)
    implied = ["Thrown"] * (kind == "thrown") + ["Versatile"] * bool(versatile)
    properties = tuple(dict.fromkeys([*properties, *implied]))
    held, thrown = kind in {"melee", "mounted"}, "Thrown" in properties
    usual = IMPROVEMENTS["Thrown"]
    ranges = _ranges(cells, "", usual.short_range * thrown, usual.long_range * thrown)
    if not ranges["short_range"] and (thrown or not held):
        raise cells.fault("short_range", "A weapon that is shot or thrown needs a range.")
    if ranges["short_range"] and held and not thrown:
        raise cells.fault("kind", "A weapon with a range is thrown, a sling, a bow or a crossbow, or else is Thrown.")
    reach = IMPROVEMENTS["Reach"].reach if "Reach" in properties else ARMS_LENGTH
    return Weapon(
        **ware,
        **cast(Any, ranges),
        kind=cast(Any, kind),
        family=cast(Any, cells.one_of("family", filter(None, get_args(fields(Weapon).family.type)), "")),
        damage=cells.read("damage", damage_dice),
        type=cells.row_of("type", DAMAGE_TYPES),
        properties=properties,
        versatile=versatile,
        reach=cells.number("reach", ARMS_LENGTH * held, LONGEST_REACH * held, reach * held),
        strength=cells.number("strength", 0, HIGHEST_SCORE, 0),
    )


def _armour(cells: Cells) -> Armour:
    ware, tier = _ware(cells), cells.number("tier", min(TIERS), max(TIERS))
    return Armour(
        **ware,
        slot=cast(Any, cells.one_of("slot", sorted(SLOTS))),
        tier=tier,
        dr=cells.number("dr", 0, HIGHEST, TIERS[tier].dr),
        strength=cells.number("strength", 0, HIGHEST_SCORE, 0),
    )


def _shield(cells: Cells) -> Shield:
    return Shield(
        **_ware(cells),
        ac=cells.number("ac", 0, HIGHEST),
        second_weapon=cells.read("second_weapon", yes_or_no, False),
        braced_cover=cells.row_of("braced_cover", COVERS, ""),
    )


def _attack(cells: Cells, end: str) -> Attack:
    ranges = _ranges(cells, end, 0, 0)
    shot = bool(ranges["short_range"])
    return Attack(
        name=cells.read(f"attack{end}", _name),
        to_hit=cells.number(f"to_hit{end}", -HIGHEST, HIGHEST),
        damage=(Damage(cells.read(f"damage{end}", damage_dice), cells.row_of(f"damage_type{end}", DAMAGE_TYPES)),),
        reach=cells.number(f"reach{end}", 0 if shot else ARMS_LENGTH, LONGEST_REACH, 0 if shot else ARMS_LENGTH),
        properties=_properties(cells, f"properties{end}"),
        **cast(Any, ranges),
    )


def _foe(cells: Cells) -> OwnFoe:
    name = cells.read("name", _name)
    attacks: dict[str, Attack] = {}
    for end in ATTACKS:
        if any(cells.text(column + end) for column in ATTACK_COLUMNS):
            attack = _attack(cells, end)
            if attacks.setdefault(attack.name, attack) is not attack:
                raise cells.fault(f"attack{end}", "Each attack needs a name of its own. Repeat one under multiattack.")
    multiattack = cells.several("multiattack", choices("attack in this row", attacks).spelling)
    if len(multiattack) > MOST_SWINGS:
        raise cells.fault("multiattack", f"It can list {MOST_SWINGS} attacks.")
    if len(notes := cells.text("notes")) > LONGEST_NOTE:
        raise cells.fault("notes", f"They can run to {LONGEST_NOTE:,} letters.")
    return OwnFoe(
        id=id_called(name) or f"own-{fold(name)}",
        name=name,
        size=cells.row_of("size", SIZES, "medium"),
        type=cells.read("type", _name, HUMANOID).lower(),
        morale=cells.number("morale", 2, 12, USUAL_MORALE),
        hp=cells.number("hp", 1, MOST_HP),
        ac=cells.number("ac", 1, HIGHEST),
        dr=cells.number("dr", 0, HIGHEST, 0),
        speed=cells.number("speed", 0, FURTHEST, FIGURES["base_speed"]),
        abilities=Scores(*(cells.number(key, 1, HIGHEST_SCORE, USUAL_SCORE) for key in KEYS)),
        attacks=tuple(attacks.values()),
        multiattack=multiattack,
        named=cells.read("named", yes_or_no, False),
        notes=notes,
    )


@frozen
class Layout:
    """One of the files that a GM can keep."""

    files: tuple[str, ...]  # the names that it is known by, the usual one first
    read: Callable[[Cells], OwnRow]
    required: tuple[str, ...]
    optional: tuple[str, ...]


LAYOUTS = (
    Layout(
        ("weapons.csv",),
        _weapon,
        ("name", "damage", "type", "cost_sp"),
        ("kind", "family", "properties", "versatile", "reach", "short_range", "long_range", "strength", "also"),
    ),
    Layout(("armour.csv", "armor.csv"), _armour, ("name", "slot", "tier", "cost_sp"), ("dr", "strength", "also")),
    Layout(("shields.csv",), _shield, ("name", "ac", "cost_sp"), ("second_weapon", "braced_cover", "also")),
    Layout(
        ("foes.csv",),
        _foe,
        ("name", "hp", "ac"),
        (
            *("size", "type", "morale", "dr", "speed", *KEYS, "multiattack", "named"),
            *(column + end for end in ATTACKS for column in ATTACK_COLUMNS),
        ),
    ),
)
