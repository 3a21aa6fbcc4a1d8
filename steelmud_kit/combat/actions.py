"""The turn's economy, and the actions that strike nobody. A refused action changes nothing."""

from attrs import define

from steelmud_kit.combat.durations import holds
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.checks import best_of, check
from steelmud_kit.rules.creature import Knack, Swing
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.tables import FIGURES


@define
class Help:
    """How far a fighter's Help carries, and the Stamina that it gives back."""

    feet: int = ARMS_LENGTH
    stamina: int = 0


HELPING: Moment[Help] = Moment("Help is offered")


def spend_action(fight: Fight) -> None:
    if not fight.action or fight.actor.status.helpless:
        raise IllegalActionError(f"{fight.actor.name} has no Action left this turn.")
    fight.action = False


def spend_bonus_action(fight: Fight) -> None:
    if not fight.bonus_action or fight.actor.status.helpless:
        raise IllegalActionError(f"{fight.actor.name} has no Bonus Action left this turn.")
    fight.bonus_action = False


def is_quick(fight: Fight, knack: Knack) -> bool:
    """Whether the actor can make this kind of action a Bonus Action now."""
    return fight.bonus_action and knack in fight.actor.creature.knacks


def dash(fight: Fight) -> None:
    (spend_bonus_action if is_quick(fight, "quick dash") else spend_action)(fight)
    fight.movement += fight.actor.speed
    fight.note(fight.actor, "Action", "Dash")


def disengage(fight: Fight) -> None:
    (spend_bonus_action if is_quick(fight, "quick dash") else spend_action)(fight)
    fight.disengaged = True
    fight.note(fight.actor, "Action", "Disengage")


def dodge(fight: Fight) -> None:
    spend_action(fight)
    inflict(fight, fight.actor, Effect("Dodging", turns=1, at_start=True))


def catch_breath(fight: Fight) -> None:
    spend_action(fight)
    vitality.regain_stamina(fight.actor, FIGURES["breath_stamina"])
    fight.note(fight.actor, "Action", "Catch Your Breath")


def reload(fight: Fight, swing: Swing) -> None:
    actor = fight.actor
    if "Loading" not in swing.properties or swing.base not in actor.spent:
        raise IllegalActionError(f"{swing.name} needs no loading.")
    spend_action(fight)
    actor.spent = tuple(name for name in actor.spent if name != swing.base)
    fight.note(actor, swing.name, "reloaded")


def help_ally(fight: Fight, ally: Fighter) -> None:
    """Give an ally Advantage on their next check or attack, until the helper's next turn."""
    actor, offer = fight.actor, Help()
    fight.fire(actor, HELPING, offer)
    if ally is actor or ally.side != actor.side or ally.state != UP or gap(actor, ally) > offer.feet:
        raise IllegalActionError(f"{actor.name} can Help only a standing ally within {offer.feet} feet.")
    spend_action(fight)
    inflict(fight, ally, Effect("Helped", turns=1, at_start=True, by=actor.index))
    actor.marks = tuple({*actor.marks, ally.index})
    vitality.regain_stamina(ally, offer.stamina)


def tend(fight: Fight, patient: Fighter) -> None:
    """Try to stabilise someone. A Healer's Kit is an item, which some can use as a Bonus Action."""
    actor = fight.actor
    if patient.state != "dying" or gap(actor, patient) > ARMS_LENGTH:
        raise IllegalActionError(f"{actor.name} can stabilise only the dying, from within {ARMS_LENGTH} feet.")
    (spend_bonus_action if vitality.has_kit(actor) and is_quick(fight, "quick item") else spend_action)(fight)
    vitality.tend(fight, actor, patient)


def break_free(fight: Fight) -> None:
    """Try to escape a beast's grip, a web or the like."""
    actor = fight.actor
    if not (held := holds(actor)):
        raise IllegalActionError(f"Nothing holds {actor.name}.")
    spend_action(fight)
    grip = (held[0].by, held[0].dc)
    if check(fight, actor, best_of(actor, check_of("Athletics"), check_of("Acrobatics")), held[0].dc, "Escape"):
        actor.bear(tuple(effect for effect in actor.effects if (effect.by, effect.dc) != grip))
        fight.movement = actor.speed
