"""A sheet with a monster to a row."""

import re
from collections.abc import Sequence
from contextlib import suppress

from steelmud_kit.entries import quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import KEYS
from steelmud_kit.spreadsheets import Row
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.formats import keyed
from steelmud_kit.statblocks.formats.printed import ORDER, Printed, averaged
from steelmud_kit.statblocks.formats.values import figure, number, words

# What a spreadsheet makes of 1/2, 1/4 and 1/8: a day of January, or the first of a month.
DATED = re.compile(
    r"(?:\d{4}-)?0?(?:1[-/.]0?(?P<a>[248])|(?P<b>[248])[-/.]0?1)(?:[-/.]\d{2,4})?"
    r"|0?(?P<c>[248])[- ]jan|jan[- ]0?(?P<d>[248])|0?1[- ](?P<month>feb|apr|aug)",
    re.I,
)
MONTHS = {"feb": "2", "apr": "4", "aug": "8"}
ATTACK_COLUMN = re.compile(
    r"(?:attack|action|weapon|atk)?(\d?)(?:(?P<bonus>tohit|bonus)|(?P<type>damagetype)|(?P<damage>damage|dmg)"
    r"|(?P<reach>reach)|(?P<range>range)|(?P<name>name|))(\d?)"
)
DECISIVE = frozenset(["name", "ac", "hp", "size", "speed", *KEYS])
SUMMARY = re.compile(r"(?i)(?:grand |sub)?totals?|sum|average|mean")


def is_header(cells: Sequence[str]) -> bool:
    fields = set(map(keyed.field_of, cells))
    return "name" in fields and bool(fields & {"ac", "hp", "health"})


def blocks_in(rows: Sequence[Row]) -> list[StatBlock]:
    return [_printed(row).block() for row in rows if _is_monster(row)]


def _is_monster(row: Row) -> bool:
    """A caption, a footnote or a line of totals is not."""
    filled = [text for _, text in row.cells if words(text)]
    return len(filled) > 1 and not SUMMARY.fullmatch(filled[0].rstrip(":"))


def _printed(row: Row) -> Printed:
    data: dict[str, tuple[str, str]] = {}  # each field's heading and text
    attacks: dict[str, dict[str, str]] = {}
    clashes = []
    for heading, text in row.cells:
        field = keyed.field_of(heading)
        if not words(text) or (field.startswith(("save ", "skill ")) and number(text) == 0):
            continue  # sheets put a 0 for no training
        if field == "challenge" and (dated := DATED.fullmatch(text)):
            part = dated[dated.lastgroup or 0].lower()
            text = f"1/{MONTHS.get(part, part)}"
        if field not in {"", "name"} and not field.isdigit() and (column := ATTACK_COLUMN.fullmatch(field)):
            role = next(role for role, found in column.groupdict().items() if found is not None)
            attacks.setdefault(column[1] or column[8] or "1", {})[role] = text
        elif field not in data:
            data[field] = heading, text
        elif field in DECISIVE and figure(data[field][1]) != figure(text):
            both = f"{quoted(data[field][0])} and {quoted(heading)}"
            clashes.append(f"Row {row.number} has both {both}, which differ. The first was used.")
        elif field in ORDER:
            data[field] = heading, f"{data[field][1]}\n{text}"
    printed = keyed.read(dict(data.values()))
    printed.problems += clashes
    for attack in attacks.values():
        _add_attack(printed, attack)
    if row.surplus:
        printed.problems.append(f"Row {row.number} has more cells than there are headings, so some may have slipped.")
    return printed


def _add_attack(printed: Printed, cell: dict[str, str]) -> None:
    """An attack that is written out in one cell, or spread over several."""
    name, damage = cell.get("name", ""), cell.get("damage", "")
    if cell.keys() == {"name"}:
        printed.add("Actions", "", name)
        return
    if dice := re.match(r"\d*d\d+(?: ?[+-] ?\d+)?|\d+$", damage):
        with suppress(SteelMudError):  # left as it is, it becomes a problem of the attack's
            damage = averaged(dice[0]) + damage[dice.end() :]
    kind, aim = ("Ranged", "range") if "range" in cell else ("Melee", "reach")
    bonus = number(cell.get("bonus"))
    wording = (
        f"{kind} Attack Roll: {'' if bonus is None else format(bonus, '+')}, {aim} {figure(cell.get(aim)) or 5} ft."
    )
    harm = f"{damage} {cell.get('type', '')}".strip().removesuffix(" damage")
    printed.add("Actions", name, f"{wording} Hit: {harm} damage." if damage else wording)
