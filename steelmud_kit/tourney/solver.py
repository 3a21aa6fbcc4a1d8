"""Works back from every end of a joust to the pass about to be ridden."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from steelmud_kit.tourney.games import best_mixes
from steelmud_kit.tourney.tilt import LANCES_TO_WIN, Result, result_of
from steelmud_kit.tourney.tracks import End, Floats, Step, Track

# A value has four layers: the chances that the first wins, that the second wins, of a draw, and of a fall.
LAYERS: tuple[Result, ...] = ("first", "second", "draw")
SCORE = np.array([1, 0, 0.5, 0])  # what the first rider plays for
SETTLED = 1e-12
MOST_ROUNDS = 50
# Riders whom no lance can hurt might stay level for ever. The chance of this many more ties is under 1e-15.
LONGEST_TIE = 350
EVERY = slice(None)


def _ending(result: Result | None, fell: bool) -> Floats:
    return np.array([*(result == layer for layer in LAYERS), fell], dtype=float)


class Position(NamedTuple):
    ends: tuple[End, End]
    lances: tuple[int, int]
    spares_eyes: bool  # best play never risks them


class Outlook(NamedTuple):
    """The coming pass. Each table is indexed by the first rider's stance and then the second's."""

    values: Floats  # [stance, stance, layer], with best play afterwards
    mixes: tuple[Floats, Floats]
    struck: tuple[Floats, Floats]  # the chance that each rider is hit
    falls: tuple[Floats, Floats]

    @property
    def chances(self) -> Floats:
        chances: Floats = np.einsum("s,t,stv->v", *self.mixes, self.values)
        return chances.clip(0, 1)


class Solver:
    """Solves one position, and with it every position to which that can lead with no Stamina spent."""

    def __init__(self, origin: Position) -> None:
        one, two = self._ends = origin.ends
        self._lances, self._spares_eyes = origin.lances, origin.spares_eyes
        allowed = (
            [n for n, s in enumerate(end.stances) if not (origin.spares_eyes and s.risks_eyes)] for end in (one, two)
        )
        self._open = np.ix_(*allowed)
        self._struck = Track(two, one), Track(one, two)  # of the first rider's body, and of the second's
        self._values: dict[tuple[int, int], Floats] = {}
        for hits in reversed(self._open_positions()):
            steps = self._struck[0].step(hits[0]), self._struck[1].step(hits[1])
            self._values[hits] = _with_repeats(
                self._after_a_hit(hits, steps)[:, :, self._open[0], self._open[1]], _both_miss(steps)[self._open]
            )

    def outlook(self, position: Position) -> Outlook | None:
        """None if the position is not among those solved."""
        ends, hits = position.ends, (position.lances[1] - self._lances[1], position.lances[0] - self._lances[0])
        same = all(a.creature == b.creature and a.stances == b.stances for a, b in zip(ends, self._ends, strict=True))
        if not same or position.spares_eyes != self._spares_eyes or hits not in self._values:
            return None
        i, j = (track.row_of(n, end.body) for track, n, end in zip(self._struck, hits, ends, strict=True))
        if i is None or j is None:
            return None
        one, two = (
            (track.step(n) if any(hits) else track.first).only(row)
            for track, n, row in zip(self._struck, hits, (i, j), strict=True)
        )
        values = self._after_a_hit(hits, (one, two), (slice(i, i + 1), slice(j, j + 1)))[0, 0]
        values += _both_miss((one, two))[:, :, None] * self._values[hits][i, j]
        mixes = np.zeros(values.shape[0]), np.zeros(values.shape[1])
        for mix, allowed, best in zip(mixes, self._open, best_mixes((values @ SCORE)[self._open][None]), strict=True):
            mix[allowed.ravel()] = best[0]
        falls = one.fall[:, :, 0].T, two.fall[:, :, 0]
        return Outlook(values, mixes, (1 - one.miss.T, 1 - two.miss), falls)

    def _result(self, hits: tuple[int, int]) -> Result | None:
        return result_of(False, False, self._lances[0] + hits[1], self._lances[1] + hits[0])

    def _open_positions(self) -> list[tuple[int, int]]:
        """The counts of hits taken at which the joust goes on, each before all that it can lead to."""
        found = [(a, b) for a in range(LANCES_TO_WIN) for b in range(LANCES_TO_WIN)]
        found = [hits for hits in found if self._reachable(hits)]
        while len(found) < LONGEST_TIE and self._reachable(tie := (found[-1][0] + 1, found[-1][1] + 1)):
            found.append(tie)
        return found

    def _reachable(self, hits: tuple[int, int]) -> bool:
        return not self._result(hits) and all(t.step(n).fall.size for t, n in zip(self._struck, hits, strict=True))

    def _value(
        self, hits: tuple[int, int], shape: tuple[int, int], rows: tuple[slice, slice] = (EVERY, EVERY)
    ) -> Floats:
        if hits in self._values:
            return self._values[hits][rows][: shape[0], : shape[1]]
        return np.broadcast_to(_ending(self._result(hits) or "draw", False), (*shape, len(SCORE)))

    def _after_a_hit(
        self, hits: tuple[int, int], steps: tuple[Step, Step], rows: tuple[slice, slice] = (EVERY, EVERY)
    ) -> Floats:
        """[first's body, second's body, first's stance, second's stance, layer], summed over passes with a hit."""
        (a, b), (one, two) = hits, steps
        miss1, fall1, stay1 = one.miss.T, one.fall.swapaxes(0, 1), one.stay.swapaxes(0, 1)
        miss2, fall2, stay2 = two.miss, two.fall, two.stay
        (now1, next1), (now2, next2) = stay1.shape[2:], stay2.shape[2:]
        both = np.einsum("stik,klv->stilv", stay1, self._value((a + 1, b + 1), (next1, next2)), optimize=True)
        values: Floats = np.einsum("stilv,stjl->ijstv", both, stay2, optimize=True)
        first_hit = self._value((a + 1, b), (next1, now2), (EVERY, rows[1]))
        second_hit = self._value((a, b + 1), (now1, next2), (rows[0], EVERY))
        values += np.einsum("stik,kjv->ijstv", stay1 * miss2[..., None, None], first_hit)
        values += np.einsum("stjl,ilv->ijstv", stay2 * miss1[..., None, None], second_hit)
        for down1, down2 in ((True, False), (False, True), (True, True)):
            chance = np.einsum("sti,stj->ijst", fall1 if down1 else 1 - fall1, fall2 if down2 else 1 - fall2)
            values += chance[..., None] * _ending(result_of(down1, down2, 0, 0), True)
        return values


def _both_miss(steps: tuple[Step, Step]) -> Floats:
    return steps[0].miss.T * steps[1].miss


def _with_repeats(values: Floats, repeat: Floats) -> Floats:
    """Two misses leave everything as it was, so each position's value is a fixed point of its own game."""
    games = values.reshape(-1, *values.shape[2:])
    worth: Floats = games[:, 0, 0] / (1 - repeat[0, 0])
    for _ in range(MOST_ROUNDS if repeat.size > 1 else 0):
        score = worth @ SCORE
        first, second = best_mixes(games @ SCORE + repeat * score[:, None, None])
        mix = first[:, :, None] * second[:, None, :]
        worth = np.einsum("gst,gstv->gv", mix, games) / (1 - np.einsum("gst,st->g", mix, repeat))[:, None]
        if np.abs(worth @ SCORE - score).max() < SETTLED:
            break
    return worth.reshape(*values.shape[:2], -1)


_SOLVED: deque[Solver] = deque(maxlen=16)


@lru_cache(maxsize=512)
def outlook(position: Position) -> Outlook:
    """From a recent solution that holds the position, if there is one."""
    found = next(filter(None, (solver.outlook(position) for solver in tuple(_SOLVED))), None)
    if not found:
        _SOLVED.appendleft(solver := Solver(position))
        found = solver.outlook(position)
    assert found
    return found
