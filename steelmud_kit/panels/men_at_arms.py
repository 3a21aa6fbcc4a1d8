"""The panel of Men-at-arms: a company, its sheets and saves, and a skirmish with its odds."""

from collections.abc import Callable
from os import PathLike
from typing import Any

import ipywidgets as widgets

from steelmud_kit.campaign import Campaign
from steelmud_kit.campaign.men_at_arms import GAME
from steelmud_kit.dice import chosen_seed
from steelmud_kit.display import men_at_arms as views
from steelmud_kit.men_at_arms import company, games, odds
from steelmud_kit.men_at_arms.games import Game
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Surface


class MenAtArmsPanel(Panel[Game]):
    """The odds are a widget of their own, so that their sharpening never redraws a button under the pointer."""

    slot = GAME

    def build(self) -> list[Any]:
        self._seed = chosen_seed(None)
        self._chosen, self._then_move = "", False
        self._edges = {"upper_hand": False, "drawback": False}
        self._weighed: object = None  # what the odds on show are of
        self.odds = widgets.HTML()
        self.wings: Backstage[odds.SkirmishOdds] = Backstage(self, lambda found, _last: self._show_odds(found))
        handlers: dict[str, Callable[..., None]] = {
            "order": self._order,
            "form": lambda label, name, form: self._order(label, name, **form),
            "action": lambda label, name, what: self._order(label, name, what, then_move=self._then_move),
            "recruit": self._recruit,
            "answer": lambda face: self._go_on(self.state.answer(face)),
            "typed": lambda form: self._go_on(self.state.answer(form["dice"])),
            "roll": lambda: self._go_on(self.state.roll()),
            "muster": lambda foe, count: self.save("the muster", self.state.muster(foe, count)),
            "muster_one": lambda foe: self.save("the muster", self.state.muster(foe, 1)),
            "distance": lambda paces: self.save("the distance", self.state.at_distance(paces)),
            "begin": lambda: self.save("the start of the skirmish", self.state.begin()),
            "finish": lambda: self.save("the end of the skirmish", self.state.finish()),
            "real_dice": lambda on: self.save("the change of dice", self.state.with_real_dice(on)),
            "new": lambda: self.save("the new company", Game(company=company(), real_dice=self.state.real_dice)),
            "choose": lambda name: setattr(self, "_chosen", name),
            "then_move": lambda on: setattr(self, "_then_move", bool(on)),
            "edge": lambda edge, on: self._edges.update({edge: bool(on)}),
            "undo": self._undo,
        }
        self.bar, self.board = Surface(self, handlers), Surface(self, handlers)
        return [self.bar, self.odds, self.board]

    def example(self) -> Game:
        return games.example(self._seed)

    def look(self) -> None:
        return None

    def draw(self) -> None:
        self.bar.show(views.bar(self.state, self.saved.undoes))
        self.board.show(views.board(self.state, self._chosen, self._edges, self._then_move))
        fight = self.state.prospect
        field = fight.field if fight and not fight.over else None
        weighed = field, self.state.skirmish is None
        if field is None:
            self.odds.value = ""
            self.wings.start(None)
        elif weighed != self._weighed:
            self._show_odds(None)
            self.wings.start(self.wings.in_turns(odds.sharpening(field, odds.FIGHTS, 0)))
        self._weighed = weighed

    def _show_odds(self, found: odds.SkirmishOdds | None) -> None:
        self.odds.value = views.skirmish_odds(found, "From here on." if self.state.skirmish else "The next skirmish.")

    def _order(self, label: str, name: str, /, *arguments: object, **options: object) -> None:
        self._keep(label, self.state.order(name, *arguments, **options))

    def _recruit(self, form: dict[str, Any]) -> None:
        scores = form["scores[]"] if form.get("how") == "assign" else None
        self._order("the recruit", "recruit", form["name"].strip() or None, scores)

    def _go_on(self, game: Game) -> None:
        """The dice of one order are one step of Undo."""
        self._keep(self.saved.undoes, game, typing=True)

    def _keep(self, label: str, game: Game, typing: bool = False) -> None:
        self.save(label, game, typing)
        if len(game.company.men) > len(self.state.company.men):
            self._chosen = game.company.men[-1].name


def men_at_arms_panel(campaign: Campaign | str | PathLike[str] | None = None) -> MenAtArmsPanel:
    """Men-at-arms, a small game of its own, kept in the campaign's file."""
    return Desk.of(campaign).panel(MenAtArmsPanel)
