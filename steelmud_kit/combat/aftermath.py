"""What becomes of the fallen once the danger has passed."""

from collections.abc import Sequence

from steelmud_kit.rules import vitality
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.scene import Scene


def see_to_the_fallen(scene: Scene, company: Sequence[Fighter]) -> None:
    """Round by round, those still standing tend the dying, worst first. Then the stable wake."""
    while dying := [one for one in company if one.state == "dying"]:
        dying.sort(key=lambda one: -one.saves_failed)
        for helper in sorted((one for one in company if one.state == UP), key=vitality.has_kit, reverse=True):
            if patient := next((one for one in dying if one.state == "dying"), None):
                vitality.tend(scene, helper, patient)
        for one in dying:
            if one.state == "dying":
                vitality.death_save(scene, one)
    for one in company:
        if one.state == "stable":
            vitality.wake(scene, one)
