"""A whole book of conversions as rows, which need no more of a block than its head."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from attrs import fields

from steelmud_kit.entries import choices, fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.conversion import LABELS, Conversion, Restored, convert

_READ = [field.name for field in fields(StatBlock) if field.name != "text"]


class Row(NamedTuple):
    """A figure that waits on something unread is None."""

    place: int
    name: str
    kind: str
    challenge: str
    hp: int | None
    ac: int | None
    dr: int | None
    morale: int | None
    problems: int

    @property
    def whole(self) -> bool:
        """Whether it has a card."""
        return None not in (self.hp, self.ac, self.dr, self.morale)


COLUMNS = choices("column", Row._fields)


def id_of(block: StatBlock, name: str | None = None) -> str:
    """It comes from what was read and the name given, so saving never overwrites another creature."""
    said = repr([name, *(getattr(block, field) for field in _READ)])
    return sha256(said.encode()).hexdigest()[:32]


def conversion_of(block: StatBlock) -> Conversion:
    """One block always gives one id, so a book that is added twice is there once."""
    return Conversion.of(block, id_of(block))


def converted(block: StatBlock, rules: Rules | None = None) -> Creature:
    if isinstance(block, Restored):
        return convert(block, rules=rules)
    return conversion_of(block).creature(chosen_rules(rules), ())


def row_of(place: int, conversion: Conversion, rules: Rules, problems: int | None = None) -> Row:
    """Give the number of `problems` if it is known, which spares reading every attack."""
    block = conversion.mended
    hp, ac, dr, morale = (change.now if (change := conversion.figure(key, rules)) else None for key in LABELS)
    kind = f"{block.size or ''} {block.type or ''}".strip().capitalize()
    problems = len(block.problems) if problems is None else problems
    return Row(place, conversion.name, kind, block.challenge, hp, ac if block.abilities else None, dr, morale, problems)


def rating(challenge: str) -> float | None:
    """A challenge such as "1/4" as a number."""
    above, _, below = challenge.partition("/")
    return int(above) / max(1, int(below or 1)) if above.isdecimal() and (below or "1").isdecimal() else None


def ordered(rows: Iterable[Row], column: str, reverse: bool = False) -> list[Row]:
    """Ties keep the book's order, and blanks come last either way."""

    def key(row: Row) -> Any:
        value = getattr(row, column)
        if column == "challenge":
            return rating(value)
        return (value.casefold() or None) if isinstance(value, str) else value

    keyed = [(key(row), row) for row in rows]
    known = sorted((pair for pair in keyed if pair[0] is not None), key=lambda pair: pair[0], reverse=reverse)
    return [row for _, row in known] + [row for value, row in keyed if value is None]


def in_order(creatures: Sequence[Creature], column: str, reverse: bool = False) -> list[Creature]:
    """Converted creatures, in the order of their rows."""
    rows = []
    for place, one in enumerate(creatures):
        if not isinstance(one.build, Conversion):
            raise SteelMudError(f"{one.name} was not converted from a stat block.")
        rows.append(row_of(place, one.build, one.rules))
    return [creatures[row.place] for row in ordered(rows, column, reverse)]


def matching(rows: Iterable[Row], query: str) -> list[Row]:
    """Those whose name and kind hold every word."""
    found = list(rows)
    for word in query.split():
        plain = fold(word)
        found = [row for row in found if (plain in _folded(row.name, row.kind) if plain else word in row.name)]
    return found


@lru_cache(maxsize=32_768)
def _folded(name: str, kind: str) -> str:
    return f"{fold(name)} {fold(kind)}"
