"""What the converter has in hand: a paste or a book, and all that the GM has changed in it."""

from collections.abc import Mapping
from importlib.resources import files

from attrs import evolve, field, frozen

from steelmud_kit.campaign import books
from steelmud_kit.campaign.books import Contents
from steelmud_kit.campaign.keeper import Keeper
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.forecasts.tuning import number_of_foes
from steelmud_kit.rules.house import Rules
from steelmud_kit.statblocks import Adjustments, Conversion, StatBlock
from steelmud_kit.statblocks.listing import Row, id_of, row_of

UNADJUSTED = Adjustments()


@frozen
class Draft:
    text: str  # the paste
    pick: int = 0
    subject: str = ""  # the label of the block that was last adjusted
    adjustments: Adjustments = UNADJUSTED
    opened: Conversion | None = None  # the saved conversion that it came from
    earlier: tuple[tuple[str, Adjustments], ...] = ()  # for the other blocks, by label
    book: str = ""  # the key of a stored book, which is in hand in place of a paste
    title: str = ""  # of that book

    @staticmethod
    def of(saved: Conversion) -> Draft:
        """Its text is there to be edited only if that reads as the same block."""
        text = saved.block.text
        readable = [one.block for one in books.pasted(text).conversions] == [saved.block]
        return Draft(text if readable else "", subject=saved.block.name, adjustments=saved.adjustments, opened=saved)

    @property
    def made(self) -> dict[str, Adjustments]:
        """By label."""
        return dict(self.earlier) | ({self.subject: self.adjustments} if self.subject else {})

    def adjusting(self, made: Mapping[str, Adjustments]) -> Draft:
        *earlier, (subject, adjustments) = [*made.items()] or [("", UNADJUSTED)]
        return evolve(self, subject=subject, adjustments=adjustments, earlier=tuple(earlier))

    def pasting(self, text: str) -> Draft:
        """Adjustments stay with a block of the same name, so that its text can be edited.

        Lines that were filled in stay only while its head reads the same, so they never hide what a new text says.
        """
        if self.book or (self.opened and not (text and self.text)):
            return Draft(text)
        was, now = _heads(self.text), _heads(text)
        made = {
            label: one if was.get(label) == now.get(label) else evolve(one, repairs=evolve(one.repairs, lines=()))
            for label, one in self.made.items()
        }
        return evolve(self, text=text).adjusting(made)

    def contents(self, keeper: Keeper) -> Contents:
        if self.book:
            return books.shelved(keeper, self.book)
        if self.opened and self.text in {"", self.opened.block.text}:
            return Contents.of([(self.opened, len(self.opened.problems))])
        return books.pasted(self.text)


def _heads(text: str) -> dict[str, StatBlock]:
    found = books.pasted(text)
    pairs = zip(found.labels, found.conversions, strict=True)
    return {label: evolve(one.block, entries=(), text="") for label, one in pairs}


@frozen
class Bench:
    """A draft's blocks, each with the adjustments made here or, failing those, any that it has in the bestiary."""

    draft: Draft
    contents: Contents
    conversions: list[Conversion]

    @staticmethod
    def of(draft: Draft, contents: Contents, bestiary: Mapping[str, Conversion]) -> Bench:
        made, conversions = draft.made, []
        for label, one in zip(contents.labels, contents.conversions, strict=True):
            saved = bestiary.get(one.id)
            if label in made:
                renamed = made[label].name != one.adjustments.name
                one = Conversion(id_of(one.block, made[label].name) if renamed else one.id, one.block, made[label])
            elif saved and one.adjustments == UNADJUSTED != saved.adjustments:
                one = saved
            conversions.append(one)
        return Bench(draft, contents, conversions)

    @property
    def place(self) -> int:
        """Of the block that is open."""
        return self.draft.pick if self.draft.pick < len(self.conversions) else 0

    @property
    def open(self) -> Conversion | None:
        return self.conversions[self.place] if self.conversions else None

    def rows(self, rules: Rules) -> list[Row]:
        return [
            row if one is first else row_of(row.place, one, rules)
            for row, one, first in zip(
                books.rows_of(self.contents, rules), self.conversions, self.contents.conversions, strict=True
            )
        ]

    def adjusting(self, changes: Mapping[int, Adjustments]) -> Draft:
        """With new adjustments for the blocks in these places."""
        labels = self.contents.labels
        present = set(labels)
        made = {label: one for label, one in self.draft.made.items() if label in present}
        return self.draft.adjusting(made | {labels[place]: one for place, one in changes.items()})


@frozen
class Listing:
    """How the table of a book is being looked at."""

    column: str = "place"
    reverse: bool = False
    query: str = ""
    troubled: bool = False  # only the rows with problems
    page: int = 0


@frozen
class Sparring:
    """The test fight. With no party chosen, it is the campaign's own survivors, or else the ready-made ones."""

    foes: int = field(default=3, converter=number_of_foes)
    party: tuple[str, ...] | None = None


DRAFT = Slot("converter", Draft, "the converter", log="text")
LISTING = Slot("listing", Listing, "the converter's table")
SPARRING = Slot("sparring", Sparring, "the test fight")


def example_draft() -> Draft:
    return Draft(files("steelmud_kit.campaign").joinpath("example.txt").read_text(encoding="utf-8"))
