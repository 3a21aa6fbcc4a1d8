"""The Chirurgeon's perks that heal a patient during a rest."""

from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.rests import TENDING, Care


@perk("Triage Care", TENDING)
def through_a_short_rest(care: Care, row: Perk) -> None:
    if care.length == "short":
        care.offer(row.dice, row.name, row.tier)


@perk("Rapid Recovery", TENDING)
@perk("Master Maester", TENDING)
def through_a_long_rest(care: Care, row: Perk) -> None:
    if care.length == "long":
        care.offer(row.dice, row.name, row.tier)
