"""The GM screen: every panel, as tabs. Each is built when its tab is first opened."""

from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

import ipywidgets as widgets

from steelmud_kit.campaign import Slot
from steelmud_kit.display.campaigns import masthead
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import StoreError
from steelmud_kit.panels.controls import html, stack
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.panel import Panel, Shown, style

PANELS = {
    "Converter": "converter:ConverterPanel",
    "Encounter": "encounter:EncounterPanel",
    "Party": "party:PartyPanel",
    "Fight": "fight:FightPanel",
    "Tilt": "tilt:TiltPanel",
    "Tourney": "tourney:TourneyPanel",
    "Events": "events:EventsPanel",
    "Travel": "travel:TravelPanel",
    "Town": "town:TownPanel",
    "Ledger": "ledger:LedgerPanel",
    "Rules": "reference:ReferencePanel",
    "Campaign": "campaign:CampaignPanel",
}
LAST_TAB = Slot("tab", str, "the open tab")


class Screen(Shown):
    """It opens on the tab that was last in use. Pages that are already open keep their own."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        titles, last = list(PANELS), desk.campaign.read(LAST_TAB).value
        waiting = html(value=fill("empty", sentence="Opening…"))
        self._frames = {title: stack(waiting, classes=f"tab-{title.lower()}") for title in titles}
        first = last if last and last in titles else titles[0]
        self.tabs = widgets.Tab(list(self._frames.values()), titles=titles, selected_index=titles.index(first))
        self._open(first)
        self.tabs.observe(lambda change: self._turn(titles[change.new]), "selected_index")
        desk.turn_to = lambda title: setattr(self.tabs, "selected_index", titles.index(title))
        self.widget = widgets.VBox(
            [style(), html("masthead", masthead(desk.campaign.path)), self.tabs], _dom_classes=["sm", "sm-screen"]
        )

    def panel(self, title: str) -> Panel[Any]:
        panel: Panel[Any] = self.desk.panel(resolve_name(f"{__package__}.{PANELS[title]}"))
        return panel

    def _open(self, title: str) -> None:
        with self.desk.lock:
            self.desk.front = panel = self.panel(title)
            self._frames[title].children = [panel.bare]

    def _turn(self, title: str) -> None:
        campaign = self.desk.campaign
        self._open(title)
        with self.desk.lock, suppress(StoreError), campaign.edit("a change of tab") as edit:
            edit.put(campaign.read(LAST_TAB), title, typing=True)
