"""Several fights in a row. Wounds, injuries, the dead and all that was used up carry over; Dents do not."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from typing import Unpack

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import Muster, headcount
from steelmud_kit.dice import Seeded
from steelmud_kit.entries import several, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.matchups import Matchup, Setting, settle
from steelmud_kit.forecasts.results import Forecast, side_by_side
from steelmud_kit.forecasts.running import FIGHTS, Progress, run
from steelmud_kit.forecasts.tallies import Tallies, Tally
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.gear import HEALERS_KIT

MOST_IN_A_ROW = 10


@frozen
class Gauntlet:
    """Each forecast tells the whole story up to the end of its fight, so its `win` is a win of every fight so far."""

    after: tuple[Forecast, ...]

    def table(self) -> pd.DataFrame:
        return side_by_side((f"{n}. {headcount(odds.matchup.foes)}", odds) for n, odds in enumerate(self.after, 1))


@frozen
class Row:
    """Matchups that share one party. With `rest`, it has a short rest between them."""

    matchups: tuple[Matchup, ...]
    rest: bool

    @staticmethod
    def of(matchups: Sequence[Matchup], rest: bool) -> Row:
        if not 0 < len(matchups) <= MOST_IN_A_ROW:
            raise SteelMudError(f"There can be from 1 to {MOST_IN_A_ROW} fights in a row, not {len(matchups)}.")
        return Row(tuple(evolve(one, party=matchups[0].party) for one in matchups), rest)

    def play(self, numbers: Iterable[int]) -> Tallies:
        stages = [(matchup.muster(), Tally()) for matchup in self.matchups]
        before = stages[0][0].fighters
        for number in numbers:
            dice = Seeded(self.matchups[0].seed, number)
            fight, winner = None, None
            for muster, tally in stages:
                if fight and winner != 0:  # the party gets no further
                    fight.shown = ()
                    tally.count(fight, number, winner, before)
                else:
                    fight = self._next(muster, fight) if fight else muster.fight(dice)
                    winner = settle(fight, number, tally, before)
        return Tallies(tuple(tally for _, tally in stages))

    def _next(self, muster: Muster, last: Fight) -> Fight:
        fight = muster.fight(last.dice)
        for index in fight.sides[0].members:
            self._carry(fight, last.fighters[index], fight.fighters[index])
        fight.risen(fight.fighters[0])
        return fight

    def _carry(self, fight: Fight, was: Fighter, now: Fighter) -> None:
        now.creature, now.hp, now.lowest_hp, now.used, now.shots = (
            was.creature,
            was.hp,
            was.lowest_hp,
            was.used,
            was.shots,
        )
        now.kept, now.hp_shift = was.kept, was.hp_shift
        now.stamina = was.creature.max_stamina if self.rest else was.stamina
        now.spent = tuple(name for name in was.spent if name == HEALERS_KIT.name)
        now.state = "dead" if was.state == "dead" else UP
        for name in now.creature.afflictions:
            inflict(fight, now, Effect(name))

    def report(self, tallies: Tallies) -> Gauntlet:
        return Gauntlet(tuple(map(Forecast.of, self.matchups, tallies.each, strict=True)))


def gauntlet(
    party: Iterable[Creature],
    fights_in_a_row: Iterable[Iterable[Creature]],
    *,
    rest: bool = False,
    fights: int = FIGHTS,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress = True,
    **setting: Unpack[Setting],
) -> Gauntlet:
    """Send the party against each list of foes in turn. With `rest`, Stamina returns between them.

    It takes `forecast`'s other keywords. A leader or wounds apply wherever that creature fights.
    """
    party, sides = several(party), [several(foes) for foes in several(fights_in_a_row)]
    everyone = Matchup.of(party, list(dict.fromkeys(one for foes in sides for one in foes)), **setting)
    matchups = [Matchup.of(party, foes, rules=everyone.rules) for foes in sides]
    row = Row.of([evolve(everyone, foes=one.foes) for one in matchups], yes_or_no(rest, "Rest"))
    return row.report(run(row.play, fights, workers=workers, executor=executor, progress=progress))
