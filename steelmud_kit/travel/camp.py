"""The night's camp: three Needs for each traveller, met by Supply, a roll or a Provision."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.dice import outcomes
from steelmud_kit.rules.abilities import Trial
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.conditions import Status
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import CON_SAVE
from steelmud_kit.travel.land import NEEDS, Need
from steelmud_kit.travel.outing import Outing
from steelmud_kit.travel.record import Met, Night

EVEN_ODDS = 0.5
NO_TERMS = (0, Part(0, ""))


def make_camp(outing: Outing) -> tuple[Night, ...]:
    """Food is seen to first for everyone, then Warmth, then Shelter."""
    campers, before = outing.living(), outing.supply
    met = {need.name: _meet(outing, campers, number, need) for number, need in enumerate(NEEDS)}
    if spent := before - outing.supply:
        outing.tell("Camp", f"The night takes {spent} Supply.")
    for place in campers:
        if met["Warmth"][place] == "unmet":
            outing.freeze(place)
        if outing.bodies[place].state == UP:
            _sleep(outing, place, rested="unmet" not in {met["Food"][place], met["Shelter"][place]})
    return tuple(Night(outing.bodies[place].name, tuple(by[place] for by in met.values())) for place in campers)


def lodge(outing: Outing, place_name: str) -> None:
    """A night under a roof meets every Need, and thaws one stage of Frostbite."""
    outing.tell("Camp", f"The party sleeps warm and fed at {place_name}.", "good")
    for place in outing.living():
        if (traveller := outing.travellers[place]).frostbite:
            outing.alter(place, evolve(traveller, frostbite=traveller.frostbite - 1))
        _sleep(outing, place, rested=True)


def _meet(outing: Outing, campers: list[int], number: int, need: Need) -> dict[int, Met]:
    """Supply goes first to those least likely to make the roll."""
    frost = bool(need.save) and outing.cold
    matters = frost or not need.save  # a chilly night outside the cold does no harm, so nothing is spent on it
    order, dc = outing.plan.orders[number] if matters else "never", outing.dcs[need.name]
    terms = {place: outing.frost_terms(place) if frost else NO_TERMS for place in campers}
    odds = {p: _odds(outing.bodies[p].creature, outing.bodies[p].status, need.trial, dc, *terms[p]) for p in campers}
    at_risk = [p for p in campers if odds[p] < (EVEN_ODDS if outing.travellers[p].provisions[number] else 1)]
    wanting = {"always": campers, "when at risk": at_risk, "never": []}[order]
    met: dict[int, Met] = dict.fromkeys(sorted(wanting, key=odds.__getitem__)[: outing.supply], "Supply")
    outing.supply -= len(met)
    for place in (place for place in campers if place not in met):
        if check(outing.scene, outing.bodies[place], need.trial, dc, need.name, *terms[place]):
            met[place] = "roll"
        else:
            met[place] = _fall_back(outing, place, number, need) if matters else "chilly"
    return met


@lru_cache(maxsize=4096)
def _odds(creature: Creature, status: Status, trial: Trial, dc: int, edge: int, penalty: Part) -> float:
    body = evolve(Fighter.fresh(creature), status=status)
    return float(outcomes(lambda dice: check(Scene(dice), body, trial, dc, "", edge, penalty)).chance(bool))


def _fall_back(outing: Outing, place: int, number: int, need: Need) -> Met:
    """A Provision always meets the Need, and may be worn down by it."""
    traveller, name, dice = outing.travellers[place], outing.bodies[place].name, outing.scene.dice
    if not traveller.provisions[number]:
        return "unmet"
    face = dice.die(traveller.provisions[number], need.provision, name)
    outing.scene.note(outing.bodies[place], need.provision, f"rolled {face} on a d{traveller.provisions[number]}")
    if face > FIGURES["provision_wear"]:
        return "Provision"
    outing.travellers[place] = traveller.worn_down(number)
    if not outing.travellers[place].provisions[number]:
        outing.tell("Camp", f"{name} has used the last of their {need.provision}.", "bad")
    return "Provision worn"


def _sleep(outing: Outing, place: int, rested: bool) -> None:
    traveller, body = outing.travellers[place], outing.bodies[place]
    if rested:
        if traveller.exhaustion:
            outing.tell("Rest", f"{body.name} sleeps off a level of exhaustion.", "good")
        if traveller.exhaustion or traveller.sleepless:
            outing.alter(place, evolve(traveller, exhaustion=max(0, traveller.exhaustion - 1), sleepless=0))
        return
    dc = FIGURES["sleepless_dc"] + FIGURES["sleepless_step"] * traveller.sleepless
    level = traveller.exhaustion + (not check(outing.scene, body, CON_SAVE, dc, "A night without rest"))
    toll = f"and reaches exhaustion {level}" if level > traveller.exhaustion else "but bears it"
    outing.tell("Rest", f"{body.name} gets no rest, {toll}.", "bad")
    outing.alter(place, evolve(traveller, exhaustion=level, sleepless=traveller.sleepless + 1))
