"""One row of a GM's sheet, read as people type. A bad cell is named by file, row and column."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from attrs import frozen

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index, choices, fold, quoted, whole_number
from steelmud_kit.errors import SteelMudError

MOST_DICE, MOST_SIDES = 20, 20
BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null"}
CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
REQUIRED: Any = object()

# Other headings that mean a column, folded.
HEADINGS = {
    "cost": "costsp",
    "price": "costsp",
    "pricesp": "costsp",
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "intelligence": "int",
    "wisdom": "wis",
    "charisma": "cha",
    "hitpoints": "hp",
    "armourclass": "ac",
    "armorclass": "ac",
    "note": "notes",
}


def column_of(heading: str) -> str:
    """A unit in brackets, and the 1 of a first attack, make no difference."""
    key = fold(re.sub(r"\(.*\)", "", heading)).removesuffix("1")
    return HEADINGS.get(key, key)


@frozen
class Cells:
    place: str  # the file and the row
    texts: Mapping[str, str]  # by `column_of` its heading

    def fault(self, column: str, sentence: str) -> SteelMudError:
        return SteelMudError(f"{self.place}, column {column}: {sentence}")

    def text(self, column: str) -> str:
        text = " ".join(CONTROLS.sub(" ", self.texts.get(column_of(column), "")).split()).removeprefix("'")
        return "" if text.lower() in BLANKS else text

    def read[T](self, column: str, parse: Callable[[str], T], default: T = REQUIRED) -> T:
        if not (text := self.text(column)):
            if default is REQUIRED:
                raise self.fault(column, "It cannot be blank.")
            return default
        try:
            return parse(text)
        except SteelMudError as error:
            raise self.fault(column, str(error)) from None

    def number(self, column: str, low: int, high: int, default: int = REQUIRED) -> int:
        def parse(text: str) -> int:
            bare = re.sub(r"(?i)(?<=\d)([.,]00?)? ?(sp|ft\.?|feet)?$", "", text)
            if re.fullmatch(r"\d(\.\d+)?E\+0\d", bare):  # a cell that was formatted as scientific
                bare = str(float(bare))
            return whole_number(bare, "It", low, high)

        return self.read(column, parse, default)

    def one_of(self, column: str, names: Iterable[str], default: str = REQUIRED) -> str:
        return self.read(column, choices(column.replace("_", " "), names).spelling, default)

    def row_of(self, column: str, index: Index[Any], default: str = REQUIRED) -> str:
        return self.read(column, lambda text: index[text].name, default)

    def several(self, column: str, parse: Callable[[str], str] = str) -> tuple[str, ...]:
        """Parted by semicolons or commas."""
        return self.read(
            column, lambda text: tuple(parse(one.strip()) for one in re.split("[;,]", text) if one.strip()), ()
        )


def damage_dice(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice.plain is None or len(dice.plain) > MOST_DICE or max(dice.plain, default=0) > MOST_SIDES:
        raise SteelMudError(f"Damage is up to {MOST_DICE} plain dice of up to {MOST_SIDES} sides, not {quoted(text)}.")
    if sum(dice.plain) + dice.bonus < 1 or dice.bonus > MOST_DICE * MOST_SIDES:
        raise SteelMudError(f"{quoted(text)} is not damage that a blow can deal.")
    return dice
