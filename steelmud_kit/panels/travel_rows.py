"""The rows of the travel tracker: one for each traveller, and one for each leg."""

from functools import partial
from typing import TYPE_CHECKING

from steelmud_kit.display import views
from steelmud_kit.panels.controls import button, html, number, row, select, text, tick
from steelmud_kit.rules.sums import signed
from steelmud_kit.travel import Leg, Traveller
from steelmud_kit.travel.land import DANGERS, NEEDS, ROLES, TERRAINS
from steelmud_kit.travel.party import PROVISION_DICE, skill_at

if TYPE_CHECKING:
    from steelmud_kit.panels.travel import TravelPanel

DICE = [(f"d{sides}" if sides else "none", sides) for sides in PROVISION_DICE]


class TravellerRow:
    def __init__(self, panel: TravelPanel, place: int) -> None:
        self.who = html()
        self.role = select(panel, "", lambda role: panel.alter(place, "the role", role=role), classes="unlabelled")
        self.provisions = [
            select(panel, "", partial(panel.provide, place, need), DICE, "unlabelled") for need in range(len(NEEDS))
        ]
        self.cold_gear = tick(panel, "Cold gear", lambda on: panel.alter(place, "the gear", cold_gear=on))
        self.leave = button(panel, "×", partial(panel.dismiss, place), "step")
        self.widget = row(self.who, self.role, *self.provisions, self.cold_gear, self.leave, classes="grid pack")

    def draw(self, traveller: Traveller, name: str) -> None:
        self.who.value = views.traveller(traveller, name)
        roles = [(f"{role.name} {signed(skill_at(traveller.creature, role))}", role.name) for role in ROLES]
        self.role.show(traveller.role, [("No role", ""), *roles])
        self.role.widget.description = f"{name}'s role"
        for control, need, sides in zip(self.provisions, NEEDS, traveller.provisions, strict=True):
            control.show(sides)
            control.widget.description = f"{name}'s {need.provision}"
        self.cold_gear.show(traveller.cold_gear)
        self.leave.tooltip = f"Leave {name} behind"


class LegRow:
    def __init__(self, panel: TravelPanel, place: int) -> None:
        def change(field: str) -> partial[None]:
            return partial(panel.reroute, place, field)

        leg = f"Leg {place + 1}"
        self.controls = {
            "to": text(panel, f"{leg} goes to", change("to"), "unlabelled"),
            "miles": number(panel, f"{leg} miles", change("miles"), "unlabelled"),
            "terrain": select(panel, f"{leg} terrain", change("terrain"), [r.name for r in TERRAINS], "unlabelled"),
            "danger": select(panel, f"{leg} danger", change("danger"), [r.name for r in DANGERS], "unlabelled"),
            "road": tick(panel, "Road", change("road")),
            "inn": tick(panel, "Inn", change("inn"), "The party stops here, and sleeps warm and fed"),
        }
        self.drop = button(panel, "×", partial(panel.drop_leg, place), "step")
        self.drop.tooltip = f"Remove leg {place + 1}"
        self.widget = row(*self.controls.values(), self.drop, classes="grid leg")

    def draw(self, leg: Leg) -> None:
        for field, control in self.controls.items():
            control.show(getattr(leg, field))
