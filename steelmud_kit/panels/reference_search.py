"""The search box, its filters and the entries that it finds."""

from functools import partial
from typing import Any

from attrs import evolve

from steelmud_kit.campaign.reference import PAGE, SEARCH, Search
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.controls import stack, text
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.reference import lookup
from steelmud_kit.reference.entry import GROUPS, SHELVES, SOURCES


class Finder:
    def __init__(self, panel: Panel[Any]) -> None:
        self._panel = panel
        hint = "A term, a perk, an item, a ruling or a foe"
        self.query = text(panel, "Look up a rule", partial(self._narrow, "query"), placeholder=hint)
        self.query.widget.continuous_update = True
        handlers: Handlers = {
            "kind": partial(self._narrow, "kind"),
            "source": partial(self._narrow, "source"),
            "widen": lambda: self._save(Search(self.search.query)),
            "more": lambda: self._save(evolve(self.search, shown=self.search.shown + PAGE)),
        }
        self.entries = Surface(panel, handlers)
        self.widget = stack(self.query, self.entries, classes="sheet finder")

    def look(self) -> object:
        self._saved = self._panel.campaign.read(SEARCH)
        self.search = self._saved.value or Search()
        self._tables = self._panel.campaign.tables
        return self.search, self._tables

    def draw(self) -> None:
        search, rules = self.search, self._panel.rules
        found = lookup(search.query, rules=rules, tables=self._tables)
        of_kind, from_source = found.only(kind=search.kind), found.only(source=search.source)
        self.query.show(search.query)
        markup = fill(
            "finder",
            rules,
            search=search,
            entries=of_kind.only(source=search.source),
            unfiltered=len(found),
            shelves=SHELVES,
            shelf=next((name for name, kinds in SHELVES.items() if search.kind in {name, *kinds}), ""),
            kinds={kind: len(from_source.only(kind=kind)) for kind in ("", *GROUPS)},
            sources={source: len(of_kind.only(source=source)) for source in SOURCES},
        )
        self.entries.show(markup)

    def _narrow(self, field: str, value: Any) -> None:
        self._save(evolve(self.search, shown=PAGE, **{field: value}))

    def _save(self, search: Search) -> None:
        with self._panel.campaign.edit("a search") as edit:
            edit.put(self._saved, search, typing=True)
