"""The moments of camp: a patient is tended through a rest, and a worn piece of armour is mended."""

from typing import Literal

from attrs import define

from steelmud_kit.dice import Dice
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import Armour
from steelmud_kit.rules.hooks import Moment

Length = Literal["short", "long"]


@define
class Care:
    """What one healer can do for a patient through one rest."""

    length: Length
    dice: Dice = Dice()
    reason: str = ""  # blank if they can do nothing
    rank: int = 0

    def offer(self, dice: Dice, reason: str, rank: int) -> None:
        """Kinds of care do not add up. The highest in rank replaces the others."""
        if rank > self.rank:
            self.dice, self.reason, self.rank = dice, reason, rank


@define
class Mending:
    piece: Armour
    smith: Creature
    craft: str = ""  # what lets this creature do the work itself; blank if nothing does


TENDING: Moment[Care] = Moment("a patient is tended")
MENDING: Moment[Mending] = Moment("armour is mended")


def care_from(healer: Creature, length: Length) -> Care:
    care = Care(length)
    for hook in () if healer.toll.dead else healer.hooks.get(TENDING, ()):
        hook(care)
    return care


def craft_of(smith: Creature, piece: Armour) -> str:
    mending = Mending(piece, smith)
    for hook in () if smith.toll.dead else smith.hooks.get(MENDING, ()):
        hook(mending)
    return mending.craft
