"""A tournament as a value: each change returns the tournament that follows it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from attrs import evolve, frozen

from steelmud_kit.combat.muster import numbered
from steelmud_kit.dice import chosen_seed
from steelmud_kit.dice.sources import SEEDS
from steelmud_kit.entries import Index, choices, given_name, of_kind, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.tourney.bets import Bet
from steelmud_kit.tourney.draws import KNOCK_OUT, MOST_RIDERS, Fixture, Format, fixtures
from steelmud_kit.tourney.entrants import Entrant, Wounds
from steelmud_kit.tourney.favours import Favour
from steelmud_kit.tourney.joust import Joust
from steelmud_kit.tourney.riders import BIRTHS, is_player
from steelmud_kit.tourney.temperaments import TEMPERAMENTS, ride_out

BY_FORM, BY_LOT = "by form", "by lot"
SEEDINGS = choices("seeding", [BY_FORM, "as entered", BY_LOT])
FORMATS: Index[Format] = Index("format", MOST_RIDERS, lambda name: [name])
STRIDE = 0x9E3779B97F4A7C15  # spreads the seeds of one tournament's jousts


@frozen
class Outcome:
    """One riding of a bout. Riders are known by their places among the entrants."""

    bout: int
    riders: tuple[int, int]
    winner: int | None  # None after a draw, which is ridden again
    how: Literal["fall", "lances", "draw", "walkover"]
    lances: tuple[int, int] = (0, 0)
    favours: tuple[str, ...] = ()  # the keys of those spent in it

    @property
    def loser(self) -> int:
        return self.riders[self.winner == self.riders[0]]


class Standing(NamedTuple):
    rider: int
    wins: int
    losses: int
    falls: int  # dealt
    lances: int


@frozen(kw_only=True)
class Tournament:
    id: str
    seed: int
    name: str
    format: Format = KNOCK_OUT
    seeding: str = BY_FORM
    ransoms: bool = True
    entrants: tuple[Entrant, ...] = ()
    wounds: tuple[Wounds, ...] = ()  # of each entrant
    seeds: tuple[int, ...] = ()  # the entrants' places, best first
    outcomes: tuple[Outcome, ...] = ()
    bets: tuple[Bet, ...] = ()
    waived: tuple[int, ...] = ()  # bouts whose ransom is forgiven

    @property
    def rules(self) -> Rules:
        return self.entrants[0].creature.rules if self.entrants else STANDARD

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        return fixtures(self.format, len(self.entrants))

    @property
    def begun(self) -> bool:
        """Whether the draw is closed."""
        return bool(self.outcomes or self.bets)

    @cached_property
    def decided(self) -> dict[int, Outcome]:
        """By the bout's number."""
        return {one.bout: one for one in self.outcomes if one.winner is not None}

    @property
    def ready(self) -> list[int]:
        """The bouts that can be ridden now."""
        return [one.number for one in self.fixtures if self._is_ready(one)]

    @property
    def over(self) -> bool:
        return 0 < len(self.fixtures) == len(self.decided)

    @property
    def standings(self) -> list[Standing]:
        """By wins, then riders unhorsed, then lances broken, and then by seed."""
        wins, losses, falls, lances = (Counter[int | None]() for _ in range(4))
        for one in self.decided.values():
            wins[one.winner] += 1
            losses[one.loser] += 1
            falls[one.winner] += one.how == "fall"
            lances.update(dict(zip(one.riders, one.lances, strict=True)))
        rows = (Standing(n, wins[n], losses[n], falls[n], lances[n]) for n in self.seeds)
        return sorted(rows, key=lambda row: (-row.wins, -row.falls, -row.lances))

    @property
    def winner(self) -> int | None:
        """The champion's place among the entrants."""
        if not self.over:
            return None
        return self.decided[len(self.fixtures)].winner if self.format == KNOCK_OUT else self.standings[0].rider

    @property
    def champion(self) -> str | None:
        return None if (winner := self.winner) is None else self.entrants[winner].name

    def place_of(self, rider: int | str) -> int:
        """An entrant, given by name or by place."""
        if isinstance(rider, str):
            return Index("entrant", range(len(self.entrants)), lambda n: [self.entrants[n].name])[rider]
        return whole_number(rider, "An entrant's place", 0, len(self.entrants) - 1)

    def rider(self, rider: int | str) -> Fighter:
        """An entrant as they would ride now."""
        place = self.place_of(rider)
        return self.entrants[place].saddled(self.wounds[place])

    def riders_of(self, bout: int) -> tuple[int | None, int | None]:
        """None for a rider who is not yet known."""
        first, second = (
            (self.decided[number].winner if number in self.decided else None) if winner else self.seeds[number]
            for number, winner in self._fixture(bout).feeds
        )
        return first, second

    def is_out(self, rider: int) -> bool:
        beaten = self.format == KNOCK_OUT and any(one.loser == rider for one in self.decided.values())
        return beaten or (self.over and self.winner != rider)

    def is_for_a_player(self, bout: int) -> bool:
        """Whether a player has to ride it. A walkover needs nobody."""
        riders = self.pair_in(bout)
        return any(self.entrants[n].player for n in riders) and not any(self.wounds[n].withdrawn for n in riders)

    def pair_in(self, bout: int) -> tuple[int, int]:
        """The riders of a bout that is ready."""
        first, second = self.riders_of(bout)
        if first is None or second is None or not self._is_ready(self._fixture(bout)):
            state = "is already decided" if bout in self.decided else "waits on an earlier one"
            raise IllegalActionError(f"Bout {bout} {state}.")
        return first, second

    def named(self, name: str) -> Tournament:
        return evolve(self, name=given_name(name, "A tournament"))

    def arranged(self, *, format: str = "", seeding: str = "") -> Tournament:
        chosen = evolve(self, format=FORMATS[format or self.format], seeding=SEEDINGS[seeding or self.seeding])
        return chosen.drawn(self.entrants)

    def enter(self, riders: Creature | Iterable[Creature]) -> Tournament:
        """A player's survivor can enter once, and anyone else any number of times."""
        given = several(riders)
        self._check_room(len(self.entrants) + len(given))
        newcomers, _ = agreed(given, self.rules if self.entrants else None)
        players = Counter(one.id for one in (*(e.creature for e in self.entrants), *newcomers) if is_player(one))
        if twice := next((one for one in newcomers if players[one.id] > 1), None):
            raise SteelMudError(f"{twice.name} is already entered.")
        names = numbered([one.name for one in newcomers], [one.name for one in self.entrants])
        return self.drawn((*self.entrants, *map(Entrant.of, newcomers, names, strict=True)))

    def strike_off(self, rider: int | str) -> Tournament:
        place = self.place_of(rider)
        return self.drawn(self.entrants[:place] + self.entrants[place + 1 :])

    def drawn(self, entrants: Sequence[Entrant]) -> Tournament:
        """Make the draw afresh for these entrants. Each who was in it keeps what the GM has set for them."""
        if self.begun:
            raise IllegalActionError("The draw closed with the first bout or bet. Withdraw a rider, or undo.")
        self._check_room(len(entrants))
        seeds = list(range(len(entrants)))
        if self.seeding == BY_FORM:
            seeds.sort(key=lambda n: -entrants[n].form)
        elif self.seeding == BY_LOT:
            Random(self.seed).shuffle(seeds)
        had = {one.name: wounds for one, wounds in zip(self.entrants, self.wounds, strict=True)}
        wounds = tuple(had.get(one.name, Wounds()) for one in entrants)
        return evolve(self, entrants=tuple(entrants), wounds=wounds, seeds=tuple(seeds))

    def describe(self, rider: int | str, *, birth: str = "", temperament: str = "") -> Tournament:
        place, entrants = self.place_of(rider), list(self.entrants)
        was = entrants[place]
        born, temper = BIRTHS[birth or was.birth], TEMPERAMENTS[temperament or was.temperament]
        entrants[place] = evolve(was, birth=born.name, temperament=temper.name)
        return evolve(self, entrants=tuple(entrants))

    def tend(self, rider: int | str, hp: int | str) -> Tournament:
        """Set an entrant's HP by hand, as after a surgeon's care."""
        place = self.place_of(rider)
        now = whole_number(hp, "HP", 1, self.rider(place).max_hp)
        return self._wounded(place, hp_lost=self.entrants[place].creature.hp - now)

    def withdraw(self, rider: int | str, withdrawn: bool = True) -> Tournament:
        """Whoever retires, or is barred by the Master of Revels, gives up each bout that they have left."""
        return self._wounded(self.place_of(rider), withdrawn=yes_or_no(withdrawn, "Withdrawing"))

    def with_ransoms(self, ransoms: bool) -> Tournament:
        return evolve(self, ransoms=yes_or_no(ransoms, "Ransoms"))

    def waive(self, bout: int, waived: bool = True) -> Tournament:
        """Forgive the ransom of one bout."""
        number = self._fixture(bout).number
        others = tuple(one for one in self.waived if one != number)
        return evolve(self, waived=others + (number,) * yes_or_no(waived, "Waiving"))

    def joust(self, bout: int) -> Joust:
        """A bout that is ready, to ride pass by pass and then hand to `record`."""
        riders = self.pair_in(bout)
        if absent := next((self.entrants[n].name for n in riders if self.wounds[n].withdrawn), None):
            raise IllegalActionError(f"{absent} has withdrawn, so bout {bout} is a walkover.")
        ridings = sum(one.bout == bout for one in self.outcomes)
        seed = (self.seed + STRIDE * (bout + len(self.fixtures) * ridings)) % SEEDS
        return Joust.between(self.rider(riders[0]), self.rider(riders[1]), seed, f"{self.id}/{bout}/{ridings}")

    def bout_of(self, match: Joust) -> int | None:
        """The number of the bout that a joust was opened for, if it is one of this tournament's."""
        owner, *rest = match.id.split("/")
        return int(rest[0]) if owner == self.id else None

    def has_recorded(self, match: Joust) -> bool:
        bout = self.bout_of(match)
        return bout is not None and sum(one.bout == bout for one in self.outcomes) > int(match.id.rpartition("/")[2])

    def awaits(self, match: Joust) -> bool:
        """Whether a joust is the one that its bout would open as now."""
        bout = self.bout_of(match)
        if bout is None or bout not in self.ready or any(self.wounds[n].withdrawn for n in self.pair_in(bout)):
            return False
        due = self.joust(bout)
        return (due.id, due.start) == (match.id, match.start)

    def record(self, match: Joust) -> Tournament:
        """Take in a finished joust that `joust` opened."""
        bout = self.bout_of(of_kind(match, Joust, "A tournament records a joust"))
        if bout is None or self.has_recorded(match):
            raise IllegalActionError(
                "That joust is " + ("already recorded." if bout else "not one of this tournament's.")
            )
        if not match.result:
            raise IllegalActionError("That joust is not over yet.")
        if not self.awaits(match):
            raise IllegalActionError(f"The riders of bout {bout} have changed since it was opened. Open it again.")
        return self._after(bout, match)

    def resolve(self, bout: int, favours: Sequence[Favour] = ()) -> Tournament:
        """Have the toolkit ride a bout by its riders' temperaments, again after each draw."""
        riders, event = self.pair_in(bout), self
        if absent := [n for n in riders if self.wounds[n].withdrawn]:
            walkover = Outcome(bout, riders, riders[absent[-1] == riders[0]], "walkover")
            return evolve(self, outcomes=(*self.outcomes, walkover))
        tempers = [TEMPERAMENTS[self.entrants[n].temperament] for n in riders]
        while bout not in event.decided:
            event, favours = event._after(bout, ride_out(event.joust(bout), tempers, favours)), ()
        return event

    def _after(self, bout: int, match: Joust) -> Tournament:
        riders, wounds = self.pair_in(bout), list(self.wounds)
        for place, rider in zip(riders, match.riders, strict=True):
            wounds[place] = self.entrants[place].after(wounds[place], rider)
        spent = tuple(favour.key for one in match.passes for favour in one.favours)
        if match.result == "draw":
            outcome = Outcome(bout, riders, None, "draw", match.lances, spent)
        else:
            fell = not (match.riders[0].mounted and match.riders[1].mounted)
            outcome = Outcome(
                bout, riders, riders[match.result == "second"], "fall" if fell else "lances", match.lances, spent
            )
        return evolve(self, wounds=tuple(wounds), outcomes=(*self.outcomes, outcome))

    def _wounded(self, place: int, **changes: Any) -> Tournament:
        wounds = list(self.wounds)
        wounds[place] = evolve(wounds[place], **changes)
        return evolve(self, wounds=tuple(wounds))

    def _fixture(self, bout: int) -> Fixture:
        if not self.fixtures:
            raise IllegalActionError("A tournament needs two riders.")
        return self.fixtures[whole_number(bout, "A bout's number", 1, len(self.fixtures)) - 1]

    def _is_ready(self, fixture: Fixture) -> bool:
        return fixture.number not in self.decided and all(number in self.decided for number in fixture.after)

    def _check_room(self, riders: int) -> None:
        if riders > (most := MOST_RIDERS[self.format]):
            raise SteelMudError(f"A {self.format} takes up to {most} riders, not {riders:,}.")


def tournament(
    riders: Iterable[Creature] = (),
    *,
    name: str = "The Tourney",
    format: str = KNOCK_OUT,
    seeding: str = BY_FORM,
    ransoms: bool = True,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Tournament:
    """A knock-out of up to 64 riders, or a round robin of up to 16."""
    empty = Tournament(id=uuid4().hex, seed=chosen_seed(seed), name="").named(name).with_ransoms(ransoms)
    return empty.arranged(format=format, seeding=seeding).enter(agreed(riders, rules)[0])
