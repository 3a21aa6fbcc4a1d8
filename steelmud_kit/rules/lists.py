"""The moments of a tourney at which perks take a hand."""

from attrs import define

from steelmud_kit.dice import Dice
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene


@define
class Reading:
    """A rider's look at the other, once both stances are chosen."""

    scene: Scene
    rider: Fighter
    foe: Fighter
    seen_by: str = ""  # the perk through which the other's stance is known


@define
class Setting:
    """A rider settling into a stance."""

    scene: Scene
    rider: Fighter
    penalty: int  # what the stance costs; 0 if nothing


@define
class Terms:
    """What the book allows one bettor."""

    most_gold: int = 0  # on one event
    unlimited: bool = False  # by any figure, or by the purse
    withdraws: bool = False
    favours: tuple[tuple[str, Dice], ...] = ()  # each perk that sways one roll: by its dice or, with none, by an edge


READING: Moment[Reading] = Moment("a rider looks down the lists")
SETTING: Moment[Setting] = Moment("a rider takes up a stance")
BOOKING: Moment[Terms] = Moment("someone comes to the betting book")
