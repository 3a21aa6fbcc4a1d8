"""Gritty No Magic: Stress on the sheet and in a fight."""

from functools import partial

from attrs import define

from steelmud_kit.combat.fight import BEGINNING, ENDING, TURN_STARTED, Fight
from steelmud_kit.combat.morale import can_break
from steelmud_kit.optional import solace  # noqa: F401 (it files the rule's hooks between fights)
from steelmud_kit.optional.fallout import BY_HAND, STRESSORS, in_earnest, suffer
from steelmud_kit.optional.sanity import (
    AFFLICTION,
    AFFLICTIONS,
    FELT,
    INSANITY,
    RUINED,
    STATES,
    STRESS,
    TRAUMA,
    TRAUMAS,
    has_mind,
    personal_affliction,
    quiet_traumas,
    resolve,
    sanity,
    state_at,
    stress_of,
    suffered,
)
from steelmud_kit.rules.attacks import Remark
from steelmud_kit.rules.blow import CRITICAL, LANDED, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import PRESENT, UP, Effect, Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging, Nudge
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.kept import Keeping, amount_of, with_amount
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, announce, optional
from steelmud_kit.tracker.orders import PARTY
from steelmud_kit.travel.moments import STRICKEN, Stage

KEPT_AS: dict[str, tuple[str, ...]] = {row.name: (TRAUMA, FELT) for row in TRAUMAS}
KEPT_AS |= dict.fromkeys([*(row.name for row in AFFLICTIONS), RUINED], (AFFLICTION,))


@define
class Reckoning:
    """A fight that is about to weigh on those of the party who have lived through it."""

    fight: Fight
    party: list[Fighter]
    cause: str  # of the Stress that each gains; blank for none


RECKONED: Moment[Reckoning] = Moment("a fight's Stress is about to be gained")


def _remarks(kept: Keeping) -> list[Remark]:
    felt = [
        (name, " It is an Insanity, so no rest quiets it." * amount_of(kept, INSANITY, name)) for name in suffered(kept)
    ]
    quiet = [(name, " It lies quiet, and has no effect for now.") for name in quiet_traumas(kept)]
    return [Remark(name, CONDITIONS[name].summary + more, applied=True) for name, more in (*felt, *quiet)]


@optional(STRESS, DRAWN_UP)
def on_the_sheet(sheet: Sheet, _row: OptionalRule) -> None:
    sheet.afflictions += suffered(sheet.toll.kept)
    sheet.remarks += _remarks(sheet.toll.kept)


@optional(STRESS, GAUGED)
def gauged(gauging: Gauging, _row: OptionalRule) -> None:
    scene, fighter, creature = gauging.scene, gauging.fighter, gauging.fighter.creature

    def put(amount: int) -> None:
        fighter.kept = with_amount(fighter.kept, STRESS, amount)

    if has_mind(creature):
        state = state_at(creature, stress := stress_of(creature, fighter.kept))
        figures = [f"Sanity {sanity(creature)}", f"Resolve {resolve(creature)}"]
        figures += [f"{one.name} at {one.starts_at(creature)}" for one in STATES]
        figures.append(f"Personal Affliction: {personal_affliction(creature).name}")
        gauge = Gauge(
            STRESS,
            stress,
            sanity(creature),
            state.name if state else "",
            put,
            ill=True,
            quiet=True,
            notes=(" · ".join(figures), *(f"{one.name}. {one.text}" for one in _remarks(fighter.kept))),
            nudges=tuple(
                Nudge(row.name, str(row.dice), row.summary, partial(suffer, scene, fighter, row.name))
                for row in BY_HAND
            ),
        )
        gauging.gauges.append(gauge)


@optional(STRESS, BEGINNING)
def still_suffering(fight: Fight, _row: OptionalRule) -> None:
    """In a run of fights, what came of the last is kept and is not yet on the sheet."""
    for one in fight.fighters:
        for name in suffered(one.kept):
            if name not in one.creature.afflictions:
                inflict(fight, one, Effect(name))


@optional(STRESS, LANDED)
def a_critical_hit(blow: Blow, _row: OptionalRule) -> None:
    if blow.verdict == CRITICAL and in_earnest(blow.scene) and blow.target.state in PRESENT:
        suffer(blow.scene, blow.target, "A critical hit")


@borne(RUINED, TURN_STARTED)
def flees(fight: Fight, _effect: Effect) -> None:
    actor = fight.actor
    if actor.state == UP and can_break(actor) and not actor.status.rooted:
        side = fight.sides[actor.side]
        actor.state, side.broke = "yielded" if fight.customs else "fled", side.broke or fight.round
        fight.note(actor, RUINED, "breaks")
        fight.fallen(actor)


def _keep_those_given_by_hand(fighter: Fighter) -> None:
    for effect in fighter.effects:
        if effect.turns is None and effect.condition not in fighter.creature.afflictions:
            for kind in KEPT_AS.get(effect.condition, ()):
                fighter.kept = with_amount(fighter.kept, kind, 1, effect.condition)


@optional(STRESS, ENDING)
def after_the_battle(fight: Fight, _row: OptionalRule) -> None:
    """A fight that never began, or was fought with blunted arms, brings none."""
    party = [one for one in fight.fighters if one.side == PARTY and one.state != "gone"]
    for one in party:
        _keep_those_given_by_hand(one)
    if fight.order and in_earnest(fight):
        died = any(one.state == "dead" for one in party)
        cause = "A deadly battle" if died else "A nasty battle" if fight.sides[PARTY].dropped else "A battle"
        announce(fight.rules, RECKONED, reckoning := Reckoning(fight, party, cause))
        for one in party if reckoning.cause else ():
            if one.state != "dead":
                suffer(fight, one, reckoning.cause)


@optional(STRESS, STRICKEN)
def on_the_road(stricken: Stage, _row: OptionalRule) -> None:
    if STRESSORS.get(cause := f"{stricken.condition} {stricken.stage}"):
        suffer(stricken.outing.scene, stricken.walker.body, cause)
