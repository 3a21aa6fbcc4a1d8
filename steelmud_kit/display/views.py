"""The HTML of each kind of value."""

from functools import lru_cache
from itertools import accumulate

from steelmud_kit.combat.odds import AttackOdds
from steelmud_kit.display.pages import fill
from steelmud_kit.rules.creature import Creature
from steelmud_kit.travel import Journey, Traveller
from steelmud_kit.travel.land import NEEDS, SEASONS, TERRAINS, WEATHERS

DAYS_IN_FULL = 7
DAYS_SHOWN = 120
ROAD_LEFT, ROAD_RIGHT = 50, 950


@lru_cache(maxsize=256)
def card(creature: Creature) -> str:
    return fill("card", creature.rules, creature=creature)


def brief(creature: Creature, name: str = "") -> str:
    """A creature's figures on one line."""
    return fill("brief", creature.rules, creature=creature, name=name)


def attack_odds(odds: AttackOdds) -> str:
    return fill("attack_odds", odds=odds)


def road(journey: Journey) -> str:
    """The route as a strip, with the party on it."""
    plan = journey.plan

    def x(mile: float) -> float:
        return round(ROAD_LEFT + (ROAD_RIGHT - ROAD_LEFT) * min(1, mile / plan.length), 1)

    ends = list(accumulate(leg.miles for leg in plan.route))
    legs = [(leg, x(end - leg.miles), x(end)) for leg, end in zip(plan.route, ends, strict=True)]
    camps = [x(mile) for mile in accumulate(day.miles for day in journey.days[:-1])]
    cold = (
        SEASONS[plan.season].cold
        or TERRAINS[journey.leg.terrain].cold
        or (plan.weather and WEATHERS[plan.weather].cold)
    )
    exposed = [
        name for one, name in zip(journey.travellers, journey.names, strict=True) if not (one.cold_gear or one.dead)
    ]
    return fill(
        "road",
        journey.rules,
        journey=journey,
        legs=legs,
        camps=dict.fromkeys(camps),
        here=x(journey.mile),
        exposed=exposed if cold and not journey.over else [],
    )


def traveller(one: Traveller, name: str) -> str:
    return fill("traveller", one.creature.rules, traveller=one, body=one.body(name))


def days(journey: Journey) -> str:
    shown = journey.days[: -DAYS_SHOWN - 1 : -1]
    needs = [need.name for need in NEEDS]
    return fill(
        "days",
        journey.rules,
        days=shown,
        in_full=DAYS_IN_FULL,
        hidden=len(journey.days) - len(shown),
        needs=needs,
    )


def journey(trip: Journey) -> str:
    return road(trip) + days(trip)
