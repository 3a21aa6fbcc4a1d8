"""Monsters' traits. Each behaviour takes its figures from the `Trait` that names it."""

from typing import get_args

from steelmud_kit.combat.blows import strike_back
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.perks.catalogue import trait
from steelmud_kit.rules.attacks import Trait
from steelmud_kit.rules.blow import AIMING, HITTING, MISS, STRUCK, Blow
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Knack
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.vitality import CON_SAVE, HARMED, Harm, heal


def _bears_on(blow: Blow, row: Trait) -> bool:
    return not row.attacks or blow.swing.base in row.attacks


@trait("advantage", DRAWN_UP)
def advantage(sheet: Sheet, row: Trait) -> None:
    sheet.favour(row.tags, ADVANTAGE)


@trait("knack", DRAWN_UP)
def knack(sheet: Sheet, row: Trait) -> None:
    sheet.knacks.update(known for known in get_args(Knack) if known in row.tags)


@trait("pack tactics", AIMING)
def pack_tactics(blow: Blow, _row: Trait) -> None:
    if blow.ally_beside_target:
        blow.edge |= ADVANTAGE


@trait("blood frenzy", AIMING)
def blood_frenzy(blow: Blow, _row: Trait) -> None:
    if not blow.swing.ranged and blow.target.hp < blow.target.max_hp:
        blow.edge |= ADVANTAGE


@trait("reckless", AIMING)
def reckless(blow: Blow, _row: Trait) -> None:
    if not blow.swing.ranged:
        inflict(blow.scene, blow.attacker, Effect("Reckless", turns=1, at_start=True))
        blow.edge |= ADVANTAGE


@trait("charge", HITTING)
def charge(blow: Blow, row: Trait) -> None:
    """Charge, Pounce and Trampling Charge: any of more damage, a rider and a further attack."""
    if blow.ran >= row.amount and not blow.swing.ranged and _bears_on(blow, row):
        blow.add_damage(row.damage, row.name)
        blow.follow_up = row.follow_up or blow.follow_up
        if row.rider:
            blow.add_rider(row.rider)


@trait("wrathful", HITTING)
def wrathful(blow: Blow, row: Trait) -> None:
    if 2 * blow.attacker.hp < blow.attacker.max_hp and _bears_on(blow, row):
        blow.add_damage(row.damage, row.name)


@trait("thinned", HITTING)
def thinned(blow: Blow, row: Trait) -> None:
    """A swarm deals less once half of it is dead."""
    if blow.attacker.wounded and _bears_on(blow, row):
        blow.replace_damage(row.damage)


@trait("opening", HITTING)
def opening(blow: Blow, row: Trait) -> None:
    """Sneak Attack and its like. The tags say what makes an opening, and whether it comes once a turn."""
    by_advantage = "advantage" in row.tags and blow.has_advantage
    by_ally = "ally" in row.tags and blow.ally_beside_target
    spoiled = "advantage" in row.tags and blow.edge == DISADVANTAGE
    opened = (by_advantage or (by_ally and not spoiled)) and _bears_on(blow, row)
    if opened and ("once" not in row.tags or blow.scene.once_a_turn(blow.attacker, row.name)):
        blow.add_damage(row.damage, row.name)


@trait("parry", STRUCK)
def parry(blow: Blow, row: Trait) -> None:
    scene, fighter = blow.scene, blow.target
    turns_it = blow.verdict and not blow.swing.ranged and blow.face < 20 and blow.margin < row.amount
    if turns_it and not fighter.status.hampered and _reacts(blow, row):
        blow.verdict, blow.margin = MISS, blow.margin - row.amount
        scene.note(fighter, row.name, "turns it to a miss", f"AC {blow.ac} + {row.amount}")
        if "riposte" in row.tags and isinstance(scene, Fight):
            strike_back(scene, fighter, blow.attacker)


@trait("uncanny dodge", STRUCK)
def uncanny_dodge(blow: Blow, row: Trait) -> None:
    if blow.verdict and not blow.harmless and _reacts(blow, row):
        blow.halvings += (row.name,)


def _reacts(blow: Blow, row: Trait) -> bool:
    able = blow.scene.can_react(blow.target) and not blow.target.status.blind
    if not (able and blow.scene.dice.agrees(row.name, blow.target.name)):
        return False
    blow.target.reaction = False
    return True


@trait("relentless", HARMED)
def relentless(harm: Harm, row: Trait) -> None:
    if not harm.left and harm.amount <= row.amount and row.name not in harm.fighter.used:
        harm.spare(row.name)
        harm.fighter.used += (row.name,)


@trait("undead fortitude", HARMED)
def undead_fortitude(harm: Harm, row: Trait) -> None:
    if harm.left or harm.critical or set(harm.types) & set(row.tags):
        return
    if check(harm.scene, harm.fighter, CON_SAVE, row.amount + harm.amount, row.name):
        harm.spare(row.name)


@trait("regeneration", HARMED)
def regeneration_checked(harm: Harm, row: Trait) -> None:
    if set(harm.types) & set(row.tags) and row.name not in harm.fighter.used:
        harm.fighter.used += (row.name,)


@trait("regeneration", TURN_STARTED)
def regeneration(fight: Fight, row: Trait) -> None:
    actor = fight.actor
    if row.name in actor.used:
        actor.used = tuple(name for name in actor.used if name != row.name)
    elif actor.state == UP and actor.hp < actor.max_hp:
        heal(fight, actor, row.amount)
        fight.note(actor, row.name, f"back to {actor.hp} HP")
