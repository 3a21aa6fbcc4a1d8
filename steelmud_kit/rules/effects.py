"""Putting conditions on fighters, and taking them off."""

from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.scene import Scene

PRONE = Effect("Prone")


def inflict(scene: Scene, fighter: Fighter, effect: Effect) -> None:
    if effect.condition not in fighter.creature.immunities and effect not in fighter.effects:
        fighter.bear((*fighter.effects, effect))
        scene.note(fighter, "Condition", effect.condition)
        if fighter.status.rooted or fighter.status.helpless:
            relieve(fighter, "Dodging")
        if fighter.status.helpless and fighter.marks:
            scene.overcome(fighter)


def relieve(fighter: Fighter, condition: str) -> None:
    if condition in fighter.status.names:
        fighter.bear(tuple(effect for effect in fighter.effects if effect.condition != condition))


def impose(scene: Scene, by: Fighter, target: Fighter, rider: Rider) -> None:
    """All that a rider does, apart from its damage, to a target that did not save."""
    held = bool(rider.escape_dc) or rider.clock == "attacker"
    save, dc = (rider.ability, rider.dc) if rider.repeat else ("", rider.escape_dc)
    for condition in rider.conditions:
        lasting = Effect(condition, rider.turns, rider.at_start, by.index if held else None, save, dc)
        inflict(scene, target, PRONE if condition == PRONE.condition else lasting)
    if "Unconscious" in target.status.names:
        inflict(scene, target, PRONE)
    if held and target.index not in by.marks:
        by.marks += (target.index,)
    if rider.push:
        scene.pushed(target, by, rider.push)
