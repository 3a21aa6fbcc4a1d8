"""The road, the travellers, the days and the odds, as HTML."""

from functools import lru_cache
from itertools import accumulate
from typing import Any

from markupsafe import Markup

from steelmud_kit.campaign.road import Road
from steelmud_kit.dice import Scripted
from steelmud_kit.display.crests import arms_of, crest
from steelmud_kit.display.pages import fill
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gauges import Gauge, gauges_of
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.reactions import DISPOSITIONS
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.travel import Day, Journey, JourneyOdds, land, market
from steelmud_kit.travel.party import LAST_STAGE, PROVISION_DICE, skill_at
from steelmud_kit.travel.plan import ORDERS

DAYS_IN_FULL = 7
DAYS_SHOWN = 120
LEFT, RIGHT = 150, 930  # of the route, in a picture 1,000 wide
MOST_FIGURES, MOST_ANIMALS = 6, 2  # that are drawn
MOST_COLUMNS = 14  # of the days of arrival


def gauges_shown(body: Fighter) -> list[Gauge]:
    rules = body.creature.rules
    every = gauges_of(Everyday(Scripted(), rules), body.copy()) if rules.optional else ()
    return [one for one in every if one.telling]


TABLES = {
    "gauges_shown": gauges_shown,
    "land": land,
    "market": market,
    "orders": ORDERS,
    "provision_dice": PROVISION_DICE,
    "new_die": FIGURES["provision_die"],
    "last_stage": LAST_STAGE,
    "moods": {row.name: row.summary for row in DISPOSITIONS},
    "skill_at": skill_at,
    "crest": crest,
}


def part(name: str, trip: Journey, **values: Any) -> str:
    """One of the panel's templates."""
    return fill(f"road/{name}", trip.rules, trip=trip, plan=trip.plan, **TABLES, **values)


def scene(trip: Journey) -> str:
    """The route as a landscape, with the party on it, under the last day's sky."""
    plan = trip.plan

    def x(mile: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * min(1, mile / plan.length), 1)

    ends = list(accumulate(leg.miles for leg in plan.route))
    nights = zip(trip.days[:-1], accumulate(day.miles for day in trip.days), strict=False)
    return part(
        "scene",
        trip,
        legs=[(leg, x(end - leg.miles), x(end)) for leg, end in zip(plan.route, ends, strict=True)],
        camps=dict.fromkeys(x(mile) for day, mile in nights if not day.roof),
        here=x(trip.mile),
        left=LEFT,
        weather=trip.days[-1].weather if trip.days else plan.weather or "Clear",
        walkers=[arms_of(body.creature.name) for body in trip.bodies if body.state == UP][:MOST_FIGURES],
        animals=min(MOST_ANIMALS, trip.animals),
    )


def cautions(trip: Journey) -> list[str]:
    """What the GM should know before the next day."""
    if trip.over:
        return []
    plan, said = trip.plan, []
    ground = plan.ground(trip.mile, plan.season, plan.weather or "Clear", 1)
    living = [(one, name) for one, name in zip(trip.travellers, trip.names, strict=True) if not one.dead]
    if ground.cold and (bare := [name for one, name in living if not one.clad]):
        said.append(f"With no cold-weather gear, saves against Frostbite have Disadvantage: {', '.join(bare)}.")
    if ground.hot and (plated := [name for one, name in living if one.creature.plates]):
        said.append(f"In plate, saves against Heatstroke have Disadvantage: {', '.join(plated)}.")
    if trip.supply > trip.capacity:
        said.append(f"The load is {trip.supply - trip.capacity} too great, which halves the pace.")
    return said


def loads(trip: Journey) -> list[tuple[str, int, int, int]]:
    """Each bearer's baggage, Supply and limit. The animals are loaded first, and the baggage goes on first."""
    mules = ["Pack animal"] * trip.plan.mules
    for one, name in zip(trip.travellers, trip.names, strict=True):
        mules += [f"{name}'s Mule"] * one.mules
    baggage, supply, rows = trip.plan.baggage, trip.supply, []
    for name, most in [*zip(mules, trip.packs.animals, strict=True), ("On their backs", sum(trip.packs.backs))]:
        goods = min(baggage, most)
        food = min(supply, most - goods)
        baggage, supply = baggage - goods, supply - food
        rows.append((name, goods, food, most))
    return rows


@lru_cache(maxsize=4 * DAYS_SHOWN)
def _day(day: Day, rules: Rules, latest: bool, in_full: bool) -> Markup:
    return Markup(fill("road/day", rules, day=day, latest=latest, in_full=in_full, needs=land.NEEDS))


def days(trip: Journey) -> str:
    shown = [_day(day, trip.rules, not n, n < DAYS_IN_FULL) for n, day in enumerate(trip.days[: -DAYS_SHOWN - 1 : -1])]
    return fill("road/days", days=shown, hidden=len(trip.days) - len(shown))


def arrival_columns(odds: JourneyOdds) -> list[tuple[str, float]]:
    """The chance of each day of arrival. A wide spread has several days to a column, and a long tail has one."""
    if not odds.usual_days:
        return []
    shares = odds.arrivals
    first, last = min(shares), min(max(shares), odds.usual_days[1] + 3)
    step = -(-(last + 1 - first) // MOST_COLUMNS)
    starts = range(first, last + 1, step)
    return [
        (
            f"{start}+" if start == starts[-1] < max(shares) else str(start),
            sum(share for day, share in shares.items() if start <= min(day, starts[-1]) < start + step),
        )
        for start in starts
    ]


def odds(value: JourneyOdds, **values: Any) -> str:
    return part("odds", value.journey, odds=value, columns=arrival_columns(value), **{"buying": False} | values)


def journey(trip: Journey) -> str:
    return scene(trip) + part("summary", trip, cautions=cautions(trip)) + days(trip)


def campaigns_journey(road: Road) -> str:
    return journey(road.journey)
