"""The Reaction Roll, for a first meeting."""

from attrs import frozen

from steelmud_kit.dice import Dice, Source, chosen_dice
from steelmud_kit.rules.tables import load, row_for

TWO_D6 = Dice.parse("2d6")


@frozen
class Disposition:
    low: int
    high: int
    name: str
    summary: str


DISPOSITIONS = load("reactions", Disposition)


def reaction_roll(dice: Source | None = None) -> Disposition:
    """How a stranger takes to the party."""
    return row_for(DISPOSITIONS, chosen_dice(dice).total(TWO_D6, "Reaction Roll", "The GM"))
