"""The encounter builder's answer, which is worked out in the background."""

from typing import TYPE_CHECKING

from attrs import evolve

from steelmud_kit.display import encounters as views
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Forecast, Matchup
from steelmud_kit.forecasts.gauntlets import Row
from steelmud_kit.forecasts.outlooks import Outlook, Question, outlooks
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.panel import styled
from steelmud_kit.panels.surface import Surface
from steelmud_kit.tracker import replay

if TYPE_CHECKING:
    from steelmud_kit.panels.encounter import EncounterPanel


class Answer:
    def __init__(self, panel: EncounterPanel) -> None:
        self._panel = panel
        self.surface = styled(Surface(panel, {"vary": self._vary, "replay": self._replay}), "en-answer")
        self.backstage: Backstage[Outlook] = Backstage(panel, self._take)
        self.odds: Forecast | None = None
        self._question: Question | None = None
        self._outlook: Outlook | None = None
        self._varied = self._markup = ""
        self._replayed = "", ""  # which fight, and its markup

    def draw(self) -> Matchup | None:
        """Start on the encounter as it now stands, unless that is in hand already. None if it cannot be fought."""
        try:
            question = self._asked()
        except SteelMudError as error:
            self._ask(None)
            self._put(fill("encounter/nothing", why=error))
            return None
        if question != self._question:
            self._ask(question)
        if self._outlook:
            self._show(self._outlook)
        else:
            self._put(self._markup or fill("encounter/nothing", why=None), stale=True)
        return question.matchup

    def _asked(self) -> Question:
        panel = self._panel
        state = panel.state
        matchup = state.matchup(panel.creatures, panel.rules)
        later = [evolve(one, party=state.party) for one in state.followers() if one.band(panel.creatures)]
        matchups = [matchup, *(one.matchup(panel.creatures, panel.rules) for one in later)]
        return Question(matchup, self._varied, Row.of(matchups, state.rest_between) if later else None)

    def _ask(self, question: Question | None) -> None:
        self._question, self._outlook, self.odds, self._replayed = question, None, None, ("", "")
        self.backstage.start(outlooks(question, self._panel.desk.lock) if question else None)

    def _take(self, outlook: Outlook, _last: bool) -> None:
        self._outlook, self.odds = outlook, Forecast.of(outlook.question.matchup, outlook.tally)
        self._show(outlook)

    def _show(self, outlook: Outlook) -> None:
        assert self.odds
        self._put(views.answer(outlook, self.odds, *self._replayed))

    def _put(self, markup: str, stale: bool = False) -> None:
        """The last answer stays, dimmed, until the next is ready."""
        self._markup = markup
        self.surface.show(f'<div class="{"sm-stale" * stale}">{markup}</div>')

    def _vary(self, foe: str) -> None:
        self._varied = foe

    def _replay(self, which: str) -> None:
        shown = self.odds and which != self._replayed[0]
        self._replayed = (which, views.blow_by_blow(replay(self.odds, which))) if self.odds and shown else ("", "")

    def prep_sheet(self) -> views.PrepSheet:
        if not self.odds:
            raise SteelMudError("There are no odds to print yet.")
        return views.prep_sheet(self.odds, self._panel.state.name)
