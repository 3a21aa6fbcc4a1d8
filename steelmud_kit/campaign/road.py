"""The campaign's journey. Its days are the calendar's, and its travellers are the survivors themselves."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.campaign.journal import Entry, record
from steelmud_kit.campaign.keeper import Edit
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.combat.field import APART
from steelmud_kit.dice import Source
from steelmud_kit.entries import listed, of_kind, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.forecasts import Matchup
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors import Survivor, ready_made
from steelmud_kit.survivors.money import coins
from steelmud_kit.tracker import Tracker
from steelmud_kit.tracker.table_dice import Prompt, TableDice, Waiting
from steelmud_kit.tracker.trackers import tracker_of
from steelmud_kit.travel import Journey, Leg, Traveller, journey, market
from steelmud_kit.travel.journeys import LONGEST_STRETCH
from steelmud_kit.travel.land import GM
from steelmud_kit.travel.party import MOST_TRAVELLERS
lazy from steelmud_kit.campaign import calendar

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

JOURNEY = Slot("journey", Journey, "the journey", log="days")
TOPIC = "The road"
MOST_DAYS = 365  # in one call

Who = Creature | int  # a traveller, or their place in the party


def example_journey(rules: Rules) -> Journey:
    route = [
        Leg("Edgecombe", 40, "Farmland", road=True, inn=True),
        Leg("Whitewater Ford", 55, "Forest", danger="Uneasy"),
        Leg("Thornby Lists", 50, "Hills", danger="Uneasy"),
    ]
    return journey(ready_made(rules=rules), route, supply=20)


def on_the_road(campaign: Campaign) -> frozenset[str]:
    """The ids of those on a journey that has begun, and has neither ended nor halted."""
    trip = campaign.read(JOURNEY).value
    if not trip or not trip.days or trip.halted or trip.arrived:
        return frozenset()
    survivors = campaign.survivors()
    return frozenset(one.id for one in trip.party if one.id in survivors and not survivors[one.id].toll.dead)


def up_to_date(campaign: Campaign, trip: Journey) -> Journey:
    """In the calendar's season, with the survivors as they now are. Until it begins, it takes the whole party."""
    survivors, date = campaign.survivors(), calendar.today(campaign)
    party = [
        one if survivors.get(one.creature.id, one.creature) == one.creature else one.being(survivors[one.creature.id])
        for one in trip.travellers
    ]
    now = evolve(trip, travellers=party, turns_in=date.turns_in)
    if not trip.days:
        ready, along = campaign.party(), {one.id for one in trip.party}
        kept = [one for one in party if one.creature.id in ready or not isinstance(one.creature.build, Survivor)]
        new = [Traveller.of(one) for key, one in ready.items() if key not in along and key not in trip.behind]
        if (kept or new) and (new or len(kept) < len(party)):
            now = evolve(now, travellers=[*kept, *new][:MOST_TRAVELLERS]).with_best_roles()
    elif left := [one for one in party if one.creature.id in survivors or not isinstance(one.creature.build, Survivor)]:
        now = evolve(now, travellers=left)  # without any who have retired, or been removed
    return now if now.plan.season == date.season else now.replanned(season=date.season)


class Road:
    """The campaign's journey, as it was when this was made. A change is refused if another page has made one since."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.seen = campaign.read(JOURNEY)

    def __repr__(self) -> str:
        return f"<Road of {self.campaign!r}>"

    @property
    def journey(self) -> Journey:
        return up_to_date(self.campaign, self.seen.value or example_journey(self.campaign.rules_now()))

    @contextmanager
    def _edit(self, label: str) -> Iterator[Edit]:
        with self.campaign.together():
            with self.campaign.edit(label) as edit:
                yield edit
            saved = self.campaign.read(JOURNEY)
        self.seen = saved

    def change(self, label: str, change: Callable[[Journey], Journey]) -> Journey:
        """Make any change but a day's. One that is waiting for dice starts again. Survivors' sheets follow."""
        with self._edit(label) as edit:
            before = self.journey
            if (after := change(before)) != before:
                edit.put(self.seen, evolve(after, answers=None))
                survivors = self.campaign.survivors()
                for one in after.party:
                    if survivors.get(one.id, one) != one:
                        self.campaign.replace(survivors[one.id], one)
                if after.plan.season != before.plan.season:
                    calendar.set_season(self.campaign, after.plan.season)
        return self.journey

    def replan(self, **changes: Any) -> Journey:
        """As `Journey.replanned`. A change of season is the calendar's too."""
        return self.change(f"the {listed(changes)}".replace("dcs", "DC"), lambda trip: trip.replanned(**changes))

    def plan(self, trip: Journey) -> Journey:
        """Take up this journey in place of the last, in the calendar's season. Its survivors join the campaign."""
        of_kind(trip, Journey, "Give what journey() returned")
        with self._edit("the new journey") as edit:
            rules, known = self.campaign.rules_now(), self.campaign.survivors()
            party = [evolve(one, creature=one.creature.under(rules)) for one in trip.travellers]
            theirs = [one for one in trip.party if isinstance(one.build, Survivor)]
            if len({one.id for one in theirs}) < len(theirs):
                raise SteelMudError("Someone is listed twice in the party.")
            if newcomers := [one for one in theirs if one.id not in known]:
                self.campaign.add(newcomers)
            if examples := [known[one.id] for one in theirs if one.id in known and one.id not in self.campaign.party()]:
                self.campaign.add(examples)
            behind = tuple(key for key in self.campaign.party() if key not in {one.id for one in theirs})
            edit.put(self.seen, up_to_date(self.campaign, evolve(trip, travellers=party, behind=behind)))
        return self.journey

    def halt(self) -> Journey:
        """Stop in a settlement, so that days can pass in town. The next day that is played sets out again."""
        self.journey.must_go_on()
        return self.change("the halt", lambda trip: evolve(trip, halted=bool(trip.days)))

    def abandon(self) -> Journey:
        """End the journey where it is. The route and the packs are kept for the next."""
        return self.change("the new journey", Journey.afresh)

    def undo(self) -> Journey:
        """Take back the last change, with all that it did to the survivors and the calendar."""
        with self._edit(f"undo {self.seen.undoes}") as edit:
            edit.undo_whole(self.seen)
        return self.journey

    def travel(self, days: int = 1, *, in_camp: bool = False, dice: Source | None = None) -> Journey:
        """Play this many days, or up to the journey's end, all or none."""
        return self._play(whole_number(days, "The number of days", 1, MOST_DAYS), in_camp, dice, False)

    def travel_on(self, *, dice: Source | None = None) -> Journey:
        """Play days until one needs a decision, or for a month at most."""
        return self._play(LONGEST_STRETCH, False, dice, True)

    def _play(self, days: int, in_camp: bool, dice: Source | None, wary: bool) -> Journey:
        seen = self.seen
        try:
            with self.campaign.together():
                for _ in range(days):
                    trip = self.journey.play_day(in_camp=in_camp, dice=dice)
                    self._end_day(trip)
                    if trip.over or (wary and trip.wants_a_decision):
                        break
        except BaseException:
            self.seen = seen
            raise
        return self.journey

    def _end_day(self, trip: Journey) -> None:
        day = trip.days[-1]
        way = "Rested in camp" if day.in_camp else f"{round(day.miles, 1):g} miles toward {day.toward}"
        lines = [f"{day.weather}. {way}, with {day.supply} Supply left.", *day.decisions]
        with self._edit(f"day {day.number}") as edit:
            edit.put(self.seen, trip, typing=bool(self.seen.value and self.seen.value.answers is not None))
            dead = {one.id for one in self.campaign.survivors().values() if one.toll.dead}
            away = [one for one in trip.party if isinstance(one.build, Survivor) and one.id not in dead]
            calendar.pass_day(self.campaign, away, [Entry(TOPIC, line) for line in lines], day.roof)

    def rolling(self, who: Who | None, real: bool = True) -> Journey:
        """Have a traveller's dice, or with None the GM's, asked for and typed in."""

        def changed(trip: Journey) -> Journey:
            key = "" if who is None else trip.party[self._place(trip, who)].id
            others = [one for one in trip.rolling if one != key]
            return evolve(trip, rolling=(*others, key) if yes_or_no(real, "Real dice") else tuple(others))

        return self.change("a change of dice", changed)

    def begin_day(self, *, in_camp: bool = False) -> Journey:
        """Play a day as far as its first roll of real dice, if it has any."""
        return self._resume(evolve(self.journey, answers=(), camping=yes_or_no(in_camp, "in_camp")))

    @property
    def prompt(self) -> Prompt | None:
        """The roll or the choice that the day is waiting for."""
        return waiting_for(self.journey)[0]

    def answer(self, typed: object = None) -> Journey:
        """Give what the dice show, or a yes or no. With nothing, the toolkit rolls that one."""
        trip = self.journey
        if trip.answers is None:
            raise IllegalActionError("No roll is being waited for.")
        outcome = with_real_dice(trip, [])
        if isinstance(outcome, Waiting):
            trip = evolve(trip, answers=(*trip.answers[: outcome.answered], outcome.prompt.read(typed)))
        return self._resume(trip)

    def step_back(self) -> Journey:
        """Take back the last answer or, before the first, the start of the day."""
        trip = self.journey
        if trip.answers is None:
            raise IllegalActionError("No roll is being waited for.")
        if not trip.answers:
            return self.undo()
        return self._resume(evolve(trip, answers=trip.answers[:-1]))

    def _resume(self, trip: Journey) -> Journey:
        if isinstance(outcome := with_real_dice(trip, []), Journey):
            self._end_day(outcome)
        else:
            with self._edit(f"day {len(trip.days) + 1}") as edit:
                edit.put(self.seen, trip, typing=bool(self.seen.value and self.seen.value.answers is not None))
        return self.journey

    def buy(
        self, ware: str, count: int | str = 1, *, who: Who | None = None, payer: Who | None = None, free: bool = False
    ) -> Journey:
        """Supply, a Mule or, for `who`, Cold-Weather Gear, Rations, Kindling or Tents.

        With no `payer`, it comes from the purse of `who`, and then from the richest in turn.
        """
        return self.buy_all({ware: count}, who=who, payer=payer, free=free)

    def buy_all(
        self, wares: Mapping[str, int | str], *, who: Who | None = None, payer: Who | None = None, free: bool = False
    ) -> Journey:
        """Several purchases, all or none."""

        def bought(trip: Journey) -> Journey:
            paying = None if payer is None else self._place(trip, payer)
            place = None if who is None else self._place(trip, who)
            goods: list[str] = []
            copper = 0
            for ware, count in wares.items():
                owner = paying if place is None and market.WARES[ware] == "Mule" else place
                trip, words, price = market.stocked(trip, ware, count, owner)
                goods, copper = [*goods, words], copper + price
            if yes_or_no(free, "free"):
                return trip
            payers = [one for one in (place, *market.purses(trip)) if one is not None] if paying is None else [paying]
            trip, payments = market.charged(trip, copper, payers)
            for one, share in payments:
                if one.id not in self.campaign.survivors():
                    raise IllegalActionError(f"{one.name} has left the party, and cannot pay.")
                said = f"{one.name} pays {coins(share)} {'for' if share == copper else 'toward'} {listed(goods)}."
                record(self.campaign, Entry(TOPIC, said, one.id, -share))
            return trip

        return self.change("the purchase", bought)

    @staticmethod
    def _place(trip: Journey, who: Who) -> int:
        if not isinstance(who, Creature):
            return trip.place_of(who)
        if who.id not in (ids := [one.id for one in trip.party]):
            raise SteelMudError(f"{who.name} is not on this journey.")
        return ids.index(who.id)

    def let_pass(self) -> Journey:
        """Settle the last day's danger without a fight."""
        return self.change("the parting", lambda trip: evolve(trip, faced=len(trip.days)))

    def fight(self, foes: str | Creature | Iterable[Creature]) -> Tracker:
        """Open the last day's danger as the campaign's fight, against these foes or a saved encounter's."""
        with self._edit("the fight") as edit:
            trip = self.journey
            if not (meeting := trip.meeting):
                raise IllegalActionError("There is no danger on the road to fight.")
            living = [body for body in trip.bodies if body.state == UP]
            party = [body.creature for body in living if not body.status.helpless] or [b.creature for b in living]
            keywords = self.campaign.encounter(foes) if isinstance(foes, str) else {"foes": several(foes)}
            keywords |= {"party": party, "distance": max(APART, meeting.distance), "surprised": meeting.surprised}
            matchup = Matchup.of(**keywords | {"rules": self.campaign.rules_now()})
            fight = tracker_of(matchup, f"On the road to {trip.days[-1].toward}")
            typed = tuple(place for place, one in enumerate(party) if one.id in trip.rolling)
            edit.put(self.seen, evolve(trip, faced=len(trip.days)))
            return self.campaign.keep(evolve(fight, typed=typed))


def waiting_for(trip: Journey) -> tuple[Prompt | None, list[Note]]:
    """The roll that a day has stopped at, and those before it."""
    notes: list[Note] = []
    outcome = None if trip.answers is None or trip.over else with_real_dice(trip, notes)
    return outcome.prompt if isinstance(outcome, Waiting) else None, notes


def with_real_dice(trip: Journey, notes: list[Note]) -> Journey | Waiting:
    """The day that is in hand, played as far as its answers go."""
    dice = TableDice(trip.own_dice(), trip.answers or ())
    names = {name for one, name in zip(trip.party, trip.names, strict=True) if one.id in trip.rolling}
    dice.rolling, dice.choosing, dice.log = names | ({GM} if "" in trip.rolling else set()), names, notes
    try:
        after = trip.play_day(in_camp=trip.camping, dice=dice, log=notes)
    except Waiting as waiting:
        return waiting
    return evolve(after, days=(*trip.days, evolve(after.days[-1], notes=dice.notes())))
