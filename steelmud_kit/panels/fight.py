"""The fight panel, and the players' view of it."""

from functools import partial
from typing import Any

from steelmud_kit.campaign import Slot, fights
from steelmud_kit.campaign.encounters import ENCOUNTER
from steelmud_kit.campaign.foes import Finds
from steelmud_kit.display import fights as views
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.controls import html
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Surface
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.tracker import Tracker
from steelmud_kit.tracker.options import likeliest_foe

PLAYERS_PAGE = "/voila/render/players.ipynb"
ENDED_LISTED = 20
ORDERS = {
    order.__name__: order
    for order in (
        *(Tracker.begin, Tracker.end_turn, Tracker.take_turn, Tracker.take_foes_turns),
        *(Tracker.play_out, Tracker.end, Tracker.undo, Tracker.redo),
    )
}
Form = dict[str, Any]


class CurrentFight(Panel[Any]):
    """Its state is the campaign's current fight, if there is one."""

    state: Tracker | None

    @property
    def slot(self) -> Slot[Tracker]:  # type: ignore[override]
        return fights.current_slot(self.campaign)


class PlayersPanel(CurrentFight):
    def build(self) -> list[Any]:
        self.view = html()
        return [self.view]

    def example(self) -> None:
        return None

    def look(self) -> None:
        return None

    def draw(self) -> None:
        self.view.value = views.players(self.state)


class FightPanel(CurrentFight):
    def build(self) -> list[Any]:
        self._chosen: object = None
        self._whole_log = ""  # the id of a fight whose log is not cut short
        self._finds_for = ""  # what is typed in the search for newcomers
        orders = {
            "order": lambda fight, name: ORDERS[name](fight),
            "do": lambda fight, by, name, *targets: fight.do(name, *targets, by=by),
            "do_to": lambda fight, by, name, form: fight.do(name, *form["targets[]"], by=by),
            "walk": lambda fight, target, form: fight.do(form["way"], target, feet=form["feet"]),
            "answer": lambda fight, form: fight.answer(form["dice"]),
            "roll": Tracker.answer,
            "agree": Tracker.answer,
            "typed": lambda fight, who, on: fight.rolling(who, typed=on),
            "stops": Tracker.stopping,
            "harm": lambda fight, who, form: (fight.heal if form["way"] == "heal" else fight.damage)(
                who, form["amount"]
            ),
            "check": lambda fight, who, form: fight.check(who, form["roll"], form["dc"]),
            "set": lambda fight, who, name, value: fight.set(who, **{name: value}),
            "condition": _switch_condition,
            "add_condition": _add_condition,
            "remove_condition": Tracker.remove_condition,
            "leave": Tracker.leave,
            "join": self._joined,
        }
        own: dict[str, Any] = {
            "choose": self._choose,
            "find": self._find,
            "whole_log": self._unfold,
            "new": self._new,
            "turn_to": self._turn_to,
        }
        self.board = Surface(self, {name: partial(self._play, order) for name, order in orders.items()} | own)
        return [self.board]

    def example(self) -> Tracker | None:
        try:
            return fights.from_encounter(self.campaign)
        except SteelMudError:
            return None

    def look(self) -> object:
        self.shelf = fights.shelf_of(self.campaign)
        self.creatures = self.campaign.survivors() | self.campaign.foes()
        return self.shelf, self.creatures, self.campaign.read(ENCOUNTER).version

    def draw(self) -> None:
        if not (fight := self.state):
            self.board.show(fill("empty", sentence="A fight starts from the encounter. Give that two sides first."))
            return
        doer = fight.now.actor
        aimed_at = self._aimed_at(fight) or likeliest_foe(fight.now, doer) or doer
        more = {"shelf": self._listings(), "newcomers": self._newcomers(fight), "players_page": PLAYERS_PAGE}
        self.board.show(views.board(fight, aimed_at, self._whole_log == fight.id, **more))

    def _listings(self) -> list[tuple[str, str]]:
        """Every paused fight, and the latest that have ended."""
        numbered = list(enumerate(self.shelf.fights, 1))[::-1]
        ended = [one for _, one in numbered if one.ended][:ENDED_LISTED]
        listed = [(n, one) for n, one in numbered if not one.ended or one in ended or one.id == self.shelf.current]
        return [(one.id, f"{n}. {one.title}" + " (ended)" * one.ended) for n, one in listed]

    def _newcomers(self, fight: Tracker) -> Finds:
        return self.creatures.newcomers(self._finds_for, fight.cast)

    def _find(self, typed: str) -> None:
        self.creatures.search(typed)  # which refuses what it cannot look for
        self._finds_for = typed

    def _aimed_at(self, fight: Tracker) -> Fighter | None:
        """A choice of fighter lasts until the turn passes, or the one chosen falls or rises."""
        chosen = (one for one in fight.now.fighters if _choice(fight, one) == self._chosen)
        return next(chosen, None)

    def _play(self, order: Any, *arguments: object) -> None:
        self.campaign.keep(order(self.state, *arguments))

    def _joined(self, fight: Tracker, form: Form) -> Tracker:
        if (who := form.get("who", "")) not in self.creatures:
            raise SteelMudError(f"{quoted(who)} is not in the bestiary." if who else "Choose who joins.")
        details = {"side": form["side"], "feet": form["feet"], "hidden": "hidden" in form}
        return fight.join(self.creatures[who], form["count"], **details)

    def _choose(self, index: int) -> None:
        self._chosen = self.state and _choice(self.state, self.state[index])

    def _unfold(self) -> None:
        self._whole_log = self.state.id if self.state else ""

    def _new(self) -> str | None:
        paused = self.state and self.saved.value and not self.state.ended
        self.campaign.keep(fights.from_encounter(self.campaign))
        return "The last fight is paused. It is in the list of fights." if paused else None

    def _turn_to(self, fight_id: str) -> None:
        fights.turn_to(self.campaign, fight_id)


def _choice(fight: Tracker, chosen: Fighter) -> object:
    return fight.round, fight.now.actor.index, chosen.index, chosen.state


def _switch_condition(fight: Tracker, who: int, condition: str, on: bool) -> Tracker:
    return fight.add_condition(who, condition) if on else fight.remove_condition(who, condition)


def _add_condition(fight: Tracker, who: int, form: Form) -> Tracker:
    return fight.add_condition(who, form["condition"], turns=form["turns"].strip(), by=form["by"] or None)
