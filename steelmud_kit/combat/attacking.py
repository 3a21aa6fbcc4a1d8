"""The actions that strike. Each is made by the fighter whose turn it is, and a refused one changes nothing."""

from collections.abc import Sequence
from functools import lru_cache

from steelmud_kit.combat.actions import spend_action, spend_bonus_action
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.attacks import Blast, Routine
from steelmud_kit.rules.blow import ARMS_LENGTH, Blow, strike
from steelmud_kit.rules.checks import contest
from steelmud_kit.rules.creature import SIZE_RANK, Swing
from steelmud_kit.rules.damage import escapes, rider_damage
from steelmud_kit.rules.effects import PRONE, impose, inflict
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.vitality import hurt, shock


def usable(attacker: Fighter, swing: Swing, target: Fighter) -> bool:
    """Whether an attack is in hand and suits its target, at whatever distance."""
    if swing.limit and attacker.spent.count(swing.base) >= swing.limit:
        return False
    return (attacker.mounted or not swing.mounted) and (not swing.needs or swing.needs in target.status.names)


def in_range(swing: Swing, feet: int) -> bool:
    return feet <= (swing.long_range if swing.ranged else swing.reach)


def blast_ready(fighter: Fighter, blast: Blast) -> bool:
    limit = 1 if blast.recharge else blast.uses
    return not limit or fighter.spent.count(blast.name) < limit


def attack(fight: Fight, swing: Swing, target: Fighter) -> Blow:
    """Make one attack of the Attack action."""
    actor = fight.actor
    feet = _aim(actor, swing, target)
    _spend_attack(fight, actor, swing)
    if not swing.ranged and swing.base in actor.creature.off_hands:
        fight.light = swing.base
    return deliver(fight, actor, swing, target, feet)


def off_hand(fight: Fight, target: Fighter) -> Blow:
    """Follow an attack by a Light weapon with a second one, as a Bonus Action."""
    actor = fight.actor
    swing = second_weapon(fight)
    if not swing:
        raise IllegalActionError(f"{actor.name} must first attack with one of two Light weapons.")
    feet = _aim(actor, swing, target)
    spend_bonus_action(fight)
    return deliver(fight, actor, swing, target, feet)


def second_weapon(fight: Fight) -> Swing | None:
    actor = fight.actor
    swing = actor.creature.off_hands.get(fight.light)
    if swing and swing.limit and swing.limit - actor.spent.count(swing.base) <= (swing.base == fight.light):
        return None
    return swing


def follow_up(fight: Fight) -> Blow:
    """Make the attack that a pounce or a trampling charge has opened, as a Bonus Action."""
    actor = fight.actor
    if not fight.opened:
        raise IllegalActionError(f"{actor.name} has knocked nobody down with a charge.")
    swing = next(one for one in actor.creature.attacks if one.base == fight.opened[0])
    target = fight.fighters[fight.opened[1]]
    feet = _aim(actor, swing, target)
    spend_bonus_action(fight)
    fight.opened = None
    return deliver(fight, actor, swing, target, feet)


def hook(fight: Fight, swing: Swing, target: Fighter) -> None:
    """Give up one attack for an Athletics contest, whose loser is left Prone and unhorsed."""
    actor = fight.actor
    if "Hook" not in swing.properties or swing.ranged:
        raise IllegalActionError(f"{swing.name} cannot hook.")
    if SIZE_RANK[target.creature.size] > SIZE_RANK[actor.creature.size] + 1:
        raise IllegalActionError(f"{target.name} is too large for {actor.name} to pull down.")
    _aim(actor, swing, target)
    _spend_attack(fight, actor, swing)
    if winner := contest(fight, actor, check_of("Athletics"), target, check_of("Athletics")):
        loser = target if winner is actor else actor
        loser.mounted = False
        inflict(fight, loser, PRONE)


def unleash(fight: Fight, blast: Blast, targets: Sequence[Fighter]) -> None:
    """Use an action that is met with a save."""
    actor = fight.actor
    if not blast_ready(actor, blast):
        raise IllegalActionError(f"{actor.name}'s {blast.name} is spent.")
    if len(targets) > blast.targets or any(gap(actor, target) > blast.feet for target in targets):
        raise IllegalActionError(f"{blast.name} takes in {blast.targets} at most, within {blast.feet} feet.")
    spend_action(fight)
    if blast.recharge or blast.uses:
        actor.spent += (blast.name,)
    fight.note(actor, blast.name, "unleashed")
    for target in targets:
        passed = escapes(fight, target, blast.rider)
        taken = rider_damage(fight, actor, target, blast.rider, passed, target.dr)
        fight.note(target, "Damage", str(taken))
        hurt(fight, target, taken, tuple(part.type for part in blast.rider.damage))
        shock(fight, target, taken)
        if not passed and target.state == UP:
            impose(fight, actor, target, blast.rider)
    for target in targets:
        fight.test_nerve(target)


def opportunity_attacks(fight: Fight, mover: Fighter) -> None:
    """Each enemy that the mover is about to leave may spend its Reaction on one melee attack."""
    for index in mover.contacts:
        enemy = fight.fighters[index]
        if mover.state != UP or not enemy.reaction or enemy.status.helpless or enemy.status.dazed:
            continue
        swing = next((s for s in enemy.creature.attacks if not s.ranged and usable(enemy, s, mover)), None)
        if swing and fight.dice.agrees(f"An Opportunity Attack on {mover.name}", enemy.name):
            enemy.reaction = False
            enemy.slung = swing.two_handed
            strike(Blow(fight, enemy, swing, mover))
            fight.test_nerve(mover)


def deliver(fight: Fight, actor: Fighter, swing: Swing, target: Fighter, feet: int) -> Blow:
    if swing.spends:
        actor.spent += (swing.base,)
    actor.slung = swing.two_handed
    blow = Blow(fight, actor, swing, target, feet, fight.ran if fight.ran_at == target.index else 0)
    fight.ran = 0
    if swing.ranged and fight.threatened(actor):
        blow.edge = DISADVANTAGE
    if strike(blow).verdict:
        if blow.follow_up and target.state == UP and PRONE in target.effects:
            fight.opened = (blow.follow_up, target.index)
        fight.test_nerve(target)
    return blow


def _aim(actor: Fighter, swing: Swing, target: Fighter) -> int:
    """The distance of a legal attack."""
    feet = ARMS_LENGTH if target.index in actor.contacts else gap(actor, target)
    if target.side == actor.side or target.state in {"dead", "fled", "yielded"}:
        raise IllegalActionError(f"{target.name} is not there to be fought.")
    if target.cover.total:
        raise IllegalActionError(f"{target.name} is behind Total Cover.")
    if not usable(actor, swing, target):
        raise IllegalActionError(f"{actor.name} cannot use {swing.name} on {target.name} now.")
    if not in_range(swing, feet):
        raise IllegalActionError(f"{target.name} is {feet} feet off, beyond the reach of {swing.name}.")
    return feet


def _spend_attack(fight: Fight, actor: Fighter, swing: Swing) -> None:
    left = _after(actor.creature.routines if fight.action else fight.routines, swing.base)
    if not left or actor.status.helpless:
        raise IllegalActionError(f"{actor.name} has no attack with {swing.name} left this turn.")
    fight.action = False
    fight.routines = left


@lru_cache(maxsize=4096)
def _after(routines: tuple[Routine, ...], name: str) -> tuple[Routine, ...]:
    """What remains of each routine that has a place for this attack."""
    places = (next((n for n, slot in enumerate(routine) if name in slot), None) for routine in routines)
    return tuple(r[:n] + r[n + 1 :] for r, n in zip(routines, places, strict=True) if n is not None)
