"""Two checked sides and how they meet. Each fight has a number, and dice of its own that follow from it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, tee
from typing import TypedDict

from attrs import frozen

from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.combat.field import APART
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import SHELTERS, Footing, Muster
from steelmud_kit.combat.tactics import play_out
from steelmud_kit.combat.tempers import TEMPERS, USUAL_TEMPER
from steelmud_kit.dice import Seeded, chosen_seed
from steelmud_kit.entries import Index, choices, of_kind, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.tallies import Tallies, Tally
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import Creature, agreed, alive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import COVERS, NO_COVER
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES

MOST_ON_A_SIDE = 100
FARTHEST = 600
MOST_WOUNDS = 9_999
SIDES = Index("side", [0, 1], lambda side: ["foes" if side else "party"])
LOTS = choices("condition that a side can start in", (row.name for row in CONDITIONS if "ground" in row.flags))

Pair = str | Sequence[str | None] | None  # the party's and the foes', or one for both


class Setting(TypedDict, total=False):
    """The keywords of `Matchup.of`, for the calls that hand them on."""

    distance: int
    leader: Creature | None
    tempers: Pair
    cover: Pair
    condition: Pair
    surprised: str | None
    wounds: Mapping[Creature, int] | None
    seed: int | None
    rules: Rules | None


def starting_distance(typed: object) -> int:
    return whole_number(typed, "The starting distance in feet", APART, FARTHEST)


def wound(typed: object) -> int:
    return whole_number(typed, "The HP lost", 0, MOST_WOUNDS)


def footing(temper: str | None, cover: str | None, surprised: bool, condition: str | None = None) -> Footing:
    shelter = COVERS[cover or NO_COVER.name]
    if shelter.bonus == 0 and shelter is not NO_COVER:
        raise SteelMudError(f"Nobody fights from {shelter.name}. A side can start in {' or '.join(SHELTERS)}.")
    return Footing(TEMPERS[temper or USUAL_TEMPER].name, shelter.name, surprised, LOTS[condition] if condition else "")


@frozen
class Matchup:
    party: tuple[Creature, ...]
    foes: tuple[Creature, ...]
    rules: Rules
    distance: int
    leader: Creature | None
    seed: int
    footings: tuple[Footing, ...] = (Footing(), Footing())
    wounds: tuple[tuple[str, int], ...] = ()  # HP already lost, by id

    @staticmethod
    def of(
        party: Iterable[Creature],
        foes: Iterable[Creature],
        *,
        distance: int = FIGURES["starting_distance"],
        leader: Creature | None = None,
        tempers: Pair = None,
        cover: Pair = None,
        condition: Pair = None,
        surprised: str | None = None,
        wounds: Mapping[Creature, int] | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
    ) -> Matchup:
        first, second = _side(party, "The party"), _side(foes, "The foes' side")
        given = [*first, *second]
        everyone, rules = agreed(given, rules)
        everyone = list(map(alive, everyone))
        if leader is not None and leader not in given:
            raise SteelMudError("The leader must be one of those who fight.")
        hurt = of_kind(wounds or {}, Mapping, "Wounds are given like {maud: 4}")  # type: ignore[type-abstract]
        if any(one not in given for one in hurt):
            raise SteelMudError("Only those who fight can start with wounds.")
        caught = SIDES[surprised] if surprised else None
        each = zip(
            _pair(tempers, "tempers"),
            _pair(cover, "cover"),
            (caught == 0, caught == 1),
            _pair(condition, "condition"),
            strict=True,
        )
        return Matchup(
            tuple(everyone[: len(first)]),
            tuple(everyone[len(first) :]),
            rules,
            starting_distance(distance),
            leader,
            chosen_seed(seed),
            tuple(footing(*side) for side in each),
            tuple((one.id, wound(lost)) for one, lost in hurt.items()),
        )

    def muster(self) -> Muster:
        return Muster([self.party, self.foes], self.rules, self.distance, self.leader, self.footings, self.wounds)

    def play(self, numbers: Iterable[int]) -> Tally:
        """Play the fights that have these numbers."""
        muster, tally = self.muster(), Tally()
        for number in numbers:
            settle(muster.fight(Seeded(self.seed, number)), number, tally, muster.fighters)
        return tally


def play_together(matchups: Sequence[Matchup], numbers: Iterable[int]) -> Tallies:
    """Play the same numbers in each. `numbers` may run out by the clock, so it is read once."""
    numbers, again = tee(numbers)
    first, *others = matchups
    tally = first.play(numbers)
    taken = list(islice(again, tally.fights))
    return Tallies((tally, *(matchup.play(taken) for matchup in others)))


def settle(fight: Fight, number: int, tally: Tally, before: Sequence[Fighter]) -> int | None:
    """Play a fight to its end, see to the party's fallen, and count what came of it. Returns the winner."""
    play_out(fight.begin())
    winner = fight.winner
    if (party := fight.sides[0]).dropped:
        see_to_the_fallen(fight, fight.fighters[: len(party.members)])
    tally.count(fight, number, winner, before)
    return winner


def _pair(given: Pair, name: str) -> Sequence[str | None]:
    pair = [given] * 2 if given is None or isinstance(given, str) else several(given)
    if len(pair) != 2:
        raise SteelMudError(f"Give {name} as one name for both sides, or as the party's and then the foes'.")
    return pair


def _side(creatures: Iterable[Creature], who: str) -> list[Creature]:
    side = several(creatures)
    if not side:
        raise SteelMudError(f"{who} has nobody in it.")
    if len(side) > MOST_ON_A_SIDE:
        raise SteelMudError(f"{who} has {len(side):,} fighters, and a side can have {MOST_ON_A_SIDE}.")
    return side
