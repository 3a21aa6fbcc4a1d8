"""Path of the Spur. Born to the Saddle needs only its row in `tables/perks.csv`."""

from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import takes_up
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import AIMING, HITTING, Blow
from steelmud_kit.rules.checks import TRYING, Attempt, contest
from steelmud_kit.rules.injuries import DRAWN, INJURIES, Lot
from steelmud_kit.rules.lists import READING, SETTING, Reading, Setting
from steelmud_kit.rules.riding import BRACE
from steelmud_kit.rules.tables import row_for

TO_THE_HEAD = {INJURIES[name] for name in ("Lost Eye", "Lost Ear", "Concussion")}


@perk("Collected Seat", TRYING)
def collected_seat(attempt: Attempt, row: Perk) -> None:
    if attempt.trial is BRACE and attempt.fighter.mounted and takes_up(attempt.scene, attempt.fighter, row):
        attempt.edge |= ADVANTAGE


@perk("The Tell", READING)
def the_tell(reading: Reading, row: Perk) -> None:
    scene, rider = reading.scene, reading.rider
    if takes_up(scene, rider, row):
        winner = contest(scene, rider, check_of("Insight"), reading.foe, check_of("Deception"), ADVANTAGE)
        reading.seen_by = row.name if winner is rider else ""


@perk("Shattering Couch", HITTING)
def shattering_couch(blow: Blow, row: Perk) -> None:
    charging = blow.attacker.mounted and blow.ran >= row.feet and not blow.swing.ranged
    if charging and blow.target.dr and not blow.has("Anti-Armor") and takes_up(blow.scene, blow.attacker, row):
        blow.gain("Anti-Armor")


@perk("Master of the Tilt", SETTING)
def master_of_the_tilt(setting: Setting, row: Perk) -> None:
    if setting.penalty < row.amount and takes_up(setting.scene, setting.rider, row):
        setting.penalty = row.amount


@perk("Unflinching", AIMING)
def unflinching(blow: Blow, row: Perk) -> None:
    if blow.attacker.mounted:
        blow.critical_from = min(blow.critical_from, row.up_to)


@perk("Unflinching", DRAWN)
def kinder_wound(lot: Lot, row: Perk) -> None:
    if row_for(INJURIES, lot.face) in TO_THE_HEAD:
        lot.face = max(lot.face, lot.scene.dice.die(20, row.name, lot.fighter.name))
