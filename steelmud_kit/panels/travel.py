"""The travel and supply tracker: a click a day."""

from functools import partial
from typing import Any

from attrs import evolve

from steelmud_kit.campaign.prep import JOURNEY, example_journey
from steelmud_kit.display import charts, views
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.controls import (
    Fold,
    Rows,
    button,
    heading,
    html,
    labelled,
    number,
    row,
    select,
    stack,
)
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel, flag, styled
from steelmud_kit.panels.travel_rows import LegRow, TravellerRow
from steelmud_kit.travel import Journey, Leg, Traveller
from steelmud_kit.travel.land import NEEDS, PACES, SEASONS, TASKS, WEATHERS
from steelmud_kit.travel.party import with_best_roles
from steelmud_kit.travel.plan import ORDERS

NEW_LEG_MILES = 24


class TravelPanel(Panel[Journey]):
    slot = JOURNEY

    def build(self) -> list[Any]:
        self.road, self.log = html("sheet"), html("sheet scroll")
        self.chart = Chart("Supply at the end of each day")
        self.play = button(self, "Play", self._play, "main")
        self.again = button(self, "New journey", lambda: self.save("the new journey", self.state.afresh()))
        self.supply = number(self, "Supply", lambda amount: self.save("the Supply", evolve(self.state, supply=amount)))
        self.plan = {
            "pace": select(
                self,
                "Pace",
                partial(self._plan, "pace"),
                [(f"{p.name}, {p.miles} miles", p.name) for p in PACES],
            ),
            "season": select(self, "Season", partial(self._plan, "season"), [one.name for one in SEASONS]),
            "weather": select(
                self,
                "Weather",
                partial(self._plan, "weather"),
                [("Rolled", ""), *((w.name, w.name) for w in WEATHERS)],
            ),
            "mules": number(self, "Pack animals", partial(self._plan, "mules")),
        }
        self.travellers, self.legs = Rows(partial(TravellerRow, self)), Rows(partial(LegRow, self))
        self.join = select(self, "Another traveller", self._join)
        self.best_roles = button(self, "Give out the best roles", self._best_roles)
        self.add_leg = button(self, "Add a leg", self._add_leg)
        self.orders = [
            select(self, f"Spend Supply on {need.name}", partial(self._order, place), ORDERS)
            for place, need in enumerate(NEEDS)
        ]
        self.dcs = {task: number(self, f"{task} DC", partial(self._overrule, task)) for task in TASKS}
        self.house_rules = HouseRules(self, "supply_price")
        pack_heads = html(
            value=fill("heads", kind="pack", heads=["Traveller", "Role", *(need.provision for need in NEEDS)])
        )
        leg_heads = html(value=fill("heads", kind="leg", heads=["To", "Miles", "Terrain", "Danger"]))
        return [
            self.road,
            row(self.play, self.undo, self.again, styled(row(*self.plan.values(), self.supply), "push")),
            row(self.log, stack(heading("Supply"), self.chart, classes="sheet"), classes="columns narrow-last"),
            stack(
                heading("The party"),
                pack_heads,
                self.travellers,
                row(self.join, self.best_roles),
                classes="sheet",
            ),
            stack(heading("The route"), leg_heads, self.legs, row(self.add_leg), classes="sheet"),
            Fold(
                "Standing orders and DCs",
                row(*self.orders, self.house_rules),
                row(*self.dcs.values()),
                html(value=fill("orders")),
            ).widget,
        ]

    def example(self) -> Journey:
        return example_journey(self.rules)

    def look(self) -> object:
        self.survivors = self.campaign.survivors()
        return self.survivors

    def draw(self) -> None:
        trip, plan = self.state, self.state.plan
        self.road.value, self.log.value = views.road(trip), views.days(trip)
        self.chart.figure = charts.supply(trip, charts.THEMED)
        self.play.disabled = trip.over
        self.play.description = "The journey is over" if trip.over else f"Play day {len(trip.days) + 1}"
        self.again.disabled = not trip.days
        self.supply.show(trip.supply)
        for field, control in self.plan.items():
            control.show(getattr(plan, field))
        for line, one, name in zip(self.travellers.fit(len(trip.travellers)), trip.travellers, trip.names, strict=True):
            line.draw(one, name)
        for leg_row, leg in zip(self.legs.fit(len(plan.route)), plan.route, strict=True):
            leg_row.draw(leg)
        along = {one.creature.id for one in trip.travellers}
        others = [(name, one) for one, name in labelled(self.survivors).items() if one not in along]
        self.join.show("", [("Choose…", ""), *others])
        flag(self.join.widget, "hidden", not others)
        for control, order in zip(self.orders, plan.orders, strict=True):
            control.show(order)
        for task, dc in plan.table_dcs(trip.leg, plan.weather or "Clear").items():
            self.dcs[task].show(plan.dcs.get(task, ""))
            self.dcs[task].widget.placeholder = str(dc)
        self.house_rules.draw()

    def _play(self) -> None:
        self.save(f"day {len(self.state.days) + 1}", self.state.play_day())

    def _plan(self, field: str, value: object) -> None:
        self.save(f"the {field}".replace("dcs", "DC"), self.state.replanned(**{field: value}))

    def _order(self, need: int, order: str) -> None:
        self._plan("orders", [order if place == need else old for place, old in enumerate(self.state.plan.orders)])

    def _overrule(self, task: str, typed: str) -> None:
        self._plan("dcs", {name: dc for name, dc in {**self.state.plan.dcs, task: typed.strip()}.items() if dc != ""})

    def reroute(self, place: int, field: str, value: Any) -> None:
        route = list(self.state.plan.route)
        route[place] = evolve(route[place], **{field: value})
        self._plan("route", route)

    def drop_leg(self, place: int) -> None:
        self._plan("route", [leg for number, leg in enumerate(self.state.plan.route) if number != place])

    def _add_leg(self) -> None:
        route = self.state.plan.route
        self._plan("route", [*route, Leg(f"Stop {len(route) + 1}", NEW_LEG_MILES, route[-1].terrain)])

    def alter(self, place: int, label: str, **changes: Any) -> None:
        self.save(label, self.state.with_traveller(place, **changes))

    def provide(self, place: int, need: int, sides: int) -> None:
        self.alter(
            place,
            "the Provision",
            provisions=self.state.travellers[place].with_provision(need, sides).provisions,
        )

    def dismiss(self, place: int) -> None:
        self._party([one for number, one in enumerate(self.state.travellers) if number != place])

    def _join(self, survivor: str) -> None:
        if survivor:
            self._party([*self.state.travellers, Traveller.of(self.survivors[survivor])])

    def _best_roles(self) -> None:
        self._party(with_best_roles(self.state.travellers))

    def _party(self, travellers: list[Traveller] | tuple[Traveller, ...]) -> None:
        self.save("the party", evolve(self.state, travellers=travellers))
