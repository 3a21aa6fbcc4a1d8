"""Path of the Scholar. Its flat bonuses need only their rows in `tables/perks.csv`."""

from steelmud_kit.combat.actions import HELPING, Help
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.checks import ROLLED, Roll
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.vitality import spend_stamina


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
    fighter, verdicts = roll.fighter, roll.verdicts
    if roll.face > row.up_to or fighter.stamina < row.stamina:
        return
    if verdicts and verdicts[roll.face] == verdicts[row.amount]:
        return
    if roll.scene.dice.agrees(row.name, fighter.name, row.stamina):
        roll.scene.note(fighter, row.name, f"a {roll.face} counts as {row.amount}")
        roll.face = row.amount
        spend_stamina(roll.scene, fighter, row.stamina)
