"""Finds the monsters in parsed data, wherever a tool has put them, and hands each to its format."""

from collections.abc import Iterator
from contextlib import suppress

from steelmud_kit.entries import fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.formats import fivetools, foundry, keyed, tetracube
from steelmud_kit.statblocks.formats.parsing import json_in
from steelmud_kit.statblocks.formats.printed import Printed
from steelmud_kit.statblocks.formats.values import Record, record, words

DEEPEST = 6


def blocks_in(data: object) -> list[StatBlock]:
    found = list(_monsters(data, DEEPEST))
    book = {fold(words(one.get("name"))): one for one in reversed(found)}
    return [_printed(one, book).block() for one in found]


def _is_monster(data: object) -> bool:
    return isinstance(data, dict) and any(one.fits(data) for one in (foundry, tetracube, fivetools, keyed))


def _monsters(data: object, depth: int) -> Iterator[Record]:
    if isinstance(data, str) and data.startswith('{"'):  # Improved Initiative's backup holds JSON within JSON
        with suppress(SteelMudError):
            data = json_in(data)
    if _is_monster(data):
        yield record(data)
    elif isinstance(data, list) and any(map(_is_monster, data)):
        yield from (one for one in data if _is_monster(one) or "name" in keyed.fields_of(one))  # however bare
    elif depth and isinstance(data, dict | list):
        for key, one in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(key, str) and _is_monster(one) and "name" not in keyed.fields_of(one):
                yield {**one, "name": key}
            else:
                yield from _monsters(one, depth - 1)


def _printed(data: Record, book: dict[str, Record]) -> Printed:
    if foundry.fits(data):
        return foundry.read(data)
    if tetracube.fits(data):
        return tetracube.read(data)
    return fivetools.read(data, book) if fivetools.fits(data) else keyed.read(data)
