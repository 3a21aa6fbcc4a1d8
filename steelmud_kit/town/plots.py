"""Springing a plot that a saboteur has laid."""

from functools import reduce

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.fighter import UP
from steelmud_kit.tracker import Tracker
from steelmud_kit.tracker.orders import PARTY

UNDERMINED = "Undermined"


def sprung(fight: Tracker | None, tier: int) -> Tracker:
    """The toughest enemy is Undermined. At Tier 2 so are all of its kind, and at Tier 3 every enemy."""
    foes = [one for one in fight.now.fighters if one.side != PARTY and one.state == UP] if fight else []
    if not fight or fight.ended or not foes:
        raise IllegalActionError("There is no fight to spring it on. Start one on the Fight tab first.")
    chief = max(foes, key=lambda one: one.max_hp + one.dr)
    squad = [one for one in foes if one.creature.id == chief.creature.id]
    victims = ([chief], squad, foes)[tier - 1]
    return reduce(lambda held, one: held.add_condition(one.index, UNDERMINED), victims, fight)
