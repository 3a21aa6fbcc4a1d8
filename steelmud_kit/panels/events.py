"""The events panel: the Grand Melee, the Pas d'Armes, the Archery and the Cast, from entries to settling."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steelmud_kit.campaign import Slot, events, tourneys
from steelmud_kit.display import events as views
from steelmud_kit.entries import choices, whole_number
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.panels.playing import PLAYING, Aiming, Form
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.unhurried import Unhurried
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.tourney.events.lineups import KINDS, Lineup

KIND_NAMES = choices("event", KINDS)


class EventsPanel(Unhurried[Any]):
    """Its state is the event on show, or that event's entries until it is opened."""

    state: Lineup | Fray | Butts

    @property
    def slot(self) -> Slot[Any]:  # type: ignore[override]
        kind = events.shown(self.campaign)
        played = tourneys.event_slot(kind)
        return played if self.campaign.read(played).value else events.lineup_slot(kind)

    def build(self) -> list[Any]:
        self._aiming = Aiming()
        self._whole_log = ""  # the id of an event whose log is not cut short
        entries: dict[str, tuple[str, Callable[..., Lineup]]] = {
            "enter": ("the entry", self._entered),
            "strike_off": ("the striking off", Lineup.strike_off),
            "clear": ("the clearing of the field", Lineup.cleared),
            "team": ("the change of team", Lineup.on_team),
            "born": ("the change of birth", Lineup.born),
            "rolls": ("the change of dice", Lineup.rolling),
            "switch": ("the change of terms", Lineup.switched),
            "count": ("the count of blows", Lineup.to_count),
            "arm": ("the choice of arm", Lineup.with_arm),
        }
        plays: dict[str, Callable[..., Any]] = PLAYING | {
            "play_round": Fray.play_round,
            "yields": Fray.yields,
            "marshal": Fray.marshal,
            "ransoms": Fray.with_ransoms,
            "waive": Fray.waive,
            "shoot": Butts.shoot,
            "shoot_on": Butts.shoot_on,
        }
        own: dict[str, Any] = {
            "show": lambda kind: events.show(self.campaign, KIND_NAMES[kind]),
            "open": lambda: events.replace(self.campaign, self.last, self._lineup().opened()),
            "take_up": lambda event_id: events.take_up(self.campaign, self.last, self.kind, event_id),
            "forget": lambda event_id: events.forget(self.campaign, self.kind, event_id),
            "choose": lambda index: self._aiming.choose(self._fray(), index),
            "whole_log": self._unfold,
            "new": self._new,
            "back": self._back,
            "settle": self._settle,
            "undo": self._undo,
        }
        handlers = {name: partial(self._amend, *change) for name, change in entries.items()}
        self.board = Surface(self, handlers | {name: partial(self._play, play) for name, play in plays.items()} | own)
        return [self.board]

    def example(self) -> Lineup:
        return events.example_lineup(self.campaign, self.kind)

    def look(self) -> object:
        event, self.kind = self.saved.value, events.shown(self.campaign)
        self.party, self.stable = self.campaign.survivors(), tourneys.stable(self.campaign)
        self.settlement = tourneys.settlement_of(self.campaign, event) if isinstance(event, Fray | Butts) else None
        self.last = self.campaign.read(tourneys.event_slot(self.kind))
        self.aside = [] if self.last.value else events.set_aside(self.campaign, self.kind)
        return self.kind, self.party, self.stable, self.settlement, self.last.version, [one.id for one in self.aside]

    def paint(self) -> None:
        state = self.state
        if isinstance(state, Lineup):
            self.state = state = state.up_to_date(self.party)
            back = bool(self.last.undoes)
            page = views.lineup(state, stable=self.stable, undoes=self.saved.undoes, back=back, aside=self.aside)
        elif isinstance(state, Fray):
            page = views.fray(state, self._aiming.at(state), self._whole_log == state.id, self.settlement)
        else:
            page = views.butts(state, self.settlement)
        self.board.show(page)

    def _lineup(self) -> Lineup:
        if not isinstance(self.state, Lineup):
            raise IllegalActionError("This event has been opened, and its entries are closed.")
        return self.state

    def _fray(self) -> Fray:
        if not isinstance(self.state, Fray):
            raise IllegalActionError("No fight is on show.")
        return self.state

    def _event(self) -> Fray | Butts:
        if isinstance(self.state, Lineup):
            raise IllegalActionError("This event has not been opened.")
        return self.state

    def _amend(self, label: str, change: Callable[..., Lineup], *arguments: object) -> None:
        self.save(label, change(self._lineup(), *arguments))

    def _entered(self, lineup: Lineup, form: Form) -> Lineup:
        count = whole_number(form["count"], "The number who enter", 1, lineup.most)
        return lineup.enter(tourneys.rider_called(self.campaign, form["who"]) for _ in range(count))

    def _play(self, play: Callable[..., Any], *arguments: object) -> None:
        tourneys.must_be_unsettled(self.campaign, event := self._event())
        self.save(f"a step of the {self.kind}", play(event, *arguments))

    def _unfold(self) -> None:
        self._whole_log = self._event().id

    def _new(self) -> None:
        events.replace(self.campaign, self.last, None)

    def _back(self) -> None:
        with self.campaign.edit(f"back to the last {self.kind}") as edit:
            edit.undo(self.last)

    def _settle(self) -> None:
        tourneys.settle_as_seen(self.campaign, self.saved, self._event())

    def _undo(self) -> None:
        if isinstance(self.state, Lineup):
            super()._undo()
        elif self.settlement:
            self.campaign.unsettle(self.state)
        else:
            self._play(lambda event: event.undo())
