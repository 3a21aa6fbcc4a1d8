"""Converted creatures as Markdown, HTML, CSV or JSON."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from steelmud_kit.display import phrasing, views
from steelmud_kit.display.pages import fill, stylesheet
from steelmud_kit.rules.abilities import KEYS
from steelmud_kit.rules.creature import Creature


def _record(creature: Creature) -> dict[str, Any]:
    return {
        "name": creature.name,
        "kind": creature.kind,
        "hp": creature.max_hp,
        "stamina": creature.max_stamina,
        "ac": creature.ac,
        "dr": creature.dr,
        "morale": creature.morale,
        "speed": creature.movement,
        **dict(zip(KEYS, creature.abilities, strict=True)),
        "details": [{"name": name, "text": text} for name, text in phrasing.lines(creature)],
        "attacks": [{"name": name, "text": text} for name, text, _ in phrasing.actions(creature)],
        "traits": [{"name": one.name, "text": one.text} for one in creature.remarks if one.applied],
        "gm_runs": [{"name": one.name, "text": one.text} for one in creature.remarks if not one.applied],
    }


def as_json(creatures: Sequence[Creature]) -> str:
    return json.dumps([_record(creature) for creature in creatures], indent=2, ensure_ascii=False) + "\n"


def as_csv(creatures: Sequence[Creature]) -> str:
    records = [_record(creature) for creature in creatures]
    sheet = io.StringIO()
    csv.writer(sheet, lineterminator="\n").writerows([records[0], *(map(_cell, one.values()) for one in records)])
    return sheet.getvalue()


def _cell(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, list):
        value = " | ".join(f"{item['name']}: {item['text']}" for item in value)
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value


def as_html(creatures: Sequence[Creature]) -> str:
    return fill("page", style=stylesheet(), cards=[views.card(creature) for creature in creatures]) + "\n"


def as_markdown(creatures: Sequence[Creature]) -> str:
    return "\n".join(map(_markdown, creatures))


def _markdown(creature: Creature) -> str:
    record, scores = _record(creature), phrasing.abilities(creature.abilities)
    figures = {"HP": "hp", "Stamina": "stamina", "AC": "ac", "DR": "dr", "Morale": "morale", "Speed": "speed"}
    blocks = [
        f"## {_literal(creature.name)}",
        *([f"*{_literal(creature.kind)}*"] if creature.kind else []),
        " · ".join(f"**{label}** {record[key]}" for label, key in figures.items()),
        f"| {' | '.join(name for name, _, _ in scores)} |\n{'|:-:' * len(scores)}|\n"
        f"| {' | '.join(f'{score} ({bonus})' for _, score, bonus in scores)} |",
    ]
    for key, heading in (
        ("details", ""),
        ("attacks", "Attacks"),
        ("traits", "Traits"),
        ("gm_runs", "The GM's to run"),
    ):
        blocks += [f"### {heading}"] if heading and record[key] else []
        blocks += [f"**{_literal(item['name'])}.** {_literal(item['text'])}" for item in record[key]]
    return "\n\n".join(blocks) + "\n"


def _literal(text: str) -> str:
    plain = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]{}|#]", r"\\\g<0>", plain)


FORMATS: dict[str, Callable[[Sequence[Creature]], str]] = {
    "markdown": as_markdown,
    "html": as_html,
    "csv": as_csv,
    "json": as_json,
}
