"""A day in town with the table's own dice. It is played again from its start with each new face."""

from collections.abc import Iterable

from steelmud_kit.dice import Question, Scripted, Source, UnansweredError
from steelmud_kit.town.stays import Town


class RealDice(Source):
    """Stamina comes back overnight, so every offer to spend it is taken."""

    def __init__(self, faces: Iterable[int], then: Source | None = None) -> None:
        self._typed, self._then = Scripted(faces), then

    def die(self, sides: int, label: str, who: str) -> int:
        return (self._then if self._then and not self._typed.answers else self._typed).die(sides, label, who)

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        return True


def next_question(town: Town, faces: Iterable[int]) -> Question | None:
    """The next die that the day needs. None if these are enough."""
    try:
        town.pass_days(dice=RealDice(faces))
    except UnansweredError as unanswered:
        return unanswered.question
    return None
