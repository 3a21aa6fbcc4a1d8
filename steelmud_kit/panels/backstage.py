"""Long work behind a panel: a rough answer at once, then sharper ones, until the next edit cancels it."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from threading import Thread
from time import perf_counter, sleep
from typing import Any

from steelmud_kit.panels.panel import Panel

FIRST_REPORT = 0.06  # seconds
NEXT_REPORTS = 0.3
BETWEEN_STEPS = 0.001
GLANCE = 0.05  # at whether its tab has come to the front


class Backstage[T]:
    """The work takes the desk's lock for each short step, so a click waits for one step at most and then runs alone.

    While the GM is on another tab, it does nothing.
    """

    def __init__(self, panel: Panel[Any], show: Callable[[T, bool], None]) -> None:
        """`show` is given an answer, and whether it is the last."""
        self._panel, self._show = panel, show
        self._work: Generator[T] | None = None
        self._thread: Thread | None = None

    def start(self, work: Generator[T] | None) -> None:
        """Drop the work in hand, and take up this if there is any. It must give at least one answer."""
        self._work = work
        if work:
            self._thread = Thread(target=self._run, args=(work,), daemon=True)
            self._thread.start()

    def in_turns(self, steps: Iterator[T]) -> Generator[T]:
        """For work that does not take the lock itself."""
        while True:
            with self._panel.desk.lock:
                try:
                    step = next(steps)
                except StopIteration:
                    return
            yield step

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self, work: Generator[T]) -> None:
        with self._panel.reporting(), closing(work):
            if not self._goes_on(work):
                return
            due = perf_counter() + FIRST_REPORT
            for answer in work:
                if perf_counter() >= due:
                    self._report(work, answer, last=False)
                    due = perf_counter() + NEXT_REPORTS
                if not self._goes_on(work):
                    return
            self._report(work, answer, last=True)

    def _goes_on(self, work: object) -> bool:
        sleep(BETWEEN_STEPS)
        while self._wanted(work) and self._panel.desk.front not in {None, self._panel}:
            sleep(GLANCE)
        return self._wanted(work)

    def _wanted(self, work: object) -> bool:
        return self._work is work and not self._panel.desk.closed.is_set()

    def _report(self, work: object, answer: T, last: bool) -> None:
        with self._panel.desk.lock:
            if self._wanted(work):
                self._show(answer, last)
