"""The road: a click a day, with the odds of the rest of the way beside it."""

from collections.abc import Callable
from typing import Any

from attrs import evolve
from markupsafe import Markup

from steelmud_kit.bestiary import foe
from steelmud_kit.campaign import calendar
from steelmud_kit.campaign.road import JOURNEY, Road, example_journey, up_to_date, waiting_for
from steelmud_kit.display import charts
from steelmud_kit.display import road as views
from steelmud_kit.entries import whole_number
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.controls import html, labelled, row, stack
from steelmud_kit.panels.panel import styled
from steelmud_kit.panels.surface import Surface
from steelmud_kit.panels.travel_odds import Outlook
from steelmud_kit.panels.unhurried import Unhurried
from steelmud_kit.travel import Journey, Leg
from steelmud_kit.travel.market import purses
from steelmud_kit.travel.stores import animals_for
from steelmud_kit.travel.strangers import likely_foes

NEW_LEG_MILES = 24
SHARED, FREE = "shared", "free"  # who pays, where it is no one traveller


def _quietly(action: Callable[..., object]) -> Callable[..., str | None]:
    """A handler whose result is news only if it is a sentence."""
    return lambda *arguments: said if isinstance(said := action(*arguments), str) else None


class TravelPanel(Unhurried[Journey]):
    slot = JOURNEY

    def build(self) -> list[Any]:
        actions: dict[str, Callable[..., object]] = {
            "play": lambda in_camp: self.road.begin_day(in_camp=in_camp),
            "travel_on": self._travel_on,
            "answer": lambda form: self.road.answer(form["dice"]),
            "roll": lambda: self.road.answer(),
            "agree": lambda yes: self.road.answer(yes),
            "back": lambda: self.road.step_back(),
            "rolling": lambda place, real: self.road.rolling(place, real),
            "halt": lambda: self.road.halt(),
            "again": lambda: self.road.abandon(),
            "undo": self._undo,
            "fight": self._fight,
            "let_pass": lambda: self.road.let_pass(),
            "plan": lambda field, value: self.road.replan(**{field: value}),
            "order": self._order,
            "overrule": self._overrule,
            "price": lambda typed: self.campaign.set_rules(supply_price=typed),
            "reroute": self._reroute,
            "add_leg": self._add_leg,
            "drop_leg": self._drop_leg,
            "supply": lambda typed: self.road.change("the Supply", lambda trip: trip.with_supply(typed)),
            "alter": lambda place, field, value: self._alter(f"the {field}", place, **{field: value}),
            "provide": self._provide,
            "dismiss": lambda place: self.road.change("the party", lambda trip: trip.without(place)),
            "join": self._join,
            "best_roles": lambda: self.road.change("the roles", Journey.with_best_roles),
            "payer": lambda key: setattr(self, "payer", key),
            "buy_supply": lambda form: self._buy({"Supply": form["count"]}),
            "buy_mule": lambda: self._buy({"Mule": 1}),
            "buy_for": lambda place, ware: self._buy({ware: 1}, place),
            "stock": self._stock,
        }
        handlers = {name: _quietly(action) for name, action in actions.items()}
        self.payer = SHARED
        self.board, self.party = Surface(self, handlers), Surface(self, handlers)
        self.log = styled(Surface(self, {}), "sheet rd-log")
        self.chart, self.states = Chart("Supply at the end of each day"), Chart("Each traveller's state, day by day")
        self.outlook = Outlook(self, handlers, self.chart)
        titles = (
            ("Supply", "with the likely range ahead"),
            ("The travellers", "HP, with the worst of Exhaustion, Frostbite and Heatstroke"),
        )
        supply, states = (html(value=f"<h4>{title} <small>{more}</small></h4>") for title, more in titles)
        return [
            self.board,
            row(self.log, self.outlook.surface, classes="columns rd-pair"),
            row(
                stack(supply, self.chart, classes="sheet"),
                stack(states, self.states, classes="sheet"),
                classes="columns rd-pair",
            ),
            self.party,
        ]

    def example(self) -> Journey:
        return example_journey(self.rules)

    def look(self) -> object:
        self.road, self.date = Road(self.campaign), calendar.today(self.campaign)
        self.survivors = self.campaign.survivors()
        self.encounters = self.campaign.encounters if self.saved.value and self.saved.value.meeting else []
        return self.survivors, list(self.campaign.party()), self.date, self.encounters

    def paint(self) -> None:
        trip = self.state = up_to_date(self.campaign, self.state)
        plan, (prompt, so_far), held = trip.plan, waiting_for(trip), purses(trip)
        board = views.part(
            "board",
            trip,
            scene=Markup(views.scene(trip)),
            cautions=views.cautions(trip),
            undoes=self.saved.undoes,
            date=self.date,
            prompt=prompt,
            so_far=so_far,
            likely=likely_foes(trip.meeting.terrain, trip.bearers) if trip.meeting else {},
            encounters=self.encounters,
        )
        along = {one.id for one in trip.party}
        party = views.part(
            "party",
            trip,
            suggested=[one.role for one in trip.with_best_roles().travellers],
            others=labelled({k: one for k, one in self.survivors.items() if k not in along and not one.toll.dead}),
            purses=held,
            payer=self.payer,
            payers=[
                (SHARED, "The party"),
                *((trip.party[n].id, trip.names[n]) for n in held),
                (FREE, "Nobody: a gift"),
            ],
            loads=views.loads(trip),
            dcs=plan.table_dcs(trip.leg, plan.season, plan.weather or "Clear", trip.bearers),
        )
        self.board.show(board)
        self.log.show(views.days(trip))
        self.party.show(party)
        self.states.figure = charts.travellers(trip, charts.THEMED)
        self.outlook.draw(trip)

    def _undo(self) -> None:
        self.road.undo()

    def _travel_on(self) -> str:
        trip = self.road.travel_on()
        days, why = len(trip.days) - len(self.state.days), trip.days[-1].decisions
        return " ".join([f"{days} day{'s pass' if days > 1 else ' passes'}.", *why[:3]])

    def _fight(self, form: dict[str, str]) -> str | None:
        count, _, name = form["foes"].partition(" ")
        if count == "saved":
            self.road.fight(name)
        else:
            self.road.fight([foe(name)] * whole_number(count, "The number of foes", 1, MOST_ON_A_SIDE))
        if not self.desk.turn_to:
            return "It is set out in the fight panel."
        self.desk.turn_to("Fight")
        return None

    def _order(self, need: int, order: str) -> None:
        self.road.replan(orders=[order if place == need else old for place, old in enumerate(self.state.plan.orders)])

    def _overrule(self, task: str, typed: str) -> None:
        self.road.replan(
            dcs={name: dc for name, dc in {**self.state.plan.dcs, task: typed.strip()}.items() if dc != ""}
        )

    def _reroute(self, place: int, field: str, value: Any) -> None:
        route = self.state.plan.route
        self.road.replan(route=[evolve(leg, **{field: value}) if n == place else leg for n, leg in enumerate(route)])

    def _drop_leg(self, place: int) -> None:
        self.road.replan(route=[leg for number, leg in enumerate(self.state.plan.route) if number != place])

    def _add_leg(self) -> None:
        route = self.state.plan.route
        self.road.replan(route=[*route, Leg(f"Stop {len(route) + 1}", NEW_LEG_MILES, route[-1].terrain)])

    def _alter(self, label: str, place: int, **changes: Any) -> None:
        self.road.change(label, lambda trip: trip.with_traveller(place, **changes))

    def _provide(self, place: int, need: int, sides: str) -> None:
        one = self.state.travellers[self.state.place_of(place)]
        self._alter("the Provision", place, provisions=one.with_provision(need, int(sides)).provisions)

    def _join(self, key: str) -> None:
        if key in self.survivors:
            self.road.change("the party", lambda trip: trip.joined_by(self.survivors[key]))

    def _buy(self, wares: dict[str, int | str], who: int | None = None) -> None:
        payer = next((one for one in self.state.party if one.id == self.payer), None)
        self.road.buy_all(wares, who=who, payer=payer, free=self.payer == FREE)

    def _stock(self, supply: int) -> None:
        """Up to this much, so that a second click buys nothing."""
        wanted = {"Supply": supply - self.state.supply, "Mule": animals_for(supply, self.state.capacity)}
        self._buy({ware: count for ware, count in wanted.items() if count > 0})
