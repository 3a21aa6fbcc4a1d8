"""Path of the Bookie."""

from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.lists import BOOKING, Terms


@perk("Small Wager", BOOKING)
@perk("Large Wager", BOOKING)
def wager(terms: Terms, row: Perk) -> None:
    terms.most_gold = max(terms.most_gold, row.amount)


@perk("Any Stake", BOOKING)
def any_stake(terms: Terms, _row: Perk) -> None:
    terms.unlimited = True


@perk("Backer's Cheer", BOOKING)
@perk("Thumb on the Scale", BOOKING)
def sway_a_roll(terms: Terms, row: Perk) -> None:
    terms.favours += ((row.name, row.dice),)


@perk("Cold Feet", BOOKING)
def cold_feet(terms: Terms, _row: Perk) -> None:
    terms.withdraws = True
