"""Path of the Knight. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.vitality import HARMED, Harm


@perk("Armor Mastery", DRAWN_UP)
def armor_mastery(sheet: Sheet, row: Perk) -> None:
    if sheet.armour:
        sheet.offer_base_ac(row.amount, row.name)


@perk("Indomitable", HARMED)
def indomitable(harm: Harm, row: Perk) -> None:
    fighter = harm.fighter
    if not harm.left and row.name not in fighter.used and harm.scene.dice.agrees(row.name, fighter.name):
        harm.spare(row.name, row.amount)
        fighter.used += (row.name,)
