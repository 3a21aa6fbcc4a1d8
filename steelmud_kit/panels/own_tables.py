"""A section for any panel: the GM's own tables, what is wrong in them, and a way to start."""

from typing import Any

from steelmud_kit.campaign.own_tables import start_tables, tables_of
from steelmud_kit.display.own_tables import section
from steelmud_kit.entries import listed
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Surface


class OwnTables:
    def __init__(self, panel: Panel[Any]) -> None:
        self._campaign = panel.campaign
        self.widget = Surface(panel, {"examples": self._examples})

    def look(self) -> object:
        self._tables = tables_of(self._campaign)
        return self._tables

    def draw(self) -> None:
        self.widget.show(section(self._tables, self._campaign.path.parent))

    def _examples(self) -> str:
        written = listed(path.name for path in start_tables(self._campaign))
        return f"Written: {written}. Open them in a spreadsheet." if written else "Every file is there already."
