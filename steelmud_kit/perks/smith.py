"""Path of the Smith. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.rests import MENDING, Mending


@perk("Field Craft", MENDING)
@perk("Precision Craft", MENDING)
@perk("Master Craft", MENDING)
def mend_own_tier(mending: Mending, row: Perk) -> None:
    if mending.piece.tier == row.tier:
        mending.craft = row.name
