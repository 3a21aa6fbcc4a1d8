"""What every rule is played within: the dice, the house rules, and the log if anyone is reading."""

from typing import TypeVar

from attrs import define, field, frozen

from steelmud_kit.dice import Source
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.house import STANDARD, Rules

E = TypeVar("E")

LONGEST_CHAIN = 8  # hooks that set off hooks stop at this depth


@frozen
class Note:
    """One line of a log: who, at what, with what result, and the sum behind it."""

    who: str
    what: str
    result: str
    sum: str = ""

    def __str__(self) -> str:
        return f"{self.who}, {self.what}: {self.result}" + (f" ({self.sum})" if self.sum else "")


@define
class Scene:
    dice: Source
    rules: Rules = STANDARD
    log: list[Note] | None = None  # with None, no explanation is built
    blunted: bool = False
    this_turn: tuple[str, ...] = field(default=(), init=False)  # once-a-turn features that are used
    _depth: int = field(default=0, init=False)

    def fire(self, owner: Fighter, moment: Moment[E], event: E) -> None:
        if self._depth < LONGEST_CHAIN:
            self._depth += 1
            for hook in owner.creature.hooks.get(moment, ()):
                hook(event)
            self._depth -= 1

    def note(self, fighter: Fighter, what: str, result: str) -> None:
        if self.log is not None:
            self.log.append(Note(fighter.name, what, result))

    def once_a_turn(self, name: str) -> bool:
        """Whether a feature is still unused this turn. Asking uses it."""
        if name in self.this_turn:
            return False
        self.this_turn += (name,)
        return True

    def ally_beside(self, attacker: Fighter, target: Fighter) -> bool:
        """Whether an able ally of the attacker is within 5 feet of the target."""
        return False

    def fallen(self, fighter: Fighter) -> None:
        """Told when a fighter drops, and again if it dies."""

    def overcome(self, fighter: Fighter) -> None:
        """Told when a fighter who may be holding someone can no longer act."""

    def risen(self, fighter: Fighter) -> None:
        """Told when a fighter wakes."""

    def pushed(self, fighter: Fighter, by: Fighter, feet: int) -> None:
        """Told when a fighter is thrown back."""
