"""The Lingering Injuries that do more than change a figure."""

from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.perks.catalogue import injury
from steelmud_kit.rules.blow import AIMING, Blow
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.harm import deal
from steelmud_kit.rules.injuries import Injury
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import CON_SAVE, EXERTED, Effort


@injury("Cracked Ribs", EXERTED)
def cracked_ribs(effort: Effort, row: Injury) -> None:
    if not check(effort.scene, effort.fighter, CON_SAVE, row.amount, row.name):
        deal(effort.scene, None, effort.fighter, FIGURES["cracked_ribs_damage"], row.name)


@injury("Rattled Nerves", AIMING)
def rattled_nerves(blow: Blow, row: Injury) -> None:
    if row.name not in blow.attacker.used:
        blow.attacker.used += (row.name,)
        blow.edge |= DISADVANTAGE
