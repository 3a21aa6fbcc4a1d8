"""Men-at-arms, by Jon Davis: a small game of its own."""

from steelmud_kit.men_at_arms.companies import Company, company
from steelmud_kit.men_at_arms.lists import FOES, HIRELINGS, ITEMS
from steelmud_kit.men_at_arms.making import foe, hireling, recruit
from steelmud_kit.men_at_arms.meetings import meeting
from steelmud_kit.men_at_arms.men import Man
from steelmud_kit.men_at_arms.saves import save, save_odds
from steelmud_kit.men_at_arms.skirmishes import Skirmish, skirmish

__all__ = [
    "FOES",
    "HIRELINGS",
    "ITEMS",
    "Company",
    "Man",
    "Skirmish",
    "company",
    "foe",
    "hireling",
    "meeting",
    "recruit",
    "save",
    "save_odds",
    "skirmish",
]
