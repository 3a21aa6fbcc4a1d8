"""Path of the Outrider. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.perks.catalogue import Perk, perk, trait
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import HITTING, Blow
from steelmud_kit.rules.damage import SAVED, Save
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@perk("Skirmisher's Pace", DRAWN_UP)
def skirmishers_pace(sheet: Sheet, row: Perk) -> None:
    if sheet.lightly_armoured:
        sheet.offer_base_ac(row.amount, row.name)
        sheet.knacks.add("quick dash")


@perk("Opportunist's Strike", HITTING)
def opportunists_strike(blow: Blow, row: Perk) -> None:
    if (blow.has_advantage or blow.ally_beside_target) and blow.scene.once_a_turn(blow.attacker, row.name):
        blow.add_damage([Damage(row.dice)], row.name)


def evasion(save: Save, _row: object) -> None:
    if save.rider.ability == "dex" and save.rider.half:
        save.halves = 0 if save.passed else 1


perk("Evasion", SAVED)(evasion)
trait("evasion", SAVED)(evasion)
