"""Blades! Serrations! Spikes! Oil!: gear fills inventory slots, of which a survivor has their Strength score."""

from math import ceil

from steelmud_kit.optional import modifications
from steelmud_kit.optional.suits import is_suit
from steelmud_kit.rules.carried import APPRAISED, Appraisal
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.gear import Armour, Good, Item, Shield, Vial, Weapon
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import figures_in
from steelmud_kit.survivors import Survivor

RULE = "Inventory Slots"
ROOM = "inventory slots"  # their tag on the sheet
SLOTS = figures_in("inventory_slots")


def bulk_of(item: Item) -> int:
    """The slots that one item fills by itself. Vials share theirs, and a mount walks."""
    match item:
        case Weapon():
            both_hands = item.kind == "melee" and "Two-Handed" in item.properties
            if item.kind == "mounted" or (both_hands and "Reach" in item.properties):
                return SLOTS["polearm"]
            return SLOTS["heavy_weapon" if both_hands else "weapon"]
        case Armour():
            return SLOTS[f"tier_{item.tier}"] if is_suit(item) else min(SLOTS["spare"], SLOTS[f"tier_{item.tier}"])
        case Shield():
            return SLOTS["shield"]
        case Good():
            return SLOTS["other"] if item.cost_sp else 0
    return 0


def filled(build: Survivor, rules: Rules) -> int:
    """All the armour that is worn counts as one suit, of the tier of its heaviest piece."""
    held, spare = [build.piece(name) for name in build.gear], [one.piece for one in build.spare]
    slots = max((SLOTS[f"tier_{one.row.tier}"] for one in held if isinstance(one.row, Armour)), default=0)
    slots += sum(bulk_of(one.row) for one in held if not isinstance(one.row, Armour))
    slots += sum(bulk_of(one.row) for one in spare)
    if modifications.RULE in rules.optional:
        slots += sum(row.slots for one in (*held, *spare) for row in modifications.fitted(one))
    return slots + ceil(sum(isinstance(one.row, Vial) for one in held) / SLOTS["vials_a_slot"])


@optional(RULE, DRAWN_UP)
def on_the_sheet(sheet: Sheet, _row: OptionalRule) -> None:
    if not isinstance(build := sheet.build, Survivor):
        return
    sheet.add(ROOM, sheet.score("str"), "Strength")
    for piece in build.rows if modifications.RULE in sheet.rules.optional else ():
        for row in modifications.fitted(piece):
            if row.room:
                sheet.add(ROOM, row.room, row.name)
    if filled(build, sheet.rules) > sum(part.amount for part in sheet.parts[ROOM]):
        sheet.add("speed", -SLOTS["overloaded_feet"], "overloaded")


@optional(RULE, APPRAISED)
def bulky(one: Appraisal, _row: OptionalRule) -> None:
    if isinstance(one.item, Weapon) and (slots := bulk_of(one.item)) > SLOTS["weapon"]:
        one.notes.append(f"{slots} slots")


@optional(RULE, GAUGED)
def gauge(gauging: Gauging, _row: OptionalRule) -> None:
    """A fight shows it only for someone whom it slows."""
    creature = gauging.fighter.creature
    if isinstance(creature.build, Survivor):
        used, room = filled(creature.build, creature.rules), sum(part.amount for part in creature.why[ROOM])
        if used > room or not gauging.scene.in_combat:
            gauging.gauges.append(Gauge("Slots filled", used, room, "Overloaded" * (used > room), ill=used > room))
