"""The town panel: the calendar, lodgings, downtime, and the day on which each survivor will be fit."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from steelmud_kit.campaign import calendar, journal, road
from steelmud_kit.campaign.calendar import Stay
from steelmud_kit.campaign.departures import prospect
from steelmud_kit.dice import Question, chosen_dice
from steelmud_kit.display import town as views
from steelmud_kit.entries import whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.controls import html
from steelmud_kit.panels.far_reaching import FarReaching
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.town_ahead import Ahead
from steelmud_kit.town import Town
from steelmud_kit.town.dates import days
from steelmud_kit.town.mending import is_fit
from steelmud_kit.town.real_dice import RealDice, next_question

DAYS_SHOWN = 8


class TownPanel(FarReaching[Stay]):
    slot = calendar.TOWN

    def build(self) -> list[Any]:
        actions: dict[str, Callable[..., str | None]] = {
            "name": lambda name: self._keep("the settlement", self.town.named(name)),
            "season": self._season,
            "order": self._order,
            "detail": self._detail,
            "lodge": lambda who, what, how: self._keep("the lodging", self.town.lodge(who, **{what: how})),
            "real_dice": lambda on: self.save("the dice", evolve(self.state, real_dice=yes_or_no(on), answers=None)),
            "pass": self._pass,
            "until_fit": self._until_fit,
            "answer": self._answer,
            "roll_the_rest": self._roll_the_rest,
            "call_off": lambda: self._wait_with(None),
        }
        handlers = self.guarded(actions)
        self.bar, self.beds = Surface(self, handlers), Surface(self, handlers)
        self.ahead, self.log = Ahead(self), html("sheet")
        return [self.bar, self.ahead.widget, self.beds, self.log]

    def example(self) -> Stay:
        return Stay()

    def look(self) -> object:
        return self.campaign.tables, self.campaign.store.revision()

    def paint(self) -> None:
        self.town = self.campaign.town.pruned()
        on_the_road = bool(road.on_the_road(self.campaign))
        factions = [one.faction for one in self.campaign.ledger.standings]
        entries = journal.latest(self.campaign, DAYS_SHOWN)
        town, stay = self.town, self.state
        self.bar.show(
            views.part(
                "bar",
                town,
                undoes=self.saved.undoes,
                on_the_road=on_the_road,
                hurt=not all(map(is_fit, town.party)),
                real_dice=stay.real_dice,
                question=self._question(),
                asked=len(stay.answers or ()),
            )
        )
        self.beds.show(views.part("beds", town, factions=factions))
        self.log.value = views.part("log", town, entries=entries)
        self.ahead.draw(evolve(town, seed=0), prospect(self.campaign))

    def _question(self) -> Question | None:
        try:
            return None if self.state.answers is None else next_question(self.town, self.state.answers)
        except SteelMudError:  # the party has changed since, and the faces no longer fit its dice
            return None

    def _keep(self, label: str, town: Town) -> None:
        calendar.keep(self.campaign, town, label)

    def _season(self, season: str) -> None:
        with self.campaign.edit("the season"):
            if self.campaign.today.in_season(season) != self.campaign.today:
                self.campaign.set_season(season)
                self.save("the season", evolve(self.state, seasons=self.state.seasons + 1))

    def _order(self, who: str, slot: int, choice: str) -> None:
        activity, _, what = choice.partition("|")
        self._keep("the order", self.town.order(who, activity, what, slot=slot))

    def _detail(self, who: str, slot: int, field: str, value: str) -> None:
        task = self.town.lodger(who).tasks[slot - 1]
        details = {"how": task.how, "aimed_at": task.aimed_at} | {field: value}
        self._keep("the order", self.town.order(who, task.activity, task.what, slot=slot, **details))

    def _pass(self, count: int) -> None:
        if self.state.real_dice and count == 1:
            self._wait_with(())
        else:
            self.campaign.pass_days(count)

    def _until_fit(self) -> str:
        count = self.campaign.rest_until_fit()
        fit = all(map(is_fit, self.campaign.town.party))
        return f"After {days(count)}, {'everyone is fit' if fit else 'something needs your eye. See the last day'}."

    def _wait_with(self, faces: tuple[int, ...] | None) -> None:
        if faces is None or next_question(self.town, faces):
            self.save("the roll", evolve(self.state, answers=faces), typing=True)
        else:
            self.campaign.pass_days(dice=RealDice(faces))

    def _answer(self, form: dict[str, str]) -> None:
        if question := self._question():
            face = whole_number(form["face"], f"A d{question.sides}", 1, question.sides)
            self._wait_with((*(self.state.answers or ()), face))

    def _roll_the_rest(self) -> None:
        self.campaign.pass_days(dice=RealDice(self.state.answers or (), then=chosen_dice(None)))
