"""How a party fares against one kind of foe at each DR. Every DR is played on the same dice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Unpack

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.dice import chosen_seed
from steelmud_kit.entries import several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE, Matchup, play_together
from steelmud_kit.forecasts.results import Forecast
from steelmud_kit.forecasts.running import Effort, run, sharpening
from steelmud_kit.forecasts.tallies import Tally
from steelmud_kit.rules.creature import Build, Creature, derive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.statblocks.conversion import HIGHEST_DR, Conversion

FIGHTS = 1000  # at each DR
FIRST_FIGHTS = 20
SCALES = (range(15), range(13, 28), range(26, HIGHEST_DR + 1))


def number_of_foes(typed: object) -> int:
    return whole_number(typed, "The number of foes", 1, MOST_ON_A_SIDE)


def scale_for(dr: int, chosen: Iterable[int] | None = None) -> tuple[int, ...]:
    """The DRs to try: those chosen, or else the first scale that holds this one."""
    if chosen is None:
        return tuple(next((scale for scale in SCALES if dr in scale), SCALES[-1]))
    if not (drs := sorted({whole_number(one, "DR", 0, HIGHEST_DR) for one in several(chosen)})):
        raise SteelMudError("Give at least one DR to try.")
    return tuple(drs)


@frozen(cache_hash=True)
class Altered:
    """Any creature's build, with another DR or with conditions that it starts with."""

    build: Build
    dr: int
    conditions: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.build.id

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        plain = derive(self.build, rules, injuries)
        worn = self.dr if plain.worn_dr or (plain.humanoid and not plain.dr) else 0
        return evolve(plain, build=self, dr=self.dr, worn_dr=worn, afflictions=(*plain.afflictions, *self.conditions))


def at_dr(foe: Creature, dr: int) -> Creature:
    """A conversion comes out just as it does with that DR set by hand."""
    if isinstance(foe.build, Conversion):
        return foe.rebuilt(adjustments=evolve(foe.build.adjustments, dr=dr))
    return derive(Altered(foe.build, dr), foe.rules, foe.injuries)


def sides(party: Iterable[Creature], foe: Creature, rules: Rules | None) -> tuple[tuple[Creature, ...], Creature]:
    """Both, checked and under one set of rules."""
    matchup = Matchup.of(party, [foe], rules=rules)
    return matchup.party, matchup.foes[0]


class _Trial:
    """The fights at one DR."""

    def __init__(self, party: Sequence[Creature], foes: Sequence[Creature], seed: int | None) -> None:
        self.matchup = Matchup.of(party, foes, seed=seed)
        self._tally = Tally()

    def play_to(self, fights: int) -> Iterator[None]:
        before = self._tally
        for more in sharpening(self.matchup.play, range(before.fights, fights), workers=1):
            self._tally = before + more
            yield None

    def report(self) -> Forecast:
        return Forecast.of(self.matchup, self._tally)


@frozen(repr=False)
class DrOdds:
    foe: str
    count: int
    dr: int  # the foe's own
    at: Mapping[int, Forecast]  # by DR

    @property
    def fights(self) -> int:
        """At each DR."""
        return min(odds.fights for odds in self.at.values())

    def table(self) -> pd.DataFrame:
        """The party's chances and the mean length of the fight, a row for each DR."""
        columns = ("win", "down", "death", "rounds")
        rows = [{"dr": dr} | {name: getattr(odds, name) for name in columns} for dr, odds in self.at.items()]
        return pd.DataFrame(rows).set_index("dr")

    def __repr__(self) -> str:
        wins = ", ".join(f"{odds.win:.0%} at DR {dr}" for dr, odds in self.at.items())
        return f"<Against {self.foe} ×{self.count}, the party wins {wins}>"


def sweeping(
    party: Sequence[Creature],
    foe: Creature,
    count: int,
    drs: Sequence[int],
    fights: int,
    seed: int | None,
) -> Iterator[DrOdds | None]:
    """The work in short steps, with None between them.

    Rough odds come a DR at a time, from the foe's own outwards. Each later answer has as many fights at every DR.
    """
    trials: dict[int, _Trial] = {}
    found: dict[int, Forecast] = {}
    played = min(FIRST_FIGHTS, fights)
    for dr in sorted(drs, key=lambda dr: abs(dr - foe.dr)):
        trials[dr] = _Trial(party, [at_dr(foe, dr)] * count, seed)
        seed = trials[dr].matchup.seed
        yield from trials[dr].play_to(played)
        found[dr] = trials[dr].report()
        yield DrOdds(foe.name, count, foe.dr, dict(sorted(found.items())))
    while played < fights:
        played = min(fights, 2 * played + 10)
        for dr, trial in trials.items():
            yield from trial.play_to(played)
            found[dr] = trial.report()
        yield DrOdds(foe.name, count, foe.dr, dict(sorted(found.items())))


def dr_odds(
    party: Iterable[Creature],
    foe: Creature,
    *,
    count: int = 1,
    drs: Iterable[int] | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    distance: int = FIGURES["starting_distance"],
    rules: Rules | None = None,
    **effort: Unpack[Effort],
) -> DrOdds:
    """Forecast a fight with `count` of one foe, once for each DR that it might have."""
    party, foe = sides(party, foe, rules)
    count, scale, seed = number_of_foes(count), scale_for(foe.dr, drs), chosen_seed(seed)
    matchups = [Matchup.of(party, [at_dr(foe, dr)] * count, distance=distance, seed=seed) for dr in scale]
    tallies = run(partial(play_together, matchups), fights, **effort)
    at = {dr: Forecast.of(matchup, tally) for dr, matchup, tally in zip(scale, matchups, tallies.each, strict=True)}
    return DrOdds(foe.name, count, foe.dr, at)
