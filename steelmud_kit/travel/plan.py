"""All that the GM settles about a journey."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from attrs import field, frozen

from steelmud_kit.entries import choices, of_kind, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.travel.land import DANGERS, NEEDS, PACES, SEASONS, TASKS, TERRAINS, WEATHERS, Influence
from steelmud_kit.travel.route import MOST_LEGS, Leg, named_in

# When Supply is spent on a Need, in place of its roll. A traveller is at risk when the roll is more likely
# to fail than not, or when they have no Provision to fall back on.
Order = Literal["always", "when at risk", "never"]
ORDERS = choices("standing order", get_args(Order))


def _route(legs: Iterable[Leg]) -> tuple[Leg, ...]:
    route = tuple(several(legs))
    if not 1 <= len(route) <= MOST_LEGS or not all(isinstance(leg, Leg) for leg in route):
        raise SteelMudError(f"A route has from 1 to {MOST_LEGS} legs, each like Leg(“Thornby”, 40, “Forest”).")
    return route


def _orders(orders: Iterable[str]) -> tuple[str, ...]:
    given = (orders,) * len(NEEDS) if isinstance(orders, str) else tuple(several(orders))
    if len(given) != len(NEEDS):
        raise SteelMudError("Give one standing order, or one each for Food, Warmth and Shelter.")
    return tuple(map(ORDERS.spelling, given))


def _weather(name: str) -> str:
    return WEATHERS[name].name if name else ""


def _mules(count: int | str) -> int:
    return whole_number(count, "The number of pack animals", 0, 100)


def _dcs(dcs: Mapping[str, int | str]) -> dict[str, int]:
    dcs = of_kind(dcs, dict, "DCs are given by role or Need, like {'Navigator': 15}")
    return {TASKS.spelling(task): whole_number(dc, f"The {task} DC", 0, 40) for task, dc in dcs.items()}


@frozen(kw_only=True)
class Plan:
    route: tuple[Leg, ...] = field(converter=_route)
    season: str = named_in(SEASONS, "Autumn")
    pace: str = named_in(PACES, "Normal")
    weather: str = field(default="", converter=_weather)  # blank to roll it each day
    mules: int = field(default=0, converter=_mules)
    orders: tuple[str, ...] = field(default=("when at risk",) * len(NEEDS), converter=_orders)
    dcs: dict[str, int] = field(factory=dict, converter=_dcs)  # those that the GM has overruled

    @property
    def length(self) -> int:
        return sum(leg.miles for leg in self.route)

    def influences(self, leg: Leg, weather: str) -> list[Influence]:
        rows = TERRAINS[leg.terrain], SEASONS[self.season], PACES[self.pace], DANGERS[leg.danger]
        return [*rows, WEATHERS[weather]]

    def table_dcs(self, leg: Leg, weather: str) -> dict[str, int]:
        """The DC of each role and Need, before the GM has a say."""
        rows = self.influences(leg, weather)
        dcs = {task: sum(getattr(row, task) for row in rows) for task in TASKS}
        dcs["Navigator"] += FIGURES["road_navigation"] if leg.road else 0
        return {task: max(1, dc) for task, dc in dcs.items()}
