"""What every rule is played within: the dice, the house rules, and the log if anyone is reading."""

from typing import ClassVar, NamedTuple

from attrs import define, field, frozen

from steelmud_kit.dice import Source
from steelmud_kit.rules.borne import BORNE
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.rules.kept import Keeping

LONGEST_CHAIN = 8  # hooks that set off hooks stop at this depth


@frozen
class Note:
    """One line of a log: who, at what, with what result, and the sum behind it."""

    who: str
    what: str
    result: str
    sum: str = ""
    typed: bool = False  # its dice were real ones

    def __str__(self) -> str:
        return (
            f"{self.who}, {self.what}: {self.result}" + (f" ({self.sum})" if self.sum else "") + " [typed]" * self.typed
        )


class Try(NamedTuple):
    """A d20 roll with no DC, ready to be made."""

    fighter: Fighter
    label: str
    bonus: int
    edge: int
    parts: tuple[Part, ...]  # of the bonus, if anyone is reading


@define
class Scene:
    in_combat: ClassVar[bool] = False  # a fight, or the odds of a blow in one; not the tilt or a lone roll

    dice: Source
    rules: Rules = STANDARD
    log: list[Note] | None = None  # with None, no explanation is built
    blunted: bool = False
    this_turn: tuple[tuple[int, str], ...] = ()  # once-a-turn features that are used
    kept: Keeping = ()  # by the optional rules, for as long as the scene lasts
    _depth: int = field(default=0, init=False)

    def fire[E](self, owner: Fighter, moment: Moment[E], event: E) -> None:
        """Run the hooks of the owner's conditions, and then its own."""
        if self._depth < LONGEST_CHAIN:
            self._depth += 1
            try:
                for effect in owner.effects:
                    if (effect.condition, moment) in BORNE and effect in owner.effects and owner.state != "dead":
                        BORNE[effect.condition, moment](event, effect)
                for hook in owner.creature.hooks.get(moment, ()):
                    hook(event)
            finally:
                self._depth -= 1

    def note(self, fighter: Fighter, what: str, result: str, shown: str = "") -> None:
        if self.log is not None:
            self.log.append(Note(fighter.name, what, result, shown))

    def once_a_turn(self, fighter: Fighter, name: str) -> bool:
        """Whether a feature is still unused this turn. Asking uses it."""
        if (fighter.index, name) in self.this_turn:
            return False
        self.this_turn += ((fighter.index, name),)
        return True

    def ally_beside(self, attacker: Fighter, target: Fighter) -> bool:
        """Whether an able ally of the attacker is within 5 feet of the target."""
        return False

    def can_react(self, fighter: Fighter) -> bool:
        """Only a fight has Reactions."""
        return False

    def allies_with[E](self, fighter: Fighter, moment: Moment[E]) -> list[Fighter]:
        """Those of its side who stand, and have a hook for this moment."""
        return []

    def contested(self, first: Try, second: Try) -> None:
        """Told just before a contest is rolled."""

    def harmed(self, fighter: Fighter, by: Fighter | None) -> None:
        """Told when some harm to a fighter has run its course."""

    def fallen(self, fighter: Fighter) -> None:
        """Told when a fighter drops, and again if it dies."""

    def overcome(self, fighter: Fighter) -> None:
        """Told when a fighter who may be holding someone can no longer act."""

    def halted(self, fighter: Fighter) -> None:
        """Told when a fighter, such as a thrown rider, can go no further this turn."""

    def risen(self, fighter: Fighter) -> None:
        """Told when a fighter wakes."""

    def pushed(self, fighter: Fighter, by: Fighter, feet: int) -> None:
        """Told when a fighter is thrown back."""
