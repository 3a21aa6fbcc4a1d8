"""Buying for the road, out of the travellers' purses."""

from collections.abc import Sequence
from typing import NamedTuple

from steelmud_kit.entries import choices, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, alive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors import Survivor, career
from steelmud_kit.survivors.money import coins
from steelmud_kit.survivors.shop import price_of
from steelmud_kit.travel.journeys import Journey
from steelmud_kit.travel.land import NEEDS, ROAD
from steelmud_kit.travel.party import COLD_GEAR
from steelmud_kit.travel.plan import MOST_SUPPLY

PROVISIONS = [need.provision for need in NEEDS]
WARES = choices("thing to buy for the road", ["Supply", "Mule", COLD_GEAR.name, *PROVISIONS])
MOST_MULES = 20  # in one purchase


class Payment(NamedTuple):
    payer: Creature
    copper: int


def unit_price(ware: str, rules: Rules) -> int:
    """In copper."""
    return rules.supply_price if ware == "Supply" else ROAD["provision_price"] if ware in PROVISIONS else price_of(ware)


def purses(trip: Journey) -> dict[int, int]:
    """By place in the party, the copper of each living survivor. The richest is first."""
    builds = ((place, one.creature.build) for place, one in enumerate(trip.travellers) if not one.dead)
    held = {place: build.copper for place, build in builds if isinstance(build, Survivor)}
    return dict(sorted(held.items(), key=lambda purse: -purse[1]))


def stocked(trip: Journey, ware: str, count: int | str, place: int | None) -> tuple[Journey, str, int]:
    """The journey with the goods, what they are in words, and their price. `place` is whom they are for."""
    ware = WARES[ware]
    most = {"Supply": MOST_SUPPLY, "Mule": MOST_MULES}.get(ware, 1)
    count = whole_number(count, f"The amount of {ware}", 1, most)
    price = count * unit_price(ware, trip.rules)
    if ware == "Supply":
        return trip.with_supply(trip.supply + count), f"{count} Supply", price
    if ware == "Mule":
        owner = next(iter(purses(trip)), 0) if place is None else place
        for _ in range(count):
            trip = _given(trip, owner, ware) or trip.replanned(mules=trip.plan.mules + 1)
        return trip, "a Mule" if count == 1 else f"{count} Mules", price
    if place is None:
        raise SteelMudError(f"Say which traveller the {ware} is for.")
    one, name = trip.travellers[place], trip.names[place]
    if ware == COLD_GEAR.name:
        if one.clad:
            raise SteelMudError(f"{name} has {ware} already.")
        return _given(trip, place, ware) or trip.with_traveller(place, cold_gear=True), f"{ware} for {name}", price
    need, new = PROVISIONS.index(ware), FIGURES["provision_die"]
    if one.provisions[need] >= new:
        raise SteelMudError(f"{name}'s {ware} die is a d{one.provisions[need]}, and a new one is a d{new}.")
    return trip.with_traveller(place, provisions=one.with_provision(need, new).provisions), f"{ware} for {name}", price


def _given(trip: Journey, place: int, item: str) -> Journey | None:
    """With an item on a traveller's sheet. None if they have no sheet."""
    creature = alive(trip.party[place])
    if not isinstance(creature.build, Survivor):
        return None
    return trip.with_traveller(place, creature=career(creature).give(item).creature)


def charged(trip: Journey, copper: int, payers: Sequence[int]) -> tuple[Journey, list[Payment]]:
    """Each of these purses is emptied in turn, until the price is met."""
    held, payments, owed = purses(trip), [], copper
    for place in dict.fromkeys(payers):
        if share := min(owed, held.get(place, 0)):
            payer, owed = trip.party[place], owed - share
            trip = trip.with_traveller(place, creature=payer.rebuilt(copper=held[place] - share))
            payments.append(Payment(payer, share))
    if owed:
        who = trip.names[payers[0]] if len(payers) == 1 else "the party"
        raise SteelMudError(f"That costs {coins(copper)}, and {who} is {coins(owed)} short.")
    return trip, payments
