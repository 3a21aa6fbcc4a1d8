"""The odds of a skirmish, from playing it out many times by the same rules and tactics."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from attrs import frozen

from steelmud_kit.dice import Seeded
from steelmud_kit.men_at_arms.blows import COMPANY
from steelmud_kit.men_at_arms.field import Field
from steelmud_kit.men_at_arms.tactics import play_rounds
from steelmud_kit.men_at_arms.turns import Play

FIGHTS = 1000
MOST_FIGHTS = 100_000
FIGHTERS_A_STEP = 40  # so that a step takes a few milliseconds, whatever the size of the field
Z_95 = 1.96


@frozen
class SkirmishOdds:
    fights: int
    win: float
    death: float  # that at least one more of the company dies
    rounds: float  # the round in which it ends, on average
    deaths: dict[str, float]

    @property
    def margin(self) -> float:
        """Of the chance to win, at 95% confidence, by Wilson's interval."""
        spread = self.win * (1 - self.win) / self.fights + (Z_95 / self.fights) ** 2 / 4
        return Z_95 * sqrt(spread) / (1 + Z_95**2 / self.fights)


def sharpening(start: Field, fights: int, seed: int) -> Iterator[SkirmishOdds]:
    """The odds so far, every few fights. Each fight has a numbered stream of dice."""
    names = [one.name for one in start.fighters if one.side == COMPANY and not one.man.dead]
    step, wins, mourned, rounds = max(1, FIGHTERS_A_STEP // len(start.fighters)), 0, 0, 0
    deaths: Counter[str] = Counter()
    for done in range(1, fights + 1):
        play_rounds(Play(field := start.copy(), Seeded(seed, done)))
        dead = [one.name for one in field.fighters if one.man.dead and one.name in names]
        deaths.update(dead)
        wins, mourned, rounds = wins + (field.winner == COMPANY), mourned + bool(dead), rounds + field.round
        if done % step == 0 or done == fights:
            yield SkirmishOdds(done, wins / done, mourned / done, rounds / done, {n: deaths[n] / done for n in names})
