"""The tourney panel: the bracket, the chances of the title, the stakes and the field."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steelmud_kit.campaign import tourneys
from steelmud_kit.display import tourneys as views
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import whole_number
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.controls import html, labelled, row
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.unhurried import Unhurried
from steelmud_kit.tourney import Tournament, book, tournament
from steelmud_kit.tourney.bets import may_bet
from steelmud_kit.tourney.chances import Reckoning, reckoning_of
from steelmud_kit.tourney.draws import MOST_RIDERS

Form = dict[str, Any]


class TourneyPanel(Unhurried[Tournament]):
    slot = tourneys.TOURNAMENT

    def build(self) -> list[Any]:
        changes: dict[str, tuple[str, Callable[..., Tournament]]] = {
            "name": ("the name", Tournament.named),
            "arrange": ("the draw", lambda event, what, how: event.arranged(**{what: how})),
            "enter": ("the entry", self._entered),
            "strike_off": ("the striking off", Tournament.strike_off),
            "describe": ("the change", lambda event, place, what, how: event.describe(place, **{what: how})),
            "tend": ("the change of HP", Tournament.tend),
            "withdraw": ("the withdrawal", Tournament.withdraw),
            "ransoms": ("the change of ransoms", Tournament.with_ransoms),
            "waive": ("the waiver", Tournament.waive),
            "resolve": ("bout {}", book.resolve),
            "ride_on": ("the foes’ bouts", book.ride_on),
            "bet": ("the bet", self._with_bet),
            "back_out": ("the backing out", book.back_out),
        }
        own: dict[str, Any] = {"open": self._open, "new": self._new, "settle": self._settle, "undo": self._undo}
        handlers = {name: partial(self._change, *change) for name, change in changes.items()} | own
        self.board, self.stakes, self.field = (Surface(self, handlers) for _ in range(3))
        self.chances = html("sheet")  # apart from the surfaces, whose buttons a redraw would make stale
        self._reckoning: Reckoning | None = None
        self.backstage: Backstage[None] = Backstage(self, lambda _step, _last: self._draw_chances())
        return [self.board, row(self.chances, self.stakes, classes="columns narrow-first"), self.field]

    def example(self) -> Tournament:
        return tourneys.example_tournament(self.campaign)

    def look(self) -> object:
        event, self.party, self.stable = self.saved.value, self.campaign.survivors(), tourneys.stable(self.campaign)
        self.settlement = event and tourneys.settlement_of(self.campaign, event)
        match = event and tourneys.underway(self.campaign, event)
        self.at_the_tilt = event.bout_of(match) if event and match else None
        return self.party, self.stable, self.settlement, self.at_the_tilt

    def paint(self) -> None:
        event = self.state = tourneys.up_to_date(self.campaign, self.state)
        part = partial(views.part, event=event, settlement=self.settlement)
        undoes = "the settling" if self.settlement else self.saved.undoes
        self.board.show(part("board", undoes=undoes, at_the_tilt=self.at_the_tilt))
        self.stakes.show(
            part("stakes", bookies=labelled({key: one for key, one in self.party.items() if may_bet(one)}))
        )
        self.field.show(part("field", stable=self.stable))
        was, self._reckoning = self._reckoning, reckoning_of(event) if event.fixtures else None
        if self._reckoning is not was:
            self.backstage.start(self.backstage.in_turns(self._reckoning.steps()) if self._reckoning else None)
        self._draw_chances()

    def _draw_chances(self) -> None:
        if self._reckoning and (chances := self._reckoning.so_far()):
            self.chances.value = views.title_chances(chances, self.state, self._reckoning.done)
        else:
            self.chances.value = fill(
                "empty", sentence="Reckoning the chances…" if self._reckoning else "No chances yet."
            )

    def _change(self, label: str, change: Callable[..., Tournament], *arguments: object) -> None:
        changed = change(self.state, *arguments)
        tourneys.check_change(self.campaign, self.state, changed)
        self.save(label.format(*arguments), changed)

    def _entered(self, event: Tournament, form: Form) -> Tournament:
        count = whole_number(form["count"], "The number who enter", 1, MOST_RIDERS[event.format])
        return event.enter([tourneys.rider_called(self.campaign, form["who"]) for _ in range(count)])

    def _with_bet(self, event: Tournament, form: Form) -> Tournament:
        bout, place = map(int, form["on"].split())
        return book.bet(event, self.party[form["bettor"]], place, form["stake"], bout=bout)

    def _open(self, number: int) -> str | None:
        with self.campaign.edit("the entries") as edit:
            edit.put(self.saved, self.state)
            tourneys.open_bout(self.campaign, self.state, number)
        if not self.desk.turn_to:
            return f"Bout {number} is open in the tilt panel."
        self.desk.turn_to("Tilt")
        return None

    def _new(self) -> str | None:
        unsettled = self.state.begun and not self.settlement
        self.save("the new tournament", tournament(rules=self.rules))
        return "The last tournament was never settled. Undo brings it back." if unsettled else None

    def _settle(self) -> None:
        tourneys.settle_as_seen(self.campaign, self.saved, self.state)

    def _undo(self) -> None:
        if self.settlement:
            self.campaign.unsettle(self.state)
        else:
            tourneys.must_be_unsettled(self.campaign, self.state)
            super()._undo()
