"""Each entrant's chance of the title, from riding the rest of the tournament many times over."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import sqrt
from threading import Lock

from attrs import evolve, frozen

from steelmud_kit.entries import of_kind, whole_number
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.tourney.tournaments import Tournament

BOUTS = 7_000  # to ride in all, within these bounds on the runs
FEWEST_RUNS, MOST_RUNS = 200, 1_000


@frozen
class TitleChances:
    runs: int
    title: Mapping[str, float]  # by name, in the order of entry
    bouts: Mapping[int, float]  # for each bout that is ready, its first rider's chance

    @property
    def margin(self) -> float:
        """The most by which a chance is likely to be out, nineteen times in twenty."""
        return 0.98 / sqrt(self.runs)


class Reckoning:
    """Can be run a little at a time. Each run has a seed of its own, which is never the tournament's."""

    def __init__(self, event: Tournament, runs: int) -> None:
        self._event, self.wanted, self.runs = event, runs, 0
        self._left = [one.number for one in event.fixtures if one.number not in event.decided]
        self._firsts = {bout: event.pair_in(bout)[0] for bout in event.ready}
        self._titles, self._bouts = Counter[int | None](), Counter[int]()
        self._lock = Lock()

    @property
    def done(self) -> bool:
        return self.runs >= self.wanted

    def run_once(self) -> None:
        with self._lock:
            if self.done:
                return
            event = evolve(self._event, seed=(self.runs + 1) << 32)
            for bout in self._left:
                event = event.resolve(bout)
            self._titles[event.winner] += 1
            self._bouts.update(bout for bout, first in self._firsts.items() if event.decided[bout].winner == first)
            self.runs += 1

    def steps(self) -> Iterator[None]:
        """One for each run that is left, and always at least one."""
        yield
        while not self.done:
            self.run_once()
            yield

    def so_far(self) -> TitleChances | None:
        with self._lock:
            return self._shares() if self.runs else None

    def finish(self) -> TitleChances:
        while not self.done:
            self.run_once()
        return self._shares()

    def _shares(self) -> TitleChances:
        title = {one.name: self._titles[n] / self.runs for n, one in enumerate(self._event.entrants)}
        return TitleChances(self.runs, title, {bout: self._bouts[bout] / self.runs for bout in self._firsts})


def reckoning_of(event: Tournament, runs: int | None = None) -> Reckoning:
    """The same one for as long as nothing that bears on the riding has changed."""
    if not of_kind(event, Tournament, "Title chances are for a tournament").fixtures:
        raise IllegalActionError("A tournament needs two riders.")
    left = len(event.fixtures) - len(event.decided)
    usual = max(FEWEST_RUNS, min(MOST_RUNS, BOUTS // left)) if left else 1
    wanted = usual if runs is None else whole_number(runs, "The number of runs", 1, 100_000)
    return _reckoning(evolve(event, id="", seed=0, name="", ransoms=True, bets=(), waived=()), wanted)


_reckoning = lru_cache(maxsize=32)(Reckoning)


def title_chances(event: Tournament, *, runs: int | None = None) -> TitleChances:
    """Everyone rides by temperament and spends Stamina, and wounds carry. Backers' favours are left out."""
    return reckoning_of(event, runs).finish()
