"""Takes values from parsed data, whatever their shape. Its numbers are still text, as they were written."""

import re
from typing import Any

from steelmud_kit.entries import MINUS_SIGNS

Record = dict[str, Any]

BLANKS = frozenset(["", "-", "--", "n/a", "#n/a", "na", "nan", "null", "none", "undefined"])
SCIENTIFIC = re.compile(r"\d(?:\.\d{1,20})?[eE]\+?0?\d")
WHOLE = re.compile(r"([+-]? ?\d{1,6}(?: \d{3})?)(?:[.,]0{1,2})?(?: ?\(.*\))?")


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    """A list, where one thing or nothing may stand in its place."""
    return value if isinstance(value, list) else [value] if value else []


def at(value: Any, path: str) -> Any:
    """What is at a dotted path, or None."""
    for key in path.split("."):
        value = record(value).get(key)
    return value


def words(value: object) -> str:
    """A value as a line of text. A list is joined with commas, and a record gives its name."""
    if isinstance(value, dict):
        return words(next((value[key] for key in ("as_string", "name", "value") if key in value), None))
    if isinstance(value, list):
        parts = list(filter(None, map(words, value)))
        return ("; " if any("," in part for part in parts) else ", ").join(parts)
    text = " ".join(value.split()) if isinstance(value, str) else ""
    return "" if text.lower().translate(MINUS_SIGNS) in BLANKS else text


def number(value: object) -> int | None:
    text = words(value).translate(MINUS_SIGNS).removeprefix("'")
    if SCIENTIFIC.fullmatch(text):
        text = f"{float(text):g}"
    found = WHOLE.fullmatch(text)
    return int(found[1].replace(" ", "")) if found else None


def figure(value: object) -> str:
    """Its text, with a whole number rid of the ".0" that a spreadsheet adds."""
    text, whole = words(value), number(value)
    return text if whole is None or "(" in text else str(whole)


def noted(text: str, note: str) -> str:
    note = note.removeprefix("(").removesuffix(")") if note.startswith("(") else note
    return f"{text} ({note})" if text and note else text


def joined(*parts: str, by: str = ", ") -> str:
    return by.join(filter(None, parts))
