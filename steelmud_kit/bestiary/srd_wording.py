"""Writes an SRD monster's rows out as a short stat block, in words that the converter reads like any paste."""

from collections.abc import Iterable
from typing import get_args

from steelmud_kit.bestiary.srd_rows import AttackRow, EntryRow, FeatureRow, MonsterRow, Part, gists
from steelmud_kit.entries import listed
from steelmud_kit.rules.abilities import ABILITIES, modifier
from steelmud_kit.rules.attacks import Damage

COUNTS = ("one", "two", "three", "four", "five", "six", "seven")
SEE_THE_BOOK = "See SRD 5.1."

# What is in braces comes from the row.
EFFECTS = {
    "aggressive": "It can Dash as a Bonus Action.",
    "blood frenzy": "Advantage in melee on anyone who is already hurt.",
    "evasion": "A Dexterity save for half lets it off wholly if passed, and with half if failed.",
    "included": "The extra damage is counted already (included in its attacks).",
    "keen": "Advantage on Perception by its {senses}.",
    "martial advantage": "Once a turn, an extra {damage} damage on a target that an ally is engaged with.",
    "pack tactics": "Advantage on a target that an ally is engaged with.",
    "parry": "When hit in melee, it adds {amount} to its AC against that attack.",
    "reckless": "Advantage in melee, at the price of Advantage to its attackers for a round.",
    "regeneration": "While up, it regains {amount} hit points at the start of every turn{unless}.",
    "relentless": "Once, when it takes {amount} damage or less that would reduce it to 0, it keeps 1 HP.",
    "sneak attack": "Once a turn, an extra {damage} damage with Advantage, or on a target that an ally has engaged.",
    "undead fortitude": (
        "A Constitution save against {amount} + the damage keeps it at 1 HP, unless the blow is critical or {types}."
    ),
}


def block_text(monster: MonsterRow, rows: Iterable[AttackRow | FeatureRow]) -> str:
    parts: dict[str, list[str]] = {part: [] for part in get_args(Part)}
    for row in sorted(rows, key=lambda row: row.name != "Multiattack"):
        title = f"{row.name} ({row.note})" if row.note else row.name
        if isinstance(row, AttackRow):
            parts["Actions"].append(f"{title}. {_attack(row)}")
        else:
            parts[row.part].append(f"{title}. {_feature(row)}")
    body = (line for part, lines in parts.items() if lines for line in ("", part, *lines))
    return "\n".join([*_head(monster), *body])


def _head(row: MonsterRow) -> list[str]:
    lines = {
        "Saving Throws": row.saves,
        "Skills": row.skills,
        "Damage Vulnerabilities": row.vulnerable,
        "Damage Resistances": row.resistant,
        "Damage Immunities": row.immune,
        "Condition Immunities": row.condition_immune,
        "Senses": row.senses,
        "Languages": row.languages,
        "Challenge": row.challenge,
    }
    return [
        row.name,
        f"{row.size.title()} {row.full_type}, {row.alignment}",
        f"Armor Class {row.ac}" + (f" ({row.ac_note})" if row.ac_note else ""),
        f"Hit Points {row.hp} ({row.hit_dice})",
        "Speed " + ", ".join(f"{speed} ft." for speed in (row.speed, *row.other_speeds)),
        " ".join(ability.key.upper() for ability in ABILITIES),
        " ".join(f"{score} ({modifier(score):+})" for score in row.abilities),
        *(f"{label} {value}" for label, value in lines.items() if value),
    ]


def _damage(parts: Iterable[Damage]) -> str:
    return " plus ".join(f"{part} damage" for part in parts)


def _sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def _rest(row: EntryRow) -> str:
    return f"For the GM: {row.gm}." if row.gm else ""


def _rider(row: EntryRow) -> str:
    results = [f"takes {_damage(row.rider_damage)}"] if row.rider_damage else []
    results += [f"is pushed {row.push} feet"] if row.push else []
    if row.conditions:
        lasting = " for 1 minute" * row.minute + f" (escape DC {row.escape_dc})" * bool(row.escape_dc)
        results.append(f"is {' and '.join(row.conditions).lower()}{lasting}")
    if not results:
        return ""
    who = f"a {row.largest.title()} or smaller target" if row.largest else "the target"
    save = f"DC {row.dc} {ABILITIES[row.save].name} save, or" if row.save else "Then"
    return _sentences(
        f"{save} {who} {' and '.join(results)}.",
        "Success: half damage." * row.half,
        "It repeats the save each turn." * row.repeat,
    )


def _attack(row: AttackRow) -> str:
    kind = " or ".join(name for name, feet in (("Melee", row.reach), ("Ranged", row.short_range)) if feet)
    flight = f"{row.short_range}/{row.long_range}" if row.long_range else row.short_range
    distances = [f"reach {row.reach} ft."] * bool(row.reach) + [f"range {flight} ft."] * bool(row.short_range)
    needs = {"Prone": ", one prone target.", "Grappled": ", one target grappled by it."}.get(row.needs, "")
    damage = _damage(row.damage)
    damage += f", or {row.two_handed} damage with two hands" if row.two_handed else ""
    damage += f", or {row.thinned} damage once half of its hit points are gone" if row.thinned else ""
    aim = f"{kind} Attack: {row.to_hit:+} to hit, {' or '.join(distances)}{needs} Hit:"
    return _sentences(aim, damage and f"{damage}.", _rider(row), _rest(row))


def _routine(routine: str) -> str:
    """From "Bite + 2 Claws/Spear"."""
    slots = [slot.split(" ", 1) if slot[0].isdigit() else ("1", slot) for slot in routine.split(" + ")]
    said = listed(
        f"{COUNTS[int(count) - 1]} {names.replace('/', ' or ')} attack{'s' * (count != '1')}" for count, names in slots
    )
    return f"{said[0].upper()}{said[1:]}."


def _charge(row: FeatureRow) -> str:
    attack, *follow_up = row.items
    outcome = f"add {_damage(row.damage)}" if row.damage else "it may floor the foe"
    return _sentences(
        f"When it has moved {row.amount} feet straight in and its {attack} lands, {outcome}.",
        _rider(row),
        *(f"If the target is prone, its {name} follows as a Bonus Action." for name in follow_up),
    )


def _feature(row: FeatureRow) -> str:
    match row.effect:
        case "":
            gist = gists().get(row.name, "")
            return _sentences(*(f"{said}." for said in (gist, row.gm) if said), SEE_THE_BOOK * (not gist))
        case "multiattack":
            said = _sentences(*map(_routine, row.items))
        case "spells":
            said = _sentences(f"DC {row.dc}." * bool(row.dc), *(f"{spells}." for spells in row.items))
        case "blast":
            reach = f"A {row.amount}-foot {row.area}." if row.area else f"One target within {row.amount} feet."
            said = _sentences(reach, _rider(row))
        case "charge":
            said = _charge(row)
        case effect:
            types = listed(row.items, "or")
            unless = f" that does not follow {types} damage" if types else ""
            figures = {"amount": row.amount, "damage": listed(map(str, row.damage)), "types": types, "unless": unless}
            said = EFFECTS[effect].format(senses=row.name.removeprefix("Keen ").lower(), **figures)
    return _sentences(said, _rest(row))
