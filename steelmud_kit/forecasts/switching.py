"""What each optional rule of combat does to one fight, on the same seeds."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing
from itertools import pairwise
from math import ceil, hypot
from typing import Unpack

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.entries import Index, of_kind
from steelmud_kit.forecasts.matchups import Matchup
from steelmud_kit.forecasts.results import Forecast, side_by_side
from steelmud_kit.forecasts.running import Effort, run, sharpening
from steelmud_kit.forecasts.tallies import Tally
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import conflict_among, playable, with_needs

PASSES = (0.05, 0.25, 1)  # the share of the fights that is played by the end of each


@frozen
class Shift:
    """A fight with one rule off and on. What it needs is switched on with it, and what needs it is switched off."""

    rule: str
    off: Forecast
    on: Forecast

    @property
    def idle(self) -> bool:
        """Whether the fights came out just the same."""
        return evolve(self.off, matchup=self.on.matchup) == self.on

    def change(self, share: str) -> float:
        """In a share such as "win"."""
        return float(getattr(self.on, share) - getattr(self.off, share))

    def margin(self, share: str) -> float:
        """The 95% margin of that change. The dice drift apart, so the two runs are taken as independent."""
        return hypot(*(odds.margin(getattr(odds, share)) for odds in (self.off, self.on)))

    def is_clear(self, share: str) -> bool:
        return abs(self.change(share)) > self.margin(share)


@frozen(repr=False)
class Shifts:
    each: tuple[Shift, ...] = ()

    def __getitem__(self, rule: str) -> Shift:
        return Index("optional rule that was weighed", self.each, lambda one: [one.rule])[rule]

    def __repr__(self) -> str:
        told = (
            f"{one.rule}: wins {one.off.win:.1%} → {one.on.win:.1%} (±{one.margin('win'):.1%})" for one in self.each
        )
        return "\n".join(told)

    def table(self) -> pd.DataFrame:
        return side_by_side((f"{one.rule} {way}", getattr(one, way)) for one in self.each for way in ("off", "on"))


def _under(matchup: Matchup, rules: Rules) -> Matchup:
    party, foes = (tuple(one.under(rules) for one in side) for side in (matchup.party, matchup.foes))
    return evolve(matchup, party=party, foes=foes, rules=rules)


def _flipped(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each rule of combat that can be switched the other way, and the rules that then hold."""
    for row in playable():
        if row.combat and row.name in rules.optional:
            yield row.name, rules.switch_off(row.name)
        elif row.combat and not conflict_among({*rules.optional, *with_needs(row.name)}):
            yield row.name, rules.switch_on(row.name)


def _shift(rule: str, now: Forecast, other: Forecast) -> Shift:
    return Shift(rule, other, now) if rule in now.matchup.rules.optional else Shift(rule, now, other)


def optional_odds(odds: Forecast, **effort: Unpack[Effort]) -> Shifts:
    """Play a forecast again for each optional rule of combat, with that rule switched the other way."""
    matchup = of_kind(odds, Forecast, "Give what forecast() returned").matchup
    others = ((rule, _under(matchup, rules)) for rule, rules in _flipped(matchup.rules))
    return Shifts(tuple(_shift(r, odds, Forecast.of(m, run(m.play, odds.fights, **effort))) for r, m in others))


def weighing(matchup: Matchup, fights: int, turn: AbstractContextManager[object]) -> Generator[Shifts]:
    """The same in passes, so that every rule soon has a rough answer. `turn` is held while playing.

    It says often how far it has got. The two forecasts of a shift always have the same number of fights.
    """
    every = {"": matchup.rules} | dict(_flipped(matchup.rules))
    tallies, shifts = dict.fromkeys(every, Tally()), dict[str, Shift]()
    for start, stop in pairwise(sorted({0, *(ceil(fights * share) for share in PASSES)})):
        for rule, rules in every.items():
            with turn:
                other = _under(matchup, rules)
            before = tallies[rule]
            with closing(sharpening(other.play, range(start, stop), turn=turn)) as counts:
                for count in counts:
                    tallies[rule] = before + count
                    yield Shifts(tuple(shifts.values()))
            if rule:
                shifts[rule] = _shift(rule, Forecast.of(matchup, tallies[""]), Forecast.of(other, tallies[rule]))
    yield Shifts(tuple(shifts.values()))
