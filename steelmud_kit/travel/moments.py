"""The moments of a day on the road. Each is offered to every living traveller's hooks, whoever it concerns."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from attrs import Factory, define

from steelmud_kit.dice import Dice
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.travel.route import Going, Leg

if TYPE_CHECKING:
    from steelmud_kit.travel.outing import Outing, Walker


@define
class March:
    outing: Outing
    miles: float  # in a whole day on good going


@define
class Task:
    """A role that is about to be rolled."""

    outing: Outing
    walker: Walker
    role: str
    dc: int
    die: int  # of the Supply that it gathers or spoils
    edge: int = 0


@define
class Stage:
    outing: Outing
    walker: Walker
    condition: str
    stage: int


@define
class Course:
    """A day's march, before the Navigator rolls."""

    outing: Outing
    goings: list[Going] = Factory(list)
    astray: float = 0.5  # the share of the day that is left to a party that strays
    lost: str = "half the day"


@define
class Stocktaking:
    outing: Outing
    rolls: int = 1  # of which the highest counts


@define
class Lookout:
    """The day's chance of danger."""

    outing: Outing
    seen_by: str  # blank if the party would be surprised
    sight: Dice
    feet_a_pip: int
    comes: bool | None = None  # None leaves it to the leg's own chance
    when: str = ""
    asleep: bool = False  # it comes while the party sleeps


@define
class Vigil:
    walker: Walker
    spared: str = ""  # what keeps the night from doing them harm


@define
class Packs:
    """The Supply that each can carry."""

    bearers: Sequence[Fighter]
    backs: list[int]
    animals: list[int]


@define
class Survey:
    """How a route is shown."""

    party: Sequence[Creature]
    parts: Callable[[Leg], int] = lambda _leg: 0  # into which a leg is cut
    unit: str = ""  # the name of one; blank if miles are the only measure
    units: str = ""
    paces: dict[str, str] = Factory(dict)  # what each comes to in a day, where that is not its miles
    asks_known: bool = False  # it matters whether the end of a leg is known


# Each traveller's own hooks hear these:
SETTING_OUT: Moment[March] = Moment("the day's pace is set")
TASKED: Moment[Task] = Moment("a travel role is about to be rolled")
STRICKEN: Moment[Stage] = Moment("a traveller gains a stage of exhaustion, Frostbite or Heatstroke")
# Each optional rule hears these once:
SURVEYED: Moment[Survey] = Moment("a route is about to be shown")
PACKING: Moment[Packs] = Moment("the loads are reckoned")
PLOTTING: Moment[Course] = Moment("the day's course is plotted")
TAKING_STOCK: Moment[Stocktaking] = Moment("a Supply Event is about to be rolled")
WATCHING: Moment[Lookout] = Moment("danger may come")
NEARING: Moment[Lookout] = Moment("danger has come, and may not have been seen")
LYING_AWAKE: Moment[Vigil] = Moment("a traveller gets no rest")
DAY_ENDS: Moment[Outing] = Moment("a day on the road ends")
