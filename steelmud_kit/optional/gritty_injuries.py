"""Gritty No Magic: three more ways to come by a Lingering Injury."""

from steelmud_kit.combat.tactics.ring import Ring
from steelmud_kit.optional.bodies import state_of
from steelmud_kit.rules.checks import TRIED, Result
from steelmud_kit.rules.damage import AGAINST_DAMAGE
from steelmud_kit.rules.fighter import PRESENT, Fighter
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import SLIPPING, SUFFERED, Slip, Wound

RULE = "Gritty Injuries"


def _injure(scene: Scene, fighter: Fighter, cause: str) -> None:
    """Blunted weapons leave none, and the dead need none."""
    if fighter.state in PRESENT and not (scene.blunted or isinstance(scene, Ring)):
        state = state_of(fighter)
        scene.note(fighter, "Gritty Injury", f"for {cause}", f"while {state.name}" if state else "")
        roll_injury(scene, fighter, state.severity if state else 0)


@optional(RULE, SUFFERED)
def critical_hit(wound: Wound, _row: OptionalRule) -> None:
    if wound.critical:
        _injure(wound.scene, wound.fighter, "a critical hit")


@optional(RULE, TRIED)
def fumbled_save(result: Result, _row: OptionalRule) -> None:
    if result.face == 1 and AGAINST_DAMAGE in result.trial.tags and result.scene.in_combat:
        _injure(result.scene, result.fighter, "a 1 on a save")


@optional(RULE, SLIPPING)
def fumbled_death_save(slip: Slip, _row: OptionalRule) -> None:
    """The injury takes the place of the second failure."""
    if slip.face == 1:
        slip.count = 1
        if slip.fighter.saves_failed + slip.count < FIGURES["death_saves"]:
            _injure(slip.scene, slip.fighter, "a 1 on a death save")
