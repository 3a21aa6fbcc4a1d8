"""Rest here or march? The same journey, begun today and begun after a rest."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import add

from attrs import evolve, frozen

from steelmud_kit.entries import of_kind, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts import Forecast, Matchup
from steelmud_kit.rules.creature import Creature
from steelmud_kit.town.dates import WEEK
from steelmud_kit.town.outlooks import HORIZON, Outlook, outlook, purse_of
from steelmud_kit.town.stays import Town
from steelmud_kit.travel import Journey
from steelmud_kit.travel.odds import JourneyOdds, Trek

FUTURES = 4  # ways in which each rest may go
EACH = 50  # journeys, and fights, that follow each of them
STEP = 5  # of those, between chances to be interrupted

Meet = Callable[[list[Creature]], Matchup]  # the fight that a party may meet


@frozen(kw_only=True)
class Departure:
    rest: int  # days
    leaves: int  # the calendar's day
    season: str
    copper: int  # that the rest costs
    hp: float  # the share of all its HP with which the party sets out
    road: JourneyOdds
    fight: Forecast | None

    @property
    def arrives(self) -> int | None:
        """The median day, on the calendar."""
        return None if self.road.day is None else self.leaves + self.road.day - len(self.road.journey.days) - 1

    @property
    def death(self) -> float:
        """For the traveller who is most at risk, the chance of dying on the road."""
        return max((risk.death for risk in self.road.risks), default=0)


@frozen
class Departures:
    choices: tuple[Departure, ...]

    def __getitem__(self, place: int) -> Departure:
        return self.choices[place]


def rests_worth_weighing(ahead: Outlook) -> list[int]:
    """None, a week, and as long as it takes."""
    longest = ahead.all_fit.days
    return [0, WEEK] if longest is None else sorted({0, min(WEEK, longest), longest})


def _setting_out(trip: Journey, stay: Town) -> Journey:
    now = {one.id: one for one in stay.party}
    party = [one.being(now[one.creature.id]) if one.creature.id in now else one for one in trip.travellers]
    return evolve(trip, travellers=party, turns_in=stay.date.turns_in).replanned(season=stay.date.season)


def weighing(town: Town, trip: Journey, rests: Iterable[int], meet: Meet | None) -> Iterator[Departures]:
    """Yields the choices that are ready, often. Every choice meets the same dice on the road."""
    ready = Departures(())
    for rest in rests:
        stays, roads, fights = [], [], []
        for future in range(FUTURES):
            stay = evolve(town, seed=future, days=())
            for _ in range(rest):
                stay = stay.pass_days()
                yield ready
            stays.append((stay, leaving := _setting_out(trip, stay)))
            matchup = meet([one for one in leaving.party if not one.toll.dead]) if meet else None
            for first in range(future * EACH, (future + 1) * EACH, STEP):
                roads.append(Trek(leaving, 0).play(range(first, first + STEP)))
                fights += [matchup.play(range(first, first + STEP))] if matchup else []
                yield ready
        party = [one for _, each in stays for one in each.party if not one.toll.dead]
        choice = Departure(
            rest=rest,
            leaves=stay.date.day,
            season=stay.date.season,
            copper=round(purse_of(town) - sum(purse_of(each) for each, _ in stays) / FUTURES),
            hp=sum(one.hp for one in party) / sum(one.max_hp for one in party),
            road=JourneyOdds(leaving, reduce(add, roads)),
            fight=Forecast.of(matchup, reduce(add, fights)) if matchup else None,
        )
        yield (ready := Departures((*ready.choices, choice)))


def rest_or_march(
    town: Town, journey: Journey, *, rests: Iterable[int] | None = None, foes: Iterable[Creature] = ()
) -> Departures:
    """What each number of days' rest would cost, and what it would do for the road and for a fight against `foes`."""
    of_kind(town, Town, "Give what in_town() returned, or campaign.town")
    of_kind(journey, Journey, "Give what journey() returned").must_go_on()
    given = rests_worth_weighing(outlook(town)) if rests is None else several(rests)
    if not 1 <= len(given) <= 2 * WEEK:
        raise SteelMudError(f"From 1 to {2 * WEEK} rests can be weighed at once, not {len(given):,}.")
    lengths, enemy = [whole_number(rest, "A rest in days", 0, HORIZON) for rest in given], several(foes)
    *_, found = weighing(town, journey, lengths, (lambda party: Matchup.of(party, enemy, seed=0)) if enemy else None)
    return found
