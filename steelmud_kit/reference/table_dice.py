"""Sources for a roll away from the fight, where Stamina is spent only on a player's word."""

from collections.abc import Iterable

from steelmud_kit.dice import Dice, Question, Scripted, Source, UnansweredError
from steelmud_kit.dice.sources import Verdicts
from steelmud_kit.entries import several, yes_or_no
from steelmud_kit.reference.throws import Face


class OfferError(UnansweredError):
    """A perk could be paid for, and nobody has said whether to. Answer, and roll again with the same seed."""

    def __init__(self, question: Question, cost: int, faces: tuple[Face, ...]) -> None:
        super().__init__(question)
        self.cost, self.faces = cost, faces


class Attended(Source):
    """A player decides on each offer, so a rule need not be thrifty for them."""


class AtTable(Attended):
    """Keeps each face that it rolls. A real die, if one is given, stands for the first roll."""

    def __init__(self, dice: Source, die: int | None, spend: bool | Iterable[bool]) -> None:
        self._dice, self._real = dice, Scripted(several(die))
        self._always = spend if isinstance(spend, bool) else None
        self._answers = [yes_or_no(answer, "Spending Stamina") for answer in several(spend)]
        self.faces: tuple[Face, ...] = ()

    def die(self, sides: int, label: str, who: str) -> int:
        face = (self._real if self._real.answers else self._dice).die(sides, label, who)
        self.faces += (Face(sides, face),)
        return face

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        earlier = self.faces
        face = super().d20(label, who, 0 if self._real.answers else edge)
        rolled = [one.shows for one in self.faces[len(earlier) :]]
        self.faces = (*earlier, *(Face(20, one, place == rolled.index(face)) for place, one in enumerate(rolled)))
        return face

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        if self._always is not None:
            return self._always
        if not self._answers:
            raise OfferError(Question(offer, who), cost, self.faces)
        return self._answers.pop(0)


class Willing(Attended):
    """Another source's dice, in the hands of someone who takes up every offer."""

    def __init__(self, dice: Source, offers: set[str]) -> None:
        self._dice, self._offers = dice, offers

    def die(self, sides: int, label: str, who: str) -> int:
        return self._dice.die(sides, label, who)

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        return self._dice.d20(label, who, edge)  # no faces are merged, since an offer may tell them apart

    def total(self, dice: Dice, label: str, who: str) -> int:
        return self._dice.total(dice, label, who)

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        self._offers.add(offer)
        return True
