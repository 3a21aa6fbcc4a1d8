"""Plays many fights, here or on every core. Each has its own dice, so one seed gives one result however they go."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, closing, nullcontext
from time import perf_counter
from typing import Protocol, Self, TypedDict

lazy from loky import cpu_count, get_reusable_executor
lazy from tqdm.auto import tqdm

from steelmud_kit.entries import of_kind, whole_number, yes_or_no
from steelmud_kit.forecasts.matchups import Matchup, Pair
from steelmud_kit.forecasts.results import Forecast
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES

FIGHTS = 10_000
MOST_FIGHTS = 1_000_000
MOST_WORKERS = 64
SLICE = 0.012  # seconds of play here, before the caller has its say
TRIAL = 0.3  # seconds of play here, before workers are thought of
WORTH_WORKERS = 2.0  # seconds of play that must be left, to repay starting them
BATCH = 0.2  # seconds of play that a worker is handed at once
IDLE = 120  # seconds after which a worker with nothing to do ends
PATIENCE = 1.0  # seconds before a progress bar shows


class Count(Protocol):
    @property
    def fights(self) -> int: ...
    def __add__(self, other: Self, /) -> Self: ...


type Play[C] = Callable[[Iterable[int]], C]
Progress = bool | Callable[[int, int], object]


class Effort(TypedDict, total=False):
    """The keywords of `run`, for the calls that hand them on."""

    workers: int | None
    executor: Executor | None
    progress: Progress


def sharpening[C: Count](
    play: Play[C],
    numbers: range,
    workers: int | None = None,
    executor: Executor | None = None,
    turn: AbstractContextManager[object] = nullcontext(),  # noqa: B008 (it has no state)
) -> Generator[C]:
    """The count so far, again and again. Closing this cancels the rest. `turn` is held while playing here."""
    total: C | None = None
    start, asked = perf_counter(), bool(executor or (workers or 1) > 1)
    while numbers:
        with turn:
            began = perf_counter()
            part = play(_for_a_slice(numbers))
            each = (perf_counter() - began) / part.fights
        numbers, total = numbers[part.fights :], total + part if total else part
        yield total
        long = perf_counter() - start > TRIAL and each * len(numbers) > WORTH_WORKERS
        if numbers and (asked or (long and workers is None and _cores() > 1)):
            with closing(_shared_out(play, numbers, workers or _cores(), executor)) as parts:
                for part in parts:
                    yield (total := total + part)
            return


def _for_a_slice(numbers: range) -> Iterator[int]:
    end = perf_counter() + SLICE
    for number in numbers:
        yield number
        if perf_counter() >= end:
            return


def _cores() -> int:
    return min(MOST_WORKERS, int(cpu_count()))


def _shared_out[C: Count](play: Play[C], numbers: range, workers: int, executor: Executor | None) -> Generator[C]:
    """Only a few batches are out at once, so that little is wasted by a cancel. Each is sized by the last."""
    if executor is None:
        executor = get_reusable_executor(workers, timeout=IDLE, initializer=_give_way)
    out: deque[Future[tuple[C, float]]] = deque()
    size = 8
    try:
        while numbers or out:
            while numbers and len(out) < 2 * workers:
                size = min(size, len(numbers) // workers + 1)
                out.append(executor.submit(_timed, play, numbers[:size]))
                numbers = numbers[size:]
            part, seconds = out.popleft().result()
            size = max(1, min(4 * size, int(part.fights * BATCH / seconds)))
            yield part
    finally:
        for future in out:
            future.cancel()


def _give_way() -> None:
    """A click matters more than a forecast's last decimal, and an interrupt is for the caller to deal with."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)


def _timed[C: Count](play: Play[C], numbers: range) -> tuple[C, float]:
    start = perf_counter()
    return play(numbers), perf_counter() - start + 1e-6


def run[C: Count](
    play: Play[C],
    fights: int,
    *,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress = True,
) -> C:
    fights = whole_number(fights, "The number of fights", 1, MOST_FIGHTS)
    workers = None if workers is None else whole_number(workers, "The number of workers", 1, MOST_WORKERS)
    if executor is not None:
        of_kind(executor, Executor, "An executor comes from concurrent.futures")
    quiet = callable(progress) or not yes_or_no(progress, "Progress")
    with (
        tqdm(total=fights, unit=" fights", delay=PATIENCE, leave=False, disable=quiet or None) as bar,
        closing(sharpening(play, range(fights), workers, executor)) as counts,
    ):
        for total in counts:
            bar.update(total.fights - bar.n)
            if callable(progress):
                progress(total.fights, fights)
    return total


def forecast(
    party: Iterable[Creature],
    foes: Iterable[Creature],
    *,
    fights: int = FIGHTS,
    seed: int | None = None,
    distance: int = FIGURES["starting_distance"],
    leader: Creature | None = None,
    tempers: Pair = None,
    cover: Pair = None,
    condition: Pair = None,
    surprised: str | None = None,
    wounds: Mapping[Creature, int] | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Forecast:
    """Play a fight many times, under all the rules, and say how the party fares.

    `tempers`, `cover` and `condition` are the party's and then the foes'. `surprised` is "party" or "foes". A long run
    uses every core unless `workers` says otherwise, and shows a bar unless `progress` is False or a function of
    (done, all).
    """
    matchup = Matchup.of(
        party,
        foes,
        distance=distance,
        leader=leader,
        tempers=tempers,
        cover=cover,
        condition=condition,
        surprised=surprised,
        wounds=wounds,
        seed=seed,
        rules=rules,
    )
    return Forecast.of(matchup, run(matchup.play, fights, workers=workers, executor=executor, progress=progress))
