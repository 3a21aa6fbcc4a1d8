"""The town panel: the calendar, lodgings, downtime, and the day on which each survivor will be fit."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from steelmud_kit.campaign import calendar, journal
from steelmud_kit.campaign.calendar import Stay
from steelmud_kit.dice import Question, chosen_dice
from steelmud_kit.display import town as views
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.controls import html, row, stack
from steelmud_kit.panels.far_reaching import FarReaching
from steelmud_kit.panels.panel import flag
from steelmud_kit.panels.surface import Surface
from steelmud_kit.town import Town
from steelmud_kit.town.dates import days
from steelmud_kit.town.mending import is_fit
from steelmud_kit.town.outlooks import Outlook, looking_ahead, sharpening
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
        self.outlook, self.log = html("sheet", fill("empty", sentence="Counting the days…")), html("sheet")
        self._looked_at: Town | None = None
        self.backstage: Backstage[Outlook | None] = Backstage(self, self._show_outlook)
        return [self.bar, row(self.outlook, classes="columns lg-halves"), self.beds, self.log]

    def example(self) -> Stay:
        return Stay()

    def look(self) -> object:
        self.town = self.campaign.town.pruned()
        self.on_the_road = False
        self.factions = [one.faction for one in self.campaign.ledger.standings]
        self.entries = journal.latest(self.campaign, DAYS_SHOWN)
        return self.town, self.on_the_road, self.factions, len(self.entries)

    def paint(self) -> None:
        town, stay = self.town, self.state
        self.bar.show(
            views.part(
                "bar",
                town,
                undoes=self.saved.undoes,
                on_the_road=self.on_the_road,
                hurt=not all(map(is_fit, town.party)),
                real_dice=stay.real_dice,
                question=self._question(),
                asked=len(stay.answers or ()),
            )
        )
        self.beds.show(views.part("beds", town, factions=self.factions))
        self.log.value = views.part("log", town, entries=self.entries)
        if town != self._looked_at:
            self._looked_at = town
            flag(self.outlook, "stale", True)
            if all(map(is_fit, town.party)):
                self.backstage.start(None)
                self._show_outlook(next(looking_ahead(town)), True)
            else:
                self.backstage.start(self.backstage.in_turns(sharpening(town)))

    def _show_outlook(self, found: Outlook | None, _last: bool) -> None:
        if found:
            self.outlook.value = views.outlook(found)
            flag(self.outlook, "stale", False)

    def _question(self) -> Question | None:
        try:
            return None if self.state.answers is None else next_question(self.town, self.state.answers)
        except SteelMudError:  # the party has changed since, and the faces no longer fit its dice
            return None

    def _keep(self, label: str, town: Town) -> None:
        calendar.keep(self.campaign, town, label)

    def _season(self, season: str) -> None:
        self.campaign.set_season(season)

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
