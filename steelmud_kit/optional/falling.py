"""Gritty No Magic: what it costs to drop to 0, and to fail a death save."""

from steelmud_kit.combat.fight import BEGINNING, Fight
from steelmud_kit.optional.fallout import gain, in_earnest
from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.optional.nonlethal import NONLETHAL
from steelmud_kit.rules.fighter import PRESENT
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import FALLING, SLIPPING, Fall, Slip
from steelmud_kit.rules.weariness import LEVELS, resume, weary

RULE = "Costs of Falling"


@optional(RULE, FALLING)
def dropped(fall: Fall, _row: OptionalRule) -> None:
    """A nonlethal blow never brings the level of exhaustion that kills."""
    scene, fighter = fall.scene, fall.fighter
    if in_earnest(scene) and fall.state in PRESENT:
        if not (NONLETHAL in fall.types and LEVELS[-2] in fighter.status.names):
            weary(scene, fighter)
        if fighter.status.fatal:
            fall.state = "dead"
        else:
            gain(scene, fighter, fall.overflow, "Falling")


@optional(RULE, SLIPPING)
def slipped(slip: Slip, _row: OptionalRule) -> None:
    """A 1 is one failure and an injury. Where Gritty Injuries is on, that rule rolls it."""
    scene, fighter = slip.scene, slip.fighter
    if not in_earnest(scene):
        return
    if slip.face == 1:
        slip.count = 1
    if fighter.saves_failed + slip.count < FIGURES["death_saves"]:
        if slip.face == 1 and "Gritty Injuries" not in scene.rules.optional:
            roll_injury(scene, fighter)
        gain(scene, fighter, slip.count * MIND_FIGURES["slip_stress"], "A failed death save")


@optional(RULE, BEGINNING)
def still_weary(fight: Fight, _row: OptionalRule) -> None:
    for one in fight.fighters:
        resume(fight, one)
