"""The town panel's two answers, which are worked out in the background: when all are fit, and whether to wait."""

from collections.abc import Iterator
from typing import Any

from steelmud_kit.campaign.departures import Prospect
from steelmud_kit.display import town as views
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.controls import html, row
from steelmud_kit.panels.panel import Panel, flag
from steelmud_kit.town import Town
from steelmud_kit.town.departures import Departures, rests_worth_weighing, weighing
from steelmud_kit.town.outlooks import Outlook, sharpening

Answers = tuple[Outlook | None, Departures, str]  # and the name of the encounter


class Ahead:
    def __init__(self, panel: Panel[Any]) -> None:
        self.outlook = html("sheet", fill("empty", sentence="Counting the days…"))
        self.choice = html("sheet", views.departures(Departures(()), waiting=True))
        self.widget = row(self.outlook, self.choice, classes="columns lg-halves")
        self.backstage: Backstage[Answers] = Backstage(panel, self._show)
        self._asked: object = None

    def draw(self, town: Town, prospect: Prospect) -> None:
        if (town, prospect) != self._asked:
            self._asked = town, prospect
            flag(self.widget, "stale", True)
            self.backstage.start(self.backstage.in_turns(self._work(town, prospect)))

    def _work(self, town: Town, prospect: Prospect) -> Iterator[Answers]:
        found = None
        for found in sharpening(town):
            yield found, Departures(()), prospect.encounter
        if found and prospect.journey and town.party:
            meet = prospect.meet if prospect.keywords["foes"] else None
            for choices in weighing(town, prospect.journey, rests_worth_weighing(found), meet):
                yield found, choices, prospect.encounter

    def _show(self, answers: Answers, last: bool) -> None:
        found, choices, encounter = answers
        if found:
            self.outlook.value = views.outlook(found)
            self.choice.value = views.departures(choices, not last, encounter)
            flag(self.widget, "stale", False)
