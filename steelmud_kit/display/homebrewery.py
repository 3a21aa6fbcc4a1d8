"""Cards as Homebrewery's Markdown. It hides whatever overflows a page, so the breaks are put in here."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from math import ceil
from typing import Any

from steelmud_kit.display import phrasing
from steelmud_kit.rules.abilities import KEYS

Card = dict[str, Any]

FRAME = "{{monster,frame,steelmud"
FIGURES = {"HP": "hp", "Stamina": "stamina", "AC": "ac", "DR": "dr", "Morale": "morale", "Speed": "speed"}
PARTS = {"attacks": "Attacks", "traits": "Traits", "gm_runs": "The GM's to run", "problems": "Not read"}
# One column of a Letter page in the default theme, with room to spare: its lines, and the letters in each.
LINES, LETTERS = 54, 50
FRAME_LINES, HEAD_LINES, HEADING_LINES = 6, 7, 2.5
LONGEST_PARAGRAPH = 30 * LETTERS


def literal(text: str) -> str:
    """Homebrewery reads its own marks before it sees a backslash, so these are written as character references."""
    return re.sub(
        r"[&<>\\`*_\[\]{}|#^~$]|:(?=[:\w/])|^[-+=:](?!\d)", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split())
    )


def _lines(text: str) -> int:
    return ceil(len(text) / LETTERS)


def _head(card: Card) -> tuple[str, float]:
    scores = phrasing.abilities(tuple(card[key] for key in KEYS))
    figures = [f"**{label}** :: {card[key]}" for label, key in FIGURES.items() if card[key] is not None]
    details = [f"**{one['name']}** :: {literal(one['text'])}" for one in card["details"]]
    lines = [
        *([f"*{literal(card['kind'])}*"] if card["kind"] else []),
        "___",
        *figures,
        "___",
        f"|{'|'.join(name.upper() for name, _, _ in scores)}|",
        f"{'|:-:' * len(scores)}|",
        f"|{'|'.join(f'{score} ({bonus})' for _, score, bonus in scores)}|",
        "___",
        *details,
    ]
    return "\n".join(lines), HEAD_LINES + sum(map(_lines, [*figures, *details]))


def _paragraphs(card: Card) -> Iterator[tuple[str, float]]:
    """Each with its height. A heading comes joined to the first paragraph under it."""
    for key, heading in PARTS.items():
        opening, height = f"### {heading}\n", HEADING_LINES
        for one in card[key]:
            name, text = (one["name"], one["text"]) if isinstance(one, dict) else ("", one)
            for piece in textwrap.wrap(text, LONGEST_PARAGRAPH) if len(text) > LONGEST_PARAGRAPH else [text]:
                title = f"***{literal(name)}.*** " if name else ""
                yield f"{opening}{title}{literal(piece)}", height + _lines(f"{name}. {piece}")
                opening, height, name = ":\n", 1, ""


def _frames(card: Card) -> Iterator[tuple[str, float]]:
    """A card that is taller than a column goes on in another frame."""
    name, bare = literal(card["name"]), FRAME_LINES + 2 * (len(card["name"]) // 20)
    head, height = _head(card)
    parts, height = [f"## {name}", head], height + bare
    for paragraph, more in _paragraphs(card):
        if height + more > LINES:
            yield "\n".join([FRAME, *parts, "}}"]), height
            parts, height, paragraph = [f"## {name} (continued)"], bare + 2, paragraph.removeprefix(":\n")
        parts.append(paragraph)
        height += more
    yield "\n".join([FRAME, *parts, "}}"]), height


def brew(cards: Iterable[Card]) -> str:
    parts, used, column = [], 0.0, 0
    for card in cards:
        for frame, height in _frames(card):
            if used and used + height > LINES:
                used, column = 0, column + 1
                parts.append("\\column" if column % 2 else "\\page")
            parts.append(frame)
            used += height
    return "\n\n".join(parts) + "\n"
