"""The one way in for stat blocks: pasted text, a file's bytes, or its path."""

import re
from os import PathLike

from steelmud_kit.entries import file_path
from steelmud_kit.errors import SteelMudError
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.layout import blocks_in
from steelmud_kit.statblocks.markup import plain_lines
from steelmud_kit.statblocks.own_json import own_blocks_in

MOST_MEGABYTES = 20


def read_statblocks(source: str | bytes | PathLike[str]) -> list[StatBlock]:
    """Every stat block in some text or Markdown. A str is pasted text; a Path or bytes is a file."""
    what, text = ("The paste", source) if isinstance(source, str) else _file(source)
    hold_to_limit(what, len(text))
    if not text.strip():
        raise SteelMudError(f"{what} is empty. A stat block runs from the monster's name to its last action.")
    if blocks := own_blocks_in(text) or blocks_in(plain_lines(text)):
        return blocks
    if re.fullmatch(r".{1,200}\.(?:txt|md)", text):
        raise SteelMudError(f"{what} is only the name of a file. Paste what it holds or, in Python, give a Path.")
    if text.lstrip()[:2].rstrip() in {"{", "[", '{"', "[{"}:
        raise SteelMudError(f"{what} looks like JSON. The converter reads stat blocks as text or Markdown.")
    raise SteelMudError(
        f"{what} holds no stat block that can be read. One needs a name, a line such as "
        "“Large giant, chaotic evil”, and its Armor Class and Hit Points."
    )


def _file(source: bytes | PathLike[str]) -> tuple[str, str]:
    from bs4 import UnicodeDammit

    if isinstance(source, PathLike):
        path = file_path(source)
        what = f"“{path.name}”"
        try:
            hold_to_limit(what, path.stat().st_size)
            data = path.read_bytes()
        except OSError as error:
            raise SteelMudError(f"{what} cannot be opened: {error.strerror}.") from None
    elif isinstance(source, bytes | bytearray | memoryview):
        what, data = "The file", bytes(source)
        hold_to_limit(what, len(data))
    else:
        raise SteelMudError(f"Stat blocks are read from text, bytes or a Path, not {type(source).__name__}.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise SteelMudError(f"{what} is not a text file. Open it, copy the stat block and paste that.")
    return what, text


def hold_to_limit(what: str, size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise SteelMudError(f"{what} is over the limit of {MOST_MEGABYTES} MB.")
