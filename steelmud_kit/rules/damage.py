"""What is left of damage after DR, resistance and saves."""

from attrs import define

from steelmud_kit.rules.abilities import save_of
from steelmud_kit.rules.attacks import PHYSICAL, Rider
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import SIZE_RANK, Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES


@define
class Save:
    """A save against a rider's damage, and how many halves of that damage get through."""

    rider: Rider
    passed: bool
    halves: int


SAVED: Moment[Save] = Moment("a save against damage is made")


def effective_dr(dr: int, ignored: int) -> int:
    """What is left of DR, after Dents, once a weapon has ignored its share."""
    return dr - ignored if dr > ignored else 0


def resisted(target: Creature, damage_type: str, amount: int) -> int:
    defence = target.defences.get(damage_type)
    if defence is None:
        return amount
    return 0 if defence == "immune" else amount // 2 if defence == "resistant" else 2 * amount


def soaked(target: Creature, damage_type: str, rolled: int, dr: int, floor: int) -> int:
    """Damage after DR and then resistance. Only immunity takes it under the floor."""
    through = rolled - dr if rolled - dr > floor else floor
    if damage_type not in target.defences:
        return through
    return 0 if target.defences[damage_type] == "immune" else max(floor, resisted(target, damage_type, through))


def escapes(scene: Scene, target: Fighter, rider: Rider) -> bool:
    """Whether a target is too large for a rider, or makes its save."""
    if rider.largest and SIZE_RANK[target.creature.size] > SIZE_RANK[rider.largest]:
        return True
    return bool(rider.ability) and check(scene, target, save_of(rider.ability), rider.dc)


def rider_damage(scene: Scene, by: Fighter, target: Fighter, rider: Rider, passed: bool, dr: int) -> int:
    """Roll a rider's damage. It is never doubled by a critical hit."""
    save = Save(rider, passed, int(rider.half) if passed else 2)
    scene.fire(target, SAVED, save)
    taken = 0
    for part in rider.damage if save.halves else ():
        rolled = max(0, scene.dice.total(part.dice, f"{part.type} damage", by.name)) * save.halves // 2
        if part.type in PHYSICAL:
            taken += soaked(target.creature, part.type, rolled, dr, FIGURES["least_damage"])
        else:
            taken += resisted(target.creature, part.type, rolled)
    return taken
