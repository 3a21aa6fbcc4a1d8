"""Staying in the saddle."""

from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.scene import Scene

BRACE = check_of("Animal Handling", "str")


def horsemanship(creature: Creature) -> Part:
    """A rider with no mount borrows one that neither helps nor hinders."""
    return Part(creature.mount.handling if creature.mount else 0, "mount")


def braces(scene: Scene, rider: Fighter, dc: int, *more: Part, edge: int = 0) -> bool:
    return check(scene, rider, BRACE, dc, "Brace Check", edge, horsemanship(rider.creature), *more)
