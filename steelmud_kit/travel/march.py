"""The day's march: the four roles, and what the road brings."""

from typing import Literal

from attrs import frozen

from steelmud_kit.dice import Dice
from steelmud_kit.rules.checks import best_of, check
from steelmud_kit.rules.reactions import reaction_roll
from steelmud_kit.rules.tables import FIGURES, load
from steelmud_kit.travel.land import DANGERS, NEEDS, PACES, ROLES
from steelmud_kit.travel.outing import Outing
from steelmud_kit.travel.route import Leg

GM = "The GM"


@frozen
class SupplyEvent:
    roll: int
    effect: Literal["half", "lose", "wear", "none", "gain"]
    text: str
    dice: Dice = Dice()


SUPPLY_EVENTS = {row.roll: row for row in load("supply_events", SupplyEvent)}


def _try(outing: Outing, role: str) -> tuple[str, bool]:
    """Who holds a role, and whether they succeed. An empty role has no name, and fails."""
    for place in outing.living():
        if outing.travellers[place].role == role:
            body = outing.bodies[place]
            return body.name, check(outing.scene, body, best_of(body, *ROLES[role].trials), outing.dcs[role], role)
    return "", False


def miles_a_day(outing: Outing) -> float:
    """The pace, halved if anyone is slowed or must be carried."""
    bodies = [outing.bodies[place] for place in outing.living()]
    if not any(body.speed for body in bodies):
        outing.tell("Pace", "Nobody can walk, so the party stays where it is.", "bad")
        return 0
    if slowest := next((body for body in bodies if 2 * body.speed <= body.creature.stride), None):
        outing.tell("Pace", f"{slowest.name} holds the party to half pace.", "bad")
    return PACES[outing.plan.pace].miles / (2 if slowest else 1)


def navigate(outing: Outing, leg: Leg) -> float:
    """The share of the day that is spent going the right way."""
    name, passed = _try(outing, "Navigator")
    if passed or (leg.road and not name):
        outing.tell("Navigator", f"{name} holds the course." if name else "The road does the navigating.")
        return 1
    who = f"{name} goes astray" if name else "With no Navigator the party strays"
    outing.tell("Navigator", f"{who}, and half the day is lost.", "bad")
    return 0.5


def gather(outing: Outing) -> None:
    name, passed = _try(outing, "Gatherer")
    if passed:
        found = outing.scene.dice.die(FIGURES["supply_die"], "Supply gathered", name)
        outing.tell("Gatherer", f"{name} forages well: {outing.change_supply(found)}.", "good")
    elif name:
        outing.tell("Gatherer", f"{name} finds nothing.")


def keep_stores(outing: Outing, day: int) -> None:
    name, passed = _try(outing, "Stockpiler")
    if passed:
        outing.tell("Stockpiler", f"{name} keeps the baggage in order.")
    else:
        wasted = outing.scene.dice.die(FIGURES["supply_die"], "Supply wasted", name or GM)
        who = f"{name} misjudges the stores" if name else "Nobody minds the stores"
        outing.tell("Stockpiler", f"{who}: {outing.change_supply(-wasted)}.", "bad")
    if day % FIGURES["supply_event_days"] == 0:
        _supply_event(outing, name or GM)


def _supply_event(outing: Outing, who: str) -> None:
    dice = outing.scene.dice
    event = SUPPLY_EVENTS[dice.die(20, "Supply Event", who)]
    if event.effect == "none":
        outing.tell("Supply Event", event.text)
        return
    if event.effect == "wear":
        result = _wear_a_provision(outing, who)
    elif event.effect == "half":
        result = outing.change_supply(-max(1, outing.supply // 2))
    else:
        amount = dice.total(event.dice, "Supply Event", who)
        result = outing.change_supply(amount if event.effect == "gain" else -amount)
    told = f"{event.text} {result[0].upper()}{result[1:]}."
    outing.tell("Supply Event", told, "good" if event.effect == "gain" else "bad")


def _wear_a_provision(outing: Outing, who: str) -> str:
    held = [(p, n) for p in outing.living() for n, sides in enumerate(outing.travellers[p].provisions) if sides]
    if not held:
        return "there is no Provision left to spoil"
    place, need = held[outing.scene.dice.pick(len(held), "Which Provision", who)]
    outing.travellers[place] = outing.travellers[place].worn_down(need)
    sides = outing.travellers[place].provisions[need]
    fate = f"drops to d{sides}" if sides else "is gone"
    return f"{outing.bodies[place].name}'s {list(NEEDS)[need].provision} die {fate}"


def watch(outing: Outing, leg: Leg) -> None:
    name, passed = _try(outing, "Watcher")
    chance = DANGERS[leg.danger].in_twenty
    if not chance or outing.scene.dice.die(20, "Danger", GM) > chance:
        if name:
            outing.tell("Watcher", f"{name} keeps a {'sharp' if passed else 'poor'} lookout. Nothing comes.")
        return
    mood = reaction_roll(outing.scene.dice)
    seen = f"{name} sees strangers in time" if passed else "Strangers take the party by surprise"
    outing.tell("Danger", f"{seen}. Their Reaction is {mood.name}. {mood.summary}", "plain" if passed else "bad")
