"""A journey as a value: playing a day returns the journey that follows it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from attrs import evolve, field, frozen
lazy import pandas as pd

from steelmud_kit.combat.muster import numbered
from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.entries import of_kind, revised, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.switches import announce
from steelmud_kit.survivors import Survivor
from steelmud_kit.travel import days
from steelmud_kit.travel.moments import SURVEYED, Packs, Survey
from steelmud_kit.travel.outing import Outing, Walker
from steelmud_kit.travel.party import MOST_TRAVELLERS, Traveller, with_best_roles
from steelmud_kit.travel.plan import MOST_SUPPLY, Plan
from steelmud_kit.travel.record import Day, Health, Meeting
from steelmud_kit.travel.route import Leg, leg_at
from steelmud_kit.travel.stores import Stores, capacity, packs

LONGEST_STRETCH = 30  # days that travelling on plays at once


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
    turns_in: int = 0  # days until the next season; 0 if it is not to turn
    # What a campaign keeps with it:
    behind: tuple[str, ...] = ()  # the ids of those of its party who do not set out
    halted: bool = False  # the travellers are spending days in a settlement
    faced: int = 0  # the last day whose danger has been fought or let pass
    rolling: tuple[str, ...] = ()  # the ids of those who roll real dice, and "" for the GM
    answers: tuple[int | bool | None, ...] | None = None  # to a day that is waiting for real dice
    camping: bool = False  # that day is one of rest

    @property
    def rules(self) -> Rules:
        return self.travellers[0].creature.rules

    @property
    def names(self) -> list[str]:
        return numbered([one.creature.name for one in self.travellers])

    @cached_property
    def bodies(self) -> list[Fighter]:
        """One for each traveller. Copy one before playing with it."""
        return [one.body(name) for one, name in zip(self.travellers, self.names, strict=True)]

    @property
    def party(self) -> list[Creature]:
        """The travellers' creatures. A survivor bears all that the road has done to them."""
        return [one.creature for one in self.travellers]

    @property
    def health(self) -> tuple[Health, ...]:
        pairs = zip(self.travellers, self.bodies, strict=True)
        return tuple(Health(body.name, body.hp, one.exhaustion, one.frostbite, one.heatstroke) for one, body in pairs)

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
    def meeting(self) -> Meeting | None:
        """The last day's danger, until it is fought or let pass."""
        return self.days[-1].meeting if len(self.days) > self.faced else None

    @property
    def animals(self) -> int:
        """The pack animals, with each Mule on a traveller's sheet."""
        return self.plan.mules + sum(one.mules for one in self.travellers)

    @cached_property
    def packs(self) -> Packs:
        return packs(
            [body for body in self.bodies if body.state == UP and not body.status.helpless], self.animals, self.rules
        )

    @property
    def bearers(self) -> int:
        return len(self.packs.bearers)

    @cached_property
    def survey(self) -> Survey:
        """How the optional rules that are on would have the route shown."""
        announce(self.rules, SURVEYED, survey := Survey(self.party))
        return survey

    @property
    def parts_left(self) -> int:
        """Of those into which the survey cuts the route. One that is half crossed still counts."""
        parts, start, left = self.survey.parts, 0, 0
        for leg in self.plan.route:
            crossed = round(parts(leg) * max(0, self.mile - start) / leg.miles, 4)
            start, left = start + leg.miles, left + max(0, parts(leg) - int(crossed))
        return left

    @cached_property
    def capacity(self) -> int:
        """The Supply that the party can carry at its full pace."""
        return capacity(self.packs, self.plan.baggage)

    def replanned(self, **changes: Any) -> Journey:
        """With another route, season, pace, weather, number of mules, baggage, orders or DCs from here on."""
        return evolve(self, plan=revised(self.plan, "part of a plan", changes))

    def with_supply(self, supply: int | str) -> Journey:
        return evolve(self, supply=supply)

    def place_of(self, place: int) -> int:
        return whole_number(place, "A traveller's place in the party", 0, len(self.travellers) - 1)

    def with_traveller(self, place: int, **changes: Any) -> Journey:
        """With one traveller changed. Whoever held their new role takes their old one."""
        place = self.place_of(place)
        old, new = self.travellers[place], revised(self.travellers[place], "detail of a traveller", changes).marked()
        others = [evolve(one, role=old.role) if one.role and one.role == new.role else one for one in self.travellers]
        return evolve(self, travellers=(*others[:place], new, *others[place + 1 :]))

    def with_best_roles(self) -> Journey:
        """With the roles handed out so that their bonuses add up to the most."""
        return evolve(self, travellers=with_best_roles(self.travellers))

    def joined_by(self, creatures: Creature | Iterable[Creature]) -> Journey:
        joining, _ = agreed(several(creatures), self.rules)
        if twice := [
            one for one in joining if isinstance(one.build, Survivor) and one.id in {c.id for c in self.party}
        ]:
            raise SteelMudError(f"{twice[0].name} is on this journey already.")
        behind = tuple(key for key in self.behind if key not in {one.id for one in joining})
        return evolve(self, travellers=(*self.travellers, *map(Traveller.of, joining)), behind=behind)

    def without(self, place: int) -> Journey:
        """With one traveller left behind."""
        place, party = self.place_of(place), self.travellers
        behind = (*self.behind, party[place].creature.id)
        return evolve(self, travellers=(*party[:place], *party[place + 1 :]), behind=behind)

    def afresh(self) -> Journey:
        """The living, as they are, with the same plan and packs at the start of the road, and new dice."""
        party = [one for one in self.travellers if not one.dead] or self.travellers
        return Journey(
            plan=self.plan, travellers=party, supply=self.supply, seed=chosen_seed(None), rolling=self.rolling
        )

    def outing(self, dice: Source, log: list[Note] | None = None) -> Outing:
        """The party, ready to play days."""
        return Outing(
            scene=Everyday(dice, self.rules, log),
            plan=self.plan,
            walkers=[Walker.of(one, body.copy()) for one, body in zip(self.travellers, self.bodies, strict=True)],
            stores=Stores(self.supply, self.capacity),
            animals=self.animals,
            mile=self.mile,
            day=len(self.days),
            season=self.plan.season,
            turns_in=self.turns_in,
        )

    def must_go_on(self) -> None:
        if self.over:
            why = "The party has arrived" if self.arrived else "Nobody is left alive"
            raise IllegalActionError(f"{why}. Start a new journey, or undo a day.")

    def own_dice(self) -> Source:
        """The toolkit's dice for the next day."""
        return chosen_dice(None, self.seed, len(self.days) + 1)

    def play_day(self, *, in_camp: bool = False, dice: Source | None = None, log: list[Note] | None = None) -> Journey:
        """Play one day's march and its camp or, `in_camp`, a day of rest. `log` is given each roll as it is made."""
        self.must_go_on()
        notes, in_camp = [] if log is None else log, yes_or_no(in_camp, "in_camp")
        outing = self.outing(self.own_dice() if dice is None else chosen_dice(dice), notes)
        days.play(outing, in_camp)
        after = evolve(
            self,
            plan=self.plan if outing.season == self.plan.season else evolve(self.plan, season=outing.season),
            travellers=[one.traveller() for one in outing.walkers],
            supply=outing.stores.supply,
            mile=outing.mile,
            turns_in=outing.turns_in,
            halted=False,
            answers=None,
            camping=False,
        )
        day = Day(
            number=outing.day,
            weather=outing.ground.weather.name,
            toward=self.leg.to,
            miles=round(outing.mile - self.mile, 6),
            supply_before=self.supply,
            supply=after.supply,
            events=tuple(outing.events),
            camp=outing.nights,
            notes=tuple(notes),
            in_camp=in_camp,
            roof=outing.roof,
            meeting=outing.meeting,
            morning=self.health,
            health=after.health,
        )
        return evolve(after, days=(*self.days, day))

    @property
    def wants_a_decision(self) -> bool:
        return self.over or bool(self.days and self.days[-1].decisions)

    def travel_on(self, *, dice: Source | None = None) -> Journey:
        """Play days until one needs a decision, or for a month at most."""
        trip = self
        for _ in range(LONGEST_STRETCH):
            if (trip := trip.play_day(dice=dice)).wants_a_decision:
                break
        return trip

    def table(self) -> pd.DataFrame:
        """The days so far, a row each."""
        rows = [(day.number, day.weather, day.toward, day.miles, day.supply) for day in self.days]
        return pd.DataFrame(rows, columns=["day", "weather", "toward", "miles", "supply"]).set_index("day")

    def __repr__(self) -> str:
        return f"<Journey: {len(self.days)} days, {self.mile:g} of {self.plan.length} miles, {self.supply} Supply>"


def journey(
    party: Iterable[Creature],
    route: Sequence[Leg],
    *,
    supply: int,
    season: str = "Autumn",
    pace: str = "Normal",
    weather: str = "",
    mules: int = 0,
    baggage: int = 0,
    roles: Mapping[str, Creature] | None = None,
    orders: str | Sequence[str] = "when at risk",
    dcs: Mapping[str, int] | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Journey:
    """Set out. Unless `roles` says who holds which, the roles go to those who are best at them."""
    creatures, _ = agreed(party, rules)
    plan = Plan(
        route=route,
        season=season,
        pace=pace,
        weather=weather,
        mules=mules,
        baggage=baggage,
        orders=orders,
        dcs=dcs or {},
    )
    started = Journey(plan=plan, travellers=map(Traveller.of, creatures), supply=supply, seed=chosen_seed(seed))
    if roles is None:
        return started.with_best_roles()
    for role, holder in of_kind(roles, dict, "Roles are given like {'Navigator': maud}").items():
        [holder], _ = agreed([holder], None)
        places = (n for n, one in enumerate(started.travellers) if one.creature.id == holder.id and not one.role)
        if (place := next(places, None)) is None:
            raise SteelMudError(f"{holder.name} cannot be the {role}: each role needs its own member of the party.")
        started = started.with_traveller(place, role=role)
    return started
