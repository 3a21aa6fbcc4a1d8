"""The ways in which a side can be told to fight, when nobody is playing it."""

from typing import Literal

from attrs import frozen

from steelmud_kit.rules.tables import Named, catalogue


@frozen(kw_only=True)
class Temper(Named):
    summary: str
    aim: Literal["best", "alone", "any"]  # among the enemies in reach
    price: int  # what a point of Stamina must buy, in hundredths of a point of damage
    reserve: int  # Stamina that it keeps back from perks and Pins, so as not to be Fatigued
    careful: bool  # it tends the dying, wrestles when that is quicker, and lets the enemy come under its shot


TEMPERS = catalogue("temper", "tempers", Temper)
TEMPER_OF = {row.name: row for row in TEMPERS}
USUAL_TEMPER = "focused"
