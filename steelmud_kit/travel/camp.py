"""The night: three Needs for each traveller, met by Supply, a roll or a Provision, and then rest or the lack of it."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.rules.abilities import Trial
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.rests import TENDING, Care, care_from
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import CON_SAVE, heal
from steelmud_kit.survivors import Survivor
from steelmud_kit.survivors.ageing import a_day_older
from steelmud_kit.survivors.resting import RESTED, RESTING, usual_tending
from steelmud_kit.travel.exposure import freeze, recover
from steelmud_kit.travel.land import NEEDS, Need
from steelmud_kit.travel.moments import LYING_AWAKE, Vigil
from steelmud_kit.travel.other_books import announce_to
from steelmud_kit.travel.outing import MOST_SHEETS, Outing, Walker
from steelmud_kit.travel.party import worn_down
from steelmud_kit.travel.record import Met, Night
from steelmud_kit.travel.rolls import chance, keep, passes
from steelmud_kit.travel.stores import Stores

EVEN_ODDS = 0.5
NUMBERED_NEEDS = tuple((number, need, need.trial) for number, need in enumerate(NEEDS))


def make_camp(outing: Outing) -> None:
    """Food is seen to first for everyone, then Warmth, then Shelter."""
    campers, stores = outing.living, outing.stores
    before = stores.supply
    food, warmth, shelter = [_meet(outing, number, need, trial) for number, need, trial in NUMBERED_NEEDS]
    if outing.scene.log is not None:
        outing.nights = tuple(Night(one.body.name, (food[one], warmth[one], shelter[one])) for one in campers)
        if spent := before - stores.supply:
            left = "" if stores.supply else ", and that is the last of it"
            outing.tell("Camp", f"The night takes {spent} Supply{left}.", "bad" if left else "plain", bool(left))
    rested = []
    for one in campers:
        if warmth[one] == "unmet":
            freeze(outing, one)
        if one.body.state == UP:
            if food[one] == "unmet" or shelter[one] == "unmet":
                _lie_awake(outing, one)
            else:
                rested.append(one)
    rest(outing, rested)


def lodge(outing: Outing, indoors: bool) -> None:
    """A night at an inn, or at the journey's end, meets every Need."""
    outing.tell(
        "Camp", f"The party sleeps {'warm and fed' if indoors else 'fed and sheltered'} at {outing.roof}.", "good"
    )
    for one in outing.living if indoors else ():
        recover(outing, one)
    rest(outing, outing.living)


def _meet(outing: Outing, number: int, need: Need, trial: Trial) -> dict[Walker, Met]:
    """Supply goes first to those least likely to make the roll."""
    scene, ground, campers = outing.scene, outing.ground, outing.living
    frost = ground.cold and bool(need.save)
    matters = frost or not need.save  # a chilly night outside the cold does no harm, so nothing is spent on it
    order, dc, more = outing.plan.orders[number], ground.dcs[need.name], ground.frost if frost else ()
    met: dict[Walker, Met] = {}
    if matters and order != "never":
        wanting = {}
        for one in campers:
            able = need.save or not one.body.status.helpless
            odds = chance(one.body, trial, dc, one.frost_edge if frost else 0, more) if able else 0
            if odds < (EVEN_ODDS if one.provisions[number] else 1) or order == "always":
                wanting[one] = odds
        if wanting:
            served = outing.stores.apply(Stores.spend, len(wanting))
            first = wanting if served == len(wanting) else sorted(wanting, key=wanting.__getitem__)[:served]
            met = dict.fromkeys(first, "Supply")
    for one in campers:
        if one not in met:
            body = one.body
            able = need.save or not body.status.helpless
            if able and passes(scene, body, trial, dc, need.name, one.frost_edge if frost else 0, more):
                met[one] = "roll"
            else:
                met[one] = _fall_back(outing, one, number, need) if matters else "chilly"
    return met


def _fall_back(outing: Outing, walker: Walker, number: int, need: Need) -> Met:
    """A Provision always meets the Need, and may be worn down by it."""
    if not (sides := walker.provisions[number]):
        return "unmet"
    face = outing.scene.dice.die(sides, need.provision, walker.body.name)
    outing.scene.note(walker.body, need.provision, f"rolled {face} on a d{sides}")
    if face > FIGURES["provision_wear"]:
        return "Provision"
    walker.provisions[number] = worn_down(sides)
    if not walker.provisions[number]:
        outing.tell("Camp", f"{walker.body.name} has used the last of their {need.provision}.", "bad", True)
    return "Provision worn"


def _lie_awake(outing: Outing, walker: Walker) -> None:
    body, dc = walker.body, FIGURES["sleepless_dc"] + FIGURES["sleepless_step"] * walker.sleepless
    if spared := outing.announce(LYING_AWAKE, Vigil(walker)).spared:
        outing.tell("Rest", f"{body.name} gets no rest, and with {spared} is none the worse.", "noted")
        return
    walker.sleepless += 1
    if passes(outing.scene, body, CON_SAVE, dc, "A night without rest"):
        outing.tell("Rest", f"{body.name} gets no rest, but bears it.", "bad", True)
    else:
        walker.exhaustion += 1
        outing.tell("Rest", f"{body.name} gets no rest, and reaches Exhaustion {walker.exhaustion}.", "bad", True)
        outing.strike(walker, "Exhaustion", walker.exhaustion)


def rest(outing: Outing, sleepers: list[Walker]) -> None:
    """A long rest, which also sheds a level of exhaustion. Nobody heals but under a healer's hands."""
    breathes = True
    if RESTING in outing.moments:
        breathes = announce_to(outing, sleepers, RESTING, "Rest")
        sleepers = [one for one in sleepers if one.body.state == UP]
    for one in sleepers:
        body, one.sleepless = one.body, 0
        if breathes:
            body.stamina, body.used = body.creature.max_stamina, ()
        if one.exhaustion:
            one.exhaustion -= 1
            outing.tell("Rest", f"{body.name} sleeps off a level of exhaustion.", "good")
            outing.restage(one)
    if TENDING in outing.moments and any(one.body.hp < one.body.max_hp for one in sleepers):
        _tend(outing, [one.body for one in sleepers if isinstance(one.body.creature.build, Survivor)])
    if RESTED in outing.moments:
        announce_to(outing, sleepers, RESTED, "Rest")


def _tend(outing: Outing, bodies: list[Fighter]) -> None:
    """Healers take their patients as in any long rest."""
    awake = [body for body in bodies if not (body.status.helpless and TENDING in body.creature.hooks)]
    lost = [body.creature.max_hp - body.hp for body in awake]
    rank = sorted({0, *lost}).index  # only who is worse hurt than whom matters, and that is far quicker to remember
    party = tuple((body.creature.serial, rank(hp), body.creature) for body, hp in zip(awake, lost, strict=True))
    for healer, patient, care in _rounds(party):
        name, body = awake[healer].name, awake[patient]
        before, rolled = body.hp, outing.scene.dice.total(care.dice, care.reason, name)
        heal(outing.scene, body, rolled)
        if outing.scene.log is not None:
            outing.scene.note(body, f"{name}'s {care.reason}", f"+{body.hp - before} HP", f"{care.dice}: {rolled}")
            outing.tell("Rest", f"{name} tends {body.name}, who regains {body.hp - before} HP.", "good")


@lru_cache(maxsize=8192)
def _rounds(party: tuple[tuple[int, int, Creature], ...]) -> list[tuple[int, int, Care]]:
    """Each healer's place, their patient's, and their care. A serial spares the cache comparing two creatures."""
    hurt = [_hurt_by(*one) for one in party]
    places = {one.id: place for place, one in enumerate(hurt)}
    tending = usual_tending(hurt, "long").items()
    return [(places[healer.id], places[patient.id], care_from(healer, "long")) for healer, patient in tending]


@lru_cache(maxsize=4096)
def _hurt_by(_serial: int, lost: int, survivor: Creature) -> Creature:
    return survivor.rebuilt(toll=evolve(survivor.toll, hp_lost=lost))


_older: dict[tuple[object, ...], tuple[Creature, tuple[Note, ...]]] = {}


def grow_older(outing: Outing) -> None:
    """Vials spoil, and injuries that need no rest mend."""
    for one in outing.living:
        body, was = one.body, one.body.creature
        if isinstance(was.build, Survivor):
            key = (was.serial,)
            body.creature, notes = _older.get(key) or keep(_older, key, a_day_older(was), MOST_SHEETS)
            if body.creature is not was:
                for note in notes:
                    outing.tell("Time", f"{body.name}'s {note.what} {note.result}.")
                body.stamina = min(body.stamina, body.creature.max_stamina)
                outing.restage(one)
