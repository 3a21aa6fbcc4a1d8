"""The moments of a day on the road. Each is offered to every living traveller's hooks, whoever it concerns."""

from typing import TYPE_CHECKING

from attrs import define

from steelmud_kit.rules.hooks import Moment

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


SETTING_OUT: Moment[March] = Moment("the day's pace is set")
TASKED: Moment[Task] = Moment("a travel role is about to be rolled")
STRICKEN: Moment[Stage] = Moment("a traveller gains a stage of exhaustion, Frostbite or Heatstroke")
DAY_ENDS: Moment[Outing] = Moment("a day on the road ends")
