"""The day's march: the pace, the four roles, and what the road brings."""

from typing import Literal

from attrs import frozen

from steelmud_kit.dice import Dice
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.checks import best_of
from steelmud_kit.rules.reactions import reaction_roll
from steelmud_kit.rules.tables import FIGURES, load
from steelmud_kit.travel.land import GM, NEEDS, ROAD, ROLES
from steelmud_kit.travel.moments import (
    NEARING,
    PLOTTING,
    SETTING_OUT,
    TAKING_STOCK,
    TASKED,
    WATCHING,
    Course,
    Lookout,
    March,
    Stocktaking,
    Task,
)
from steelmud_kit.travel.outing import Outing
from steelmud_kit.travel.party import worn_down
from steelmud_kit.travel.record import Meeting
from steelmud_kit.travel.rolls import passes
from steelmud_kit.travel.route import walk
from steelmud_kit.travel.stores import Stores


@frozen
class SupplyEvent:
    roll: int
    effect: Literal["half", "lose", "wear", "none", "gain"]
    text: str
    dice: Dice = Dice()


SUPPLY_EVENTS = {row.roll: row for row in load("supply_events", SupplyEvent)}
TRIALS = {role.name: role.trials for role in ROLES}
SUPPLY_DIE, FEET_A_PIP = FIGURES["supply_die"], ROAD["feet_a_pip"]


def _try(outing: Outing, role: str) -> tuple[str, bool, int]:
    """Who holds a role, whether they succeed, and their die of Supply. An empty role has no name, and fails."""
    if not (walker := outing.holders.get(role)):
        return "", False, SUPPLY_DIE
    body, trials, dc, die, edge = walker.body, TRIALS[role], outing.ground.dcs[role], SUPPLY_DIE, 0
    if TASKED in outing.moments:
        task = outing.fire(TASKED, Task(outing, walker, role, dc, die))
        dc, die, edge = task.dc, task.die, task.edge
    trial = best_of(body, *trials) if len(trials) > 1 else trials[0]
    return body.name, passes(outing.scene, body, trial, dc, role, edge), die


def miles_a_day(outing: Outing) -> float:
    """The pace, halved by too great a load, or by anyone who is slowed and has no mount of their own to ride."""
    miles: float = outing.ground.miles
    slowed = [one.body for one in outing.living if one.body.effects and 2 * one.body.speed <= one.body.creature.stride]
    if len(slowed) == len(outing.living) and not any(body.speed for body in slowed):
        outing.tell("Pace", "Nobody can walk, so the party stays where it is.", "bad", True)
        return 0
    if afoot := [body for body in slowed if not body.creature.mount]:
        outing.tell("Pace", f"{afoot[0].name} holds the party to half pace.", "bad")
        miles /= 2
    elif outing.stores.supply > outing.stores.room and not outing.unburdened:
        outing.tell("Pace", "The load is too great, and holds the party to half pace.", "bad")
        outing.slowed_by_load, miles = True, miles / 2
    return outing.fire(SETTING_OUT, March(outing, miles)).miles if SETTING_OUT in outing.moments else miles


def follow_the_course(outing: Outing, miles: float) -> None:
    course = outing.announce(PLOTTING, Course(outing))
    share = _navigate(outing, course)
    outing.mile = walk(outing.plan.route, outing.mile, miles, share, outing.ground.weather.rough, course.goings)


def _navigate(outing: Outing, course: Course) -> float:
    """The share of the day that is spent going the right way."""
    name, passed, _ = _try(outing, "Navigator")
    if passed or (outing.ground.leg.road and not name):
        outing.tell("Navigator", f"{name} holds the course." if name else "The road does the navigating.")
        return 1
    who = f"{name} goes astray" if name else "With no Navigator the party strays"
    outing.tell("Navigator", f"{who}, and {course.lost} is lost.", "bad")
    return course.astray


def _gain(outing: Outing, amount: int) -> str:
    spare = amount - outing.stores.apply(Stores.gain, amount)
    return f"{amount} Supply is gained" + (f", though {spare} cannot be carried" if spare else "")


def _lost(amount: int) -> str:
    return f"{amount} Supply is lost" if amount else "there is no Supply left to lose"


def gather(outing: Outing) -> None:
    name, passed, die = _try(outing, "Gatherer")
    if passed:
        found = outing.scene.dice.die(die, "Supply gathered", name)
        outing.tell("Gatherer", f"{name} forages well: {_gain(outing, found)}.", "good")
    elif name:
        outing.tell("Gatherer", f"{name} finds nothing.")


def keep_stores(outing: Outing) -> None:
    name, passed, die = _try(outing, "Stockpiler")
    if passed:
        outing.tell("Stockpiler", f"{name} keeps the baggage in order.")
    else:
        spoiled = outing.stores.apply(Stores.lose, outing.scene.dice.die(die, "Supply spoiled", name or GM))
        who = f"{name} lets the stores spoil" if name else "Nobody minds the stores"
        outing.tell("Stockpiler", f"{who}: {_lost(spoiled)}.", "bad")
    if outing.day % FIGURES["supply_event_days"] == 0:
        _supply_event(outing, name or GM)


def _supply_event(outing: Outing, who: str) -> None:
    dice = outing.scene.dice
    rolls = outing.announce(TAKING_STOCK, Stocktaking(outing)).rolls
    event = SUPPLY_EVENTS[max([dice.die(20, "Supply Event", who) for _ in range(rolls)])]
    match event.effect:
        case "none":
            outing.tell("Supply Event", event.text)
            return
        case "wear":
            result = _wear_a_provision(outing, who)
        case "half":
            result = _lost(outing.stores.apply(Stores.halve))
        case "lose":
            result = _lost(outing.stores.apply(Stores.lose, dice.total(event.dice, "Supply lost", who)))
        case "gain":
            result = _gain(outing, dice.total(event.dice, "Supply gained", who))
    told = f"{event.text} {result[0].upper()}{result[1:]}."
    outing.tell("Supply Event", told, "good" if event.effect == "gain" else "bad", event.effect == "half")


def _wear_a_provision(outing: Outing, who: str) -> str:
    held = [(one, need) for one in outing.living for need, sides in enumerate(one.provisions) if sides]
    if not held:
        return "there is no Provision left to spoil"
    walker, need = held[outing.scene.dice.pick(len(held), "Which Provision", who)]
    sides = walker.provisions[need] = worn_down(walker.provisions[need])
    return f"{walker.body.name}'s {list(NEEDS)[need].provision} die {f'drops to d{sides}' if sides else 'is gone'}"


def watch(outing: Outing) -> None:
    """Danger, if it comes, rolls surprise, distance and reaction in that order."""
    name, passed, _ = _try(outing, "Watcher")
    dice, ground = outing.scene.dice, outing.ground
    lookout = outing.announce(WATCHING, Lookout(outing, name if passed else "", ground.sight, FEET_A_PIP))
    if lookout.comes is None:
        lookout.comes = bool(ground.danger) and dice.die(20, "Danger", GM) <= ground.danger
    if not lookout.comes:
        if name:
            outing.tell("Watcher", f"{name} keeps a {'sharp' if passed else 'poor'} lookout. Nothing comes.")
        return
    name = outing.announce(NEARING, lookout).seen_by
    passed = bool(name)
    unwary = passed and dice.die(6, "Surprise", GM) <= ROAD["unwary"]
    feet = lookout.feet_a_pip * dice.total(lookout.sight, "Distance", GM)
    if ground.weather.murky or not passed:
        feet = feet // (2 * ARMS_LENGTH) * ARMS_LENGTH
    mood = reaction_roll(dice)
    outing.meeting = Meeting(ground.leg.terrain, "foes" if unwary else "" if passed else "party", feet, mood.name)
    seen = (
        f"{name} sees strangers {'first' if unwary else 'in time'}"
        if passed
        else "Strangers take the party by surprise"
    )
    seen += f" {lookout.when}" if lookout.when else ""
    outing.tell("Danger", f"{seen}, {feet} feet off. They are {mood.name}.", "plain" if passed else "bad", True)
