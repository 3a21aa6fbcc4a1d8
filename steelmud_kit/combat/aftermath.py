"""What becomes of the fallen, and of dented armour, once the danger has passed."""

from collections.abc import Sequence

from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import Trial
from steelmud_kit.rules.carried import item_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import Armour
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES

WEAR = Trial("Wear and Tear", "", ("wear",))


def see_to_the_fallen(scene: Scene, company: Sequence[Fighter]) -> None:
    """Round by round, those still standing tend the dying, worst first. Then the stable wake."""
    while dying := [one for one in company if one.state == "dying"]:
        dying.sort(key=lambda one: -one.saves_failed)
        for helper in sorted((one for one in company if _can_tend(one)), key=vitality.has_kit, reverse=True):
            if patient := next((one for one in dying if one.state == "dying"), None):
                vitality.tend(scene, helper, patient)
        for one in dying:
            if one.state == "dying":
                vitality.death_save(scene, one)
    for one in company:
        if one.state == "stable":
            hours = scene.dice.die(FIGURES["waking_die"], "Hours until waking", one.name)
            scene.note(one, "Hours until waking", str(hours))
            vitality.wake(scene, one)


def _can_tend(fighter: Fighter) -> bool:
    return fighter.state == UP and not fighter.bearing(vitality.UNCONSCIOUS.condition)


def wear_and_tear(scene: Scene, fighter: Fighter) -> str | None:
    """Roll for someone who was Dented, and return the piece of armour that suffers if one does."""
    creature = fighter.creature
    pieces = [(name, item) for name in creature.gear if isinstance(item := item_of(creature, name), Armour)]
    sound = [name for name, piece in pieces if creature.toll.worn.count(name) < piece.dr]
    if not (fighter.dents and sound) or check(scene, fighter, WEAR, FIGURES["wear_dc"] + fighter.dents):
        return None
    piece = sound[scene.dice.pick(len(sound), "Worn piece", fighter.name)]
    scene.note(fighter, piece, "gives 1 less DR until it is repaired")
    return piece
