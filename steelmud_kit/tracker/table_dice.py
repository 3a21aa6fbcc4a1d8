"""The dice at a table, where some rolls and choices are people's. An order is replayed with each new answer."""

import re
from collections import deque
from collections.abc import Collection, Iterable

from attrs import evolve, frozen

from steelmud_kit.combat.morale import MORALE
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Dice, Source
from steelmud_kit.dice.notation import Pool
from steelmud_kit.dice.sources import Verdicts
from steelmud_kit.entries import several, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.vitality import DEATH_SAVE, TRAUMA_CHECK

Answer = int | bool | None  # None leaves a roll to the toolkit

MOMENTOUS = frozenset({TRAUMA_CHECK, DEATH_SAVE, MORALE})
KEEPS = {ADVANTAGE: 1, DISADVANTAGE: -1}


@frozen
class Prompt:
    """A roll that is wanted or, with no dice, a choice."""

    who: str
    label: str
    dice: Dice | None = None  # without any bonus, which the toolkit adds
    need: int = 0  # the lowest face of a d20 that succeeds, if that is known; 21 if none does
    stamina: int = 0  # that a yes costs

    def __str__(self) -> str:
        return f"{self.who}: {self.label}" + (f" ({self.dice})" if self.dice else "?")

    def read(self, typed: object) -> Answer:
        """An answer from what a person gave: a yes or no, or else each die's face, or what the dice come to."""
        if not self.dice:
            return yes_or_no(typed, self.label)
        if typed is None:
            return None
        faces = re.split(r"[\s,;+]+", typed.strip(), maxsplit=200) if isinstance(typed, str) else several(typed)
        sides = [pool.sides for pool in self.dice.pools for _ in range(pool.count)]
        if len(faces) == 1:
            return whole_number(faces[0], f"A roll of {self.dice}", *self.span)
        if len(faces) != len(sides):
            raise SteelMudError(f"{self.dice} takes one number, or one for each die, and not {len(faces)}.")
        shown = iter([whole_number(face, f"A d{most}", 1, most) for face, most in zip(faces, sides, strict=True)])
        return sum(pool.total([next(shown) for _ in range(pool.count)]) for pool in self.dice.pools)

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that the dice can come to."""
        ends = [(p.total([1] * p.count), p.total([p.sides] * p.count)) for p in self.dice.pools] if self.dice else []
        return sum(map(min, ends)), sum(map(max, ends))

    def takes(self, answer: Answer) -> bool:
        if not self.dice or isinstance(answer, bool):
            return not self.dice and isinstance(answer, bool)
        return answer is None or self.span[0] <= answer <= self.span[1]


class Waiting(Exception):
    """The order cannot go on until someone answers."""

    def __init__(self, prompt: Prompt, answered: int) -> None:
        self.prompt, self.answered = prompt, answered


def need_of(verdicts: Verdicts | None) -> int:
    """The lowest face that succeeds, where the verdicts are of success and failure."""
    if not verdicts or not isinstance(verdicts[1], int):
        return 0
    return next((face for face in range(1, 21) if verdicts[face]), 21)


class TableDice(Source):
    """`rolling` and `choosing` name the fighters whose rolls, and whose choices, are put to a person."""

    def __init__(self, own: Source, answers: Iterable[Answer]) -> None:
        self._own, self._answers, self._answered = own, deque(answers), 0
        self.rolling: Collection[str] = ()
        self.choosing: Collection[str] = ()
        self.momentous = False  # Trauma Checks, death saves and Morale are put to a person, whoever rolls them
        self.log: list[Note] = []
        self._typed: set[int] = set()

    def notes(self) -> tuple[Note, ...]:
        """The log, with a mark on each line that follows a typed roll."""
        return tuple(evolve(note, typed=True) if n in self._typed else note for n, note in enumerate(self.log))

    def pick(self, among: int, label: str, who: str) -> int:
        return self._own.pick(among, label, who)

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        if who not in self.choosing:
            return self._own.agrees(offer, who, cost)
        return bool(self._ask(Prompt(who, offer, stamina=cost)))

    def die(self, sides: int, label: str, who: str) -> int:
        return self.total(Dice((Pool(1, sides),)), label, who)

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        pool = Pool(2, 20, KEEPS[edge]) if edge in KEEPS else Pool(1, 20)
        face = self._typed_roll(Prompt(who, label, Dice((pool,)), need_of(verdicts)))
        return self._own.d20(label, who, edge) if face is None else face

    def total(self, dice: Dice, label: str, who: str) -> int:
        rolled = self._typed_roll(Prompt(who, label, Dice(dice.pools))) if dice.pools else None
        return self._own.total(dice, label, who) if rolled is None else rolled + dice.bonus

    def _typed_roll(self, prompt: Prompt) -> int | None:
        asked = prompt.who in self.rolling or (self.momentous and prompt.label in MOMENTOUS)
        answer = self._ask(prompt) if asked else None
        if answer is not None:
            self._typed.add(len(self.log))
        return answer

    def _ask(self, prompt: Prompt) -> Answer:
        """An answer that no longer fits, as after a change of house rules, is asked for again."""
        if not self._answers or not prompt.takes(self._answers[0]):
            raise Waiting(prompt, self._answered)
        self._answered += 1
        return self._answers.popleft()
