"""Movement by the fighter whose turn it is."""

from attrs import define

from steelmud_kit.combat import holds
from steelmud_kit.combat.attacking import opportunity_attacks, readied_attacks
from steelmud_kit.combat.economy import can_move
from steelmud_kit.combat.field import APART, gap, heading
from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.effects import PRONE, relieve
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment


@define
class Move:
    fight: Fight
    feet: int
    provokes: bool = False  # Opportunity Attacks


SETTING_OFF: Moment[Move] = Moment("the actor is about to move away from enemies who are engaged with it")
ARRIVED: Moment[Move] = Moment("the actor has moved")
REACHED: Moment[tuple[Fight, Fighter]] = Moment("an enemy, the actor, has closed with a fighter")


def can_rise(fight: Fight) -> bool:
    return PRONE in fight.actor.effects and _has_half_left(fight)


def rise(fight: Fight) -> None:
    """Get up, for half of one's speed. Whoever was Pinned beneath is now only Clinched."""
    actor = fight.actor
    if not can_rise(fight):
        raise IllegalActionError(f"{actor.name} is not Prone, or lacks the movement to get up.")
    fight.movement -= actor.speed // 2
    fight.moved = True
    relieve(actor, PRONE.condition)
    fight.note(actor, "Move", "gets up")
    if victim := holds.victim_of(fight, actor, holds.PINNED):
        holds.hold(fight, actor, victim, holds.CLINCHED)


def change_seat(fight: Fight) -> None:
    """Mount or dismount, for half of one's speed. The rest of the turn goes at the new pace."""
    actor = fight.actor
    if PRONE in actor.effects or holds.is_wrestling(fight, actor) or not _has_half_left(fight):
        raise IllegalActionError(f"{actor.name} must be upright and free, with half their movement left.")
    left, speed = fight.movement - actor.speed // 2, actor.speed
    actor.mounted = not actor.mounted
    fight.movement = left * actor.speed // speed // ARMS_LENGTH * ARMS_LENGTH
    fight.moved = True
    fight.note(actor, "Move", "mounts" if actor.mounted else "dismounts")


def _has_half_left(fight: Fight) -> bool:
    speed = fight.actor.speed
    return can_move(fight) and speed > 0 and fight.movement >= speed // 2


def feet_left(fight: Fight) -> int:
    """The feet that the actor can still cover. Crawling costs double."""
    actor = fight.actor
    return (
        0
        if actor.effects and not can_move(fight)
        else fight.movement // 2
        if PRONE in actor.effects
        else fight.movement
    )


def stride(fight: Fight, target: Fighter, within: int = ARMS_LENGTH) -> tuple[int, int, int]:
    """In making for someone, the feet that the actor would cover, would waste on rough ground, and would have to go."""
    actor = fight.actor
    feet, most, wasted = gap(actor, target), feet_left(fight) if actor.effects else fight.movement, 0
    if actor.effects and any(effect.of == target.index for effect in actor.bearing("Frightened")):
        return 0, 0, feet
    if target.side != actor.side and within < APART and target.state == UP:
        if target.status.hard_to_reach or "hard to reach" in target.creature.knacks:
            wasted = ARMS_LENGTH
        if feet + wasted - most > ARMS_LENGTH or not fight.has_room(target):
            within, wasted = APART, 0
    step = feet - within if feet - within < most else most
    return step, wasted, feet - step


def approach(fight: Fight, target: Fighter, within: int = ARMS_LENGTH) -> None:
    """Go toward someone as far as movement allows. Reaching an enemy engages it, if there is room."""
    actor = fight.actor
    step, wasted, left = stride(fight, target, within)
    if step <= 0 or not _set_off(fight, actor, step + wasted):
        return
    fight.relocate(actor, target.at - heading(actor, target) * left)
    fight.ran = step + (fight.ran if fight.ran_at == target.index else 0)
    fight.ran_at = target.index
    if fight.log is not None:
        fight.note(actor, "Move", f"{step} feet toward {target.name}")
    if left <= ARMS_LENGTH and target.side != actor.side and target.state == UP:
        fight.engage(actor, target)
        if target.effects or REACHED in target.creature.hooks:
            fight.fire(target, REACHED, (fight, target))
    if ARRIVED in actor.creature.hooks:
        fight.fire(actor, ARRIVED, Move(fight, step))
    if fight.readied:
        readied_attacks(fight, actor)


def withdraw(fight: Fight, enemy: Fighter, feet: int) -> None:
    """Go straight away from someone."""
    actor = fight.actor
    if not 0 < feet <= feet_left(fight):
        raise IllegalActionError(f"{actor.name} can move {feet_left(fight)} more feet this turn.")
    if _set_off(fight, actor, feet):
        fight.step_back(actor, enemy, feet)
        fight.ran = 0
        fight.note(actor, "Move", f"{feet} feet from {enemy.name}")
        if ARRIVED in actor.creature.hooks:
            fight.fire(actor, ARRIVED, Move(fight, feet))


def _set_off(fight: Fight, actor: Fighter, feet: int) -> bool:
    """Pay for a move. False if an Opportunity Attack stops it."""
    if actor.contacts:
        provokes = not fight.disengaged
        if SETTING_OFF in actor.creature.hooks:
            fight.fire(actor, SETTING_OFF, move := Move(fight, feet, provokes))
            provokes = move.provokes
        if provokes:
            opportunity_attacks(fight, actor)
        if actor.state != UP or feet_left(fight) < feet:
            return False
    fight.movement -= 2 * feet if actor.effects and PRONE in actor.effects else feet
    fight.moved = True
    return True
