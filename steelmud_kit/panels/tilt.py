"""The tilt runner: two riders, their secret stances, and a click a pass."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from steelmud_kit.campaign import tourneys
from steelmud_kit.display import tilts as views
from steelmud_kit.display.tourneys import round_title
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.unhurried import Unhurried
from steelmud_kit.tourney import Bout, bout, joust


class TiltPanel(Unhurried[Bout]):
    slot = tourneys.BOUT

    def build(self) -> list[Any]:
        changes: dict[str, tuple[str, Callable[..., Bout]]] = {
            "lock": ("a stance", Bout.lock),
            "chooser": ("a change of tactics", Bout.played_by),
            "rolling": ("a change of dice", Bout.rolling),
            "advised": ("a change of advice", Bout.advised),
            "favour": ("a favour", self._favoured),
            "ride": ("pass {}", Bout.ride),
            "answer": ("an answer in pass {}", Bout.answer),
            "typed": ("an answer in pass {}", lambda held, form: held.answer(form["dice"])),
        }
        own: dict[str, Any] = {
            "mount": self._mount,
            "again": lambda: self._start("the new joust", {}),
            "rule": lambda name, value: self.campaign.set_rules(**{name: value}),
            "settle": self._settle,
            "send": self._send,
            "undo": self._undo,
        }
        self.board = Surface(self, {name: partial(self._change, *change) for name, change in changes.items()} | own)
        return [self.board]

    def example(self) -> Bout:
        return tourneys.example_bout(self.campaign)

    def look(self) -> object:
        self.stable, self.party = tourneys.stable(self.campaign), self.campaign.survivors()
        saved = self.campaign.read(tourneys.TOURNAMENT)
        self.event = saved.value
        self.settlement = tourneys.settlement_of(self.campaign, self.saved.value.joust) if self.saved.value else None
        return self.stable, self.party, saved.version, self.settlement

    def paint(self) -> None:
        self.state = tourneys.freshened(self.campaign, self.state)
        match, event = self.state.joust, self.event
        recorded, awaited = bool(event and event.has_recorded(match)), bool(event and event.awaits(match))
        number = event.bout_of(match) if event and (recorded or awaited) else None
        heading = event and number and f"{event.name} · {round_title(event, event.fixtures[number - 1].round)}"
        page = views.board(
            self.state,
            stable=self.stable,
            favours=tourneys.favours_left(event, match),
            heading=heading,
            recorded=recorded,
            awaited=awaited,
            settlement=self.settlement,
            settles=match.stands_alone and any(one.creature.id in self.party for one in match.riders),
            undoes="the writing" if self.settlement else "" if recorded else self.saved.undoes,
        )
        self.board.show(page)

    def _change(self, label: str, change: Callable[..., Bout], *arguments: object) -> None:
        held = tourneys.with_favours_left(self.event, self.state)
        self.save(label.format(len(held.joust.passes) + 1), change(held, *arguments))

    def _favoured(self, held: Bout, key: str, way: str) -> Bout:
        if not (ways := tourneys.favours_left(self.event, held.joust).get(key)):
            raise IllegalActionError("That favour is no longer to be had.")
        return held.favoured(key, ways[int(way)] if way else None)

    def _mount(self, place: int, rider: str) -> None:
        self._start("the change of rider", {place: rider})

    def _start(self, label: str, newcomers: dict[int, str]) -> None:
        """Survivors come as the party has them now. A rolled knight takes the place of one who has died."""
        riders = [self.party.get(one.creature.id, one.creature) for one in self.state.joust.start]
        newcomers = {place: "" for place, one in enumerate(riders) if one.toll.dead} | newcomers
        for place, rider in newcomers.items():
            riders[place] = tourneys.rider_called(self.campaign, rider)
        fresh = bout(joust(*riders, rules=self.rules))
        for place in {0, 1} - newcomers.keys():
            fresh = fresh.played_by(place, self.state.reins[place].chooser)
        self.save(label, evolve(fresh.rolling_as(self.state), eyes_fixed=self.state.eyes_fixed))

    def _settle(self) -> None:
        tourneys.settle_as_seen(self.campaign, self.saved, self.state.joust)

    def _send(self) -> None:
        tourneys.send_to_bracket(self.campaign, self.state.joust)
        if self.desk.turn_to:
            self.desk.turn_to("Tourney")

    def _undo(self) -> None:
        if self.settlement:
            self.campaign.unsettle(self.state.joust)
        else:
            tourneys.must_be_unsettled(self.campaign, self.state.joust)
            super()._undo()
