"""The one door for chance and choice. A rule asks its source for a labelled roll or decision."""

import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from random import Random

from attrs import frozen

from steelmud_kit.dice.notation import Dice
from steelmud_kit.entries import of_kind, several, whole_number
from steelmud_kit.errors import SteelMudError

# A roll's edge is these two flags joined with `|`. Both together cancel, however many of each.
ADVANTAGE = 1
DISADVANTAGE = 2

SEEDS = 2**64

# What each face of a d20 would mean, indexed by face. Exact odds merge the faces that mean the same.
Verdicts = Sequence[Hashable]


def chosen_seed(seed: int | None) -> int:
    """The seed that was asked for, or else a fresh one."""
    return secrets.randbits(48) if seed is None else whole_number(seed, "The seed", 0, SEEDS - 1)


class Source(ABC):
    __slots__ = ()

    @abstractmethod
    def die(self, sides: int, label: str, who: str) -> int:
        """The face of one die."""

    @abstractmethod
    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        """Whether `who` takes up an option, which may cost Stamina."""

    def pick(self, among: int, label: str, who: str) -> int:
        """An index among choices that are equally good."""
        return self.die(among, label, who) - 1 if among > 1 else 0

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        """The face that counts, after Advantage or Disadvantage."""
        face = self.die(20, label, who)
        if edge == ADVANTAGE:
            return max(face, self.die(20, label, who))
        if edge == DISADVANTAGE:
            return min(face, self.die(20, label, who))
        return face

    def total(self, dice: Dice, label: str, who: str) -> int:
        total = dice.bonus
        if dice.plain is not None:
            for sides in dice.plain:
                total += self.die(sides, label, who)
            return total
        for pool in dice.pools:
            total += pool.total([self.die(pool.sides, label, who) for _ in range(pool.count)])
        return total


class Seeded(Source):
    """The toolkit rolls, and takes up every option. Each `part` of one seed is a stream of its own."""

    __slots__ = ("_random", "_stream")

    def __init__(self, seed: int, part: int = 0) -> None:
        self._stream = Random(part * SEEDS + seed)
        self._random = self._stream.random

    def __copy__(self) -> Seeded:
        """It goes on to roll the same faces."""
        twin = object.__new__(Seeded)
        twin._stream = Random.__new__(Random)
        twin._stream.setstate(self._stream.getstate())
        twin._random = twin._stream.random
        return twin

    def die(self, sides: int, label: str, who: str) -> int:
        return int(self._random() * sides) + 1

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        return super().d20(label, who, edge) if edge else int(self._random() * 20) + 1

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        return True


def chosen_dice(dice: Source | None, seed: int | None = None, part: int = 0) -> Source:
    """The dice that were given, or else the toolkit's own."""
    if dice is None:
        return Seeded(chosen_seed(seed), part)
    return of_kind(dice, Source, "Real dice are given like Scripted([15, 4])")  # type: ignore[type-abstract]


def roll(dice: str, *, seed: int | None = None) -> int:
    """Roll some dice, such as "2d6+3"."""
    return Seeded(chosen_seed(seed)).total(Dice.parse(dice), dice, "The GM")


@frozen
class Question:
    """A roll to make or, with no sides, an option to take or leave."""

    label: str
    who: str
    sides: int = 0


class UnansweredError(SteelMudError):
    """A script ran out. Add the answer to it, and play the action again from its snapshot."""

    def __init__(self, question: Question) -> None:
        wanted = f"a d{question.sides}" if question.sides else "a yes or no"
        super().__init__(f"{question.who} needs {wanted} for {question.label}.")
        self.question = question


class Scripted(Source):
    """Answers given in advance, by a test or by a person with real dice: one for each die or option."""

    __slots__ = ("answers",)

    def __init__(self, answers: Iterable[int | bool] = ()) -> None:
        self.answers: deque[int | bool] = deque(several(answers))

    def die(self, sides: int, label: str, who: str) -> int:
        return whole_number(self._next(Question(label, who, sides)), f"{who}'s d{sides} for {label}", 1, sides)

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        answer = self._next(Question(offer, who))
        if not isinstance(answer, bool):
            raise SteelMudError(f"{offer} takes a yes or a no from {who}, not {answer}.")
        return answer

    def _next(self, question: Question) -> int | bool:
        if not self.answers:
            raise UnansweredError(question)
        return self.answers.popleft()
