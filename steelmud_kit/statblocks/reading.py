"""The one way in for stat blocks: pasted text, a file's bytes, or its path."""

import re
from os import PathLike
from pathlib import Path

lazy from bs4 import UnicodeDammit

from steelmud_kit.entries import file_path
from steelmud_kit.errors import SteelMudError
from steelmud_kit.spreadsheets import is_workbook, text_rows, workbook_rows
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.formats import notes, records, sheet
from steelmud_kit.statblocks.formats.parsing import json_in, yaml_in
from steelmud_kit.statblocks.own_json import own_blocks_in

MOST_MEGABYTES = 20
JSON = re.compile(r"""(?:\s|//.*)*+(?:\[(?:\s|//.*)*+)*+(?:\{\s*["}/]|\{\s*'?\w+'?\s*:)""")
NESTED_YAML = re.compile(r"^[ \t-]{1,20}(?:\{ )?(?:desc|value|entries):", re.M)
YAML = re.compile(r"""^[ -]{0,12}["']?(?:name|hp|hit_points)["']? ?:\s""", re.M | re.I)


def read_statblocks(source: str | bytes | PathLike[str], *, name: str = "") -> list[StatBlock]:
    """Every block in some text, data or sheet. A str is pasted text; a Path, or bytes with a `name`, is a file."""
    what, given = ("The paste", source) if isinstance(source, str) else _file(source)
    what, file = f"“{name}”" if name else what, Path(source if isinstance(source, PathLike) else str(name))
    hold_to_limit(what, len(given))
    title = file.stem if file.suffix.lower() == ".md" else ""
    try:
        blocks = _in_text(given, title) if isinstance(given, str) else _in_file(given, title)
    except SteelMudError as error:
        raise SteelMudError(f"{what} cannot be read. {error}") from None
    except RecursionError:
        raise SteelMudError(f"{what} cannot be read. It nests far deeper than a stat block could.") from None
    if not blocks:
        raise SteelMudError(
            f"{what} holds no stat block that can be read. One needs a name, a line such as “Large giant, chaotic "
            "evil”, and its Armor Class and Hit Points. A sheet needs columns headed Name, AC and HP."
        )
    return blocks


def _in_file(data: bytes, title: str) -> list[StatBlock]:
    if is_workbook(data):
        return sheet.blocks_in(workbook_rows(data, sheet.is_header) or [])
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text[:20] or text.count("\0") > len(text) / 100 or text.startswith("%PDF-"):
        raise SteelMudError("It is not a text file or an xlsx workbook. Open it, copy the stat block and paste that.")
    return _in_text(text.replace("\0", ""), title)


def _in_text(text: str, title: str) -> list[StatBlock]:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise SteelMudError("It is empty. A stat block runs from the monster's name to its last action.")
    if re.fullmatch(r".{1,200}\.(?:txt|md|html?|json|ya?ml|monster|csv|xlsx)", text):
        raise SteelMudError("It is only the name of a file. Paste what it holds or, in Python, give a Path.")
    if blocks := own_blocks_in(text):
        return blocks
    if JSON.match(text):
        return records.blocks_in(json_in(text))
    if rows := text_rows(text, sheet.is_header):
        return sheet.blocks_in(rows)
    if YAML.search(text) and not notes.is_note(text):
        return _in_yaml(text)
    return notes.blocks_in(text, title)


def _in_yaml(text: str) -> list[StatBlock]:
    """A block typed as "Name: Ogre", "AC: 11" only looks like YAML, and reads better as text."""
    try:
        blocks = records.blocks_in(yaml_in(text))
    except SteelMudError:
        if NESTED_YAML.search(text) or not (blocks := notes.blocks_in(text)):
            raise
        return blocks
    if any(block.abilities for block in blocks) or NESTED_YAML.search(text):
        return blocks
    return notes.blocks_in(text) or blocks


def _file(source: bytes | PathLike[str]) -> tuple[str, bytes]:
    if isinstance(source, bytes | bytearray | memoryview):
        return "The file", bytes(source)
    if not isinstance(source, PathLike):
        raise SteelMudError(f"Stat blocks are read from text, bytes or a Path, not {type(source).__name__}.")
    path = file_path(source)
    what = f"“{path.name}”"
    try:
        hold_to_limit(what, path.stat().st_size)
        with path.open("rb") as file:
            return what, file.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise SteelMudError(f"{what} cannot be opened: {error.strerror}.") from None


def hold_to_limit(what: str, size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise SteelMudError(f"{what} is over the limit of {MOST_MEGABYTES} MB.")
