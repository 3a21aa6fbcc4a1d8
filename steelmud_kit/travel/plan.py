"""All that the GM settles about a journey."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, get_args

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import choices, of_kind, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.travel.land import DANGERS, NEEDS, PACES, ROAD, SEASONS, TASKS, TERRAINS, WEATHERS, Weather
from steelmud_kit.travel.route import MOST_LEGS, Leg, leg_at, named_in

# When Supply is spent on a Need, in place of its roll. A traveller is at risk when the roll is more likely
# to fail than not, or when they have no Provision to fall back on.
Order = Literal["always", "when at risk", "never"]
ORDERS = choices("standing order", get_args(Order))
MOST_SUPPLY = 9999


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


def _baggage(load: int | str) -> int:
    return whole_number(load, "Other baggage", 0, MOST_SUPPLY)


@frozen(kw_only=True, eq=False)
class Ground:
    """What one leg comes to in one day's weather."""

    leg: Leg
    end: int  # the mile at which it ends
    weather: Weather
    dcs: dict[str, int]
    cold: bool
    hot: bool
    frost: tuple[Part, ...]  # on a save against the cold
    glare: tuple[Part, ...]  # and against the heat
    danger: int  # chances in twenty
    sight: Dice
    miles: int  # a day, on good going


@frozen(kw_only=True)
class Plan:
    route: tuple[Leg, ...] = field(converter=_route)
    season: str = named_in(SEASONS, "Autumn")
    pace: str = named_in(PACES, "Normal")
    weather: str = field(default="", converter=_weather)  # blank to roll it each day
    mules: int = field(default=0, converter=_mules)  # pack animals that are on no traveller's sheet
    orders: tuple[str, ...] = field(default=("when at risk",) * len(NEEDS), converter=_orders)
    dcs: dict[str, int] = field(factory=dict, converter=_dcs)  # those that the GM has overruled
    baggage: int = field(default=0, converter=_baggage)  # loot and cargo, as the Supply whose room they take

    @cached_property
    def length(self) -> int:
        return sum(leg.miles for leg in self.route)

    def table_dcs(self, leg: Leg, season: str, weather: str, heads: int) -> dict[str, int]:
        """The DC of each role and Need, before the GM has a say."""
        rows = TERRAINS[leg.terrain], SEASONS[season], PACES[self.pace], DANGERS[leg.danger], WEATHERS[weather]
        dcs = {task: sum(getattr(row, task) for row in rows) for task in TASKS}
        crowd = max(0, heads // ROAD["crowd"] - 1)
        dcs["Navigator"] += crowd + (FIGURES["road_navigation"] if leg.road else 0)
        dcs["Stockpiler"] += crowd
        return {task: max(1, dc) for task, dc in dcs.items()}

    @cached_property
    def _grounds(self) -> dict[tuple[int, str, str, int], Ground]:
        return {}

    def ground(self, mile: float, season: str, weather: str, heads: int) -> Ground:
        """What lies ahead of this point, for a party of this size."""
        leg, end = leg_at(self.route, mile)
        if (key := (end, season, weather, heads)) not in self._grounds:
            land, sky = TERRAINS[leg.terrain], WEATHERS[weather]
            cold = land.cold or sky.cold or SEASONS[season].cold
            self._grounds[key] = Ground(
                leg=leg,
                end=end,
                weather=sky,
                dcs=self.table_dcs(leg, season, weather, heads) | self.dcs,
                cold=cold,
                hot=not cold and (land.hot or sky.hot),
                frost=(Part(sky.frost_penalty, sky.name),) if sky.frost_penalty else (),
                glare=(Part(sky.heat_penalty, sky.name),) if sky.heat_penalty and land.hot else (),
                danger=DANGERS[leg.danger].in_twenty,
                sight=land.sight,
                miles=PACES[self.pace].miles,
            )
        return self._grounds[key]
