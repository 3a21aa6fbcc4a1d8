"""What the road and last night's bed have left on a survivor."""

from steelmud_kit.rules.hooks import Hook
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.vitality import SOAKING, Harm

TEMPORARY_HP = "Temporary HP"


def add_toll(sheet: Sheet) -> None:
    sheet.afflictions += sheet.toll.stages
    if sheet.toll.boon == "stamina":
        sheet.add("stamina", 1, "a comfortable night")
    elif sheet.toll.boon == "hp":
        sheet.hooks.append(Hook(SOAKING, _cushion))


def _cushion(harm: Harm) -> None:
    if harm.amount and TEMPORARY_HP not in harm.fighter.used:
        harm.fighter.used += (TEMPORARY_HP,)
        harm.amount -= 1
        harm.scene.note(harm.fighter, TEMPORARY_HP, "takes 1 of it")
