"""What to ride next: every pair of stances with best play afterwards, and what each stance risks."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import accumulate

from attrs import frozen

from steelmud_kit.dice import Source, outcomes
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.scene import Scene
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.joust import Joust
from steelmud_kit.tourney.odds import TiltOdds, joust_odds, position_of
lazy from steelmud_kit.tourney.solver import outlook
lazy from steelmud_kit.tourney.tracks import felled


@frozen
class Risk:
    """What one stance brings a rider if the other rides their best mix."""

    win: float  # the joust
    fall: float  # in this pass
    eye: float  # lost in this pass, to a splinter or to the injury that comes with 0 HP


@frozen
class Advice:
    odds: TiltOdds  # with best play from here
    # By the first rider's stance and the second's: the chances that the first wins, and that the second does.
    table: Mapping[tuple[str, str], tuple[float, float]]
    risks: tuple[Mapping[str, Risk], Mapping[str, Risk]]  # by stance, Eyes Fixed included
    stances: tuple[str, ...]  # those that best play considers

    def drawn(self, place: int, lot: float) -> str:
        """The stance on which a lot from 0 to 1 falls, in a rider's best mix."""
        mix = self.odds.mixes[place]
        return next((name for name, top in zip(mix, accumulate(mix.values()), strict=True) if lot < top), [*mix][-1])

    def best_answer(self, place: int, seen: str) -> str:
        """The best stance for a rider who knows the other's."""

        def lead(own: str) -> float:
            chances = self.table[(seen, own) if place else (own, seen)]
            return chances[place] - chances[1 - place]

        return max(self.stances, key=lead)


def tilt_advice(match: Joust, *, eyes_fixed: bool = True) -> Advice:
    """Exact advice for the coming pass.

    `eyes_fixed=False` keeps that stance out of best play. The table still shows what riding it once would bring.
    """
    odds, every = joust_odds(match, eyes_fixed=eyes_fixed), tuple(tilt.STANCES)
    position = position_of(match, len(match.passes), eyes_fixed)
    ahead, ends = outlook(position), position.ends
    table = {
        (first.name, second.name): (float(ahead.values[s, t, 0]), float(ahead.values[s, t, 1]))
        for s, first in enumerate(every)
        for t, second in enumerate(every)
    }

    def risk(place: int, own: int) -> Risk:
        rider, win, fall, eye = match.riders[place].creature, 0.0, 0.0, 0.0
        splinter = _blinds(rider, tilt.risk_eyes) if every[own].risks_eyes else 0
        for other, stance in enumerate(every):
            if share := odds.mixes[1 - place].get(stance.name, 0):
                pair = (other, own) if place else (own, other)
                down = felled(ends[1 - place], stance, ends[place], every[own])
                win += share * ahead.values[pair][place]
                fall += share * ahead.falls[place][pair]
                eye += share * (
                    ahead.struck[place][pair] * splinter + down * (1 - splinter) * _blinds(rider, roll_injury)
                )
        return Risk(float(win), float(fall), float(eye))

    first, second = ({stance.name: risk(place, own) for own, stance in enumerate(every)} for place in (0, 1))
    return Advice(
        odds, table, (first, second), tuple(one.name for one in every if not (position.spares_eyes and one.risks_eyes))
    )


def fortunes(match: Joust, *, eyes_fixed: bool = True) -> list[tuple[float, float]]:
    """Each rider's chance of winning with best play: at the start, and after each pass."""
    over = bool(match.result)
    each = (outlook(position_of(match, passes, eyes_fixed)).chances for passes in range(len(match.passes) + 1 - over))
    line = [(float(chances[0]), float(chances[1])) for chances in each]
    return line + [(float(match.result == "first"), float(match.result == "second"))] * over


@lru_cache(maxsize=256)
def _blinds(rider: Creature, rule: Callable[[Scene, Fighter], object]) -> float:
    """The chance that a rule costs a rider an eye."""

    def play(dice: Source) -> bool:
        struck = tilt.saddle(rider)
        rule(Scene(dice, rider.rules, blunted=True), struck)
        return any(name.endswith(" Eye") for name in struck.creature.injuries[len(rider.injuries) :])

    return float(outcomes(play).chance(bool))
