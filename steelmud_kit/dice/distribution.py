"""Exact distributions, held as whole-number weights."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, lcm

from attrs import field, frozen

from steelmud_kit.dice.notation import Dice, Pool


@frozen
class Distribution[T: Hashable]:
    """Outcomes, each with the number of ways in which it comes about."""

    weights: Mapping[T, int]
    ways: int = field(init=False)

    @ways.default
    def _ways(self) -> int:
        return sum(self.weights.values())

    def __iter__(self) -> Iterator[tuple[T, float]]:
        """Each outcome with its chance."""
        return ((outcome, weight / self.ways) for outcome, weight in self.weights.items())

    def chance(self, test: Callable[[T], object]) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if test(outcome)), self.ways)

    def mean(self: Distribution[int]) -> Fraction:
        return Fraction(sum(outcome * weight for outcome, weight in self.weights.items()), self.ways)

    def then[U: Hashable](self, follow: Callable[[T], Distribution[U]]) -> Distribution[U]:
        """Follow each outcome with a further roll, and merge the equal results."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        common = lcm(*(branch.ways for _, branch in branches))
        merged: Counter[U] = Counter()
        for weight, branch in branches:
            scale = weight * (common // branch.ways)
            for outcome, ways in branch.weights.items():
                merged[outcome] += scale * ways
        return Distribution(dict(merged))

    def __add__(self: Distribution[int], other: Distribution[int]) -> Distribution[int]:
        """The sum of two independent rolls."""
        merged: Counter[int] = Counter()
        for first, weight in self.weights.items():
            for second, ways in other.weights.items():
                merged[first + second] += weight * ways
        return Distribution(dict(sorted(merged.items())))


def distribution(dice: Dice | str) -> Distribution[int]:
    """Every total that these dice can show."""
    return _totals(dice if isinstance(dice, Dice) else Dice.parse(dice))


@lru_cache(maxsize=512)
def _totals(dice: Dice) -> Distribution[int]:
    lowest, ways = dice.bonus, [1]
    for pool in dice.pools:
        if not pool.keep:
            lowest += pool.count * (1 if pool.sign > 0 else -pool.sides)
            for _ in range(pool.count):
                ways = _with_die(ways, pool.sides)
    return sum((_kept(pool) for pool in dice.pools if pool.keep), Distribution(dict(enumerate(ways, lowest))))


def _with_die(ways: list[int], sides: int) -> list[int]:
    """Add one die: each new total sums a window of the old ones."""
    running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
    return [high - low for low, high in zip(running, running[sides:], strict=False)]


def _kept(pool: Pool) -> Distribution[int]:
    """Deal out the faces from the best to the worst, counting only the first dice placed."""
    keep = abs(pool.keep)
    states = Counter({(0, 0): 1})
    for face in sorted(range(1, pool.sides + 1), reverse=pool.keep > 0):
        dealt: Counter[tuple[int, int]] = Counter()
        for (placed, total), ways in states.items():
            left = pool.count - placed
            for showing in range(left + 1):
                counted = max(0, min(showing, keep - placed))
                dealt[placed + showing, total + counted * face] += ways * comb(left, showing)
        states = dealt
    return Distribution({pool.sign * total: n for (placed, total), n in states.items() if placed == pool.count})
