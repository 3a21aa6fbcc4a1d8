"""What gear costs, fetches and takes to mend, and what becomes of a survivor's other gear when it comes or goes."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from attrs import evolve

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, Toll
from steelmud_kit.rules.gear import (
    ARMOUR,
    GEAR,
    GOODS,
    HEALERS_KIT,
    MOUNTS,
    QUIVER,
    SHIELDS,
    VIALS,
    WEAPONS,
    Armour,
    Good,
    Item,
    Shield,
    Weapon,
    uses_of,
)
from steelmud_kit.rules.rests import craft_of
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors.build import MOST_ITEMS, Survivor, place_of
from steelmud_kit.survivors.money import SILVER, TRADE

AISLES: dict[str, list[Item]] = {
    "Melee": [row for row in WEAPONS if row.reach],
    "Ranged": [*(row for row in WEAPONS if not row.reach), QUIVER],
    "Armour": [*ARMOUR, *SHIELDS],
    "Goods": [*GOODS],
    "Vials": [*VIALS],
    "Mounts": [*MOUNTS],
}
COUNTED = {QUIVER.name: "shots", HEALERS_KIT.name: "kit_uses"}  # the field of a Toll that counts what is gone


class Repair(NamedTuple):
    copper: int
    smith: str = ""  # who makes it cheaper, and by what craft


def trade_name(item: Item) -> str:
    """The one name that a row such as "Heater / Round Shield" is sold under."""
    first = item.names()[len(item.also)]
    return next((name for name in item.also if name.startswith(f"{first} ")), first)


def price_of(name: str) -> int:
    """In copper. What has no printed price is worth nothing here."""
    return (GEAR[name].cost_sp or 0) * SILVER


def displaced(gear: Iterable[str], name: str) -> str:
    """What is worn where this item goes. Blank if the place is free, or it needs none."""
    place = place_of(GEAR[name])
    return next((held for held in gear if place and place_of(GEAR[held]) == place), "")


def carried(build: Survivor, name: str) -> str:
    """The name under which a survivor carries an item."""
    spelled = GEAR.spelling(name)
    alike = [held for held in build.gear if GEAR[held] is GEAR[name]]
    if not alike:
        raise SteelMudError(f"{build.name or 'The recruit'} has no {spelled}.")
    return spelled if spelled in alike else alike[-1]


def less_one(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    place = len(names) - 1 - names[::-1].index(name)
    return names[:place] + names[place + 1 :]


def uses_left(build: Survivor, item: Item) -> int:
    gone: int = getattr(build.toll, COUNTED[item.name]) if item.name in COUNTED else 0
    return max(0, uses_of(item, build.gear) - gone)


def counting(build: Survivor, item: Item, left: int) -> Toll:
    """The toll at which this many uses of a quiver or kit are left."""
    gone = {COUNTED[item.name]: uses_of(item, build.gear) - left}
    return evolve(build.toll, **gone)  # type: ignore[arg-type]


def without(build: Survivor, name: str) -> Survivor:
    """A piece takes its wear with it. Of several quivers or kits, the fullest goes."""
    item, worn = GEAR[name], tuple(piece for piece in build.toll.worn if piece != name)
    lighter = evolve(build, gear=less_one(build.gear, name), toll=evolve(build.toll, worn=worn))
    if isinstance(item, Good) and item.name in COUNTED:
        return evolve(lighter, toll=counting(lighter, item, max(0, uses_left(build, item) - item.uses)))
    return lighter


def holding(build: Survivor, name: str) -> Survivor:
    """With one more item, in place of any that was worn there."""
    if old := displaced(build.gear, name):
        build = without(build, old)
    if len(build.gear) >= MOST_ITEMS:
        raise SteelMudError(f"A survivor can carry {MOST_ITEMS} things.")
    return evolve(build, gear=(*build.gear, name))


def resale(build: Survivor, name: str) -> int:
    """Half the price, rounded down: of what is left in a quiver or kit, and less the mending of a worn piece."""
    item, copper = GEAR[name], price_of(name)
    if isinstance(item, Good):
        copper = copper * min(item.uses, uses_left(build, item)) // item.uses
    return max(0, copper // TRADE["sale_share"] - (repair_of(name).copper if name in build.toll.worn else 0))


def repair_of(name: str, party: Iterable[Creature] = ()) -> Repair:
    """What it costs to make a piece whole, rounded up to a copper."""
    piece, copper = ARMOUR[name], price_of(name) / FIGURES["repair_share"]
    for smith in party:
        if craft := craft_of(smith, piece):
            return Repair(ceil(copper / TRADE["smith_share"]), f"{smith.name}'s {craft}")
    return Repair(ceil(copper))


def gear_cautions(creature: Creature) -> list[str]:
    """A sentence for each thing carried that cannot be used as things stand."""
    said = []
    for name in dict.fromkeys(creature.gear):
        item = GEAR[name]
        both_hands = isinstance(item, Weapon) and "Two-Handed" in item.properties
        if "one-handed" in creature.knacks and (both_hands or isinstance(item, Shield)):
            said.append(f"The {name} is no use to someone with one hand.")
        elif isinstance(item, Weapon) and item.needs_ammunition and not creature.shots:
            said.append(f"The {name} cannot shoot without a quiver that has something in it.")
        elif isinstance(item, Weapon) and item.kind == "mounted" and not creature.mount:
            said.append(f"The {name} needs a mount.")
    return said


def wear_on(build: Survivor) -> dict[str, int]:
    """The DR that each piece of armour has lost."""
    return {name: build.toll.worn.count(name) for name in build.gear if isinstance(GEAR[name], Armour)}
