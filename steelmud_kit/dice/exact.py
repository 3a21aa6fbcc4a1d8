"""Exact odds of any rule, found by playing it once for every way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import lcm

from steelmud_kit.dice.distribution import Distribution, distribution
from steelmud_kit.dice.notation import Dice, Pool
from steelmud_kit.dice.sources import ADVANTAGE, DISADVANTAGE, Source, Verdicts

Branches = tuple[tuple[tuple[int, int], ...], int]  # each result with its weight, and the sum of weights

D20S = {ADVANTAGE: "2d20kh1", DISADVANTAGE: "2d20kl1"}


def outcomes[T: Hashable](rule: Callable[[Source], T]) -> Distribution[T]:
    """All that `rule` can return. It must start from the same state each time that it is called."""
    source = _EveryFace()
    found: Counter[tuple[T, int]] = Counter()
    while True:
        outcome = rule(source)
        found[outcome, source.ways] += source.weight
        if not source.advance():
            break
    common = lcm(*(ways for _, ways in found))
    weights: Counter[T] = Counter()
    for (outcome, ways), weight in found.items():
        weights[outcome] += weight * (common // ways)
    return Distribution(dict(weights))


class _EveryFace(Source):
    """Walks the tree of rolls like an odometer. It takes free options and spends no Stamina."""

    __slots__ = ("_depth", "_path", "_widths", "ways", "weight")

    def __init__(self) -> None:
        self._path: list[int] = []
        self._widths: list[int] = []
        self._depth = 0
        self.weight = self.ways = 1

    def advance(self) -> bool:
        while self._path and self._path[-1] + 1 == self._widths[-1]:
            del self._path[-1], self._widths[-1]
        if self._path:
            self._path[-1] += 1
        self._depth = 0
        self.weight = self.ways = 1
        return bool(self._path)

    def die(self, sides: int, label: str, who: str) -> int:
        return self.total(Dice((Pool(1, sides),)), label, who)

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        return not cost

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        return self._take(_faces(edge, tuple(verdicts or range(21))))

    def total(self, dice: Dice, label: str, who: str) -> int:
        return self._take(_totals(dice))

    def _take(self, branches: Branches) -> int:
        results, ways = branches
        if self._depth == len(self._path):
            self._path.append(0)
            self._widths.append(len(results))
        result, weight = results[self._path[self._depth]]
        self._depth += 1
        self.weight *= weight
        self.ways *= ways
        return result


@lru_cache(maxsize=512)
def _totals(dice: Dice) -> Branches:
    totals = distribution(dice)
    return tuple(totals.weights.items()), totals.ways


@lru_cache(maxsize=1024)
def _faces(edge: int, verdicts: tuple[Hashable, ...]) -> Branches:
    """One face to stand for all that share a verdict."""
    faces = distribution(D20S.get(edge, "1d20"))
    first: dict[Hashable, int] = {}
    merged: Counter[int] = Counter()
    for face, weight in faces.weights.items():
        merged[first.setdefault(verdicts[face], face)] += weight
    return tuple(merged.items()), faces.ways
