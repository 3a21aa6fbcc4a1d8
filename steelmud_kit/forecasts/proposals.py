"""Build me a fight: a search for bands of foes that bring a chosen danger."""

from collections.abc import Iterable, Iterator
from math import log
from numbers import Real
from typing import Unpack

from attrs import evolve, frozen

from steelmud_kit.bestiary import foe as bundled_foe
from steelmud_kit.combat.muster import headcount
from steelmud_kit.dice.sources import SEEDS
from steelmud_kit.entries import Index, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.bands import Band, Kind, bands
from steelmud_kit.forecasts.matchups import Matchup, Setting
from steelmud_kit.forecasts.results import VERDICTS, Forecast
from steelmud_kit.forecasts.tallies import Tally
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.tables import Named, catalogue

PROPOSALS = 3
MOST_IN_A_POOL = 20
NEAR = 0.06  # to a chance that was asked for
LOOKS = (24, 72, 160)  # fights after which a band is dropped, if it is clearly off
CONFIRMING = 300  # fights, on a seed that the search never saw
MOST_TRIED = 14  # bands, for each proposal
SLOPE = 3.5  # roughly, the log-odds of harm that a point of strength adds
PLAIN = 0.12  # a band is passed over for one this much further from the mark, for each kind of foe that it lacks
ALIKE = 0.25  # and for each way in which it is like one already proposed


@frozen(kw_only=True)
class Theme(Named):
    foes: tuple[str, ...]


THEMES = catalogue("theme", "themes", Theme)
DANGERS = Index("danger", [row for row in reversed(list(VERDICTS)) if row.aim], lambda row: [row.name])


@frozen
class Danger:
    measure: str
    aim: float
    verdict: str = ""

    @staticmethod
    def of(given: str | float) -> Danger:
        if isinstance(given, str):
            row = DANGERS[given]
            return Danger(row.measure, row.aim / 100, row.name)
        if isinstance(given, bool) or not isinstance(given, Real) or not 0 < given < 1:
            raise SteelMudError("A danger is a name like “Hard”, or the chance, from 0 to 1, of anyone going down.")
        return Danger("down", float(given))

    def miss(self, odds: Forecast) -> float:
        return float(getattr(odds, self.measure)) - self.aim

    def met_by(self, odds: Forecast) -> bool:
        return odds.verdict == self.verdict if self.verdict else abs(self.miss(odds)) <= NEAR


@frozen(repr=False)
class Proposal:
    odds: Forecast  # from the fresh seed
    on_target: bool  # if not, it is the nearest that was found

    @property
    def foes(self) -> tuple[Creature, ...]:
        return self.odds.matchup.foes

    @property
    def leader(self) -> Creature | None:
        return self.odds.matchup.leader

    def __repr__(self) -> str:
        return f"<{headcount(self.foes)}: {self.odds.verdict}, someone down {self.odds.down:.0%}>"


class Search:
    """Each trial says what strength the danger needs, and the band nearest to that is tried next."""

    def __init__(self, pool: Matchup, danger: Danger) -> None:
        """The foes of `pool` are those to choose from."""
        if len(kinds := list(dict.fromkeys(pool.foes))) > MOST_IN_A_POOL:
            raise SteelMudError(f"That is {len(kinds)} kinds of foe, and a pool can have {MOST_IN_A_POOL}.")
        self._pool, self._danger, self._kinds = pool, danger, kinds
        self._needs: dict[Kind, float] = {}  # by the rank and file, whose Morale and tricks the measure cannot see
        self._need = log(sum(one.staying_power for one in pool.party) * len(pool.party) / 2)
        self._tried: dict[Band, Forecast] = {}
        self._taken: list[Band] = []
        self.found: list[Proposal] = []

    def steps(self) -> Iterator[None]:
        """Fill `found`, pausing every few fights."""
        strengths = {band: band.strength for band in bands(self._kinds, self._pool.party)}
        while len(self.found) < min(PROPOSALS, len(strengths)):
            yield from self._find_one(strengths)

    def _find_one(self, strengths: dict[Band, float]) -> Iterator[None]:
        for _ in range(MOST_TRIED):
            if not (untried := [band for band in strengths if band not in self._tried]):
                break
            band = min(untried, key=lambda band: self._distance(band, strengths[band]))
            yield from self._try(band, LOOKS, self._pool.seed)
            if self._danger.met_by(self._tried[band]) and abs(self._danger.miss(self._tried[band])) <= 2 * NEAR:
                yield from self._confirm(band)
                if self._danger.met_by(self._tried[band]):
                    return self._take(band)
        left = (band for band in self._tried if band not in self._taken)
        band = min(left, key=lambda band: abs(self._danger.miss(self._tried[band])))
        yield from self._confirm(band)
        return self._take(band)

    def _distance(self, band: Band, strength: float) -> float:
        rank = band.ranks[0][0]
        likeness = sum((taken.ranks[0][0] is rank) + 2 * (taken.kinds == band.kinds) for taken in self._taken)
        top_heavy = len(band.ranks) > 1 and band.ranks[0][1] == 1
        off = abs(strength - self._needs.get(rank, self._need))
        return off + PLAIN * (top_heavy - len(band.ranks)) + ALIKE * likeness

    def _confirm(self, band: Band) -> Iterator[None]:
        return self._try(band, (CONFIRMING,), (self._pool.seed + 1) % SEEDS)

    def _try(self, band: Band, looks: tuple[int, ...], seed: int) -> Iterator[None]:
        matchup, tally = evolve(self._pool, foes=band.foes, leader=band.leader, seed=seed), Tally()
        for look in looks:
            while tally.fights < look:
                tally += matchup.play(range(tally.fights, min(look, tally.fights + 8)))
                yield
            odds = self._tried[band] = Forecast.of(matchup, tally)
            if abs(self._danger.miss(odds)) > NEAR / 2 + 0.8 * odds.margin(self._danger.aim):
                break
        aim, share = self._danger.aim, getattr(odds, self._danger.measure)
        share = (share * odds.fights + 0.5) / (odds.fights + 1)
        step = (log(aim / (1 - aim)) - log(share / (1 - share))) / SLOPE
        self._need = self._needs[band.ranks[0][0]] = band.strength + step

    def _take(self, band: Band) -> None:
        self._taken.append(band)
        self.found.append(Proposal(self._tried[band], self._danger.met_by(self._tried[band])))


def pool_of(theme: str) -> list[Creature]:
    return [bundled_foe(name) for name in THEMES[theme].foes]


def propose(
    party: Iterable[Creature], danger: str | float, foes: str | Iterable[Creature], **setting: Unpack[Setting]
) -> list[Proposal]:
    """Three different encounters, from a theme or a pool of `foes`. It takes `forecast`'s setting, less the leader.

    `danger` is a verdict, from "Walkover" to "Massacre", or else the chance that someone goes down.
    """
    pool = pool_of(foes) if isinstance(foes, str) else several(foes)
    search = Search(Matchup.of(party, pool, **setting), Danger.of(danger))
    for _ in search.steps():
        pass
    return search.found
