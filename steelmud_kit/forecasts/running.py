"""Plays a fight many times. Each fight has its own dice, so one seed gives one result on any number of workers."""

from collections.abc import Iterable

from attrs import frozen

from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.combat.deeds import OFFERED, PREPARING
from steelmud_kit.combat.field import APART
from steelmud_kit.combat.muster import Muster
from steelmud_kit.combat.tactics import play_out
from steelmud_kit.dice import Seeded, chosen_seed
from steelmud_kit.entries import several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.results import Fate, Forecast, Tally
from steelmud_kit.perks.catalogue import perk
from steelmud_kit.rules.creature import Creature, agreed, alive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES

MOST_ON_A_SIDE = 100
MOST_FIGHTS = 1_000_000
MOST_WORKERS = 64
FARTHEST = 600
# Tactics take up every perk that a moment offers, and choose none from the menu.
UNCHOSEN = {name for name, hooks in perk.defined.items() if any(at in {OFFERED, PREPARING} for at, _ in hooks)}


def starting_distance(typed: object) -> int:
    return whole_number(typed, "The starting distance in feet", APART, FARTHEST)


@frozen
class Matchup:
    """Two checked sides, ready to be played against each other."""

    party: tuple[Creature, ...]
    foes: tuple[Creature, ...]
    rules: Rules
    distance: int
    leader: Creature | None
    seed: int

    @staticmethod
    def of(
        party: Iterable[Creature],
        foes: Iterable[Creature],
        *,
        distance: int = FIGURES["starting_distance"],
        leader: Creature | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
    ) -> "Matchup":
        first, second = _side(party, "The party"), _side(foes, "The foes' side")
        everyone, rules = agreed([*first, *second], rules)
        everyone = list(map(alive, everyone))
        if leader is not None and leader not in [*first, *second]:
            raise SteelMudError("The leader must be one of those who fight.")
        sides = tuple(everyone[: len(first)]), tuple(everyone[len(first) :])
        return Matchup(*sides, rules, starting_distance(distance), leader, chosen_seed(seed))

    def muster(self) -> Muster:
        return Muster([self.party, self.foes], self.rules, self.distance, self.leader)

    def play(self, numbers: Iterable[int]) -> Tally:
        """Play the fights that have these numbers."""
        muster, tally = self.muster(), Tally()
        fresh = muster.fight(Seeded(self.seed))
        for number in numbers:
            fight = muster.fight(Seeded(self.seed, number)).begin()
            play_out(fight)
            tally.count_ending(fight)
            see_to_the_fallen(fight, fight.fighters[: len(self.party)])
            tally.count_fates(fight, fresh)
        return tally

    def report(self, tally: Tally) -> Forecast:
        fights = tally.fights
        members = self.muster().fight(Seeded(self.seed)).fighters[: len(self.party)]
        return Forecast(
            fights=fights,
            seed=self.seed,
            **{event: tally.events[event] / fights for event in ("win", "loss", "unfinished", "down", "death")},
            rounds=sum(length * count for length, count in tally.rounds.items()) / fights,
            fates=tuple(
                Fate(
                    one.name,
                    *(tally.fates[one.index, f] / fights for f in ("wounded", "down", "maimed", "dead")),
                )
                for one in members
            ),
            unused=tuple(filter(None, map(_unused, dict.fromkeys((*self.party, *self.foes))))),
        )


def _unused(creature: Creature) -> str:
    names = [remark.name.partition(" (")[0] for remark in creature.remarks if not remark.applied]
    names += [remark.name for remark in creature.remarks if remark.name in UNCHOSEN]
    return f"{creature.name}: {', '.join(names)}" if names else ""


def _side(creatures: Iterable[Creature], who: str) -> list[Creature]:
    side = several(creatures)
    if not side:
        raise SteelMudError(f"{who} has nobody in it.")
    if len(side) > MOST_ON_A_SIDE:
        raise SteelMudError(f"{who} has {len(side):,} fighters, and a side can have {MOST_ON_A_SIDE}.")
    return side


def forecast(
    party: Iterable[Creature],
    foes: Iterable[Creature],
    *,
    fights: int = 10_000,
    seed: int | None = None,
    workers: int = 1,
    distance: int = FIGURES["starting_distance"],
    leader: Creature | None = None,
    rules: Rules | None = None,
) -> Forecast:
    """Play a fight many times, under all the rules, and say how the party fares."""
    matchup = Matchup.of(party, foes, distance=distance, leader=leader, seed=seed, rules=rules)
    fights = whole_number(fights, "The number of fights", 1, MOST_FIGHTS)
    workers = whole_number(workers, "The number of workers", 1, MOST_WORKERS)
    if workers == 1:
        return matchup.report(matchup.play(range(fights)))
    from loky import get_reusable_executor

    shares = [range(first, fights, workers) for first in range(workers)]
    return matchup.report(sum(get_reusable_executor(workers).map(matchup.play, shares), Tally()))
