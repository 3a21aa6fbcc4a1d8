"""The same fight with one foe fewer and one more, on the same seeds."""

from collections import Counter
from collections.abc import Iterable
from typing import Unpack

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.entries import of_kind
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE, Matchup, play_together
from steelmud_kit.forecasts.results import Forecast, side_by_side
from steelmud_kit.forecasts.running import Effort, run
from steelmud_kit.forecasts.tallies import Tallies
from steelmud_kit.rules.creature import Creature

LABELS = {-1: "one fewer", 0: "as it stands", 1: "one more"}


@frozen
class Variation:
    """`fewer` is None for a lone foe, and `more` for a full side."""

    foe: Creature
    fewer: Forecast | None
    same: Forecast
    more: Forecast | None

    def rows(self) -> list[tuple[int, Forecast]]:
        return [(by, odds) for by, odds in zip(LABELS, (self.fewer, self.same, self.more), strict=True) if odds]

    def table(self) -> pd.DataFrame:
        return side_by_side((LABELS[by], odds) for by, odds in self.rows())


@frozen
class Variants:
    foe: Creature
    matchups: dict[int, Matchup]

    @staticmethod
    def of(matchup: Matchup, foe_id: str = "") -> Variants:
        """Unless another is named, it is the most numerous foe that is varied."""
        foes = matchup.foes
        foe = next((one for one in foes if one.id == foe_id), Counter(foes).most_common(1)[0][0])
        last = len(foes) - 1 - foes[::-1].index(foe)
        sides = {by: foes[:last] + (foe,) * (by + 1) + foes[last + 1 :] for by in LABELS}
        return Variants(foe, {by: evolve(matchup, foes=s) for by, s in sides.items() if 0 < len(s) <= MOST_ON_A_SIDE})

    def play(self, numbers: Iterable[int]) -> Tallies:
        return play_together(list(self.matchups.values()), numbers)

    def report(self, tallies: Tallies) -> Variation:
        odds = {by: Forecast.of(m, tally) for (by, m), tally in zip(self.matchups.items(), tallies.each, strict=True)}
        return Variation(self.foe, odds.get(-1), odds[0], odds.get(1))


def one_more_or_fewer(odds: Forecast, foe: Creature | None = None, **effort: Unpack[Effort]) -> Variation:
    """What one `foe` more or fewer does to a forecast. Left out, it is the most numerous."""
    matchup = of_kind(odds, Forecast, "Give what forecast() returned").matchup
    foe_id = "" if foe is None else of_kind(foe, Creature, "A foe is a creature").id
    if foe_id and all(one.id != foe_id for one in matchup.foes):
        raise SteelMudError("The foe to vary must be one of those who fight.")
    variants = Variants.of(matchup, foe_id)
    return variants.report(run(variants.play, odds.fights, **effort))
