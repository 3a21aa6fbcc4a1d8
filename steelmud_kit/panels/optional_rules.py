"""The switches of the other books' rules, each with what it does to the encounter in hand."""

from collections.abc import Generator
from math import ceil
from typing import Any

from steelmud_kit.campaign.encounters import ENCOUNTER, example_encounter
from steelmud_kit.campaign.keeper import RULES
from steelmud_kit.display import optional_rules as views
from steelmud_kit.entries import listed
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Matchup, running
from steelmud_kit.forecasts.switching import Shifts, weighing
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Surface

SHARE_OF_FIGHTS = 0.3  # of a full forecast's, for each rule


class OptionalRules:
    def __init__(self, panel: Panel[Any]) -> None:
        self._panel, self._campaign = panel, panel.campaign
        self.surface = Surface(panel, {"switch": self._switch})
        self.widget = styled(self.surface, "sheet house")
        self.backstage: Backstage[Shifts] = Backstage(panel, self._take)
        self._unweighed = ""  # why there are no odds

    def look(self) -> object:
        self._encounter = self._campaign.read(ENCOUNTER)
        return self._campaign.read(RULES).version, self._encounter.version, self._campaign.roster

    def draw(self) -> None:
        self._unweighed = ""
        self._take(Shifts(), last=False)
        self.backstage.start(self._weigh())

    def _weigh(self) -> Generator[Shifts]:
        desk = self._panel.desk
        with desk.lock:
            matchup = None if desk.closed.is_set() else self._matchup()
        yield from weighing(matchup, ceil(running.FIGHTS * SHARE_OF_FIGHTS), desk.lock) if matchup else [Shifts()]

    def _matchup(self) -> Matchup | None:
        encounter, campaign = self._encounter.value or example_encounter(), self._campaign
        try:
            return encounter.matchup(campaign.survivors() | campaign.foes(), self._panel.rules)
        except SteelMudError as error:
            self._unweighed = str(error)
            return None

    def _take(self, shifts: Shifts, last: bool) -> None:
        self.surface.show(views.switches(self._panel.rules, shifts, last, self._unweighed))

    def _switch(self, name: str, on: bool) -> str | None:
        with self._campaign.edit("house rules"):
            was = self._campaign.rules
            self._campaign.rules = now = was.switch_on(name) if on else was.switch_off(name)
        others = sorted(set(was.optional).symmetric_difference(now.optional) - {name})
        if not others:
            return None
        return f"{name} needs {listed(others)}, now on too." if on else f"{listed(others)} went off with {name}."
