"""Building a survivor from a Core Path, perks, skills and gear."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import uuid4

from attrs import frozen

from steelmud_kit.entries import Index, given_name, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import CORE_PATHS, PATHS, PERKS, add_injuries, add_perk
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.perks.living import add_toll
from steelmud_kit.rules.abilities import ANY_SKILL, Scores, idle_skills, scores, training
from steelmud_kit.rules.carried import Carried, Ware, piece_of
from steelmud_kit.rules.creature import NO_TOLL, Creature, Toll, derive
from steelmud_kit.rules.gear import QUIVER, Armour, Item, Shield, Weapon
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.survivors.origins import ORIGINS

MOST_ITEMS = 200


@frozen
class Clock:
    """What is left before an injury mends or a vial spoils."""

    name: str
    left: int  # days, or checks that are still to be passed


@frozen
class Parcel:
    """One item that is not in use, with all that goes with it."""

    piece: Carried
    wear: int = 0  # DR lost
    gone: int = 0  # from a quiver or a kit
    clock: Clock | None = None

    @property
    def label(self) -> str:
        return self.piece.name + (f" (worn, −{self.wear} DR)" if self.wear else "")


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
    copper: int = 0  # the purse
    renown: int = 0  # not yet spent
    drive: str = ""  # what drove them into the mud
    toll: Toll = NO_TOLL
    mending: tuple[Clock, ...] = ()  # injuries whose clocks have started
    spoiling: tuple[Clock, ...] = ()  # volatile vials whose clocks have started
    rows: tuple[Carried, ...] = ()  # for each name in `gear` that is not simply a bundled row
    spare: tuple[Parcel, ...] = ()  # armour and shields that are carried and not worn

    def piece(self, name: str) -> Carried:
        return piece_of(name, self.rows)

    def item(self, name: str) -> Item:
        return self.piece(name).item

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        sheet = Sheet(
            build=self,
            rules=rules,
            name=self.name,
            kind=" · ".join(filter(None, [self.origin, f"Path of the {self.path}"])),
            abilities=self.abilities,
            gear=self.gear,
            toll=self.toll,
            trained={*self.skills, *(f"{key} saves" for key in PATHS[self.path].saves)} - idle_skills(rules),
            favoured=self.skills,
        )
        for row in PERKS:  # in the table's order, so that the order of buying changes nothing
            if row.name in self.perks:
                add_perk(sheet, row.name)
        add_injuries(sheet, injuries)
        add_toll(sheet)
        return sheet.finish(injuries)


def survivor(
    name: str,
    *,
    path: str,
    abilities: Sequence[int],
    perks: Iterable[str] = (),
    skills: Iterable[str] = (),
    gear: Iterable[Ware] = (),
    origin: str = "",
    injuries: Iterable[str] = (),
    rules: Rules | None = None,
) -> Creature:
    """Make a survivor. Names and prerequisites are checked, and no Renown or silver is charged.

    Polymath doubles the first two of `skills`. A bow, crossbow or sling listed with no quiver is given one.
    `gear` takes bundled names, and rows of a campaign's `tables.gear`.
    """
    pieces = _with_ammunition([piece_of(ware) for ware in _few(gear)])
    build = Survivor(
        id=uuid4().hex,
        name=given_name(name, "A survivor"),
        path=core_path(path),
        abilities=scores(abilities),
        origin=ORIGINS.spelling(origin) if origin else "",
        perks=tuple(dict.fromkeys(PERKS[name].name for name in spelled(PERKS, perks))),
        skills=training(spelled(ANY_SKILL, skills), chosen_rules(rules)),
        gear=tuple(piece.name for piece in pieces),
        rows=own_rows(pieces),
    )
    check_build(build)
    return derive(build, chosen_rules(rules), spelled(INJURIES, injuries))


def core_path(name: str) -> str:
    return CORE_PATHS[re.sub(r"(?i)^\s*path of the ", "", str(name))].name


def place_of(item: Item) -> str:
    """Where an item is worn, if only one can be."""
    if isinstance(item, Armour):
        return f"{item.slot} slot"
    return "shield arm" if isinstance(item, Shield) else ""


def own_rows(pieces: Iterable[Carried]) -> tuple[Carried, ...]:
    """Those that a build must store, once each and in a fixed order."""
    return tuple(sorted({one for one in pieces if not one.bundled}, key=lambda one: one.name))


def _with_ammunition(pieces: list[Carried]) -> list[Carried]:
    shoots = any(isinstance(one.row, Weapon) and one.row.needs_ammunition for one in pieces)
    return [*pieces, piece_of(QUIVER.name)] if shoots and all(one.row != QUIVER for one in pieces) else pieces


def barred(perk: Perk, own_path: str, held: Iterable[str]) -> str:
    """Why someone of this Core Path, who holds these perks, cannot have another. Blank if they can."""
    if PATHS[perk.path].kind == "core" and perk.path != own_path:
        return f"{perk.name} belongs to the {perk.path}'s path, not the {own_path}'s. A survivor has one Core Path."
    below = [row.name for row in PERKS if (row.path, row.tier) == (perk.path, perk.tier - 1)]
    if below and set(held).isdisjoint(below):
        return f"{perk.name} needs a Tier {perk.tier - 1} {perk.path} perk first, such as {below[0]}."
    return ""


def check_build(build: Survivor) -> None:
    for name in build.perks:
        if reason := barred(PERKS[name], build.path, build.perks):
            raise SteelMudError(reason)
    if len(build.skills) > FIGURES["skills_chosen"]:
        raise SteelMudError(f"A survivor has {FIGURES['skills_chosen']} skills, not {len(build.skills)}.")
    places: dict[str, str] = {}
    for name in build.gear:
        if place := place_of(build.item(name)):
            if place in places:
                raise SteelMudError(f"{places[place]} and {name} both need the {place}, which takes one piece.")
            places[place] = name


def _few[T](names: Iterable[T]) -> list[T]:
    given = several(names)
    if len(given) > MOST_ITEMS:
        raise SteelMudError(f"A survivor can list {MOST_ITEMS} things of one kind, not {len(given):,}.")
    return given


def spelled(index: Index[Any], names: Iterable[str]) -> tuple[str, ...]:
    return tuple(index.spelling(name) for name in _few(names))
