"""A journey as a value: playing a day returns the journey that follows it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen
lazy import pandas as pd

from steelmud_kit.combat.muster import numbered
from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.entries import of_kind, revised, whole_number
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.tables import row_for
from steelmud_kit.travel import march
from steelmud_kit.travel.camp import lodge, make_camp
from steelmud_kit.travel.land import WEATHER_ROLLS, WEATHERS
from steelmud_kit.travel.outing import Outing, capacity
from steelmud_kit.travel.party import MOST_TRAVELLERS, Traveller, with_best_roles
from steelmud_kit.travel.plan import Plan
from steelmud_kit.travel.record import Day, Night
from steelmud_kit.travel.route import Leg, leg_at, reached, walk

MOST_SUPPLY = 9999


def _supply(amount: int | str) -> int:
    return whole_number(amount, "Supply", 0, MOST_SUPPLY)


def _travellers(travellers: Iterable[Traveller]) -> tuple[Traveller, ...]:
    party = tuple(travellers)
    if not 1 <= len(party) <= MOST_TRAVELLERS:
        raise SteelMudError(f"A journey takes from 1 to {MOST_TRAVELLERS} travellers, not {len(party)}.")
    return party


@frozen(kw_only=True, repr=False)
class Journey:
    plan: Plan
    travellers: tuple[Traveller, ...] = field(converter=_travellers)
    supply: int = field(converter=_supply)
    seed: int
    mile: float = 0  # how far along the route the party is
    days: tuple[Day, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.travellers[0].creature.rules

    @property
    def names(self) -> list[str]:
        return numbered([one.creature.name for one in self.travellers])

    @property
    def leg(self) -> Leg:
        return leg_at(self.plan.route, self.mile)[0]

    @property
    def arrived(self) -> bool:
        return self.mile >= self.plan.length

    @property
    def over(self) -> bool:
        return self.arrived or all(one.dead for one in self.travellers)

    @property
    def capacity(self) -> int:
        """The Supply that the party can carry."""
        return capacity(sum(not one.dead for one in self.travellers), self.plan.mules)

    def replanned(self, **changes: Any) -> Journey:
        """With another route, season, pace, weather, number of mules, orders or DCs from here on."""
        return evolve(self, plan=revised(self.plan, "part of a plan", changes))

    def with_traveller(self, place: int, **changes: Any) -> Journey:
        """With one traveller changed. Whoever held their new role takes their old one."""
        place = whole_number(place, "A traveller's place in the party", 0, len(self.travellers) - 1)
        old, new = self.travellers[place], revised(self.travellers[place], "detail of a traveller", changes)
        others = [evolve(one, role=old.role) if one.role and one.role == new.role else one for one in self.travellers]
        return evolve(self, travellers=(*others[:place], new, *others[place + 1 :]))

    def afresh(self) -> Journey:
        """The same plan and packs at the start of the road, with everyone who lives rested, and new dice."""
        party = [
            Traveller(one.creature, one.role, one.provisions, one.cold_gear) for one in self.travellers if not one.dead
        ]
        party = party or [Traveller.of(one.creature) for one in self.travellers]
        return Journey(plan=self.plan, travellers=party, supply=self.supply, seed=chosen_seed(None))

    def play_day(self, *, dice: Source | None = None) -> Journey:
        """Play one day's march and its camp."""
        if self.over:
            why = "The party has arrived" if self.arrived else "Nobody is left alive"
            raise IllegalActionError(f"{why}. Start a new journey, or undo a day.")
        number, plan, leg = len(self.days) + 1, self.plan, self.leg
        notes: list[Note] = []
        scene = Scene(chosen_dice(dice, self.seed, number), self.rules, notes)
        skies = [row for row in WEATHER_ROLLS if row.season == plan.season]
        weather = WEATHERS[plan.weather or row_for(skies, scene.dice.die(20, "Weather", march.GM)).weather]
        bodies = [one.body(name) for one, name in zip(self.travellers, self.names, strict=True)]
        outing = Outing(
            scene=scene,
            plan=plan,
            weather=weather,
            travellers=list(self.travellers),
            bodies=bodies,
            supply=self.supply,
        )
        outing.stand_on(leg)
        mile = walk(plan.route, self.mile, march.miles_a_day(outing), march.navigate(outing, leg), weather.rough)
        march.gather(outing)
        march.keep_stores(outing, number)
        march.watch(outing, leg)
        outing.brave_the_day()
        camp = _end_the_day(outing, self.mile, mile)
        day = Day(
            number=number,
            weather=weather.name,
            toward=leg.to,
            miles=round(mile - self.mile, 6),
            supply_before=self.supply,
            supply=outing.supply,
            events=tuple(outing.events),
            camp=camp,
            notes=tuple(notes),
        )
        return evolve(self, travellers=outing.survivors(), supply=outing.supply, mile=mile, days=(*self.days, day))

    def table(self) -> pd.DataFrame:
        """The days so far, a row each."""
        rows = [(day.number, day.weather, day.toward, day.miles, day.supply) for day in self.days]
        return pd.DataFrame(rows, columns=["day", "weather", "toward", "miles", "supply"]).set_index("day")

    def __repr__(self) -> str:
        return f"<Journey: {len(self.days)} days, {self.mile:g} of {self.plan.length} miles, {self.supply} Supply>"


def _end_the_day(outing: Outing, start: float, mile: float) -> tuple[Night, ...]:
    """There is no camp at an inn, nor at the journey's end."""
    places = reached(outing.plan.route, start, mile)
    for leg in places:
        outing.tell("Arrival", f"The party reaches {leg.to}.", "good")
    if places and places[-1].inn:
        lodge(outing, places[-1].to)
    elif mile < outing.plan.length:
        outing.stand_on(leg_at(outing.plan.route, mile)[0])
        return make_camp(outing)
    return ()


def journey(
    party: Iterable[Creature],
    route: Sequence[Leg],
    *,
    supply: int,
    season: str = "Autumn",
    pace: str = "Normal",
    weather: str = "",
    mules: int = 0,
    roles: Mapping[str, Creature] | None = None,
    orders: str | Sequence[str] = "when at risk",
    dcs: Mapping[str, int] | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Journey:
    """Set out. Unless `roles` says who holds which, the roles go to those who are best at them."""
    creatures, _ = agreed(party, rules)
    plan = Plan(route=route, season=season, pace=pace, weather=weather, mules=mules, orders=orders, dcs=dcs or {})
    started = Journey(plan=plan, travellers=map(Traveller.of, creatures), supply=supply, seed=chosen_seed(seed))
    if roles is None:
        return evolve(started, travellers=with_best_roles(started.travellers))
    for role, holder in of_kind(roles, dict, "Roles are given like {'Navigator': maud}").items():
        [holder], _ = agreed([holder], None)
        places = (n for n, one in enumerate(started.travellers) if one.creature.id == holder.id and not one.role)
        if (place := next(places, None)) is None:
            raise SteelMudError(f"{holder.name} cannot be the {role}: each role needs its own member of the party.")
        started = started.with_traveller(place, role=role)
    return started
