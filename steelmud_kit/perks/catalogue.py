"""Joins each row of the tables to the behaviour that is defined for it."""

from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index
from steelmud_kit.rules.abilities import ABILITIES
from steelmud_kit.rules.attacks import DAMAGE_TYPES, Trait
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.hooks import Behaviours
from steelmud_kit.rules.injuries import INJURIES, Injury
from steelmud_kit.rules.sheet import Feature, Sheet
from steelmud_kit.rules.tables import Named, catalogue, known


@frozen(kw_only=True)
class Path(Named):
    kind: Literal["core", "martial", "civilian"]
    saves: tuple[str, ...] = field(default=(), validator=known(ABILITIES))


PATHS = catalogue("path", "paths", Path)
CORE_PATHS = Index("Core Path", (row for row in PATHS if row.kind == "core"), Path.names)


@frozen(kw_only=True)
class Perk(Feature):
    path: str = field(validator=known(PATHS))
    tier: int
    kind: Literal["Active", "Passive", "Active / Passive"]
    stamina: int = 0
    time: Literal["", "Action", "Bonus Action", "Reaction", "attack", "free"] = ""  # that it takes in a fight
    dice: Dice = Dice()
    type: str = field(default="", validator=known(DAMAGE_TYPES))
    save: str = field(default="", validator=known(ABILITIES))
    dc: int = 0  # 0 if none is printed
    by: str = field(default="", validator=known(ABILITIES))  # the user's ability that then sets it
    inflicts: tuple[str, ...] = field(default=(), validator=known(CONDITIONS))
    feet: int = 0
    up_to: int = 0
    once_a_rest: bool = False  # a long one
    name_supplied: bool = False  # the manual prints it with none

    def names(self) -> list[str]:
        return [self.name, self.name.removeprefix("The ")]


PERKS = catalogue("perk", "perks", Perk)


perk: Behaviours[Perk] = Behaviours()
trait: Behaviours[Trait] = Behaviours()
injury: Behaviours[Injury] = Behaviours()


def add_perk(sheet: Sheet, name: str) -> None:
    row = PERKS[name]
    sheet.take(row, perk.hooks(row.name, row))


def add_trait(sheet: Sheet, row: Trait) -> None:
    sheet.hooks += trait.hooks(row.effect, row)


def add_injuries(sheet: Sheet, names: Iterable[str]) -> None:
    for name in names:
        sheet.take(INJURIES[name], injury.hooks(name, INJURIES[name]))
