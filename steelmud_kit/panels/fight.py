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
from steelmud_kit.panels.playing import PLAYING, Aiming, Form
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.unhurried import Unhurried
from steelmud_kit.tracker import Tracker

PLAYERS_PAGE = "/voila/render/players.ipynb"
ENDED_LISTED = 20


class CurrentFight(Panel[Any]):
    """Its state is the campaign's current fight, if there is one."""

    state: Tracker | None

    @property
    def slot(self) -> Slot[Tracker]:  # type: ignore[override]
        return fights.current_slot(self.campaign)


class PlayersPanel(CurrentFight):
    follows = True

    def build(self) -> list[Any]:
        self.view = html()
        return [self.view]

    def example(self) -> None:
        return None

    def look(self) -> None:
        return None

    def draw(self) -> None:
        self.view.value = views.players(self.state)


class FightPanel(CurrentFight, Unhurried[Any]):
    def build(self) -> list[Any]:
        self._aiming = Aiming()
        self._whole_log = ""  # the id of a fight whose log is not cut short
        self._finds_for = ""  # what is typed in the search for newcomers
        orders = PLAYING | {"join": self._joined}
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

    def paint(self) -> None:
        if not (fight := self.state):
            self.board.show(fill("empty", sentence="A fight starts from the encounter. Give that two sides first."))
            return
        more: dict[str, Any] = {
            "shelf": self._listings(),
            "newcomers": self._newcomers(fight),
            "players_page": PLAYERS_PAGE,
        }
        self.board.show(views.board(fight, self._aiming.at(fight), self._whole_log == fight.id, **more))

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

    def _play(self, order: Any, *arguments: object) -> None:
        self.campaign.keep(order(self.state, *arguments))

    def _joined(self, fight: Tracker, form: Form) -> Tracker:
        if (who := form.get("who", "")) not in self.creatures:
            raise SteelMudError(f"{quoted(who)} is not in the bestiary." if who else "Choose who joins.")
        details = {"side": form["side"], "feet": form["feet"], "hidden": "hidden" in form}
        return fight.join(self.creatures[who], form["count"], **details)

    def _choose(self, index: int) -> None:
        if self.state:
            self._aiming.choose(self.state, index)

    def _unfold(self) -> None:
        self._whole_log = self.state.id if self.state else ""

    def _new(self) -> str | None:
        paused = self.state and self.saved.value and not self.state.ended
        self.campaign.keep(fights.from_encounter(self.campaign))
        return "The last fight is paused. It is in the list of fights." if paused else None

    def _turn_to(self, fight_id: str) -> None:
        fights.turn_to(self.campaign, fight_id)
