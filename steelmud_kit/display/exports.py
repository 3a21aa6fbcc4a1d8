"""Creatures as Markdown, HTML, CSV or JSON."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Any

from steelmud_kit.display import homebrewery, phrasing, views
from steelmud_kit.display.pages import fill, stylesheet
from steelmud_kit.entries import choices, of_kind, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import KEYS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.statblocks import Conversion, own_json
from steelmud_kit.statblocks.listing import rating

# What both A4 and Letter hold, in a wide font: lines, and letters in half a line. Then a card's head, in lines.
LINES, LETTERS, HEAD_LINES, HEADING_LINES = 58, 46, 12, 2.2


def _record(creature: Creature) -> dict[str, Any]:
    block = creature.build.mended if isinstance(creature.build, Conversion) else None
    return {
        "name": creature.name,
        "kind": creature.kind,
        "hp": creature.static_hp,
        "stamina": creature.max_stamina,
        "ac": creature.ac,
        "dr": creature.dr,
        "morale": creature.morale,
        "speed": creature.movement,
        **dict(zip(KEYS, creature.abilities, strict=True)),
        "challenge": block.challenge if block else "",
        "details": [{"name": name, "text": text} for name, text in phrasing.lines(creature)],
        "attacks": [
            {"name": name, "text": f"{text} {', '.join(properties)}".strip()}
            for name, text, properties in phrasing.actions(creature)
        ],
        "traits": [{"name": one.name, "text": one.text} for one in creature.remarks if one.applied],
        "gm_runs": [{"name": one.name, "text": one.text} for one in creature.remarks if not one.applied],
        "problems": list(block.problems) if block else [],
    }


def _said(item: dict[str, str] | str) -> str:
    return item if isinstance(item, str) else f"{item['name']}: {item['text']}"


def as_json(creatures: Sequence[Creature]) -> str:
    cards = [_record(creature) | {own_json.KEY: own_json.as_data(creature)} for creature in creatures]
    return "[\n" + ",\n".join(json.dumps(card, ensure_ascii=False) for card in cards) + "\n]\n"


def as_csv(creatures: Sequence[Creature]) -> str:
    """The challenge is a number, because a spreadsheet takes 1/4 for a date."""
    records = [(one := _record(creature)) | {"challenge": rating(one["challenge"])} for creature in creatures]
    return csv_of(records[0], (one.values() for one in records))


def csv_of(columns: Iterable[str], rows: Iterable[Iterable[Any]]) -> str:
    sheet = io.StringIO()
    csv.writer(sheet, lineterminator="\n").writerows([columns, *(map(_cell, row) for row in rows)])
    return sheet.getvalue()


def _cell(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running text as a formula, even one that splits at semicolons."""
    if isinstance(value, list):
        value = " | ".join(map(_said, value))
    if not isinstance(value, str):
        return f"{value:.12g}" if isinstance(value, float) else value
    return re.sub(r"(^|; ?)(?=[=+@-])", r"\1'", " ".join(value.split()))


def _scale(creature: Creature) -> float | None:
    """None if its card fits half a page's width. Otherwise it takes the whole, at this share of its size."""
    parts = [part for part in _record(creature).values() if part and isinstance(part, list)]
    lengths = [len(_said(item)) for part in parts for item in part]

    def lines(letters: float) -> float:
        head = HEAD_LINES + HEADING_LINES * len(parts) + 2 * (3 * len(creature.name) // letters)
        return head + sum(ceil(length / letters) + 0.3 for length in lengths)

    if lines(LETTERS) <= LINES:
        return None
    shares = [step / 50 for step in range(50, 9, -1)]
    return next((share for share in shares if share * lines(2.1 * LETTERS / share) <= LINES), shares[-1])


def card_rows(creatures: Sequence[Creature]) -> list[list[tuple[str, float | None]]]:
    """Two cards abreast, in order, and none across a break between pages."""
    rows: list[list[tuple[str, float | None]]] = []
    for creature in creatures:
        card = views.card(creature), _scale(creature)
        if rows and len(rows[-1]) == 1 and not (card[1] or rows[-1][0][1]):
            rows[-1].append(card)
        else:
            rows.append([card])
    return rows


def as_html(creatures: Sequence[Creature]) -> str:
    return fill("page", title="Steel & Mud bestiary", style=stylesheet(), lead="", rows=card_rows(creatures)) + "\n"


def as_markdown(creatures: Sequence[Creature]) -> str:
    return homebrewery.brew(map(_record, creatures))


FORMATS: dict[str, Callable[[Sequence[Creature]], str]] = {
    "markdown": as_markdown,
    "html": as_html,
    "csv": as_csv,
    "json": as_json,
}


def export(creatures: Creature | Iterable[Creature], format: str = "markdown") -> str:
    """Cards as "markdown" for the Homebrewery, "html" to print, "csv", or "json" that can be read back."""
    write = FORMATS[choices("format", FORMATS)[format]]
    if not (cards := [of_kind(one, Creature, "export() takes creatures") for one in several(creatures)]):
        raise SteelMudError("There is no card to export.")
    return write(cards)
