"""Gritty No Magic: arms and armour become Damaged and then Broken, and are repaired.

What is kept is the steps that an item has lost. Of several weapons under one name, each is used until it breaks.
"""

from functools import partial
from math import ceil
from typing import NamedTuple

from steelmud_kit.dice import Dice
from steelmud_kit.optional.shields import BASH
from steelmud_kit.optional.suits import SUIT_FIGURES, is_suit, shield_of, suit_of
from steelmud_kit.rules.abilities import Trial, check_of
from steelmud_kit.rules.arms import FIST, Keenness
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import AIMING, CRITICAL, HITTING, LANDED, MISSED, TARGETED, Blow
from steelmud_kit.rules.carried import APPRAISED, Appraisal, Ware, item_of
from steelmud_kit.rules.checks import best_of, check
from steelmud_kit.rules.creature import TRAINED, Creature, Part
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.forging import commission
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.gear import TIERS, Armour, Item, Shield, Weapon
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.kept import Kept, amount_of, items_of, with_amount
from steelmud_kit.rules.rests import craft_of
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.survivors import Survivor, career, shop
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.money import SILVER, coins
from steelmud_kit.survivors.packs import UNPACKED, Baggage
from steelmud_kit.survivors.smithing import GRADES, tier_of

RULE, STEPS = "Item Conditions", "damage"
STATES = ("Undamaged", "Damaged", "Broken")
UNDAMAGED, DAMAGED, BROKEN = range(3)
IS_DAMAGED, IS_BROKEN = "Item Damaged", "Item Broken"
PENALTY = SUIT_FIGURES["damaged_penalty"]
REPAIRS = "repairs"  # the tag under which a rule trains them all
MORE_REPAIRS = "more repairs"  # and that under which it adds to the items that one sitting sees to
TRIALS = [Trial("Repair", one.ability, one.tags) for one in (check_of("str"), check_of("int"))]


def _state(steps: int, count: int = 1) -> int:
    """Of the one that is in use."""
    return BROKEN if steps >= BROKEN * max(1, count) else steps % BROKEN


def _dr_lost(dr: int, state: int) -> int:
    return max(0, dr if state == BROKEN else min(dr, PENALTY * state))


def _bears(fighter: Fighter, condition: str, name: str) -> bool:
    return condition in fighter.status.names and any(one.item == name for one in fighter.bearing(condition))


def state_of(fighter: Fighter, name: str) -> int:
    """Exact odds know a fighter only by its creature and its conditions."""
    if _bears(fighter, IS_BROKEN, name):
        return BROKEN
    return _state(amount_of(fighter.kept, STEPS, name), fighter.creature.gear.count(name))


def put(scene: Scene, fighter: Fighter, name: str, steps: int) -> None:
    """The sheet holds the state in which an item came to the fight, and a condition holds any change for the worse."""
    creature, count, was = fighter.creature, fighter.creature.gear.count(name), state_of(fighter, name)
    fighter.kept = with_amount(fighter.kept, STEPS, steps, name)
    came, now = _state(amount_of(creature.toll.kept, STEPS, name), count), _state(steps, count)
    shield = name == shield_of(creature)
    names = (name, BASH) if shield and any(swing.base == BASH for swing in creature.attacks) else (name,)
    fighter.bear(tuple(e for e in fighter.effects if e.condition not in {IS_DAMAGED, IS_BROKEN} or e.item not in names))
    for one in names if now > came and (now == BROKEN or not shield) else ():
        inflict(scene, fighter, Effect(IS_BROKEN if now == BROKEN else IS_DAMAGED, item=one))
    if (suit := suit_of(creature)) and suit[0] == name:
        dr = suit[1].dr - creature.toll.worn.count(name)
        fighter.dr_shift -= _dr_lost(dr, now) - _dr_lost(dr, was)
    if shield and BROKEN in {was, now}:
        fighter.slung = now == BROKEN


def degrade(scene: Scene, fighter: Fighter, name: str, why: str) -> None:
    if state_of(fighter, name) < BROKEN:
        steps = amount_of(fighter.kept, STEPS, name) + 1
        scene.note(fighter, name, STATES[steps % BROKEN or BROKEN], why)
        put(scene, fighter, name, steps)


def in_earnest(blow: Blow) -> bool:
    return blow.scene.in_combat and not blow.scene.blunted


@optional(RULE, DRAWN_UP)
def on_the_sheet(sheet: Sheet, _row: OptionalRule) -> None:
    items = dict(sheet.items)
    for name, steps in items_of(sheet.toll.kept, STEPS).items():
        item, count = items.get(name), sheet.gear.count(name)
        state = _state(steps, count)
        if isinstance(item, Weapon):
            for _ in range(min(count, steps // BROKEN)):
                sheet.items.remove((name, item))
            if state == DAMAGED:
                sheet.keenness.append(Keenness(name, -PENALTY, -PENALTY, STATES[state]))
        elif isinstance(item, Armour) and (lost := _dr_lost(item.dr - sheet.toll.worn.count(name), state)):
            sheet.add("dr", -lost, f"{STATES[state]} {name}")
            sheet.worn_dr -= lost
        elif isinstance(item, Shield) and state == BROKEN:
            sheet.knacks.add("no shield")


@optional(RULE, APPRAISED)
def as_it_stands(one: Appraisal, _row: OptionalRule) -> None:
    """Its repair would take all that it could fetch."""
    if steps := sum(kept.amount for kept in one.kept if kept.name == STEPS):
        one.notes.append(STATES[min(steps, BROKEN)])
        one.unsaleable = True


def _degrades(item: Item) -> bool:
    return isinstance(item, Weapon | Shield) or is_suit(item)


@optional(RULE, GAUGED)
def gauges(gauging: Gauging, _row: OptionalRule) -> None:
    fighter, gear = gauging.fighter, gauging.fighter.creature.gear
    for name in dict.fromkeys(gear) if isinstance(fighter.creature.build, Survivor) else ():
        if _degrades(item_of(fighter.creature, name)):
            steps, count = amount_of(fighter.kept, STEPS, name), gear.count(name)
            state = STATES[min(steps, BROKEN)] if steps else ""
            setter = partial(put, gauging.scene, fighter, name)
            gauging.gauges.append(Gauge(f"{name} damage", steps, BROKEN * count, state, setter, ill=True, quiet=True))


@optional(RULE, MISSED)
def natural_one(blow: Blow, _row: OptionalRule) -> None:
    attacker, swing = blow.attacker, blow.swing
    if blow.face == 1 and swing.weapon and swing.weapon is not FIST and in_earnest(blow):
        degrade(blow.scene, attacker, swing.base, "a natural 1")
        another_drawn = state_of(attacker, swing.base) == UNDAMAGED
        if another_drawn and swing.limit and not swing.spends:
            attacker.spent += (swing.base,)  # so there is one fewer to throw


@optional(RULE, LANDED)
def light_armour(blow: Blow, _row: OptionalRule) -> None:
    suit = blow.verdict == CRITICAL and in_earnest(blow) and suit_of(blow.target.creature)
    if suit and suit[1].tier < SUIT_FIGURES["scuff_tier"]:
        degrade(blow.scene, blow.target, suit[0], "a critical hit")


def _lower_a_broken_shield(fighter: Fighter) -> None:
    """An attack with one hand would bring it round again."""
    if IS_BROKEN in fighter.status.names and _bears(fighter, IS_BROKEN, shield_of(fighter.creature)):
        fighter.slung = True


@optional(RULE, TARGETED)
def behind_a_broken_shield(blow: Blow, _row: OptionalRule) -> None:
    _lower_a_broken_shield(blow.target)


@optional(RULE, AIMING)
def to_hit(blow: Blow, _row: OptionalRule) -> None:
    _lower_a_broken_shield(blow.attacker)
    if _bears(blow.attacker, IS_DAMAGED, blow.swing.base):
        blow.to_hit += (Part(-PENALTY, STATES[DAMAGED]),)


@optional(RULE, HITTING)
def to_damage(blow: Blow, _row: OptionalRule) -> None:
    if blow.physical and _bears(blow.attacker, IS_DAMAGED, blow.swing.base):
        blow.add_damage([Damage(Dice(bonus=-PENALTY), blow.physical.type)], STATES[DAMAGED])


@optional(RULE, UNPACKED)
def set_apart(baggage: Baggage, _row: OptionalRule) -> None:
    """Each weapon that has suffered leaves its fellows, and takes a numbered name."""
    for name, steps in items_of(baggage.build.toll.kept, STEPS).items():
        build = baggage.build
        if (count := build.gear.count(name)) < 2:
            continue
        piece = build.piece(name)
        build = shop.keeping(build, name, (Kept(STEPS, name, steps),), -1)
        shares = [min(BROKEN, left) for left in range(steps, 0, -BROKEN)][:count]
        for _ in shares:
            build = shop.without(build, name)
        for share in shares:
            build = shop.holding(build, piece, (Kept(STEPS, name, share),))
        baggage.build = build


class Bill(NamedTuple):
    supply: int
    copper: int  # in all: the Supply at the house price, and the rest in coin


def repair_bill(ware: Ware, rules: Rules) -> Bill:
    half = ceil(shop.price_of(ware, rules) / SUIT_FIGURES["repair_share"])
    supply = ceil(half / (SUIT_FIGURES["supply_value"] * SILVER))
    return Bill(supply, max(half, supply * rules.supply_price))


class Job(NamedTuple):
    """One step of one item's repair."""

    steps: int  # that it has lost
    bill: Bill
    dc: int
    checks: int
    trained: bool

    @property
    def becomes(self) -> str:
        return STATES[(self.steps - 1) % BROKEN]


def _job(survivor: Creature, name: str) -> Job:
    piece, steps = career(survivor).build.piece(name), amount_of(survivor.toll.kept, STEPS, name)
    row = piece.row
    assert isinstance(row, Weapon | Armour | Shield)
    free = isinstance(row, Weapon) and not steps % BROKEN
    heavy = isinstance(row, Armour) and row.tier == max(TIERS)
    bill, tier = Bill(0, 0) if free else repair_bill(piece, survivor.rules), tier_of(row)
    craft = craft_of(survivor, row) if isinstance(row, Armour) else commission(survivor, row, tier).craft
    return Job(steps, bill, GRADES[tier].dc, 1 + heavy, bool(craft) or REPAIRS in survivor.why)


def _repair(interlude: Interlude, name: str) -> None:
    job = _job(interlude.survivor, name)
    with interlude.in_play() as (scene, fighter):
        trial = best_of(fighter, *TRIALS)
        more = [Part(scene.rules.proficiency, TRAINED)] * job.trained
        passed = all(check(scene, fighter, trial, job.dc, "", 0, *more) for _ in range(job.checks))
    if not passed:
        interlude.note(name, "is no better", "nothing is spent")
        return
    interlude.keep(STEPS, job.steps - 1, name)
    interlude.survivor = interlude.survivor.rebuilt(copper=career(interlude.survivor).build.copper - job.bill.copper)
    paid = f"{coins(job.bill.copper)}, with {job.bill.supply} Supply" if job.bill.copper else ""
    interlude.note(name, f"is now {job.becomes}", paid)


def _choice(survivor: Creature, name: str) -> Choice:
    job = _job(survivor, name)
    cost = f"Success costs {coins(job.bill.copper)}" + f", which includes {job.bill.supply} Supply" * bool(
        job.bill.supply
    )
    summary = f"To {job.becomes}, on {'two checks' if job.checks > 1 else 'a check'} at DC {job.dc}. {cost}."
    return Choice(name, summary, barred=Cost(copper=job.bill.copper).beyond(survivor))


def _sitting(interlude: Interlude, name: str) -> None:
    """The chosen item comes first. Any more are tried if the purse allows."""
    _repair(interlude, name)
    one = interlude.survivor
    others = [other for other in items_of(one.toll.kept, STEPS) if other != name and other in one.gear]
    for other in others[: sum(part.amount for part in one.why.get(MORE_REPAIRS, ()))]:
        if not _choice(interlude.survivor, other).barred:
            _repair(interlude, other)


@optional(RULE, ERRANDS)
def repair(agenda: Agenda, _row: OptionalRule) -> None:
    survivor = agenda.survivor
    if names := [name for name in items_of(survivor.toll.kept, STEPS) if name in survivor.gear]:
        errand = Errand(
            name="Repair an item",
            rule=RULE,
            summary="Strength or Intelligence, with Proficiency for a Smith of its tier. The Supply is bought.",
            run=_sitting,
            choices=tuple(_choice(survivor, name) for name in names),
            slots=SUIT_FIGURES["repair_slots"],
            rolls="a d20 for each check",
        )
        agenda.errands.append(errand)
