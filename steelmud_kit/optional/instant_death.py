"""Gritty No Magic: a blow so heavy that there are no death saves."""

from steelmud_kit.optional.nonlethal import NONLETHAL
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.vitality import FALLING, Fall

RULE = "Instant Death"


@optional(RULE, FALLING)
def outright(fall: Fall, _row: OptionalRule) -> None:
    """Blunted weapons and nonlethal blows still never kill."""
    if fall.state == "dying" and fall.overflow >= fall.fighter.max_hp and NONLETHAL not in fall.types:
        fall.state = "dead"
        shown = f"{fall.overflow} damage left over, against a maximum of {fall.fighter.max_hp} HP"
        fall.scene.note(fall.fighter, RULE, "killed outright", shown)
