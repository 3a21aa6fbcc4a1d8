"""What is told of play, and the handfuls of dice that it is told from."""

from typing import Literal

from attrs import frozen

from steelmud_kit.dice import Source

D6 = 6
PLAYERS = "The company"


@frozen
class Line:
    text: str
    working: str = ""
    kind: Literal["plain", "heading", "grave"] = "plain"


def handful(dice: Source, count: int, label: str, who: str, sides: int = D6) -> tuple[int, ...]:
    """The face of each die, since the game reads them one by one."""
    return tuple(dice.die(sides, f"{label}, die {n + 1} of {count}" if count > 1 else label, who) for n in range(count))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
