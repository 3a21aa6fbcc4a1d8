"""The legs of a route, and getting along them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from attrs import field, frozen

from steelmud_kit.entries import Index, given_name, whole_number, yes_or_no
from steelmud_kit.travel.land import DANGERS, TERRAINS

MOST_LEGS = 30
LONGEST_LEG = 2000
ROUGH_GOING = 0.5  # the share of the pace that snow or rough ground leaves
AS_GOOD_AS_THERE = 1e-4  # miles, which is more than rounding can lose over a leg


def named_in(index: Index[Any], default: str) -> Any:
    """A field that holds the name of one of a table's rows."""
    return field(default=default, converter=lambda name: index[name].name)


def _place(name: str) -> str:
    return given_name(name, "The end of each leg")


def _miles(miles: int | str) -> int:
    return whole_number(miles, "A leg's miles", 1, LONGEST_LEG)


@frozen
class Leg:
    """A stretch of the way, named for the place at its end."""

    to: str = field(converter=_place)
    miles: int = field(converter=_miles)
    terrain: str = named_in(TERRAINS, "Plains")
    road: bool = field(default=False, converter=yes_or_no)
    danger: str = named_in(DANGERS, "Safe")
    inn: bool = field(default=False, converter=yes_or_no)  # the party stops at its end, and sleeps under a roof
    known: bool = field(default=False, converter=yes_or_no)  # the Navigator has slept at its end before

    @cached_property
    def rough(self) -> bool:
        return TERRAINS[self.terrain].rough


def leg_at(route: Sequence[Leg], mile: float) -> tuple[Leg, int]:
    """The leg that lies ahead of this point, and the mile at which it ends."""
    end = 0
    for leg in route:
        end += leg.miles
        if mile < end:
            break
    return leg, end


def reached(route: Sequence[Leg], start: float, mile: float) -> list[Leg]:
    """The legs whose ends lie along one day's march."""
    ends = accumulate(leg.miles for leg in route)
    return [leg for leg, end in zip(route, ends, strict=True) if start < end <= mile]


Going = Callable[[Leg], float]  # what the pace on a leg is multiplied by


def walk(
    route: Sequence[Leg], mile: float, miles_a_day: float, days: float, snow: bool, goings: Sequence[Going] = ()
) -> float:
    """Where some time on the march leads. Snow or rough ground halves the pace."""
    while days * miles_a_day > AS_GOOD_AS_THERE:
        leg, end = leg_at(route, mile)
        if mile >= end:
            break
        rate = miles_a_day * ROUGH_GOING if snow or leg.rough else miles_a_day
        for going in goings:
            rate *= going(leg)
        days, mile = days - (end - mile) / rate, round(mile + rate * days, 6)
        if mile > end - AS_GOOD_AS_THERE:
            mile = end
        if leg.inn:
            break
    return mile
