"""All that can be said of an encounter, worked out in the order in which a GM wants it."""

from collections.abc import Generator
from contextlib import AbstractContextManager, closing

from attrs import evolve, frozen

from steelmud_kit.forecasts import running
from steelmud_kit.forecasts.cracking import Cracking, crack
from steelmud_kit.forecasts.gauntlets import Row
from steelmud_kit.forecasts.matchups import Matchup
from steelmud_kit.forecasts.running import sharpening
from steelmud_kit.forecasts.tallies import Tallies, Tally
from steelmud_kit.forecasts.variations import Variants

FULL_SIZE = 20  # fighters. A larger fight is played fewer times, in proportion.
FIRST_PART = 10  # one in this many fights is played before the rest is looked at, and as many for each of those


@frozen
class Question:
    matchup: Matchup
    varied: str = ""  # the id of the foe of which to try one more and one fewer
    row: Row | None = None

    @property
    def fights(self) -> int:
        heads = len(self.matchup.party) + len(self.matchup.foes)
        return running.FIGHTS * FULL_SIZE // max(FULL_SIZE, heads)

    @property
    def variants(self) -> Variants:
        return Variants.of(self.matchup, self.varied)


@frozen
class Outlook:
    """The counts so far."""

    question: Question
    tally: Tally
    cracking: Cracking | None = None
    variants: Tallies | None = None
    row: Tallies | None = None


def outlooks(question: Question, turn: AbstractContextManager[object]) -> Generator[Outlook]:
    """Each is sharper or fuller than the last. `turn` is held while work is done here."""
    matchup = question.matchup
    first, rest = range(question.fights // FIRST_PART), range(question.fights // FIRST_PART, question.fights)
    with closing(sharpening(matchup.play, first, turn=turn)) as tallies:
        for tally in tallies:
            yield (outlook := Outlook(question, tally))
    with turn:
        outlook = evolve(outlook, cracking=crack(matchup.party, matchup.foes, rules=matchup.rules))
    yield outlook
    for name, job in ("row", question.row), ("variants", question.variants):
        if job:
            with closing(sharpening(job.play, first, turn=turn)) as parts:
                for part in parts:
                    yield (outlook := evolve(outlook, **{name: part}))  # type: ignore[arg-type]
    with closing(sharpening(matchup.play, rest, turn=turn)) as tallies:
        for more in tallies:
            yield evolve(outlook, tally=tally + more)
