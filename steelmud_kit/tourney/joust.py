"""A joust as a value: riding a pass returns the joust that follows it."""

from collections.abc import Sequence
from uuid import uuid4

from attrs import frozen

from steelmud_kit.combat.muster import numbered
from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.favours import Favour
from steelmud_kit.tourney.passes import Lance, Rethink, ride_pass
from steelmud_kit.tourney.tilt import STANCES, Result


@frozen
class Seat:
    """All about a rider that changes from pass to pass and bears on the odds."""

    hp: int
    dents: int
    used: tuple[str, ...]

    @staticmethod
    def of(rider: Fighter) -> Seat:
        return Seat(rider.hp, rider.dents, rider.used)


@frozen
class Pass:
    before: tuple[Seat, Seat]
    lances: tuple[Lance, Lance]
    notes: tuple[Note, ...]
    favours: tuple[Favour, ...] = ()


@frozen
class Joust:
    id: str
    seed: int
    start: tuple[Fighter, Fighter]  # the riders as they came to it
    riders: tuple[Fighter, Fighter]
    passes: tuple[Pass, ...] = ()

    @staticmethod
    def between(first: Fighter, second: Fighter, seed: int, id: str) -> Joust:
        first.index, second.index = 0, 1
        return Joust(id, seed, (first, second), (first, second))

    @property
    def rules(self) -> Rules:
        return self.riders[0].creature.rules

    @property
    def stands_alone(self) -> bool:
        """A tournament's bout has the tournament's id, a slash and more."""
        return "/" not in self.id

    @property
    def names(self) -> tuple[str, str]:
        return self.riders[0].name, self.riders[1].name

    @property
    def lances(self) -> tuple[int, int]:
        """The lances that each rider has broken."""
        return lances_in(self.passes)

    @property
    def result(self) -> Result | None:
        """Which rider has won, if the joust is over."""
        return tilt.result_of(not self.riders[0].mounted, not self.riders[1].mounted, *self.lances)

    def require_open(self) -> None:
        if self.result:
            raise IllegalActionError("This joust is over. Start a new one, or undo the last pass.")

    def ride(
        self,
        first: str,
        second: str,
        *,
        dice: Source | None = None,
        rethink: Rethink | None = None,
        favours: Sequence[Favour] = (),
    ) -> Joust:
        """Ride one pass with these two stances.

        A rider who reads the other keeps their stance, unless `rethink(place, stance_seen)` returns another.
        """
        return self.ridden((first, second), chosen_dice(dice, self.seed, len(self.passes)), [], rethink, favours)

    def ridden(
        self,
        stances: Sequence[str],
        dice: Source,
        log: list[Note] | None,
        rethink: Rethink | None,
        favours: Sequence[Favour] = (),
    ) -> Joust:
        """The same, writing to a log that the caller can watch, or to none."""
        chosen = [STANCES[name] for name in stances]
        self.require_open()
        riders = self.riders[0].copy(), self.riders[1].copy()
        before = Seat.of(riders[0]), Seat.of(riders[1])
        lances = ride_pass(tilt.Lists(dice, self.rules, log, blunted=True), riders, chosen, rethink, favours)
        ridden = Pass(before, lances, tuple(log or ()), tuple(favours))
        return Joust(self.id, self.seed, self.start, riders, (*self.passes, ridden))


def lances_in(passes: Sequence[Pass]) -> tuple[int, int]:
    first = second = 0
    for one in passes:
        first += one.lances[0].hit
        second += one.lances[1].hit
    return first, second


def joust(first: Creature, second: Creature, *, seed: int | None = None, rules: Rules | None = None) -> Joust:
    """Two riders at the ends of the lists, with whatever wounds they bring."""
    (first, second), _ = agreed([first, second], rules)
    names = numbered([first.name, second.name])
    return Joust.between(tilt.saddle(first, names[0]), tilt.saddle(second, names[1]), chosen_seed(seed), uuid4().hex)
