"""A joust at the table: secret stances, and a pass that stops for each real die and each choice."""

from functools import cached_property
from typing import NamedTuple

from attrs import evolve, frozen

from steelmud_kit.dice import Seeded, Source
from steelmud_kit.entries import choices, listed, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.tourney.advice import Advice, tilt_advice
from steelmud_kit.tourney.favours import Favour
from steelmud_kit.tourney.joust import Joust
from steelmud_kit.tourney.riders import is_player
from steelmud_kit.tourney.temperaments import TEMPERAMENTS, answer_to, temperament_of
from steelmud_kit.tourney.tilt import STANCES
from steelmud_kit.tracker.table_dice import Answer, Prompt, TableDice, Waiting

BY_HAND, BEST_PLAY = "By hand", "Best play"
CHOOSERS = choices("way to choose a stance", [BY_HAND, BEST_PLAY, *(row.name for row in TEMPERAMENTS)])
LOTS = 10**9  # among which a best mix is drawn


@frozen
class Reins:
    """How one rider is played."""

    chooser: str = BY_HAND
    typed: bool = False  # their dice are real ones
    locked: str = ""  # the stance for the coming pass


@frozen
class Charge:
    """A pass that has begun. It is ridden again from the start with each new answer."""

    answers: tuple[Answer, ...] = ()
    second_stance: str = ""


class Glimpse(NamedTuple):
    """A rider has read the other's stance, and may choose again."""

    place: int
    seen: str


class Halt(NamedTuple):
    """What a pass is waiting for, and what has happened so far."""

    question: Prompt | Glimpse
    notes: tuple[Note, ...]
    answered: int


class _Glimpsed(Exception):
    pass


@frozen
class Bout:
    joust: Joust
    reins: tuple[Reins, Reins]
    eyes_fixed: bool = True  # whether advice and best play consider that stance
    favours: tuple[Favour, ...] = ()  # promised for the coming pass
    charge: Charge | None = None

    @property
    def rules(self) -> Rules:
        return self.joust.rules

    @property
    def advice(self) -> Advice:
        return tilt_advice(self.joust, eyes_fixed=self.eyes_fixed)

    @property
    def undecided(self) -> list[str]:
        """The riders who have yet to lock in a stance."""
        pairs = zip(self.joust.names, self.reins, strict=True)
        return [name for name, reins in pairs if reins.chooser == BY_HAND and not reins.locked]

    @cached_property
    def halt(self) -> Halt | None:
        """None between passes."""
        played = self._play() if self.charge else None
        return played if isinstance(played, Halt) else None

    def played_by(self, place: int, chooser: str) -> Bout:
        """By hand, by best play, or by a temperament."""
        return self._reined(place, chooser=CHOOSERS[chooser], locked="")

    def rolling(self, place: int, typed: bool = True) -> Bout:
        return self._reined(place, typed=yes_or_no(typed, "Real dice"))

    def rolling_as(self, last: Bout | None) -> Bout:
        """Whoever rolled real dice in the last bout still does."""
        rollers = (
            {one.creature.id for one, reins in zip(last.joust.riders, last.reins, strict=True) if reins.typed}
            if last
            else set()
        )
        first, second = (one.creature.id in rollers for one in self.joust.riders)
        return self.rolling(0, first).rolling(1, second)

    def lock(self, place: int, stance: str) -> Bout:
        """Choose a rider's stance for the coming pass or, with a blank, take the choice back."""
        return self._reined(place, chooser=BY_HAND, locked=STANCES[stance].name if stance else "")

    def advised(self, eyes_fixed: bool) -> Bout:
        return evolve(self._between_passes(), eyes_fixed=yes_or_no(eyes_fixed, "Eyes Fixed"))

    def favoured(self, key: str, favour: Favour | None) -> Bout:
        """Promise one of a backer's favours for the coming pass or, with None, keep it for later."""
        others = tuple(one for one in self.favours if one.key != key)
        return evolve(self._between_passes(), favours=(*others, favour) if favour else others)

    def ride(self) -> Bout:
        """Ride a pass, as far as its first question."""
        self.joust.require_open()
        if self.undecided:
            raise IllegalActionError(f"{listed(self.undecided)} must lock in a stance first.")
        return evolve(self._between_passes(), charge=self.charge or Charge())._carried_on()

    def answer(self, given: object = None) -> Bout:
        """Give what the dice show (None has the toolkit roll), a yes or no, or the stance chosen after a read."""
        if not (self.charge and (halt := self.halt)):
            raise IllegalActionError("Nothing is waiting for an answer.")
        if isinstance(halt.question, Glimpse):
            charge = evolve(self.charge, second_stance=STANCES[str(given)].name)
        else:
            charge = evolve(self.charge, answers=(*self.charge.answers[: halt.answered], halt.question.read(given)))
        return evolve(self, charge=charge)._carried_on()

    def _between_passes(self) -> Bout:
        if self.halt:
            raise IllegalActionError("A pass is under way. Finish it, or undo it.")
        return self

    def _reined(self, place: int, **changes: str | bool) -> Bout:
        reins = list(self._between_passes().reins)
        place = whole_number(place, "A rider's place", 0, 1)
        reins[place] = evolve(reins[place], **changes)  # type: ignore[arg-type]
        return evolve(self, reins=(reins[0], reins[1]), charge=None)

    def _carried_on(self) -> Bout:
        if isinstance(played := self._play(), Halt):
            return self
        return Bout(played, (evolve(self.reins[0], locked=""), evolve(self.reins[1], locked="")), self.eyes_fixed)

    def _play(self) -> Joust | Halt:
        match, charge = self.joust, self.charge or Charge()
        dice = TableDice(Seeded(match.seed, len(match.passes)), charge.answers)
        named = list(zip(match.names, self.reins, strict=True))
        dice.rolling = [name for name, reins in named if reins.typed]
        dice.choosing = [name for name, reins in named if reins.chooser == BY_HAND]
        try:
            stances = [self._stance(place, dice) for place in (0, 1)]
            ridden = match.ridden(stances, dice, dice.log, self._rethink, self.favours)
        except Waiting as waiting:
            return Halt(waiting.prompt, dice.notes(), waiting.answered)
        except _Glimpsed as glimpsed:
            return Halt(Glimpse(*glimpsed.args), dice.notes(), len(charge.answers))
        return evolve(ridden, passes=(*match.passes, evolve(ridden.passes[-1], notes=dice.notes())))

    def _stance(self, place: int, dice: Source) -> str:
        """The toolkit's riders choose blind: nothing here looks at the other's choice."""
        reins, name = self.reins[place], self.joust.names[place]
        if reins.chooser == BY_HAND:
            return reins.locked
        if reins.chooser == BEST_PLAY:
            return self.advice.drawn(place, dice.pick(LOTS, "a stance", name) / LOTS)
        return TEMPERAMENTS[reins.chooser].stance(dice, name)

    def _rethink(self, place: int, seen: str) -> str:
        chooser = self.reins[place].chooser
        if chooser != BY_HAND:
            return self.advice.best_answer(place, seen) if chooser == BEST_PLAY else answer_to(place, seen)
        if not (self.charge and self.charge.second_stance):
            raise _Glimpsed(place, seen)
        return self.charge.second_stance


def bout(match: Joust) -> Bout:
    """A joust to ride at the table. Players choose by hand, and anyone else by temperament."""
    first, second = (Reins(BY_HAND if is_player(one.creature) else temperament_of(one.name)) for one in match.riders)
    return Bout(match, (first, second))
