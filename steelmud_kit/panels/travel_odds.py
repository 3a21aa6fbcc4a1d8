"""The odds of the rest of a journey, which are worked out in the background."""

from typing import Any

from steelmud_kit.display import charts
from steelmud_kit.display import road as views
from steelmud_kit.display.pages import fill
from steelmud_kit.forecasts.running import sharpening
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.travel import Journey, JourneyOdds, odds
from steelmud_kit.travel.odds import Tally, Trek

SEED = 1  # so that the same journey always shows the same odds


class Outlook:
    def __init__(self, panel: Panel[Any], handlers: Handlers, chart: Chart) -> None:
        self._lock, self._chart = panel.desk.lock, chart
        self.surface = styled(Surface(panel, handlers), "sheet")
        self.backstage: Backstage[Tally] = Backstage(panel, self._take)
        self.odds: JourneyOdds | None = None
        self._question: object = None

    def draw(self, trip: Journey) -> None:
        """Start on the journey as it now stands, unless that is in hand. The last odds stay, dimmed, until then."""
        question = trip.plan, trip.travellers, trip.supply, trip.mile, len(trip.days), trip.turns_in
        if question == self._question:
            return
        last, self._question, self._trip, self.odds = self.odds, question, trip, None
        self._chart.figure = charts.supply(trip, charts.THEMED)
        work = sharpening(Trek(trip, SEED).play, range(odds.JOURNEYS), workers=1, turn=self._lock)
        self.backstage.start(None if trip.over else work)
        if trip.over:
            self.surface.show(fill("empty", sentence="The journey is over."))
        elif last:
            self.surface.show(f'<div class="sm-stale">{views.odds(last)}</div>')
        elif "sm-stale" not in self.surface.value:
            self.surface.show(fill("empty", sentence="Reckoning the odds…"))

    def _take(self, tally: Tally, last: bool) -> None:
        first, self.odds = not self.odds, JourneyOdds(self._trip, tally)
        self.surface.show(f"<div>{views.odds(self.odds, buying=last)}</div>")
        if first or last:
            self._chart.figure = charts.supply(self._trip, charts.THEMED, self.odds)
