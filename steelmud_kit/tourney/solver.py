"""Works back from every end of a joust to the pass about to be ridden."""

import numpy as np

from steelmud_kit.tourney.games import best_mixes
from steelmud_kit.tourney.tilt import LANCES_TO_WIN, Result, result_of
from steelmud_kit.tourney.tracks import Floats, Step, Track

# A value has four layers: the chances that the first wins, that the second wins, of a draw, and of a fall.
LAYERS: tuple[Result, ...] = ("first", "second", "draw")
SCORE = np.array([1, 0, 0.5, 0])  # what the first rider plays for
SETTLED = 1e-12
MOST_ROUNDS = 50
# Riders whom no lance can hurt might stay level for ever. The chance of this many more ties is under 1e-15.
LONGEST_TIE = 350


def _ending(result: Result | None, fell: bool) -> Floats:
    return np.array([*(result == layer for layer in LAYERS), fell], dtype=float)


class Solver:
    """`struck[0]` is the track of the first rider's body, and `struck[1]` that of the second's."""

    def __init__(self, struck: tuple[Track, Track], lances: tuple[int, int]) -> None:
        self._struck, self._lances = struck, lances
        self._values: dict[tuple[int, int], Floats] = {}

    def solve(self) -> tuple[Floats, Floats, Floats]:
        """The four chances, and each rider's best mix of stances for the coming pass."""
        for hits in reversed(self._open_positions()):
            steps = self._struck[0].step(hits[0]), self._struck[1].step(hits[1])
            self._values[hits] = _with_repeats(self._after_a_hit(hits, steps), _both_miss(steps))
        steps = self._struck[0].first, self._struck[1].first
        values = self._after_a_hit((0, 0), steps)[0, 0] + _both_miss(steps)[:, :, None] * self._values[0, 0][0, 0]
        first, second = best_mixes((values @ SCORE)[None])
        return np.einsum("s,t,stv->v", first[0], second[0], values), first[0], second[0]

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

    def _value(self, hits: tuple[int, int], shape: tuple[int, int]) -> Floats:
        if hits in self._values:
            return self._values[hits][: shape[0], : shape[1]]
        return np.broadcast_to(_ending(self._result(hits) or "draw", False), (*shape, len(SCORE)))

    def _after_a_hit(self, hits: tuple[int, int], steps: tuple[Step, Step]) -> Floats:
        """[first's body, second's body, first's stance, second's stance, layer], summed over passes with a hit."""
        (a, b), (one, two) = hits, steps
        miss1, fall1, stay1 = one.miss.T, one.fall.swapaxes(0, 1), one.stay.swapaxes(0, 1)
        miss2, fall2, stay2 = two.miss, two.fall, two.stay
        (now1, next1), (now2, next2) = stay1.shape[2:], stay2.shape[2:]
        both = np.einsum("stik,klv->stilv", stay1, self._value((a + 1, b + 1), (next1, next2)), optimize=True)
        values: Floats = np.einsum("stilv,stjl->ijstv", both, stay2, optimize=True)
        values += np.einsum("stik,kjv->ijstv", stay1 * miss2[..., None, None], self._value((a + 1, b), (next1, now2)))
        values += np.einsum("stjl,ilv->ijstv", stay2 * miss1[..., None, None], self._value((a, b + 1), (now1, next2)))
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
