"""All that one rider's lance can do to the other, hit after hit.

What a rider suffers does not change the lance that they couch, so each rider has a track of their own.
Every step of a pass is played once for each case that it can meet, and the steps are then combined.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from steelmud_kit.dice import Source, outcomes
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import dent
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.joust import Seat
from steelmud_kit.tourney.tilt import Fall, Stance

Floats = NDArray[np.float64]
Used = tuple[str, ...]


class Body(NamedTuple):
    hp: int
    cushion: int
    dents: int
    used: Used


class End(NamedTuple):
    """One rider, as the odds see them."""

    creature: Creature
    seat: Seat
    stances: tuple[Stance, ...]  # that the tables cover
    cushion: int = 0

    @property
    def body(self) -> Body:
        return Body(self.seat.hp, self.cushion, self.seat.dents, self.seat.used)


class Hit(NamedTuple):
    verdict: int
    taken: int
    brace_dc: int


@frozen
class Step:
    """One pass at a rider in any of `n` bodies. Each array is indexed first by both stances."""

    miss: Floats  # [stance, foe's stance]
    fall: Floats  # [stance, foe's stance, n]
    stay: Floats  # [stance, foe's stance, n, the bodies after one more hit]

    def only(self, row: int) -> Step:
        return Step(self.miss, self.fall[:, :, row : row + 1], self.stay[:, :, row : row + 1])


class Track:
    """The bodies that the struck rider can have after each number of hits, and the chances between them."""

    def __init__(self, rider: End, foe: End) -> None:
        self._rider, self._foe = rider, foe
        self._stances, self._foe_stances = rider.stances, foe.stances
        self._bodies: list[dict[Body, int]] = [{foe.body: 0}]
        self._steps: list[Step] = []
        # Some things, such as Rattled Nerves, bear on a rider's first lance only.
        self._used_later = _used_after(rider.creature, rider.seat.used, foe.creature)
        self._bodies.append({})
        self.first = self._step(0, rider.seat.used)

    def row_of(self, hits: int, body: Body) -> int | None:
        """Where a body lies among those that this many hits can leave, if it is one of them."""
        bodies = self._bodies[hits] if hits < len(self._bodies) else {}
        return bodies.get(body)

    def step(self, hits: int) -> Step:
        """A later pass, at a foe who has taken this many hits."""
        while len(self._steps) <= hits:
            if len(self._bodies) == len(self._steps) + 1:
                self._bodies.append({})
            self._steps.append(self._step(len(self._steps), self._used_later))
        return self._steps[hits]

    def _step(self, hits: int, used: Used) -> Step:
        rider, foe = self._rider.creature, self._foe.creature
        bodies, later = self._bodies[hits], self._bodies[hits + 1]
        shape = len(self._stances), len(self._foe_stances)
        miss, fall = np.ones(shape), np.zeros((*shape, len(bodies)))
        moves = []
        for body, row in bodies.items():
            cases, chances, seated = _lances(rider, used, self._stances, foe, self._foe_stances, body.dents)
            miss = 1 - chances.sum(axis=2)
            fall[:, :, row] = 1 - miss
            for number, (hit, dents) in enumerate(cases):
                wounds = _wounds(rider, foe, body.hp, body.cushion, body.used, hit.verdict, hit.taken)
                for left, chance in wounds.items():
                    if not isinstance(left, str):
                        column = later.setdefault(Body(left[0], left[1], dents, left[2]), len(later))
                        moves.append((row, column, chance * seated[:, :, number]))
        stay = np.zeros((*shape, len(bodies), len(later)))
        for row, column, chances in moves:
            stay[:, :, row, column] += chances
        return Step(miss, fall - stay.sum(axis=3), stay)


def _scene(dice: Source, creature: Creature) -> Scene:
    return Scene(dice, creature.rules, blunted=True)


def _used_after(rider: Creature, used: Used, foe: Creature) -> Used:
    stance = next(iter(tilt.STANCES))

    def ride(dice: Source) -> Used:
        fighter = evolve(tilt.saddle(rider), used=used)
        tilt.couch(_scene(dice, rider), fighter, stance, tilt.saddle(foe), stance)
        return fighter.used

    return next(iter(outcomes(ride)))[0]


@lru_cache(maxsize=2048)
def _lances(
    rider: Creature,
    used: Used,
    stances: tuple[Stance, ...],
    foe: Creature,
    foe_stances: tuple[Stance, ...],
    dents: int,
) -> tuple[list[tuple[Hit, int]], Floats, Floats]:
    """Each kind of hit with the Dents that it leaves, its chance, and its chance together with a kept seat."""
    table = [[_hits(rider, used, own.attack, foe, other.ac, dents) for other in foe_stances] for own in stances]
    cases = list({case: None for row in table for hits in row for case in hits})
    chances = np.array([[[hits.get(case, 0) for case in cases] for hits in row] for row in table])
    seats = np.array([[_seat(foe, stance, hit.brace_dc) for hit, _ in cases] for stance in foe_stances])
    return cases, chances, chances * seats


@lru_cache(maxsize=8192)
def _hits(rider: Creature, used: Used, attack: int, foe: Creature, ac: int, dents: int) -> dict[tuple[Hit, int], float]:
    stance = Stance(name="", attack=attack, ac=ac, brace=0, risks_eyes=False)
    striker, struck = tilt.saddle(rider), tilt.saddle(foe)

    def ride(dice: Source) -> tuple[Hit, int] | None:
        striker.used, struck.dents = used, dents
        blow = tilt.couch(_scene(dice, rider), striker, stance, struck, stance)
        if not blow.verdict:
            return None
        dent(blow)
        return Hit(blow.verdict, blow.taken, blow.brace_dc), struck.dents

    return {case: chance for case, chance in outcomes(ride) if case}


@lru_cache(maxsize=65536)
def _wounds(
    rider: Creature, foe: Creature, hp: int, cushion: int, used: Used, verdict: int, taken: int
) -> dict[Fall | tuple[int, int, Used], float]:
    """How a wound can unhorse the foe by itself, or else leave them."""
    lance, striker = tilt.lance_of(rider), tilt.saddle(rider)

    def take(dice: Source) -> Fall | tuple[int, int, Used]:
        struck = tilt.saddle(foe)
        struck.hp, struck.cushion, struck.used = hp, cushion, used
        blow = Blow(_scene(dice, foe), striker, lance, struck, verdict=verdict, physical=lance.physical, taken=taken)
        return tilt.weather(blow) or (struck.hp, struck.cushion, struck.used)

    return dict(iter(outcomes(take)))


@lru_cache(maxsize=8192)
def _seat(rider: Creature, stance: Stance, dc: int) -> float:
    return float(
        outcomes(lambda dice: tilt.keeps_seat(_scene(dice, rider), tilt.saddle(rider), stance, dc)).chance(bool)
    )


def felled(rider: End, stance: Stance, foe: End, foe_stance: Stance) -> float:
    """The chance that the coming lance leaves the foe at 0 HP."""
    striker, struck, seat = rider.creature, foe.creature, foe.seat
    hits = _hits(striker, rider.seat.used, stance.attack, struck, foe_stance.ac, seat.dents)
    return sum(
        chance * _wounds(striker, struck, seat.hp, foe.cushion, seat.used, hit.verdict, hit.taken).get("0 HP", 0)
        for (hit, _), chance in hits.items()
    )
