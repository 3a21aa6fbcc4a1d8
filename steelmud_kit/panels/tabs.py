"""The GM screen: every panel, as tabs."""

from contextlib import suppress
from typing import Any

import ipywidgets as widgets

from steelmud_kit.campaign import Slot
from steelmud_kit.display.campaigns import masthead
from steelmud_kit.errors import StoreError
from steelmud_kit.panels.campaign import CampaignPanel
from steelmud_kit.panels.controls import html
from steelmud_kit.panels.converter import ConverterPanel
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.encounter import EncounterPanel
from steelmud_kit.panels.events import EventsPanel
from steelmud_kit.panels.fight import FightPanel
from steelmud_kit.panels.ledger import LedgerPanel
from steelmud_kit.panels.panel import Panel, Shown, style
from steelmud_kit.panels.party import PartyPanel
from steelmud_kit.panels.reference import ReferencePanel
from steelmud_kit.panels.tilt import TiltPanel
from steelmud_kit.panels.tourney import TourneyPanel
from steelmud_kit.panels.town import TownPanel
from steelmud_kit.panels.travel import TravelPanel

PANELS: dict[str, type[Panel[Any]]] = {
    "Converter": ConverterPanel,
    "Encounter": EncounterPanel,
    "Party": PartyPanel,
    "Fight": FightPanel,
    "Tilt": TiltPanel,
    "Tourney": TourneyPanel,
    "Events": EventsPanel,
    "Travel": TravelPanel,
    "Town": TownPanel,
    "Ledger": LedgerPanel,
    "Rules": ReferencePanel,
    "Campaign": CampaignPanel,
}
LAST_TAB = Slot("tab", str, "the open tab")


class Screen(Shown):
    """It opens on the tab that was last in use. Pages that are already open keep their own."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        titles, last = list(PANELS), desk.campaign.read(LAST_TAB).value
        desk.front = self  # so that no panel's background work starts before the screen is built
        self.tabs = widgets.Tab([desk.panel(kind).bare for kind in PANELS.values()], titles=titles)
        self.tabs.selected_index = titles.index(last) if last in titles else 0
        desk.front = desk.panel(PANELS[titles[self.tabs.selected_index]])
        self.tabs.observe(lambda change: self._remember(titles[change.new]), "selected_index")
        desk.turn_to = lambda title: setattr(self.tabs, "selected_index", titles.index(title))
        self.widget = widgets.VBox(
            [style(), html("masthead", masthead(desk.campaign.path)), self.tabs], _dom_classes=["sm", "sm-screen"]
        )

    def _remember(self, title: str) -> None:
        campaign, self.desk.front = self.desk.campaign, self.desk.panel(PANELS[title])
        with self.desk.lock, suppress(StoreError), campaign.edit("a change of tab") as edit:
            edit.put(campaign.read(LAST_TAB), title, typing=True)
