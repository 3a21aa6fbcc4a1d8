"""The converter's ways in, by upload and by path, and its ways out, to the printer and to a file."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from steelmud_kit.campaign import books
from steelmud_kit.campaign.drafts import LISTING, Draft
from steelmud_kit.display.exports import export
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import file_path
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.files import Files, Uploads
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.rules.creature import Creature
from steelmud_kit.statblocks import StatBlock, read_statblocks

if TYPE_CHECKING:
    from steelmud_kit.panels.converter import ConverterPanel

MOST_NAMED = 3  # of the files that could not be read


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


class Inputs:
    def __init__(self, panel: ConverterPanel) -> None:
        self._panel = panel
        self.files = Files(panel, self._upload)
        self.path = Surface(panel, {"path": self._open})
        self.path.show(fill("converter/source"))

    def load(self, title: str, blocks: Sequence[StatBlock]) -> str:
        """Take up a book in place of whatever was in hand."""
        campaign, book = self._panel.campaign, books.packed(blocks)
        with campaign.edit("the opening") as edit:
            key = books.shelve(campaign, edit, book)
            if key != self._panel.state.book:  # the same book again keeps all that was changed in it
                edit.put(self._panel.saved, Draft("", book=key, title=title))
                edit.put(campaign.read(LISTING), None)
        troubled = sum(map(bool, books.shelved(campaign, key).problems))
        return f"Read {counted(len(blocks), 'monster')}" + (f", {troubled:,} with problems." if troubled else ".")

    def _upload(self, uploads: Uploads) -> str | None:
        blocks, failures = [], []
        for name, data in uploads:
            try:
                blocks += read_statblocks(data, name=name)
            except SteelMudError as error:
                failures.append(str(error))
        news = ""
        if blocks:
            news = self.load(uploads[0][0] if len(uploads) == 1 else counted(len(uploads), "file"), blocks)
        if failures:
            others = len(failures) - MOST_NAMED
            more = f"And {counted(others, 'more file')} could not be read." if others > 0 else ""
            raise SteelMudError(" ".join([news, *failures[:MOST_NAMED], more]).strip())
        return news

    def _open(self, form: dict[str, str]) -> str:
        """Quotes round the path, as a file manager copies it, are dropped."""
        if not (typed := form["path"].strip().strip("\"'")):
            raise SteelMudError("Type the path of a file, such as ~/Downloads/monsters.json.")
        path = file_path(typed)
        if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (Path's may raise)
            raise SteelMudError(f"“{path.name}” is not a file. Name one file, or upload several at once.")
        return self.load(path.name, read_statblocks(path))


class Outputs:
    def __init__(self, panel: ConverterPanel) -> None:
        self._panel = panel

    def handlers(self, surface: Callable[[], Surface]) -> Handlers:
        """For the surface that the buttons are on."""
        return {"print": lambda scope: self._print(surface(), scope), "download": self._download}

    def _cards(self, scope: str) -> tuple[list[Creature], str]:
        """The open card or the rows found, and a word about any that have no card."""
        panel = self._panel
        if scope == "card":
            return [panel.creature] if panel.creature else [], ""
        rows = panel.table.found
        cards = [panel.bench.conversions[row.place].creature(panel.rules, ()) for row in rows if row.whole]
        left = len(rows) - len(cards)
        return cards, f" That leaves out {left:,} with figures still to be filled in." if left else ""

    def _print(self, surface: Surface, scope: str) -> str:
        cards, left = self._cards(scope)
        surface.print(export(cards, "html"))
        return f"Printing {counted(len(cards), 'card')}.{left}"

    def _download(self, scope: str, form: str) -> str:
        cards, left = self._cards(scope)
        text = export(cards, form)
        title = cards[0].name if len(cards) == 1 else Path(self._panel.state.title).stem
        stem = "-".join([*re.findall(r"\w+", title.lower()[:60]), "steelmud"])
        name = f"{stem}.{'md' if form == 'markdown' else form}"
        # Without a byte order mark, Excel misreads every accent.
        self._panel.inputs.files.save(name, text.encode("utf-8-sig" if form == "csv" else "utf-8", "replace"))
        return f"{name} has {counted(len(cards), 'card')}.{left}"
