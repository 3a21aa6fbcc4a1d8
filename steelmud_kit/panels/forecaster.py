"""Plays a forecast in the background: a rough answer at once, and then sharper ones."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import count
from threading import Thread
from time import perf_counter, sleep

from steelmud_kit.forecasts import Forecast, Matchup
from steelmud_kit.forecasts.tallies import Tally
from steelmud_kit.panels.desk import Desk

FIGHTS = 10_000
SLICE = 0.012  # seconds for which a click may have to wait
FIRST_REPORT = 0.06
NEXT_REPORTS = 0.5


class Forecaster:
    def __init__(
        self,
        desk: Desk,
        show: Callable[[Forecast], None],
        reporting: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._desk, self._show, self._reporting = desk, show, reporting
        self.matchup: Matchup | None = None
        self._thread: Thread | None = None

    def start(self, matchup: Matchup | None) -> None:
        """Drop the work in hand, and take up this matchup if there is one."""
        self.matchup = matchup
        if matchup:
            self._thread = Thread(target=self._run, args=(matchup,), daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self, matchup: Matchup) -> None:
        with self._reporting():
            self._sharpen(matchup)

    def _sharpen(self, matchup: Matchup) -> None:
        tally, due = Tally(), perf_counter() + FIRST_REPORT
        while tally.fights < FIGHTS:
            # Holding the lock for each slice lets a click run alone, instead of sharing the interpreter.
            with self._desk.lock:
                if self.matchup is not matchup or self._desk.closed.is_set():
                    return
                tally += matchup.play(_for_a_slice(tally.fights))
                if perf_counter() >= due or tally.fights == FIGHTS:
                    self._show(Forecast.of(matchup, tally))
                    due = perf_counter() + NEXT_REPORTS
            sleep(0.001)


def _for_a_slice(first: int) -> Iterator[int]:
    end = perf_counter() + SLICE
    for number in count(first):
        yield number
        if number + 1 == FIGHTS or perf_counter() >= end:
            return
