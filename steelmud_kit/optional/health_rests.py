"""The rests that come with Health and Vigour: a night's sleep, when dice are spent, and a week in a settlement."""

from attrs import evolve

from steelmud_kit.optional.bodies import BODY, die_of, roll_recovery
from steelmud_kit.rules.carried import item_of
from steelmud_kit.rules.creature import CUSHION, Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import Gauge
from steelmud_kit.rules.gear import TIERS, Armour
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.switches import OptionalRule, announce, optional
from steelmud_kit.rules.vitality import SUFFERED, Wound
from steelmud_kit.survivors.careers import career
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.resting import RESTED, RESTORED, WEEK_RESTED, Camp
lazy from steelmud_kit.town.mending import festering

RULE, VIGOUR, DICE, DIE = "Health and Stamina", "Vigour", "Vigour Dice", "Vigour Die"
SPENT, SLEPT = "Vigour Dice spent", "Slept"  # the second lasts from a night's sleep until they are next hurt
ARMOURED, THRIFTY = "Sleeps in armour", "Saves Vigour Dice"
EXHAUSTION = "Exhaustion"
HARDENED = "sleeps well in armour"  # a tag that another rule may add to a sheet
HABITS = {  # what each choice sets, and what it means
    "In armour": (ARMOURED, 1, "In medium or heavy armour, a die wins back half as much and lifts no exhaustion."),
    "Out of armour": (ARMOURED, 0, "Their dice do their whole work."),
    "Saving their dice": (THRIFTY, 1, "No die is spent unless you spend it."),
    "Spending dice as needed": (THRIFTY, 0, "Each night they spend dice while an average roll would not be wasted."),
}

EASED: Moment[Interlude] = Moment("a Vigour Die is spent by someone who did not sleep in armour")


def dice_gauge(fighter: Fighter) -> Gauge:
    most = BODY["survivor_dice"]

    def put(left: int) -> None:
        fighter.kept = with_amount(fighter.kept, SPENT, most - left)

    return Gauge(DICE, max(0, most - amount_of(fighter.kept, SPENT)), most, f"d{die_of(fighter.creature)}", put)


def _dice_left(one: Creature) -> int:
    return max(0, BODY["survivor_dice"] - amount_of(one.toll.kept, SPENT))


def _lost(one: Creature) -> int:
    return one.max_cushion - one.cushion_with(one.toll.kept)


def _sleeps_armoured(one: Creature) -> bool:
    chafed = amount_of(one.toll.kept, ARMOURED) and HARDENED not in one.why
    pieces = (item_of(one, name) for name in one.gear) if chafed else ()
    return any(isinstance(piece, Armour) and piece.tier > min(TIERS) for piece in pieces)


def _lift_exhaustion(interlude: Interlude, levels: int, reason: str) -> None:
    if (toll := interlude.survivor.toll).exhaustion:
        level = max(0, toll.exhaustion - levels)
        interlude.survivor = interlude.survivor.rebuilt(toll=evolve(toll, exhaustion=level))
        interlude.note(EXHAUSTION, f"down to {level}", reason)


def _spend(interlude: Interlude, on: str) -> None:
    one, armoured = interlude.survivor, _sleeps_armoured(interlude.survivor)
    interlude.keep(SPENT, interlude.amount(SPENT) + 1)
    if on == EXHAUSTION:
        _lift_exhaustion(interlude, 1, f"for a {DIE}")
    else:
        rolled, shown = roll_recovery(interlude, DIE)
        back = min(_lost(one), rolled // BODY["armoured_share"] if armoured else rolled)
        interlude.keep(CUSHION, _lost(one) - back)
        interlude.note(DIE, f"+{back} {VIGOUR}", shown + ", halved for sleeping in armour" * armoured)
    if not armoured:
        announce(one.rules, EASED, interlude)


def _worth_a_die(one: Creature) -> bool:
    return bool(_dice_left(one)) and 2 * _lost(one) >= max(2, die_of(one) + 1 + 2 * one.modifiers["con"])


@optional(RULE, RESTED)
def a_nights_sleep(camp: Camp, _row: OptionalRule) -> None:
    """The book's short rest is Steel & Mud's long one."""
    for interlude in camp.each() if camp.length == "long" else ():
        if not interlude.amount(SLEPT):
            interlude.keep(SLEPT, 1)
        while not interlude.amount(THRIFTY) and _worth_a_die(interlude.survivor):
            _spend(interlude, VIGOUR)


@optional(RULE, SUFFERED)
def the_night_is_behind_them(wound: Wound, _row: OptionalRule) -> None:
    if amount_of(wound.fighter.kept, SLEPT):
        wound.fighter.kept = with_amount(wound.fighter.kept, SLEPT, 0)


@optional(RULE, RESTORED)
def made_whole(interlude: Interlude, _row: OptionalRule) -> None:
    for name in filter(interlude.amount, (CUSHION, SPENT)):
        interlude.keep(name, 0)


@optional(RULE, WEEK_RESTED)
def a_week_in_a_settlement(camp: Camp, row: OptionalRule) -> None:
    for interlude in camp.each():
        one = interlude.survivor
        if one.hp < one.max_hp and not festering(one):
            interlude.survivor = career(one).with_hp(one.max_hp).creature
            interlude.note("Health", f"back to {one.max_hp}", f"from {one.hp}")
        if _lost(one):
            interlude.note(VIGOUR, f"back to {one.max_cushion}", f"from {one.max_cushion - _lost(one)}")
        if interlude.amount(SPENT):
            interlude.note(DICE, f"back to {BODY['survivor_dice']}", f"from {_dice_left(one)}")
        made_whole(interlude, row)
        _lift_exhaustion(interlude, BODY["week_exhaustion"], "for a week's rest")


def _spending(one: Creature) -> Errand:
    slept, weary = amount_of(one.toll.kept, SLEPT) and not one.toll.sleepless, one.toll.exhaustion
    unrested = "" if slept else "Dice are spent at the end of a night's sleep, so take a long rest first."
    armoured = f"{one.name} sleeps in armour, which lifts no exhaustion." * _sleeps_armoured(one)
    pointless = not _lost(one) and EASED not in one.hooks
    return Errand(
        name=f"Spend a {DIE}",
        rule=RULE,
        summary="After a night's sleep, a die wins back Vigour or lifts a level of exhaustion.",
        run=_spend,
        choices=(
            Choice(VIGOUR, f"1d{die_of(one)} + Con.", barred=f"{one.name} has lost no Vigour." * pointless),
            Choice(EXHAUSTION, "One level.", barred=armoured if weary else f"{one.name} has no exhaustion."),
        ),
        cost=Cost(other=f"a {DIE}"),
        barred=unrested if _dice_left(one) else f"{one.name} has no {DICE} left. A week in a settlement restores them.",
        rolls=f"1d{die_of(one)} for Vigour",
    )


def _take_up(interlude: Interlude, habit: str) -> None:
    name, amount, _ = HABITS[habit]
    interlude.keep(name, amount)
    interlude.note("Sleep", habit.lower())


@optional(RULE, ERRANDS)
def at_night(agenda: Agenda, _row: OptionalRule) -> None:
    one = agenda.survivor
    habits = tuple(
        Choice(habit, summary, barred=f"{one.name} does so already." * (amount_of(one.toll.kept, name) == amount))
        for habit, (name, amount, summary) in HABITS.items()
    )
    now = " and ".join(habit.name.lower() for habit in habits if habit.barred)
    agenda.errands += [
        _spending(one),
        Errand(name="Change how they sleep", rule=RULE, summary=f"They sleep {now}.", run=_take_up, choices=habits),
    ]
