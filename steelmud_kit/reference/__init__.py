"""The rules to look up, and the rolls that are made away from a fight."""

from steelmud_kit.reference.deeds import Deed, roll_check, use_perk
from steelmud_kit.reference.entry import Entry
from steelmud_kit.reference.odds import CheckOdds, check_odds
from steelmud_kit.reference.search import Found, lookup
from steelmud_kit.reference.throws import Throw, roll_dice

__all__ = [
    "CheckOdds",
    "Deed",
    "Entry",
    "Found",
    "Throw",
    "check_odds",
    "lookup",
    "roll_check",
    "roll_dice",
    "use_perk",
]
