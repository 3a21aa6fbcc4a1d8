"""The conditions that several perks, or none, can bring about."""

from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.moving import REACHED
from steelmud_kit.combat.muster import SHELTERS
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.rules.blow import AIMING, TARGETED, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import TRYING, Attempt
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.effects import lift
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import SOAKING, Harm


@borne("Exposed", TARGETED)
def exposed(blow: Blow, effect: Effect) -> None:
    if effect.of in {None, blow.attacker.index}:
        blow.edge |= ADVANTAGE
        lift(blow.target, effect)


@borne("Goaded", AIMING)
def goaded(blow: Blow, effect: Effect) -> None:
    gone = isinstance(blow.scene, Fight) and effect.of is not None and blow.scene.fighters[effect.of].state != UP
    if effect.of != blow.target.index and not gone:
        blow.edge |= DISADVANTAGE


@borne("Hidden", AIMING)
def gives_itself_away(blow: Blow, effect: Effect) -> None:
    lift(blow.attacker, effect)


@borne("Hidden", SOAKING)
def is_found(harm: Harm, effect: Effect) -> None:
    lift(harm.fighter, effect)


def _used_up(roll: Blow | Attempt, effect: Effect) -> None:
    lift(roll.attacker if isinstance(roll, Blow) else roll.fighter, effect)


for _condition in ("Favoured", "Hindered"):
    borne(_condition, AIMING)(_used_up)
    borne(_condition, TRYING)(_used_up)


def _outflanked(reached: tuple[Fight, Fighter], effect: Effect) -> None:
    lift(reached[1], effect)


for _condition in SHELTERS.values():
    borne(_condition, REACHED)(_outflanked)


@borne("Heatstroke 2", TRYING)
def delirious(attempt: Attempt, effect: Effect) -> None:
    if attempt.trial.ability in {"int", "wis", "cha"}:
        attempt.more += (Part(FIGURES["delirium"], "Heatstroke"),)
