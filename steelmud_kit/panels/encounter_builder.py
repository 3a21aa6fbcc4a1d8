"""Build me a fight: the part of the encounter builder that proposes foes."""

from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.dice import chosen_seed
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Matchup, Proposal
from steelmud_kit.forecasts.proposals import DANGERS, PROPOSALS, THEMES, Danger, Search, pool_of
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.surface import Surface

if TYPE_CHECKING:
    from steelmud_kit.panels.encounter import EncounterPanel

LISTED = "listed"  # in place of a theme: the kinds of foe in the encounter


class Builder:
    def __init__(self, panel: EncounterPanel) -> None:
        self._panel = panel
        self.surface = Surface(panel, {"propose": self._propose, "take": self._take})
        self.backstage: Backstage[list[Proposal]] = Backstage(panel, self._found)
        self.proposals: list[Proposal] = []
        self._asked: dict[str, Any] = {"danger": "Hard", "chance": "", "theme": next(iter(THEMES)).name}
        self._for: object = None  # the party and the rules that the proposals were made for
        self._working = False

    def draw(self) -> None:
        if self._for != self._situation():
            self._for, self.proposals, self._working = self._situation(), [], False
            self.backstage.start(None)
        choices = {"dangers": list(DANGERS), "themes": list(THEMES), "listed": LISTED, "wanted": PROPOSALS}
        state = {"asked": self._asked, "proposals": self.proposals, "working": self._working}
        self.surface.show(fill("encounter/builder", self._panel.rules, **choices, **state))

    def _situation(self) -> object:
        panel = self._panel
        return [panel.allies.get(one) for one in panel.state.party], panel.state.rested, panel.rules

    def _propose(self, form: dict[str, Any]) -> None:
        panel, chance = self._panel, form["chance"].strip().removesuffix("%")
        danger = Danger.of(whole_number(chance, "The chance in per cent", 1, 99) / 100 if chance else form["danger"])
        state = panel.state
        if form["theme"] != LISTED:
            state = evolve(state, foes=tuple((one.id, 1) for one in pool_of(form["theme"])))
        elif not state.band(panel.creatures):
            raise SteelMudError("Add the kinds of foe to choose from, or pick a theme.")
        pool: Matchup = evolve(state.matchup(panel.creatures, panel.rules), seed=chosen_seed(None))
        search = Search(pool, danger)
        self.backstage.start(self.backstage.in_turns(search.found for _ in search.steps()))
        self._asked, self.proposals, self._working = form, [], True

    def _found(self, proposals: list[Proposal], last: bool) -> None:
        self.proposals, self._working = list(proposals), not last
        self.draw()

    def _take(self, place: int) -> str | None:
        if place >= len(self.proposals):
            return None
        state = self._panel.state
        self._panel.save("the proposal", state.taking(self.proposals[place].odds.matchup, rested=state.rested))
        return "The last encounter is kept in the list." if state.foes else None
