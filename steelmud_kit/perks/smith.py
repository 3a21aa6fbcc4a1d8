"""Path of the Smith. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.carried import GEAR_FIGURES, IMPROVEMENTS
from steelmud_kit.rules.forging import COMMISSIONED, Commission
from steelmud_kit.rules.gear import Armour, Weapon
from steelmud_kit.rules.rests import MENDING, Mending


@perk("Field Craft", MENDING)
@perk("Precision Craft", MENDING)
@perk("Master Craft", MENDING)
def mend_own_tier(mending: Mending, row: Perk) -> None:
    if mending.piece.tier == row.tier:
        mending.craft = row.name


@perk("Field Craft", COMMISSIONED)
@perk("Precision Craft", COMMISSIONED)
@perk("Master Craft", COMMISSIONED)
def make_own_tier(work: Commission, row: Perk) -> None:
    if work.tier == row.tier:
        work.craft = row.name


@perk("Forge Lord", COMMISSIONED)
def forge_lord(work: Commission, _row: Perk) -> None:
    work.improvements = tuple(one.name for one in IMPROVEMENTS if one.suits(work.item))
    if isinstance(work.item, Weapon | Armour):
        work.legendary_on = GEAR_FIGURES["legendary_face"]
