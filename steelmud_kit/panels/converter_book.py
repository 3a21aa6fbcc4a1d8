"""The converter's table of a whole book. Only one page of it is ever drawn."""

from math import ceil
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.campaign.drafts import LISTING, Listing
from steelmud_kit.display.books import HEADINGS
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import LONGEST_NAME
from steelmud_kit.errors import StaleError
from steelmud_kit.panels.surface import Surface
from steelmud_kit.statblocks.listing import Row, matching, ordered

if TYPE_CHECKING:
    from steelmud_kit.panels.converter import ConverterPanel

PER_PAGE = 50


class BookTable:
    def __init__(self, panel: ConverterPanel) -> None:
        self._panel = panel
        self.found: list[Row] = []  # in the order shown, on every page
        self.surface = Surface(
            panel,
            {
                "sort": lambda column, reverse: self._view(column=column, reverse=reverse),
                "find": lambda words: self._view(query=words.strip()[:LONGEST_NAME]),
                "troubled": lambda on: self._view(troubled=on),
                "page": lambda page: self._view(page=int(page)),
                "pick": lambda place: panel.save("the choice of monster", evolve(panel.state, pick=place)),
                "add": lambda place, known_as: panel.keep([self._still(place, known_as)]),
                "remove": lambda place, known_as: panel.discard([self._still(place, known_as)]),
                "add_all": lambda: panel.keep(self._places(kept=False)),
                "remove_all": lambda: panel.discard(self._places(kept=True)),
                **panel.outputs.handlers(lambda: self.surface),
            },
        )

    def look(self) -> object:
        self._saved = self._panel.campaign.read(LISTING)
        return self._saved.version

    def draw(self) -> None:
        panel, bench, listing = self._panel, self._panel.bench, self._saved.value or Listing()
        if len(bench.conversions) < (1 if bench.draft.book else 2):
            self.found = []
            return self.surface.show("")
        rows = bench.rows(panel.rules)
        troubled = [row for row in rows if row.problems]
        shown = matching(troubled if listing.troubled else rows, listing.query)
        self.found = ordered(shown, listing.column, listing.reverse)
        pages = ceil(len(self.found) / PER_PAGE)
        page = max(0, min(listing.page, pages - 1))
        in_view = [(row, bench.conversions[row.place]) for row in self.found[page * PER_PAGE :][:PER_PAGE]]
        markup = fill(
            "converter/book",
            title=bench.draft.title or "The paste",
            size=len(rows),
            troubled=len(troubled),
            found=len(self.found),
            missing=len(self._places(kept=False)),
            kept=len(self._places(kept=True)),
            rows=[(row, one.id, panel.standing(one)) for row, one in in_view],
            headings=HEADINGS,
            listing=listing,
            view=f"{bench.draft.book} {listing}",
            place=bench.place,
            page=page,
            pages=pages,
            per_page=PER_PAGE,
        )
        return self.surface.show(markup)

    def _places(self, kept: bool) -> list[int]:
        """Of the rows found that have a card, those that are in the bestiary, or those that are not."""
        conversions, bestiary = self._panel.bench.conversions, self._panel.bestiary
        return [row.place for row in self.found if (conversions[row.place].id in bestiary) == kept and row.whole]

    def _still(self, place: int, known_as: str) -> int:
        if [one.id for one in self._panel.bench.conversions[place : place + 1]] != [known_as]:
            raise StaleError("That row has changed. Look again, and repeat it.")
        return place

    def _view(self, page: int = 0, **changes: Any) -> None:
        with self._panel.campaign.edit("a look through the book") as edit:
            edit.put(self._saved, evolve(self._saved.value or Listing(), page=page, **changes), typing=True)
