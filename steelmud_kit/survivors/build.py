"""Building a survivor from a Core Path, perks, skills and gear."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import uuid4

from attrs import frozen

from steelmud_kit.entries import Index, given_name, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import PATHS, PERKS, add_injuries, add_perk
from steelmud_kit.rules.abilities import SKILLS, Scores, scores
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.gear import GEAR, Armour, Shield
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.tables import FIGURES, Named, catalogue

MOST_ITEMS = 200


@frozen(kw_only=True)
class Origin(Named):
    silver: int


ORIGINS = catalogue("Origin", "origins", Origin)


@frozen(kw_only=True, cache_hash=True)
class Survivor:
    id: str
    name: str
    path: str
    abilities: Scores
    origin: str = ""
    perks: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        sheet = Sheet(
            build=self,
            rules=rules,
            name=self.name,
            kind=" · ".join(filter(None, [self.origin, f"Path of the {self.path}"])),
            abilities=self.abilities,
            gear=self.gear,
            training=dict.fromkeys([*self.skills, *(f"{key} saves" for key in PATHS[self.path].saves)], 1),
            favoured=self.skills,
        )
        for name in self.perks:
            add_perk(sheet, name)
        add_injuries(sheet, injuries)
        return sheet.finish(injuries)


def survivor(
    name: str,
    *,
    path: str,
    abilities: Sequence[int],
    perks: Iterable[str] = (),
    skills: Iterable[str] = (),
    gear: Iterable[str] = (),
    origin: str = "",
    injuries: Iterable[str] = (),
    rules: Rules | None = None,
) -> Creature:
    """Make a survivor. Names and prerequisites are checked, and no Renown or silver is charged.

    Polymath doubles the first two of `skills`.
    """
    build = Survivor(
        id=uuid4().hex,
        name=given_name(name, "A survivor"),
        path=PATHS[re.sub(r"(?i)^\s*path of the ", "", str(path))].name,
        abilities=scores(abilities),
        origin=ORIGINS.spelling(origin) if origin else "",
        perks=tuple(dict.fromkeys(_spelled(PERKS, perks))),
        skills=tuple(dict.fromkeys(_spelled(SKILLS, skills))),
        gear=_spelled(GEAR, gear),
    )
    check_build(build)
    return derive(build, chosen_rules(rules), _spelled(INJURIES, injuries))


def check_build(build: Survivor) -> None:
    held = [PERKS[name] for name in build.perks]
    for perk in held:
        if perk.path != build.path:
            raise SteelMudError(
                f"{perk.name} belongs to the {perk.path}'s path, and {build.name} is of the {build.path}'s. "
                "A survivor has one Core Path."
            )
        if perk.tier > 1 and not any(other.tier == perk.tier - 1 for other in held):
            opener = next(row.name for row in PERKS if (row.path, row.tier) == (perk.path, perk.tier - 1))
            raise SteelMudError(f"{perk.name} needs a Tier {perk.tier - 1} {perk.path} perk first, such as {opener}.")
    if len(build.skills) > FIGURES["skills_chosen"]:
        raise SteelMudError(f"A survivor has {FIGURES['skills_chosen']} skills, not {len(build.skills)}.")
    places: dict[str, str] = {}
    for name in build.gear:
        item = GEAR[name]
        if isinstance(item, Armour | Shield):
            place = f"{item.slot} slot" if isinstance(item, Armour) else "shield arm"
            if place in places:
                raise SteelMudError(f"{places[place]} and {name} both need the {place}, which takes one piece.")
            places[place] = name


def _spelled(index: Index[Any], names: Iterable[str]) -> tuple[str, ...]:
    given = several(names)
    if len(given) > MOST_ITEMS:
        raise SteelMudError(f"A survivor can list {MOST_ITEMS} things of one kind, not {len(given):,}.")
    return tuple(index.spelling(name) for name in given)
