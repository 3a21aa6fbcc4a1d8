"""Between contracts: days in a settlement, what they are spent on, and what is owed."""

from steelmud_kit.town.departures import rest_or_march
from steelmud_kit.town.outlooks import outlook
from steelmud_kit.town.stays import Town, in_town

__all__ = ["Town", "in_town", "outlook", "rest_or_march"]
