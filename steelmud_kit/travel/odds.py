"""The rest of a journey, played many times under the tracker's own rules."""

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from functools import cached_property
from typing import Any

from attrs import Factory, define, frozen
lazy import pandas as pd

from steelmud_kit.dice import Seeded, chosen_seed
from steelmud_kit.entries import of_kind, whole_number
from steelmud_kit.forecasts.results import quantile
from steelmud_kit.forecasts.running import Progress, run
from steelmud_kit.survivors.shop import price_of
from steelmud_kit.travel import days
from steelmud_kit.travel.journeys import Journey
from steelmud_kit.travel.land import ROAD
from steelmud_kit.travel.outing import Outing
from steelmud_kit.travel.party import MULE
from steelmud_kit.travel.plan import MOST_SUPPLY
from steelmud_kit.travel.stores import animals_for, least_supply

JOURNEYS = 1000
MOST_JOURNEYS = 100_000
HORIZON = 365  # days after which a journey counts as never arriving
PLENTY = 2**200  # Supply that outlasts being halved every third day until then
LOW = 4  # Supply a head, below which it may well run short within the day
SAFE = ROAD["safe_percent"] / 100
HARMS = ("Exhaustion", "Frostbite", "Heatstroke", "Injury", "Death")


@define
class Tally:
    fights: int = 0  # journeys, under the name by which the runner counts
    short: int = 0
    meetings: int = 0
    deadly: int = 0  # journeys on which someone would die though Supply never failed
    arrivals: Counter[int] = Factory(Counter)  # by the day of the journey
    needed: Counter[int] = Factory(Counter)  # by the least Supply that would have lasted
    harms: Counter[tuple[int, str]] = Factory(Counter)  # by a traveller's place, and the harm
    levels: Counter[tuple[int, int]] = Factory(Counter)  # by the day, and the Supply at its end

    def __add__(self, other: Tally) -> Tally:
        return Tally(*(_plus(getattr(self, name), getattr(other, name)) for name in Tally.__match_args__))


def _plus(much: Any, little: Any) -> Any:
    """Adding two Counters would walk through every entry of the larger."""
    if isinstance(much, int):
        return much + little
    total = much.copy()
    total.update(little)
    return total


@frozen
class Trek:
    """Each playing of a journey has a number, and dice of its own that follow from it."""

    journey: Journey
    seed: int

    def play(self, numbers: Iterable[int]) -> Tally:
        tally, trip = Tally(), self.journey
        room, last, levels = trip.capacity, len(trip.days) + HORIZON, []
        living = sum(not one.dead for one in trip.travellers)
        low = LOW * living
        for number in numbers:
            outing, fork = trip.outing(Seeded(self.seed, number)), None
            stores = outing.stores
            while not outing.over and outing.day < last:
                if not fork and stores.supply < low <= trip.supply and not (stores.short or outing.slowed_by_load):
                    fork = outing.copy()  # thus far, plenty would have met the same days
                days.play(outing)
                levels.append((outing.day, outing.stores.supply))
                tally.meetings += outing.meeting is not None
            self._count(outing, tally)
            if outing.stores.short or outing.slowed_by_load:  # so it is no record of what plenty would have met
                outing = fork or trip.outing(Seeded(self.seed, number))
                outing.stores.supply, outing.unburdened = PLENTY, True
                while not outing.over and outing.day < last:
                    days.play(outing)
            tally.deadly += len(outing.living) < living
            tally.needed[least_supply(outing.stores.ledger, room)] += 1
        tally.levels.update(levels)
        return tally

    def _count(self, outing: Outing, tally: Tally) -> None:
        tally.fights += 1
        tally.short += outing.stores.short
        if outing.living and outing.over:
            tally.arrivals[outing.day] += 1
        for place, one in enumerate(outing.walkers):
            if one.body.state == "dead" and not one.came_as.dead:
                one.suffered.add("Death")
            for harm in one.suffered:
                tally.harms[place, harm] += 1


@frozen
class Risk:
    """One traveller's chance of gaining a stage of each condition, of a lasting injury, and of dying."""

    name: str
    exhaustion: float
    frostbite: float
    heatstroke: float
    injury: float
    death: float


@frozen(repr=False)
class JourneyOdds:
    """Danger is counted and not fought, and the party marches every day."""

    journey: Journey
    tally: Tally

    @property
    def journeys(self) -> int:
        return self.tally.fights

    @property
    def arrivals(self) -> dict[int, float]:
        """The chance of arriving on each day of the journey."""
        return {day: count / self.journeys for day, count in sorted(self.tally.arrivals.items())}

    @property
    def arrives(self) -> float:
        """The chance that anyone arrives, within a year."""
        return self.tally.arrivals.total() / self.journeys

    @property
    def day(self) -> int | None:
        """The median day of arrival, among the journeys that arrive."""
        return quantile(self.tally.arrivals, 0.5) if self.tally.arrivals else None

    @property
    def usual_days(self) -> tuple[int, int] | None:
        """The days between which eight in ten of them do."""
        days = self.tally.arrivals
        return (quantile(days, 0.1), quantile(days, 0.9)) if days else None

    @property
    def runs_out(self) -> float:
        """The chance of a night on which the standing orders call for Supply that is not there."""
        return self.tally.short / self.journeys

    @property
    def meetings(self) -> float:
        """The mean number of days on which danger comes."""
        return self.tally.meetings / self.journeys

    @property
    def risks(self) -> list[Risk]:
        return [
            Risk(name, *(self.tally.harms[place, harm] / self.journeys for harm in HARMS))
            for place, name in enumerate(self.journey.names)
            if not self.journey.travellers[place].dead
        ]

    @cached_property
    def safe_supply(self) -> int:
        """The least Supply to have now that does not run out on nine journeys in ten."""
        return min(MOST_SUPPLY, quantile(self.tally.needed, SAFE))

    @property
    def death_anyway(self) -> float:
        """The chance that someone dies, however much Supply there is."""
        return self.tally.deadly / self.journeys

    @property
    def supply_to_buy(self) -> int:
        return max(0, self.safe_supply - self.journey.supply)

    @property
    def mules_to_buy(self) -> int:
        """To carry it at full pace."""
        return animals_for(self.safe_supply, self.journey.capacity)

    @property
    def price(self) -> int:
        """Of that Supply and those animals, in copper."""
        return self.supply_to_buy * self.journey.rules.supply_price + self.mules_to_buy * price_of(MULE.name)

    def supply_ahead(self) -> dict[int, tuple[int, ...]]:
        """Up to the median day of arrival: the tenth, middle and ninetieth centiles of each day's Supply."""
        spreads: dict[int, dict[int, float]] = {}
        for (day, supply), count in self.tally.levels.items():
            spreads.setdefault(day, {})[supply] = count
        shown = sorted(day for day in spreads if day <= (self.day or day))
        return {day: tuple(quantile(spreads[day], part) for part in (0.1, 0.5, 0.9)) for day in shown}

    def table(self) -> pd.DataFrame:
        """The risk to each traveller, a row each."""
        rows = [[getattr(risk, name) for name in Risk.__match_args__] for risk in self.risks]
        return pd.DataFrame(rows, columns=list(Risk.__match_args__)).set_index("name")

    def __repr__(self) -> str:
        return f"<JourneyOdds: day {self.day}, {self.runs_out:.0%} run out, {self.safe_supply} Supply is safe>"


def journey_odds(
    journey: Journey,
    *,
    journeys: int = JOURNEYS,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress = False,
) -> JourneyOdds:
    """Play the rest of a journey many times: when it arrives, what it risks, and the Supply that makes it safe."""
    of_kind(journey, Journey, "Give what journey() returned").must_go_on()
    count, trek = whole_number(journeys, "The number of journeys", 1, MOST_JOURNEYS), Trek(journey, chosen_seed(seed))
    return JourneyOdds(journey, run(trek.play, count, workers=workers, executor=executor, progress=progress))
