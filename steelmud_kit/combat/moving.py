"""Movement by the fighter whose turn it is."""

from steelmud_kit.combat.attacking import opportunity_attacks
from steelmud_kit.combat.field import APART, gap, heading
from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.effects import PRONE, relieve
from steelmud_kit.rules.fighter import UP, Fighter


def can_rise(fight: Fight) -> bool:
    actor = fight.actor
    return PRONE in actor.effects and actor.speed > 0 and fight.movement >= actor.speed // 2


def rise(fight: Fight) -> None:
    """Get up, for half of one's speed."""
    actor = fight.actor
    if not can_rise(fight):
        raise IllegalActionError(f"{actor.name} is not Prone, or lacks the movement to get up.")
    fight.movement -= actor.speed // 2
    fight.moved = True
    relieve(actor, PRONE.condition)
    fight.note(actor, "Move", "gets up")


def approach(fight: Fight, target: Fighter, within: int = ARMS_LENGTH) -> None:
    """Go toward someone as far as movement allows. Reaching an enemy engages it, if there is room."""
    actor = fight.actor
    feet, most = gap(actor, target), _range(fight, actor)
    hostile = target.side != actor.side
    if hostile and within < APART and (feet - most > ARMS_LENGTH or not fight.has_room(target)):
        within = APART
    step = feet - within if feet - within < most else most
    if step <= 0 or not _set_off(fight, actor, step):
        return
    actor.at = target.at - heading(actor, target) * (feet - step)
    fight.ran = step + (fight.ran if fight.ran_at == target.index else 0)
    fight.ran_at = target.index
    if hostile and feet - step <= ARMS_LENGTH:
        fight.engage(actor, target)
    if fight.log is not None:
        fight.note(actor, "Move", f"{step} feet toward {target.name}")


def withdraw(fight: Fight, enemy: Fighter, feet: int) -> None:
    """Go straight away from someone."""
    actor = fight.actor
    if not 0 < feet <= _range(fight, actor):
        raise IllegalActionError(f"{actor.name} can move {_range(fight, actor)} more feet this turn.")
    if _set_off(fight, actor, feet):
        actor.at -= heading(actor, enemy) * feet
        fight.ran = 0
        fight.note(actor, "Move", f"{feet} feet from {enemy.name}")


def _range(fight: Fight, actor: Fighter) -> int:
    """The feet that the actor can still cover. Crawling costs double."""
    if not actor.effects:
        return fight.movement
    return 0 if actor.status.rooted else fight.movement // 2 if PRONE in actor.effects else fight.movement


def _set_off(fight: Fight, actor: Fighter, feet: int) -> bool:
    """Leave any melee and pay for the move. False if an Opportunity Attack stops it."""
    if actor.contacts:
        if not fight.disengaged:
            opportunity_attacks(fight, actor)
        if actor.state != UP or _range(fight, actor) < feet:
            return False
        fight.break_off(actor)
    fight.movement -= 2 * feet if actor.effects and PRONE in actor.effects else feet
    fight.moved = True
    return True
