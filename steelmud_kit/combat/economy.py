"""What a turn has to spend. A refusal changes nothing."""

from functools import lru_cache
from typing import Literal

from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.attacks import Routine
from steelmud_kit.rules.creature import Knack, Swing
from steelmud_kit.rules.fighter import UP, Fighter

# "attack" is one attack of the Attack action.
Time = Literal["Action", "Bonus Action", "Reaction", "attack", "move", "free"]


def spend(fight: Fight, time: Time) -> None:
    """Spend the actor's Action or Bonus Action."""
    _must_have(fight, time)
    if time == "Action":
        fight.action = False
    else:
        fight.bonus_action = False


def spend_attack(fight: Fight, swing: Swing) -> None:
    fight.routines, fight.action = _left_after(fight, swing), False


def spend_reaction(fight: Fight, fighter: Fighter) -> None:
    must_afford(fight, fighter, "Reaction")
    fighter.reaction = False


def must_afford(fight: Fight, fighter: Fighter, time: Time, swing: Swing | None = None) -> None:
    """Refuse unless a fighter has this time to spend. Nothing is spent."""
    if time == "Reaction":
        if not fight.can_react(fighter):
            raise IllegalActionError(f"{fighter.name} has no Reaction to spend.")
    elif fight.order and fighter is not fight.actor:
        raise IllegalActionError(f"It is not {fighter.name}'s turn.")
    elif time == "Action" or time == "Bonus Action":
        _must_have(fight, time)
    elif time == "attack" and swing:
        _left_after(fight, swing)


def _must_have(fight: Fight, time: Time) -> None:
    _must_be_able(fight, fight.actor)
    if not (fight.action if time == "Action" else fight.bonus_action):
        raise IllegalActionError(f"{fight.actor.name} has no {time} left this turn.")


def _left_after(fight: Fight, swing: Swing) -> tuple[Routine, ...]:
    actor = fight.actor
    if actor.effects or actor.state != UP:
        _must_be_able(fight, actor)
    left = _after(actor.creature.routines if fight.action else fight.routines, swing.base)
    if not left:
        raise IllegalActionError(f"{actor.name} has no attack with {swing.name} left this turn.")
    return left


def quickest(fight: Fight, knack: Knack) -> Time:
    """A Bonus Action, if the actor has one and has this knack."""
    return "Bonus Action" if fight.bonus_action and knack in fight.actor.creature.knacks else "Action"


def can_move(fight: Fight) -> bool:
    actor = fight.actor
    has_acted = not (fight.action and fight.bonus_action)
    return actor.state == UP and not (actor.status.rooted or (actor.status.winded and has_acted))


def _must_be_able(fight: Fight, actor: Fighter) -> None:
    if actor.state != UP or actor.status.helpless:
        raise IllegalActionError(f"{actor.name} cannot act.")
    if actor.status.winded and fight.moved:
        raise IllegalActionError(f"{actor.name} has moved, and has no breath left to act.")


@lru_cache(maxsize=4096)
def _after(routines: tuple[Routine, ...], name: str) -> tuple[Routine, ...]:
    """What remains of each routine that has a place for this attack."""
    places = (next((n for n, slot in enumerate(routine) if name in slot), None) for routine in routines)
    return tuple(r[:n] + r[n + 1 :] for r, n in zip(routines, places, strict=True) if n is not None)
