"""The actions that strike. A refused one changes nothing."""

from collections.abc import Sequence

from steelmud_kit.combat.blows import aim, best_reply, deliver, in_hand, strike_back, usable
from steelmud_kit.combat.economy import spend, spend_attack, spend_reaction
from steelmud_kit.combat.field import gap, sees
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.holds import too_large
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.attacks import Blast, limit_of
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.checks import contest
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import PRONE, inflict, is_immune, relieve
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.harm import afflict


def attack(fight: Fight, swing: Swing, target: Fighter, tags: tuple[str, ...] = ()) -> Blow:
    """Make one attack of the Attack action."""
    actor = fight.actor
    blow = aim(fight, actor, swing, target)
    blow.tags = tags
    spend_attack(fight, swing)
    if not swing.ranged and swing.base in actor.creature.off_hands:
        fight.light = swing.base
    return deliver(fight, blow)


def off_hand(fight: Fight, target: Fighter) -> Blow:
    """Follow an attack by a Light weapon with a second one, as a Bonus Action."""
    swing = second_weapon(fight)
    if not swing:
        raise IllegalActionError(f"{fight.actor.name} must first attack with one of two Light weapons.")
    blow = aim(fight, fight.actor, swing, target)
    spend(fight, "Bonus Action")
    return deliver(fight, blow)


def second_weapon(fight: Fight) -> Swing | None:
    actor = fight.actor
    swing = actor.creature.off_hands.get(fight.light)
    if swing and swing.limit and swing.limit - actor.spent.count(swing.base) <= (swing.base == fight.light):
        return None
    return None if swing and actor.effects and not in_hand(actor, swing) else swing


def follow_up(fight: Fight, target: Fighter) -> Blow:
    """Make the attack that a pounce or a trampling charge has opened, as a Bonus Action."""
    if not fight.opened or fight.opened[1] != target.index:
        raise IllegalActionError(f"{fight.actor.name} has not knocked {target.name} down with a charge.")
    blow = aim(fight, fight.actor, fight.actor.creature.swing(fight.opened[0]), target)
    spend(fight, "Bonus Action")
    fight.opened = None
    return deliver(fight, blow)


def vet_hook(actor: Fighter, swing: Swing, target: Fighter) -> None:
    if "Hook" not in swing.properties or swing.ranged:
        raise IllegalActionError(f"{swing.name} cannot hook.")
    if too_large(target, actor):
        raise IllegalActionError(f"{target.name} is too large for {actor.name} to pull down.")
    if PRONE in target.effects or is_immune(target, PRONE.condition):
        raise IllegalActionError(f"{target.name} is down already, or cannot be pulled down.")


def hook(fight: Fight, swing: Swing, target: Fighter) -> None:
    """Give up one attack for an Athletics contest, whose loser is left Prone and unhorsed."""
    actor = fight.actor
    vet_hook(actor, swing, target)
    aim(fight, actor, swing, target)
    spend_attack(fight, swing)
    athletics = check_of("Athletics")
    if winner := actor if target.status.helpless else contest(fight, actor, athletics, target, athletics):
        inflict(fight, target if winner is actor else actor, PRONE)


def blast_ready(fighter: Fighter, blast: Blast) -> bool:
    return not limit_of(blast) or fighter.spent.count(blast.name) < limit_of(blast)


def unleash(fight: Fight, blast: Blast, targets: Sequence[Fighter]) -> None:
    """Use an action that is met with a save."""
    actor = fight.actor
    if not blast_ready(actor, blast):
        raise IllegalActionError(f"{actor.name}'s {blast.name} is spent.")
    if any(gap(actor, target) > blast.feet for target in targets):
        raise IllegalActionError(f"{blast.name} carries {blast.feet} feet.")
    spend(fight, "Action")
    if limit_of(blast):
        actor.spent += (blast.name,)
    fight.note(actor, blast.name, "unleashed")
    afflict(fight, actor, targets, blast.rider)


def opportunity_attacks(fight: Fight, mover: Fighter) -> None:
    """Each enemy that the mover is about to leave may spend its Reaction on one melee attack."""
    for enemy in [fight.fighters[index] for index in mover.contacts]:
        able = enemy.index in mover.contacts and fight.can_react(enemy) and sees(enemy, mover)
        armed = able and best_reply(enemy, mover)
        if armed and fight.dice.agrees(f"An Opportunity Attack on {mover.name}", enemy.name):
            spend_reaction(fight, enemy)
            strike_back(fight, enemy, mover)


def readied_swing(fighter: Fighter) -> Swing | None:
    held = {effect.item for effect in fighter.bearing("Readied")}
    return next((swing for swing in fighter.creature.attacks if swing.name in held), None)


def loose_readied(fight: Fight, fighter: Fighter, swing: Swing, target: Fighter) -> None:
    blow = aim(fight, fighter, swing, target)
    spend_reaction(fight, fighter)
    relieve(fighter, "Readied")
    deliver(fight, blow)


def readied_attacks(fight: Fight, mover: Fighter) -> None:
    """Each enemy with an attack held ready may make it at someone who has just come within its reach."""
    for enemy in [fight.fighters[index] for index in fight.readied]:
        swing = readied_swing(enemy)
        if not swing or enemy.side == mover.side or mover.state != UP or not fight.can_react(enemy):
            continue
        able = gap(enemy, mover) <= swing.carries and sees(enemy, mover) and usable(enemy, swing, mover)
        if able and fight.dice.agrees(f"The readied {swing.name} at {mover.name}", enemy.name):
            loose_readied(fight, enemy, swing, mover)
