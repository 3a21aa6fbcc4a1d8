"""The three ways to come by six ability scores."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from steelmud_kit.dice import Dice, Source
from steelmud_kit.entries import listed, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES, Scores
from steelmud_kit.rules.tables import Named, catalogue, load

Throws = tuple[tuple[int, ...], ...]  # the faces behind each rolled score


@frozen(kw_only=True)
class Method(Named):
    """It has fixed scores, points to spend, or dice to roll."""

    summary: str
    scores: tuple[int, ...] = ()
    points: int = 0
    dice: Dice = Dice()

    def throw(self, dice: Source, who: str) -> Throws:
        [pool] = self.dice.pools
        return tuple(tuple(dice.die(pool.sides, "an ability score", who) for _ in range(pool.count)) for _ in ABILITIES)

    def score_of(self, faces: Iterable[int]) -> int:
        return self.dice.pools[0].total(faces)

    def check(self, abilities: Scores) -> None:
        """Refuse scores that this method cannot give."""
        if self.scores:
            if sorted(abilities) != sorted(self.scores):
                raise SteelMudError(f"The {self.name} uses each of {listed(map(str, self.scores))} once.")
            return
        low, high = self.bounds
        for score, ability in zip(abilities, ABILITIES, strict=True):
            whole_number(score, f"With {self.name}, {ability.name}", low, high)
        if self.points and (spent := points_in(abilities)) > self.points:
            raise SteelMudError(f"Those scores cost {spent} points, and {self.name} gives {self.points}.")

    @property
    def bounds(self) -> tuple[int, int]:
        if self.dice.pools:
            [pool] = self.dice.pools
            return self.score_of([1] * pool.count), self.score_of([pool.sides] * pool.count)
        return min(self.scores or COSTS), max(self.scores or COSTS)


@frozen
class Cost:
    score: int
    cost: int


METHODS = catalogue("way to set abilities", "ability_methods", Method)
ARRAY = next(row for row in METHODS if row.scores)
ROLLING = next(row for row in METHODS if row.dice.pools)
COSTS = {row.score: row.cost for row in load("point_buy", Cost)}


def points_in(abilities: Iterable[int]) -> int:
    return sum(COSTS[score] for score in abilities)


def arranged(pool: Iterable[int], like: Sequence[int]) -> Scores:
    """Six scores, placed so that the best goes where `like` has its best, and so on down."""
    places = sorted(range(len(like)), key=lambda place: -like[place])
    placed = dict(zip(places, sorted(pool, reverse=True), strict=True))
    return Scores(*(placed[place] for place in range(len(like))))
