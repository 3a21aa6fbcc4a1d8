"""A whole book, converted."""

from collections.abc import Iterator
from os import PathLike

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.display.pages import fill
from steelmud_kit.entries import Index, several
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.statblocks import StatBlock, listing, read_statblocks
from steelmud_kit.statblocks.conversion import LABELS, Restored
from steelmud_kit.statblocks.listing import Row

HEADINGS = {"place": "No.", "name": "Name", "kind": "Kind", "challenge": "CR", **LABELS, "problems": "Problems"}
ROWS_SHOWN = 25

Source = str | bytes | PathLike[str] | StatBlock


@frozen(repr=False)
class Book:
    """It has a row for every block, and iterates over the creatures of those that could be converted."""

    blocks: tuple[StatBlock, ...]  # in the order in which they were read
    rows: tuple[Row, ...]
    rules: Rules | None

    def __iter__(self) -> Iterator[Creature]:
        return (listing.converted(self.blocks[row.place], self.rules) for row in self.rows if row.whole)

    def __len__(self) -> int:
        return sum(row.whole for row in self.rows)

    def __getitem__(self, name: str) -> Creature:
        """The first monster of that name."""
        row = Index("monster", self.rows, lambda row: [row.name])[name]
        return listing.converted(self.blocks[row.place], self.rules)

    @property
    def problems(self) -> list[tuple[str, str]]:
        """Each thing that could not be read, after its monster's name."""
        return [(row.name, one) for row in self.rows if row.problems for one in self.blocks[row.place].problems]

    def sorted(self, column: str, reverse: bool = False) -> Book:
        return evolve(self, rows=tuple(listing.ordered(self.rows, listing.COLUMNS[column], reverse)))

    def matching(self, words: str) -> Book:
        """Only those whose name, size and type hold every word."""
        return evolve(self, rows=tuple(listing.matching(self.rows, str(words))))

    def table(self) -> pd.DataFrame:
        """A row for each block, by its place in `blocks`. The challenge is a number, so that it sorts."""
        table = pd.DataFrame(self.rows, columns=Row._fields).set_index("place")
        table["challenge"] = [listing.rating(row.challenge) for row in self.rows]
        return table.astype({"challenge": float} | dict.fromkeys(LABELS, "Int64"))

    def __repr__(self) -> str:
        return f"<A book of {len(self.rows):,}, {sum(bool(row.problems) for row in self.rows):,} with problems>"


def convert_book(sources: Source | list[Source], *, rules: Rules | None = None) -> Book:
    """Convert every block in a paste or a file, or in a list of pastes, files and blocks."""
    given = several(sources) if isinstance(sources, list | tuple | Iterator) else [sources]
    blocks = tuple(block for one in given for block in ([one] if isinstance(one, StatBlock) else read_statblocks(one)))
    rows = []
    for place, block in enumerate(blocks):
        under = chosen_rules(rules or (block.rules if isinstance(block, Restored) else None))
        rows.append(listing.row_of(place, listing.conversion_of(block), under))
    return Book(blocks, tuple(rows), rules)


def summary(book: Book) -> str:
    more = max(0, len(book.rows) - ROWS_SHOWN)
    return fill("converter/summary", headings=HEADINGS, rows=book.rows[:ROWS_SHOWN], more=more)
