"""Modified fifth edition: harm that lowers the HP maximum, and the three rests that lift it.

The book names no cause of it, so the GM deals it by setting a gauge.
"""

from functools import partial

from steelmud_kit.optional.bodies import BODY, die_of, roll_recovery
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.survivors.build import Survivor
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.resting import RESTED, RESTORED, WEEK_RESTED, Camp

RULE, BURN, TEMPORARY = "Hit Point Burn", "Burn", "Temporary Burn"
KINDS = (BURN, TEMPORARY)
DICE, SPENT = "Hit Dice", "Hit Dice spent"


@optional(RULE, DRAWN_UP)
def burnt(sheet: Sheet, _row: OptionalRule) -> None:
    for kind in KINDS:
        if amount := amount_of(sheet.toll.kept, kind):
            sheet.add("hp", -amount, kind)


def _unburnt(fighter: Fighter) -> int:
    return sum(part.amount for part in fighter.creature.why["hp"] if part.reason not in KINDS)


def _maximum(fighter: Fighter) -> int:
    return max(1, _unburnt(fighter) - sum(amount_of(fighter.kept, kind) for kind in KINDS))


def _put(fighter: Fighter, kind: str, amount: int) -> None:
    """HP stays as it is, unless it is over the new maximum."""
    before = _maximum(fighter)
    fighter.kept = with_amount(fighter.kept, kind, amount)
    fighter.hp_shift += _maximum(fighter) - before
    fighter.hp = min(fighter.hp, fighter.max_hp)


@optional(RULE, GAUGED)
def burns(gauging: Gauging, _row: OptionalRule) -> None:
    """Burn alone never kills."""
    fighter, dice = gauging.fighter, gauging.fighter.creature.rules.proficiency
    survivor = isinstance(fighter.creature.build, Survivor)

    def put_dice(left: int) -> None:
        fighter.kept = with_amount(fighter.kept, SPENT, dice - left)

    for kind in KINDS if survivor or gauging.scene.in_combat else ():
        amount = amount_of(fighter.kept, kind)
        most = amount + _maximum(fighter) - 1
        gauging.gauges.append(Gauge(kind, amount, most, put=partial(_put, fighter, kind), ill=True, quiet=True))
    if survivor and not gauging.scene.in_combat:
        left = max(0, dice - amount_of(fighter.kept, SPENT))
        gauging.gauges.append(Gauge(DICE, left, dice, f"d{die_of(fighter.creature)}", put_dice))


def _lift(interlude: Interlude, kind: str, most: int, shown: str) -> None:
    """The maximum rises, and the HP under it is still to be healed."""
    if lifted := min(most, amount := interlude.amount(kind)):
        with interlude.in_play() as (_, fighter):
            _put(fighter, kind, amount - lifted)
        interlude.note(kind, f"down to {amount - lifted}", shown)


def _spend_dice(interlude: Interlude) -> None:
    """A die heals what it lifts, so HP stays full and the next die can follow."""
    one = interlude.survivor
    while one.hp == one.max_hp and interlude.amount(TEMPORARY) and interlude.amount(SPENT) < one.rules.proficiency:
        rolled, shown = roll_recovery(interlude, "Hit Die")
        interlude.keep(SPENT, interlude.amount(SPENT) + 1)
        interlude.keep(TEMPORARY, interlude.amount(TEMPORARY) - rolled)
        interlude.note(TEMPORARY, f"down to {interlude.amount(TEMPORARY)}", shown)


@optional(RULE, RESTED)
def an_hour_or_a_night(camp: Camp, _row: OptionalRule) -> None:
    """Where the book says level, read the Proficiency Bonus."""
    for interlude in camp.each():
        level = interlude.survivor.rules.proficiency
        if camp.length == "long" and (spent := interlude.amount(SPENT)):
            interlude.keep(SPENT, spent - max(1, level // BODY["hit_dice_share"]))
        _spend_dice(interlude)
        if camp.length == "long":
            _lift(interlude, BURN, BODY["burn_a_level"] * level, "for a long rest")


@optional(RULE, WEEK_RESTED)
def a_week(camp: Camp, row: OptionalRule) -> None:
    for interlude in camp.each():
        for kind in KINDS:
            _lift(interlude, kind, interlude.amount(kind), "for a week's rest")
        made_whole(interlude, row)


@optional(RULE, RESTORED)
def made_whole(interlude: Interlude, _row: OptionalRule) -> None:
    for name in filter(interlude.amount, (*KINDS, SPENT)):
        interlude.keep(name, 0)
