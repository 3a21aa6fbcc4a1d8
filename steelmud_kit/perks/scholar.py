"""Path of the Scholar. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.combat.actions import HELPING, Help
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import takes_up
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.checks import ROLLED, Roll
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@perk("Calculated Trajectory", GRIPPED)
def calculated_trajectory(grip: Grip, _row: Perk) -> None:
    if grip.thrown or grip.weapon.kind == "sling":
        grip.to_hit, grip.damage = grip.best("int", "wis"), ""


@perk("Field Advice", HELPING)
def field_advice(offer: Help, row: Perk) -> None:
    offer.feet, offer.stamina = row.feet, row.amount


@perk("Polymath", DRAWN_UP)
def polymath(sheet: Sheet, row: Perk) -> None:
    sheet.doubled.update(sheet.favoured[: row.amount])


@perk("Desperate Genius", ROLLED)
def desperate_genius(roll: Roll, row: Perk) -> None:
    verdicts = roll.verdicts
    helps = roll.face <= row.up_to and not (verdicts and verdicts[roll.face] == verdicts[row.amount])
    if helps and takes_up(roll.scene, roll.fighter, row):
        roll.scene.note(roll.fighter, row.name, f"a {roll.face} counts as {row.amount}")
        roll.face = row.amount
