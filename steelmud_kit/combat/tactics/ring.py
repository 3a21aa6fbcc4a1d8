"""Two creatures alone, on whom a deed can be tried with every die face."""

from steelmud_kit.combat import holds
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.morale import Side
from steelmud_kit.dice import Source
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter

ENDLESS = 10_000  # HP, so that no blow is cut short
BOWSHOT = 20  # feet between two who are not engaged


class Ring(Fight):
    """Its HP is not real, so nothing that lasts, such as an injury, should come of a blow in it."""

    __slots__ = ()


def ring(dice: Source, one: Creature, other: Creature, *, engaged: bool = True, stage: str = "") -> Fight:
    """The first one's turn, with no movement left. It may already hold the other at some `stage`."""
    pair = [Fighter.fresh(one), Fighter.fresh(other, index=1, side=1, at=ARMS_LENGTH if engaged else BOWSHOT)]
    fight = Ring(dice, one.rules, fighters=pair, sides=[Side((n,), (n,), False) for n in (0, 1)], order=(0, 1))
    fight.actor, fight.action, fight.bonus_action = pair[0], True, True
    for fighter in pair:
        fighter.hp, fighter.cushion, fighter.stamina = ENDLESS, 0, fighter.creature.max_stamina
    if engaged:
        fight.engage(*pair)
    if stage:
        holds.hold(fight, pair[0], pair[1], stage)
    return fight
