"""The encounter builder: two sides, and odds that keep up with them."""

from functools import partial
from typing import Any

import ipywidgets as widgets
from attrs import evolve

from steelmud_kit.campaign import fights
from steelmud_kit.campaign.prep import ENCOUNTER, Encounter, example_encounter
from steelmud_kit.display import charts, views
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Forecast
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.controls import (
    Fold,
    Rows,
    button,
    heading,
    html,
    labelled,
    number,
    row,
    select,
    stack,
    tick,
)
from steelmud_kit.panels.forecaster import FIGHTS, Forecaster
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel, flag, styled
from steelmud_kit.rules.creature import Creature


class MemberRow:
    def __init__(self, panel: "EncounterPanel", _place: int) -> None:
        self.id = ""
        self.chosen = tick(panel, "", lambda on: panel.choose(self.id, on))
        self.figures = html()
        self.widget = row(self.chosen, self.figures, classes="line")

    def draw(self, creature: Creature, name: str, chosen: bool) -> None:
        self.id = creature.id
        self.chosen.widget.description = name
        self.chosen.show(chosen)
        self.figures.value = views.brief(creature)


class FoeRow:
    def __init__(self, panel: "EncounterPanel", _place: int) -> None:
        self.id = ""
        self.figures = html()
        self.count = number(panel, "", lambda typed: panel.count(self.id, typed), "unlabelled")
        self.fewer = button(panel, "−", lambda: panel.step(self.id, -1), "step")
        self.more = button(panel, "+", lambda: panel.step(self.id, 1), "step")
        self.widget = row(self.figures, self.fewer, self.count, self.more, classes="line")

    def draw(self, creature: Creature, name: str, count: int) -> None:
        self.id = creature.id
        self.figures.value = views.brief(creature, name)
        self.count.widget.description = f"Number of {name}"
        self.fewer.tooltip, self.more.tooltip = f"One {name} fewer", f"One {name} more"
        self.count.show(count)


class EncounterPanel(Panel[Encounter]):
    slot = ENCOUNTER

    def build(self) -> list[Any]:
        self.odds: Forecast | None = None
        self.forecaster = Forecaster(self.desk, self._show_odds, self.reporting)
        self.members = Rows(partial(MemberRow, self))
        self.foe_rows = Rows(partial(FoeRow, self))
        self.offer = styled(widgets.Dropdown(description="Another foe"), "field grow")
        self.add = button(self, "Add", lambda: self.step(self.offer.value, 1))
        self.distance = number(self, "Feet apart", lambda feet: self._set("the distance", distance=feet))
        self.leader = select(self, "Their leader", lambda foe: self._set("the leader", leader=foe), classes="grow")
        self.headline, self.fine_print, self.cards = html(), html(), html("cards")
        self.chart = Chart("Each survivor's chance of being Wounded, going down and dying")
        self.bleeders = heading("Who will bleed")
        self.run = button(self, "Run this fight", self._run, "main")
        self.answer = stack(self.headline, self.bleeders, self.chart, self.fine_print, row(self.run), classes="sheet")
        self.house_rules = HouseRules(self, "proficiency", "anti_armor", "bodkin", "forceful", "press_limit", "dents")
        sides = stack(
            stack(heading("The party"), self.members, classes="sheet"),
            stack(
                heading("The foes"),
                self.foe_rows,
                row(self.offer, self.add),
                row(self.distance, self.leader, self.undo),
                classes="sheet",
            ),
        )
        return [
            row(sides, self.answer, classes="columns narrow-first"),
            Fold("Everyone's cards", self.cards).widget,
            Fold("House rules", self.house_rules).widget,
        ]

    def example(self) -> Encounter:
        return example_encounter()

    def look(self) -> object:
        self.survivors, self.foes = self.campaign.survivors(), self.campaign.foes()
        return self.survivors, self.foes

    def draw(self) -> None:
        encounter, names = self.state, labelled(self.survivors) | self.foes.labels()
        for line, creature in zip(self.members.fit(len(self.survivors)), self.survivors.values(), strict=True):
            line.draw(creature, names[creature.id], creature.id in encounter.party)
        present = {foe: count for foe, count in encounter.foes if foe in self.foes}
        for foe_row, (foe, count) in zip(self.foe_rows.fit(len(present)), present.items(), strict=True):
            foe_row.draw(self.foes[foe], names[foe], count)
        if (options := tuple((names[foe], foe) for foe in self.foes)) != self.offer.options:
            offered, self.offer.options = self.offer.value, options
            self.offer.value = offered if offered in self.foes else options[0][1]
        self.distance.show(encounter.distance)
        leaders = [("Nobody", ""), *((names[foe], foe) for foe in present)]
        self.leader.show(encounter.leader if encounter.leader in present else "", leaders)
        self.house_rules.draw()
        self._forecast()

    def _forecast(self) -> None:
        try:
            matchup = self.state.matchup(self.survivors | self.foes, self.rules)
        except SteelMudError as error:
            self.forecaster.start(None)
            self.run.disabled = True
            self._show_nothing(f"{error} The odds appear once both sides have someone.")
            return
        self.run.disabled = False
        if matchup != self.forecaster.matchup:
            self.odds = None
            self.forecaster.start(matchup)
            flag(self.answer, "stale", True)
            self.cards.value = "".join(map(views.card, dict.fromkeys((*matchup.foes, *matchup.party))))

    def _show_odds(self, odds: Forecast) -> None:
        self.odds = odds
        self.headline.value = views.headline(odds)
        self.fine_print.value = views.fine_print(odds, FIGHTS)
        self.chart.figure = charts.fates(odds, charts.THEMED)
        flag(self.bleeders, "hidden", False)
        flag(self.answer, "stale", False)

    def _show_nothing(self, why: str) -> None:
        self.odds, self.chart.figure = None, {}
        self.headline.value = fill("empty", sentence=why)
        self.fine_print.value = self.cards.value = ""
        flag(self.bleeders, "hidden", True)
        flag(self.answer, "stale", False)

    def _run(self) -> str | None:
        self.campaign.keep(fights.from_encounter(self.campaign))
        if not self.desk.turn_to:
            return "It is set out in the fight panel."
        self.desk.turn_to("Fight")
        return None

    def _set(self, label: str, **changes: Any) -> None:
        self.save(label, evolve(self.state, **changes))

    def choose(self, survivor: str, chosen: bool) -> None:
        party = [one for one in self.survivors if (chosen if one == survivor else one in self.state.party)]
        self._set("the party", party=tuple(party))

    def count(self, foe: str, count: int | str) -> None:
        self.save("the foes", self.state.with_foes(foe, count))

    def step(self, foe: str, by: int) -> None:
        self.count(foe, max(0, self.state.count_of(foe) + by))
