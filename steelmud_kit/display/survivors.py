"""A survivor's figures and gear in a GM's words, for the party panel and the printed sheet."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.display import phrasing
from steelmud_kit.perks import PERKS
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.rules.abilities import (
    ABILITIES,
    Trial,
    check_of,
    idle_skills,
    save_of,
    skills_under,
)
from steelmud_kit.rules.creature import TRAINED, Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import Armour, Good, Item, Mount, Shield, Vial, Weapon, uses_of
from steelmud_kit.rules.initiative import initiative_of
from steelmud_kit.rules.sums import signed, written
from steelmud_kit.survivors import Survivor
from steelmud_kit.survivors.shop import COUNTED, uses_left

EDGES = {ADVANTAGE: "Advantage", DISADVANTAGE: "Disadvantage"}


class Figure(NamedTuple):
    label: str
    value: int
    now: int
    sum: str


class Bonus(NamedTuple):
    name: str
    bonus: str
    trained: bool
    edge: str
    sum: str


def figures(one: Creature) -> list[Figure]:
    shown = [
        ("HP", one.max_hp, one.hp),
        ("Stamina", one.max_stamina, one.stamina),
        ("AC", one.ac, one.ac),
        ("DR", one.dr, one.dr),
    ]
    return [
        Figure(label, most, now, written(one.why[label.lower()]) if one.why[label.lower()] else "no armour")
        for label, most, now in shown
    ]


def wounded(one: Creature) -> bool:
    return Fighter.fresh(one).wounded


def bonus(one: Creature, trial: Trial) -> Bonus:
    (total, edge), parts = one.aptitudes[trial], one.why_roll(trial)
    trained = any(part.reason == TRAINED for part in parts)
    return Bonus(trial.name, signed(total), trained, EDGES.get(edge, ""), written(parts))


def initiative(one: Creature) -> Bonus:
    return bonus(one, initiative_of(one))


def saves(one: Creature) -> list[Bonus]:
    return [bonus(one, save_of(row.key)) for row in ABILITIES]


def skills(one: Creature) -> list[Bonus]:
    return [bonus(one, check_of(row.name)) for row in skills_under(one.rules)]


def chosen_skills(one: Creature, build: Survivor) -> dict[str, str]:
    """Each as it is stored, and as it is called under the rules that are on."""
    return {name: row.name if (row := skills_under(one.rules).get(name)) else name for name in build.skills}


def waiting_skills(one: Creature, build: Survivor) -> list[str]:
    return [name for name in build.skills if name in idle_skills(one.rules)]


def perks(build: Survivor) -> list[Perk]:
    return [row for row in PERKS if row.name in build.perks]


def effort(perk: Perk) -> str:
    """What using a perk takes, such as "Bonus Action, 1 Stamina"."""
    time = {"attack": "One attack", "free": "No action"}.get(perk.time, perk.time)
    return ", ".join(filter(None, [time, f"{perk.stamina} Stamina" if perk.stamina else ""]))


def counted(names: Iterable[str]) -> list[str]:
    return [f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items()]


def belongings(build: Survivor) -> list[str]:
    """Each thing carried, with what is left of it and how worn it is."""
    said = []
    for name, label in zip(dict.fromkeys(build.gear), counted(build.gear), strict=True):
        if (item := build.item(name)).name in COUNTED:
            label += f" ({uses_left(build, item)} of {uses_of(item, build.gear)})"
        said.append(f"{label} (worn, −{lost} DR)" if (lost := build.toll.worn.count(name)) else label)
    return said + [f"spare {label}" for label in counted(one.label for one in build.spare)]


def what_it_is(item: Item) -> str:
    """An item's figures, apart from a weapon's properties."""
    match item:
        case Weapon():
            dice = f"{item.damage}{f' or {item.versatile}' if item.versatile else ''} {item.type}"
            return (f"{dice}, {item.short_range}/{item.long_range} ft" if item.short_range else dice) + _needs(item)
        case Armour():
            return f"{item.slot}, Tier {item.tier}: {signed(item.dr)} DR" + _needs(item)
        case Shield():
            more = [*["leaves room for a second weapon"] * item.second_weapon]
            more += [f"{item.braced_cover} from missiles while braced"] if item.braced_cover else []
            return ", ".join([f"Shield: {signed(item.ac)} AC", *more])
        case Mount():
            return f"Speed {item.speed} ft, {signed(item.handling)} to Animal Handling in a fight"
        case Vial():
            return item.summary
        case Good():
            return f"{item.uses} uses" if item.uses > 1 else ""


def _needs(item: Weapon | Armour) -> str:
    return f", needs Strength {item.strength}" if item.strength else ""


def what_it_would_do(now: Creature, then: Creature, name: str) -> str:
    """What one more item would change for this survivor."""
    if swing := next((one for one in then.attacks if one.base == name), None):
        return f"{signed(swing.to_hit)} to hit, {swing.damage[0].dice}"
    moved = ("DR", now.dr, then.dr), ("AC", now.ac, then.ac)
    return ", ".join(f"{label} {was} → {value}" for label, was, value in moved if was != value)


def purse(copper: int) -> str:
    return phrasing.coins(copper) if copper else "0 SP"
