"""What the road and last night's bed have left on a survivor."""

from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.effects import relieve
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.vitality import SOAKING, Harm

WELL_RESTED = "Well Rested"


def add_toll(sheet: Sheet) -> None:
    sheet.afflictions += sheet.toll.stages
    if sheet.toll.boon == "stamina":
        sheet.add("stamina", 1, "a comfortable night")
    elif sheet.toll.boon == "hp":
        sheet.afflictions.append(WELL_RESTED)


@borne(WELL_RESTED, SOAKING)
def cushioned(harm: Harm, _effect: Effect) -> None:
    if harm.amount:
        harm.amount -= 1
        harm.scene.note(harm.fighter, WELL_RESTED, "takes 1 of it")
        relieve(harm.fighter, WELL_RESTED)
