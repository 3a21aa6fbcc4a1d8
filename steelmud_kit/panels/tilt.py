"""The tilt runner: two riders, their stances, and a click a pass."""

from typing import Any

import ipywidgets as widgets
from attrs import evolve

from steelmud_kit.bestiary import humans
from steelmud_kit.campaign.prep import JOUST, STANCES, Stances, example_joust
from steelmud_kit.display import herald, views
from steelmud_kit.display.glossary import stance_effect
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.controls import Control, button, html, labelled, row, select, stack
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.tourney import Joust, joust, joust_odds, tilt

ENDS = ("first", "second")


class Corner:
    """One rider's end of the lists."""

    def __init__(self, panel: "TiltPanel", place: int) -> None:
        self.place, whose = place, f"{ENDS[place].title()} rider"
        self.rider = select(panel, whose, lambda one: panel.mount(place, one), classes="unlabelled")
        self.figures = html()
        stances = widgets.ToggleButtons(
            options=[stance.name for stance in tilt.STANCES],
            tooltips=[stance_effect(one) for one in tilt.STANCES],
        )
        self.stance = Control(panel, styled(stances, "field"), lambda name: panel.take_stance(place, name))
        self.widget = stack(self.rider, self.figures, self.stance, classes=f"sheet corner side-{place}")

    def draw(self, match: Joust, riders: dict[str, str], stance: str) -> None:
        creature = match.riders[self.place].creature
        names = riders | {creature.id: riders.get(creature.id, creature.name)}
        self.rider.show(creature.id, [(name, one) for one, name in names.items()])
        self.figures.value = views.rider(match, self.place)
        self.stance.show(stance)
        self.stance.widget.description = f"Stance: {stance_effect(tilt.STANCES[stance])}"


class TiltPanel(Panel[Joust]):
    slot = JOUST

    def build(self) -> list[Any]:
        self.lists, self.odds, self.log = html(), html(), html("sheet")
        self.corners = Corner(self, 0), Corner(self, 1)
        self.ride = button(self, "Ride", self._ride, "main")
        self.again = button(self, "New joust", self._again)
        self.house_rules = HouseRules(self, "brace_against")
        return [
            self.lists,
            row(*self.corners, classes="columns"),
            row(self.ride, self.undo, self.again, styled(self.house_rules.widget, "push")),
            row(self.log, styled(self.odds, "sheet"), classes="columns narrow-last"),
        ]

    def example(self) -> Joust:
        return example_joust(self.rules)

    def look(self) -> object:
        foes = (*self.campaign.foes().own.values(), *humans(rules=self.rules))
        humanoids = {one.id: one for one in foes if one.humanoid}
        self.riders = self.campaign.survivors() | humanoids
        self.saved_stances = self.campaign.read(STANCES)
        self.stances = self.saved_stances.value or Stances()
        return self.riders, self.stances

    def draw(self) -> None:
        match, stances = self.state, (self.stances.first, self.stances.second)
        self.lists.value, self.log.value = views.lists(match), views.passes(match)
        for corner, stance in zip(self.corners, stances, strict=True):
            corner.draw(match, labelled(self.riders), stance)
        self.ride.disabled = bool(match.result)
        self.ride.description = "The joust is over" if match.result else f"Ride pass {len(match.passes) + 1}"
        self.again.disabled = not match.passes
        self.odds.value = (
            views.tilt_odds(joust_odds(match, stances=stances))
            if not match.result
            else fill("empty", sentence=herald.verdict(match))
        )
        self.house_rules.draw()

    def mount(self, place: int, rider: str) -> None:
        self._start("the change of rider", {place: rider})

    def take_stance(self, place: int, name: str) -> None:
        with self.campaign.edit("a stance") as edit:
            edit.put(self.saved_stances, evolve(self.stances, **{ENDS[place]: name}), typing=True)

    def _ride(self) -> None:
        self.save(f"pass {len(self.state.passes) + 1}", self.state.ride(self.stances.first, self.stances.second))

    def _again(self) -> None:
        self._start("the new joust", {})

    def _start(self, label: str, newcomers: dict[int, str]) -> None:
        was = [rider.creature for rider in self.state.riders]
        first, second = (self.riders.get(newcomers.get(place, one.id), one) for place, one in enumerate(was))
        self.save(label, joust(first, second, rules=self.rules))
