"""Dice notation, the sources that rolls come from, and exact distributions."""

from steelmud_kit.dice.distribution import Distribution, distribution
from steelmud_kit.dice.exact import outcomes
from steelmud_kit.dice.notation import Dice
from steelmud_kit.dice.sources import (
    ADVANTAGE,
    DISADVANTAGE,
    Question,
    Scripted,
    Seeded,
    Source,
    UnansweredError,
    chosen_dice,
    chosen_seed,
    roll,
)

__all__ = [
    "ADVANTAGE",
    "DISADVANTAGE",
    "Dice",
    "Distribution",
    "Question",
    "Scripted",
    "Seeded",
    "Source",
    "UnansweredError",
    "chosen_dice",
    "chosen_seed",
    "distribution",
    "outcomes",
    "roll",
]
