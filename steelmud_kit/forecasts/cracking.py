"""How to bring down the hardest foe: each survivor's quickest way, alone and unhindered."""

from collections.abc import Iterable, Iterator
from math import inf

from attrs import asdict, frozen
lazy import pandas as pd

from steelmud_kit.combat.muster import numbered
from steelmud_kit.combat.odds import swing_odds
from steelmud_kit.combat.tactics.races import blows, grapple, turns_to_deal
from steelmud_kit.forecasts.matchups import Matchup
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES

SCRATCH = FIGURES["scratch_percent"] / 100
WRESTLING = "Clinch, Pin and Mercy"


@frozen
class Line:
    survivor: str
    weapon: str  # blank if nothing of theirs can hurt it
    way: str  # what gets it past the armour, such as Anti-Armor; blank if nothing does
    per_hit: float  # the mean damage of a hit, before any Dents
    rounds: float  # infinite if the fight would be over first


@frozen
class Cracking:
    foe: Creature
    lines: tuple[Line, ...]

    @property
    def together(self) -> float:
        """The rounds that it takes if all set on it at once, each at their own pace."""
        pace = sum(1 / line.rounds for line in self.lines)
        return 1 / pace if pace else inf

    @property
    def only_scratch(self) -> bool:
        """Whether no survivor's best line does much more than the least that a hit can."""
        return all(line.per_hit < SCRATCH * FIGURES["least_damage"] for line in self.lines)

    def table(self) -> pd.DataFrame:
        return pd.DataFrame([asdict(line) for line in self.lines]).set_index("survivor")


def crack(party: Iterable[Creature], foes: Iterable[Creature], *, rules: Rules | None = None) -> Cracking:
    """For the foe that the party would take longest to bring down."""
    matchup = Matchup.of(party, foes, rules=rules)
    names = numbered([one.name for one in matchup.party])

    def cracking(foe: Creature) -> Cracking:
        best = (min(_lines(name, one, foe), key=_merit) for name, one in zip(names, matchup.party, strict=True))
        return Cracking(foe, tuple(best))

    return max(map(cracking, dict.fromkeys(matchup.foes)), key=lambda found: found.together)


def _merit(line: Line) -> tuple[float, float]:
    return line.rounds, -line.per_hit


def _lines(name: str, one: Creature, foe: Creature) -> Iterator[Line]:
    yield Line(name, "", "", 0, inf)
    for swing in one.attacks:
        odds = swing_odds(one, swing, foe)
        if not (swing.thrown and swing.spends) and not swing.mounted and odds.mean_damage:
            rounds = turns_to_deal(blows(one, foe, (swing,)), foe.staying_power)
            yield Line(name, swing.name, _way(swing) if foe.dr else "", odds.mean_damage / odds.hit, rounds)
    if way := grapple(one, foe):
        yield Line(name, way.knife.name, WRESTLING, way.per_hit, way.turns(foe.staying_power))


def _way(swing: Swing) -> str:
    return " and ".join(part.reason for part in swing.ignores)
