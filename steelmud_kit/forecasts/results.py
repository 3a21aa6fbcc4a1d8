"""What a run of fights came to."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import sqrt
from typing import Literal

from attrs import asdict, field, frozen
lazy import pandas as pd

from steelmud_kit.forecasts.matchups import Matchup
from steelmud_kit.forecasts.tallies import Shape, Tally
from steelmud_kit.forecasts.unused import unused
from steelmud_kit.rules.tables import Named, catalogue

Z_95 = 1.96
SHARES = ("win", "rout", "defeat", "unfinished", "down", "death")


@frozen(kw_only=True)
class Verdict(Named):
    """A fight gets the first verdict whose `measure` reaches `least` per cent."""

    measure: Literal["unfinished", "defeat", "down"]
    least: int
    aim: int  # per cent, for a fight that is built to deserve it
    summary: str


VERDICTS = catalogue("danger", "verdicts", Verdict)


@frozen
class Fate:
    """One fighter's chances. Whoever goes down was also Wounded, and the dead also went down."""

    name: str
    wounded: float
    down: float
    maimed: float  # lives, with a permanent injury
    dead: float


@frozen(kw_only=True)
class Forecast:
    """Shares of the fights played, as seen by the first side."""

    matchup: Matchup = field(repr=False)
    fights: int
    seed: int
    win: float  # routs included
    rout: float  # a win in which some of the foes fled
    defeat: float
    unfinished: float
    down: float  # at least one of them drops to 0 HP
    death: float  # at least one of them dies
    rounds: float  # the mean
    lengths: Mapping[int, float] = field(repr=False)  # the share of fights that end in each round
    breaks: Mapping[int, float] = field(repr=False)  # and of those in which the first foe flees in it
    fates: tuple[Fate, ...]
    unused: tuple[str, ...]  # for each creature that has any, the abilities that no fight used
    typical: int = field(repr=False)  # the number of a fight with the commonest ending, at that ending's middle length
    worst: int = field(repr=False)  # and of the one with the most dead, and then the most down

    @staticmethod
    def of(matchup: Matchup, tally: Tally) -> Forecast:
        fights, shapes, fighters = tally.fights, tally.shapes, matchup.muster().fighters

        def share(test: Callable[[Shape], object]) -> float:
            return sum(count for shape, count in shapes.items() if test(shape)) / fights

        lengths = _summed((shape.rounds, count) for shape, count in shapes.items())
        worst = max(shapes, key=lambda shape: (shape.dead, shape.ending == "defeat", shape.down, -shape.rounds, shape))
        return Forecast(
            matchup=matchup,
            fights=fights,
            seed=matchup.seed,
            win=share(lambda shape: shape.ending in {"win", "rout"}),
            rout=share(lambda shape: shape.ending == "rout"),
            defeat=share(lambda shape: shape.ending == "defeat"),
            unfinished=share(lambda shape: shape.ending == "unfinished"),
            down=share(lambda shape: shape.down),
            death=share(lambda shape: shape.dead),
            rounds=sum(length * count for length, count in lengths.items()) / fights,
            lengths={length: count / fights for length, count in sorted(lengths.items())},
            breaks={when: count / fights for when, count in sorted(tally.breaks.items())},
            fates=tuple(
                Fate(one.name, *(tally.fates[one.index, f] / fights for f in ("wounded", "down", "maimed", "dead")))
                for one in fighters[: len(matchup.party)]
            ),
            unused=unused(fighters, tally.shown),
            typical=tally.examples[_typical(shapes)],
            worst=tally.examples[worst],
        )

    @property
    def verdict(self) -> str:
        return next(row.name for row in VERDICTS if 100 * getattr(self, row.measure) >= row.least)

    @property
    def usual_rounds(self) -> tuple[int, int]:
        """Eight fights in ten end between these rounds."""
        return quantile(self.lengths, 0.1), quantile(self.lengths, 0.9)

    def margin(self, share: float) -> float:
        """The 95% margin of error of a share, by Wilson's interval."""
        spread = share * (1 - share) / self.fights + (Z_95 / (2 * self.fights)) ** 2
        return Z_95 * sqrt(spread) / (1 + Z_95**2 / self.fights)

    def table(self) -> pd.DataFrame:
        """Each fighter's chances, a row each."""
        return pd.DataFrame([asdict(fate) for fate in self.fates]).set_index("name")

    def outcomes(self) -> pd.DataFrame:
        """The whole side's chances, a row each, with their margins."""
        shares = {name: getattr(self, name) for name in SHARES}
        return pd.DataFrame({"share": shares, "margin": {name: self.margin(share) for name, share in shares.items()}})


def side_by_side(forecasts: Iterable[tuple[str, Forecast]]) -> pd.DataFrame:
    """Several forecasts, a row each."""
    columns = ("verdict", *SHARES, "rounds")
    rows = [{"fight": name} | {column: getattr(odds, column) for column in columns} for name, odds in forecasts]
    return pd.DataFrame(rows).set_index("fight")


def quantile(spread: Mapping[int, float], part: float) -> int:
    """The first round by which this part of a spread has come."""
    left = part * sum(spread.values())
    return next((when for when, share in sorted(spread.items()) if (left := left - share) <= 0), max(spread))


def _summed(counts: Iterable[tuple[int, int]]) -> Counter[int]:
    summed: Counter[int] = Counter()
    for key, count in counts:
        summed[key] += count
    return summed


def _typical(shapes: Counter[Shape]) -> Shape:
    kinds: dict[Shape, dict[int, float]] = {}
    for shape, count in sorted(shapes.items()):
        kinds.setdefault(shape._replace(rounds=0), {})[shape.rounds] = count
    commonest = max(kinds, key=lambda kind: sum(kinds[kind].values()))
    return commonest._replace(rounds=quantile(kinds[commonest], 0.5))
