"""What a paste or a file holds. A book is stored once, as it was read, so no later click or reload reads it again."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from attrs import frozen

from steelmud_kit.campaign.keeper import Edit, Keeper
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.combat.muster import numbered
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.plain import plain_converter
from steelmud_kit.statblocks import Conversion, StatBlock, read_statblocks
from steelmud_kit.statblocks.listing import Row, conversion_of, row_of

Listed = list[tuple[Conversion, int]]  # each with its number of problems
_CONVERTER = plain_converter(omit_if_default=True)


@frozen(eq=False)
class Contents:
    """The blocks in a paste or a file, or else why there are none."""

    conversions: tuple[Conversion, ...] = ()
    problems: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()  # names that tell namesakes apart
    trouble: str = ""

    @staticmethod
    def of(listed: Listed) -> Contents:
        conversions, problems = zip(*listed, strict=True)
        return Contents(conversions, problems, tuple(numbered([one.block.name for one in conversions])))


def _listed(blocks: Iterable[StatBlock]) -> Listed:
    return [(conversion_of(block), len(block.problems)) for block in blocks]


@lru_cache(maxsize=4)
def pasted(text: str) -> Contents:
    try:
        return Contents.of(_listed(read_statblocks(text)))
    except SteelMudError as error:
        return Contents(trouble=str(error))


@lru_cache(maxsize=2)
def rows_of(contents: Contents, rules: Rules) -> tuple[Row, ...]:
    pairs = zip(contents.conversions, contents.problems, strict=True)
    return tuple(row_of(place, one, rules, problems) for place, (one, problems) in enumerate(pairs))


def _slot(key: str) -> Slot[str]:
    return Slot(f"book/{key}", str, "the converter's book")


def packed(blocks: Iterable[StatBlock]) -> str:
    return b64encode(zlib.compress(_CONVERTER.dumps(_listed(blocks), Listed).encode(), 3)).decode()


def shelve(keeper: Keeper, edit: Edit, book: str) -> str:
    """Store a packed book, unless it is there already. Returns its key."""
    key = sha256(book.encode()).hexdigest()[:32]
    edit.put(keeper.read(_slot(key)), book)
    return key


def shelved(keeper: Keeper, key: str) -> Contents:
    return _unpacked(keeper.read(_slot(key)).value or "")


@lru_cache(maxsize=2)
def _unpacked(book: str) -> Contents:
    try:
        return Contents.of(_CONVERTER.loads(zlib.decompress(b64decode(book)), Listed))
    except ExceptionGroup, zlib.error, ValueError:
        return Contents(trouble="The campaign's copy of this book is damaged. Open the file again.")
