"""The actions that strike nobody. Each is made by the fighter whose turn it is."""

from attrs import define

from steelmud_kit.combat.economy import Time, quickest, spend
from steelmud_kit.combat.field import gap, snares
from steelmud_kit.combat.fight import Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.checks import best_of, check, passive
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import inflict, lay, lift, relieve
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.tables import FIGURES


@define
class Help:
    """How far a fighter's Help carries, and the Stamina that it gives back."""

    feet: int = ARMS_LENGTH
    stamina: int = 0


HELPING: Moment[Help] = Moment("Help is offered")


def dash(fight: Fight, time: Time | None = None) -> None:
    spend(fight, time or quickest(fight, "quick dash"))
    fight.movement += fight.actor.speed
    fight.note(fight.actor, "Action", "Dash")


def disengage(fight: Fight, time: Time | None = None) -> None:
    spend(fight, time or quickest(fight, "quick dash"))
    fight.disengaged = True
    fight.note(fight.actor, "Action", "Disengage")


def dodge(fight: Fight) -> None:
    spend(fight, "Action")
    inflict(fight, fight.actor, Effect("Dodging", turns=1, at_start=True))


def catch_breath(fight: Fight) -> None:
    spend(fight, "Action")
    vitality.regain_stamina(fight.actor, FIGURES["breath_stamina"])
    fight.note(fight.actor, "Action", "Catch Your Breath")


def hide(fight: Fight) -> None:
    """Stealth against the best passive Perception among the enemies."""
    actor = fight.actor
    if fight.threatened(actor) and not actor.status.veiled:
        raise IllegalActionError(f"{actor.name} cannot Hide with an enemy at hand.")
    spend(fight, "Action")
    watchers = [one for one in fight.fighters if one.side != actor.side and one.state == UP and not one.status.limp]
    dc = max((passive(one, check_of("Perception")) for one in watchers), default=0)
    if check(fight, actor, check_of("Stealth"), dc):
        inflict(fight, actor, Effect("Hidden"))


def ready(fight: Fight, swing: Swing) -> None:
    """Hold an attack back, to make as a Reaction."""
    actor = fight.actor
    spend(fight, "Action")
    inflict(fight, actor, Effect("Readied", turns=1, at_start=True, item=swing.name))
    fight.readied = tuple(sorted({*fight.readied, actor.index}))


def reload(fight: Fight, swing: Swing, time: Time = "Action") -> None:
    actor = fight.actor
    if "Loading" not in swing.properties or swing.base not in actor.spent:
        raise IllegalActionError(f"{swing.name} needs no loading.")
    spend(fight, time)
    actor.regain(swing.base)
    fight.note(actor, swing.name, "reloaded")


def pick_up(fight: Fight, weapon: str) -> None:
    """Take up a weapon that was dropped or thrown."""
    actor = fight.actor
    dropped = [effect for effect in actor.bearing("Disarmed") if effect.item == weapon]
    if not dropped and weapon not in actor.spent:
        raise IllegalActionError(f"{actor.name} has not lost a {weapon}.")
    spend(fight, quickest(fight, "quick item"))
    if dropped:
        lift(actor, dropped[0])
    else:
        actor.regain(weapon)
    fight.note(actor, weapon, "taken up")


def unsling(fight: Fight) -> None:
    """Bring a shield back to the arm, on a turn in which the hands have not yet been used."""
    actor = fight.actor
    if not (actor.slung and fight.action):
        raise IllegalActionError(f"{actor.name} can take up a slung shield only before acting.")
    actor.slung = False
    fight.note(actor, "Shield", "taken up")


def shake_off(fight: Fight, condition: str, sufferer: Fighter) -> None:
    """Spend an Action to pull out caltrops or beat out flames."""
    spend(fight, "Action")
    relieve(sufferer, condition)
    fight.note(sufferer, "Action", f"no longer {condition}")


def help_offered(fight: Fight) -> Help:
    offer = Help()
    fight.fire(fight.actor, HELPING, offer)
    return offer


def help_ally(fight: Fight, ally: Fighter) -> None:
    """Give an ally Advantage on their next check or attack, until the helper's next turn."""
    actor, offer = fight.actor, help_offered(fight)
    if ally is actor or ally.side != actor.side or ally.state != UP or gap(actor, ally) > offer.feet:
        raise IllegalActionError(f"{actor.name} can Help only a standing ally within {offer.feet} feet.")
    spend(fight, "Action")
    lay(fight, actor, ally, Effect("Helped", turns=1, at_start=True))
    vitality.regain_stamina(ally, offer.stamina)


def tending_time(fight: Fight) -> Time:
    """A Healer's Kit is an item, which some can use as a Bonus Action."""
    return quickest(fight, "quick item") if vitality.has_kit(fight.actor) else "Action"


def tend(fight: Fight, patient: Fighter) -> None:
    actor = fight.actor
    if patient.state != "dying" or gap(actor, patient) > ARMS_LENGTH:
        raise IllegalActionError(f"{actor.name} can stabilise only the dying, from within {ARMS_LENGTH} feet.")
    spend(fight, tending_time(fight))
    vitality.tend(fight, actor, patient)


def break_free(fight: Fight) -> None:
    """Try to escape a beast's grip, a web or the like."""
    actor = fight.actor
    if not (held := snares(actor)):
        raise IllegalActionError(f"Nothing holds {actor.name}.")
    spend(fight, "Action")
    grip = (held[0].by, held[0].dc)
    trial = best_of(actor, check_of("Athletics", "", "grappling"), check_of("Acrobatics"))
    if check(fight, actor, trial, held[0].dc, "Escape"):
        actor.bear(tuple(effect for effect in actor.effects if (effect.by, effect.dc) != grip))
        fight.find_feet()
