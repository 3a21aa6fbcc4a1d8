"""What gear costs, fetches and takes to mend, and what becomes of a survivor's other gear when it comes or goes."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import chain, count
from math import ceil
from typing import NamedTuple

from attrs import evolve

from steelmud_kit.entries import Index, fold, of_kind
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.carried import (
    PLAIN,
    STOCKED,
    Appraisal,
    Carried,
    Stall,
    Ware,
    appraised,
    item_of,
    piece_of,
    rows_of,
)
from steelmud_kit.rules.creature import Creature, Toll
from steelmud_kit.rules.gear import (
    GEAR,
    HEALERS_KIT,
    QUIVER,
    VIALS,
    Armour,
    Good,
    Item,
    Mount,
    Shield,
    Vial,
    Weapon,
    uses_of,
)
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.rules.kept import Keeping, with_more
from steelmud_kit.rules.rests import craft_of
from steelmud_kit.rules.switches import announce
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors.build import MOST_ITEMS, Clock, Parcel, Survivor, own_rows, place_of
from steelmud_kit.survivors.money import SILVER, TRADE

AISLES: dict[str, Callable[[Item], bool]] = {  # what each stocks
    "Melee": lambda row: isinstance(row, Weapon) and row.reach > 0,
    "Ranged": lambda row: (isinstance(row, Weapon) and not row.reach) or row == QUIVER,
    "Armour": lambda row: isinstance(row, Armour | Shield),
    "Goods": lambda row: isinstance(row, Good),
    "Vials": lambda row: isinstance(row, Vial),
    "Mounts": lambda row: isinstance(row, Mount),
}
COUNTED = {QUIVER.name: "shots", HEALERS_KIT.name: "kit_uses"}  # the field of a Toll that counts what is gone


class Repair(NamedTuple):
    copper: int
    smith: str = ""  # who makes it cheaper, and by what craft


def price_of(ware: Ware, rules: Rules = STANDARD) -> int:
    """In copper. What has no printed price is worth nothing here."""
    return _price(appraised(piece_of(ware), rules))


def _price(one: Appraisal) -> int:
    return ceil((one.item.cost_sp or 0) * SILVER * one.percent / 100) + one.more_sp * SILVER


def makes(ware: Ware, rules: Rules) -> dict[str, Carried]:
    """By name, the makes in which the optional rules that are on sell an item. Each can be bought or given."""
    announce(rules, STOCKED, stall := Stall(piece_of(ware)))
    return stall.makes


def displaced(build: Survivor, ware: Ware) -> str:
    """What is worn where this item goes. Blank if the place is free, or it needs none."""
    place = place_of(piece_of(ware).row)
    return next((held for held in build.gear if place and place_of(build.piece(held).row) == place), "")


def carried(build: Survivor, name: str) -> str:
    """The name under which a survivor carries an item. A plain one is meant before one that has been worked on."""
    key = fold(str(name))
    if same := [held for held in build.gear if fold(held) == key]:
        return same[0]
    alike = [held for held in build.gear if key in map(fold, build.piece(held).row.names())]
    if not alike:
        known = Index("gear", [*build.rows, *GEAR], lambda one: [one.name] if isinstance(one, Carried) else one.names())
        raise SteelMudError(f"{build.name or 'The recruit'} has no {known.spelling(name)}.")
    return min(reversed(alike), key=lambda held: build.piece(held).make != PLAIN)


def clocks_of(build: Survivor, vial: Item) -> list[Clock]:
    return [clock for clock in build.spoiling if GEAR.get(clock.name) == vial]


def less_one[T](names: tuple[T, ...], name: T) -> tuple[T, ...]:
    place = len(names) - 1 - names[::-1].index(name)
    return names[:place] + names[place + 1 :]


def uses_left(build: Survivor, item: Item) -> int:
    gone: int = getattr(build.toll, COUNTED[item.name]) if item.name in COUNTED else 0
    return max(0, uses_of(item, build.gear) - gone)


def counting(build: Survivor, item: Item, left: int) -> Toll:
    """The toll at which this many uses of a quiver or kit are left."""
    gone = {COUNTED[item.name]: uses_of(item, build.gear) - left}
    return evolve(build.toll, **gone)  # type: ignore[arg-type]


def with_gear(build: Survivor, gear: Iterable[str]) -> Survivor:
    """With only this much of their gear, and no row, wear, count or clock of anything that has gone."""
    kept = tuple(gear)
    spoiling = build.spoiling
    for vial in {GEAR[name] for name in build.gear if VIALS.get(name) and kept.count(name) < build.gear.count(name)}:
        clocks = sorted(clocks_of(build, vial), key=lambda clock: -clock.left)
        spoiling = reduce(less_one, clocks[uses_of(vial, kept) :], spoiling)
    counts = tuple(one for one in build.toll.kept if one.item in kept or one.item not in build.gear)
    toll = evolve(build.toll, worn=tuple(name for name in build.toll.worn if name in kept), kept=counts)
    return evolve(
        build, gear=kept, rows=tuple(one for one in build.rows if one.name in kept), toll=toll, spoiling=spoiling
    )


def share_of(build: Survivor, name: str) -> Keeping:
    """What is kept about one of the items that go by a name: its share, rounded up."""
    return tuple(one._replace(amount=ceil(one.amount / build.gear.count(name))) for one in build.kept_about(name))


def keeping(build: Survivor, name: str, share: Keeping, sign: int = 1) -> Survivor:
    """With a share added to what is kept about an item, or taken from it."""
    kept = reduce(lambda kept, one: with_more(kept, one.name, sign * one.amount, name), share, build.toll.kept)
    return evolve(build, toll=evolve(build.toll, kept=kept)) if share else build


def without(build: Survivor, name: str) -> Survivor:
    """A piece takes its wear with it. Of several quivers or kits, the fullest goes."""
    build = keeping(build, name, share_of(build, name), -1)
    item, lighter = build.item(name), with_gear(build, less_one(build.gear, name))
    if isinstance(item, Good) and item.name in COUNTED:
        return evolve(lighter, toll=counting(lighter, item, max(0, uses_left(build, item) - item.uses)))
    return lighter


def holding(build: Survivor, ware: Ware, kept: Keeping = ()) -> Survivor:
    """With one more item, in place of any that was worn there. It is numbered if an unlike one has its name."""
    piece = piece_of(ware)
    if old := displaced(build, piece):
        build = without(build, old)
    if len(build.gear) >= MOST_ITEMS:
        raise SteelMudError(f"A survivor can carry {MOST_ITEMS} things.")
    names = chain([piece.name], (f"{piece.name} ({number})" for number in count(2)))
    name = next(
        name
        for name in names
        if name not in build.gear or (build.piece(name).like(piece) and not (kept or build.kept_about(name)))
    )
    return keeping(
        evolve(build, gear=(*build.gear, name), rows=own_rows([*build.rows, evolve(piece, name=name)])), name, kept
    )


def resale(build: Survivor, name: str, rules: Rules = STANDARD) -> int:
    """Half the price, rounded down: of what is left in a quiver or kit, and less the mending of a worn piece."""
    item = build.item(name)
    gone = max(0, item.uses - uses_left(build, item)) if isinstance(item, Good) else 0
    return worth(Parcel(build.piece(name), build.toll.worn.count(name), gone, kept=share_of(build, name)), rules)


def worth(parcel: Parcel, rules: Rules = STANDARD) -> int:
    one = appraised(parcel.piece, rules, parcel.kept)
    item, copper = one.item, 0 if one.unsaleable else _price(one)
    if isinstance(item, Good):
        copper = copper * (item.uses - parcel.gone) // item.uses
    return max(0, copper // TRADE["sale_share"] - (repair_of(item).copper if parcel.wear else 0))


def repair_of(ware: Ware, party: Iterable[Creature] = ()) -> Repair:
    """What it costs to make a piece whole, rounded up to a copper. For one that is carried, give `build.item(name)`."""
    piece = of_kind(piece_of(ware).item, Armour, "Only armour is repaired")
    copper = price_of(piece) / FIGURES["repair_share"]
    for smith in party:
        if craft := craft_of(smith, piece):
            return Repair(ceil(copper / TRADE["smith_share"]), f"{smith.name}'s {craft}")
    return Repair(ceil(copper))


def gear_cautions(creature: Creature) -> list[str]:
    """A sentence for each thing carried that cannot be used as things stand."""
    said = []
    for name in dict.fromkeys(creature.gear):
        item = item_of(creature, name)
        both_hands = isinstance(item, Weapon) and "Two-Handed" in item.properties
        if "one-handed" in creature.knacks and (both_hands or isinstance(item, Shield)):
            said.append(f"The {name} is no use to someone with one hand.")
        elif isinstance(item, Weapon) and item.needs_ammunition and not creature.shots:
            said.append(f"The {name} cannot shoot without a quiver that has something in it.")
        elif isinstance(item, Weapon) and item.kind == "mounted" and not creature.mount:
            said.append(f"The {name} needs a mount.")
        elif isinstance(item, Weapon | Armour) and item.strength > creature.abilities.strength:
            cost = "attacks with Disadvantage" if isinstance(item, Weapon) else "slows them"
            said.append(f"The {name} needs Strength {item.strength}, so it {cost}.")
    return said


def notes_on(creature: Creature, name: str) -> list[str]:
    """What the optional rules that are on say of something in a survivor's gear."""
    kept = tuple(one for one in creature.toll.kept if one.item == name)
    return appraised(piece_of(name, rows_of(creature)), creature.rules, kept).notes


def wear_on(build: Survivor) -> dict[str, int]:
    """The DR that each piece of armour has lost."""
    return {name: build.toll.worn.count(name) for name in build.gear if isinstance(build.item(name), Armour)}
