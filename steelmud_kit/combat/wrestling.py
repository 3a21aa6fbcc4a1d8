"""The Art of the Wrestle: the Clinch, the Pin, the Execution, and getting loose."""

from attrs import frozen

from steelmud_kit.combat.blows import aim, deliver
from steelmud_kit.combat.economy import spend
from steelmud_kit.combat.field import let_go
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.holds import CLINCHED, PINNED, can_hold, hold, holders_of, stage_of, victim_of
from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.abilities import Trial, check_of
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.checks import best_of, contest
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import PRONE
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment

GRAPPLE = check_of("Athletics", "", "grappling")


@frozen
class Tussle:
    fight: Fight
    wrestler: Fighter
    target: Fighter


SEIZED: Moment[Tussle] = Moment("the wrestler has won a Clinch")
RESISTED: Moment[Tussle] = Moment("the target has fought off a Clinch or a Pin")


def vet_clinch(fight: Fight, target: Fighter) -> None:
    actor = fight.actor
    if target.state != UP or not can_hold(actor, target, CLINCHED):
        raise IllegalActionError(f"{target.name} cannot be held by {actor.name}.")
    if victim_of(fight, actor):
        raise IllegalActionError(f"{actor.name} already holds someone.")


def clinch(fight: Fight, target: Fighter) -> None:
    actor = fight.actor
    vet_clinch(fight, target)
    if target.index not in actor.contacts:
        raise IllegalActionError(f"{target.name} is out of {actor.name}'s reach.")
    if _wrestle(fight, target, CLINCHED, 0):
        fight.fire(actor, SEIZED, Tussle(fight, actor, target))


def pin(fight: Fight) -> None:
    """Bear a Clinched foe to the ground. Whoever wears more plate has Advantage."""
    actor = fight.actor
    target = victim_of(fight, actor, CLINCHED)
    if not target or not can_hold(actor, target, PINNED):
        raise IllegalActionError(f"{actor.name} has nobody in a Clinch who can be Pinned.")
    _wrestle(fight, target, PINNED, ADVANTAGE if actor.creature.plates > target.creature.plates else 0)


def _wrestle(fight: Fight, target: Fighter, stage: str, edge: int) -> bool:
    """Someone who cannot act cannot resist."""
    actor = fight.actor
    if PINNED in actor.status.names:
        raise IllegalActionError(f"{actor.name} is Pinned.")
    spend(fight, "Action")
    won = target.status.helpless or contest(fight, actor, GRAPPLE, target, defence(target), edge) is actor
    if won:
        hold(fight, actor, target, stage)
    else:
        fight.note(target, "Wrestle", f"is not {stage}")
        fight.fire(target, RESISTED, Tussle(fight, actor, target))
    return won


def defence(fighter: Fighter) -> Trial:
    return best_of(fighter, GRAPPLE, check_of("Acrobatics"))


def break_hold(fight: Fight) -> None:
    """Win the contest to turn a Pin into a Clinch, or to end a Clinch."""
    actor = fight.actor
    if not (holders := holders_of(fight, actor)):
        raise IllegalActionError(f"Nobody holds {actor.name}.")
    spend(fight, "Action")
    holder = holders[0]
    if contest(fight, actor, defence(actor), holder, GRAPPLE) is not actor:
        fight.note(actor, "Wrestle", f"still {stage_of(holder, actor)}")
    elif stage_of(holder, actor) == PINNED:
        hold(fight, holder, actor, CLINCHED)
    else:
        let_go(holder, actor)
        fight.note(actor, "Wrestle", f"free of {holder.name}")
        fight.find_feet()


def release(fight: Fight) -> None:
    if not (victim := victim_of(fight, fight.actor)):
        raise IllegalActionError(f"{fight.actor.name} holds nobody.")
    let_go(fight.actor, victim)
    fight.note(fight.actor, "Wrestle", f"lets go of {victim.name}")


def can_execute(swing: Swing) -> bool:
    return "Mercy" in swing.properties and not swing.ranged


def vet_execution(swing: Swing, target: Fighter) -> None:
    if not can_execute(swing) or PINNED not in target.status.names:
        raise IllegalActionError("An Execution needs a Mercy weapon and a Pinned foe.")


def execute(fight: Fight, swing: Swing, target: Fighter) -> Blow:
    """Spend an Action on one thrust at a Pinned foe. Being Prone does not cancel its Advantage."""
    vet_execution(swing, target)
    blow = aim(fight, fight.actor, swing, target)
    spend(fight, "Action")
    blow.heedless = PRONE.condition
    return deliver(fight, blow)
