"""What becomes of the fallen once a fight is over."""

from steelmud_kit.combat.fight import Fight
from steelmud_kit.rules import vitality
from steelmud_kit.rules.fighter import UP


def see_to_the_fallen(fight: Fight) -> None:
    """Those still standing tend their dying, the rest roll alone, and the stable wake."""
    for side in fight.sides:
        members = [fight.fighters[index] for index in side.members]
        while dying := [one for one in members if one.state == "dying"]:
            dying.sort(key=lambda one: -one.saves_failed)
            helpers = sorted((one for one in members if one.state == UP), key=vitality.has_kit, reverse=True)
            for helper in helpers:
                if patient := next((one for one in dying if one.state == "dying"), None):
                    vitality.tend(fight, helper, patient)
            for one in dying:
                if one.state == "dying":
                    vitality.death_save(fight, one)
        for one in members:
            if one.state == "stable":
                vitality.heal(fight, one, 1)
