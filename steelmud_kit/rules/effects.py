"""Putting conditions on fighters, and taking them off."""

from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.scene import Scene

PRONE = Effect("Prone")


def inflict(scene: Scene, fighter: Fighter, effect: Effect) -> None:
    if is_immune(fighter, effect.condition) or effect in fighter.effects:
        return
    fighter.bear((*fighter.effects, effect))
    scene.note(fighter, "Condition", effect.condition)
    status = fighter.status
    for displaced in CONDITIONS[effect.condition].immune if status.immunities else ():
        relieve(fighter, displaced)
    if status.rooted or status.helpless:
        relieve(fighter, "Dodging")
    if status.helpless and fighter.marks:
        scene.overcome(fighter)
    if fighter.mounted and effect.condition == PRONE.condition:
        fighter.mounted = False
        scene.note(fighter, "Mount", "unhorsed")
        scene.halted(fighter)


def is_immune(fighter: Fighter, condition: str) -> bool:
    return condition in fighter.creature.immunities or (condition in fighter.status.immunities and fighter.hp > 0)


def lay(scene: Scene, by: Fighter, target: Fighter, effect: Effect) -> None:
    """Inflict an effect that is timed by its maker's turns, or that lasts only while its maker does."""
    if target.index not in by.marks:
        by.marks += (target.index,)
    inflict(scene, target, effect._replace(by=by.index, of=by.index))


def relieve(fighter: Fighter, condition: str) -> None:
    if condition in fighter.status.names:
        fighter.bear(tuple(effect for effect in fighter.effects if effect.condition != condition))


def lift(fighter: Fighter, effect: Effect, **left: int) -> None:
    """End one effect or, given what is `left` of it, keep only that."""
    kept = (effect._replace(**left),) if left and all(left.values()) else ()  # type: ignore[arg-type]
    fighter.bear((*(other for other in fighter.effects if other != effect), *kept))


def impose(scene: Scene, by: Fighter, target: Fighter, rider: Rider) -> None:
    """All that a rider does, apart from its damage, to a target that did not save."""
    save, dc = (rider.ability, rider.dc) if rider.repeat else ("", rider.escape_dc)
    for condition in rider.conditions:
        lasting = Effect(condition, rider.turns, rider.at_start, None, save, dc, by.index)
        if condition == PRONE.condition:
            inflict(scene, target, PRONE)
        elif rider.escape_dc or rider.clock == "attacker":
            lay(scene, by, target, lasting)
        else:
            inflict(scene, target, lasting)
    if "Unconscious" in target.status.names:
        inflict(scene, target, PRONE)
    if rider.push:
        scene.pushed(target, by, rider.push)
