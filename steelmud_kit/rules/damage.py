"""What is left of damage after DR, resistance and saves."""

from functools import lru_cache

from attrs import define

from steelmud_kit.rules.abilities import Trial, save_of
from steelmud_kit.rules.attacks import PHYSICAL, Damage, Rider
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import SIZE_RANK, Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import FIGURES


@define
class Save:
    """A save against a rider's damage, and how many halves of that damage get through."""

    scene: Scene
    target: Fighter
    rider: Rider
    passed: bool
    halves: int


@define
class Element:
    """Damage that DR does not stop, rolled and not yet resisted."""

    scene: Scene
    by: Fighter
    target: Fighter
    part: Damage
    rolled: int


AGAINST_DAMAGE = "against damage"  # a tag of the save

SAVED: Moment[Save] = Moment("a save against damage is made")
TOUCHED: Moment[Element] = Moment("fire, poison or the like touches a fighter")


def effective_dr(dr: int, ignored: int) -> int:
    """What is left of DR, after Dents, once a weapon has ignored its share."""
    return dr - ignored if dr > ignored else 0


def halved(amount: int) -> int:
    """Half of a hit is still a hit."""
    return max(min(amount, FIGURES["least_damage"]), amount // 2)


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


def unstopped(scene: Scene, by: Fighter, target: Fighter, part: Damage, rolled: int, halves: int = 2) -> int:
    """What is taken of damage that passes DR."""
    if target.effects or TOUCHED in target.creature.hooks:
        element = Element(scene, by, target, part, rolled)
        scene.fire(target, TOUCHED, element)
        rolled = element.rolled
    return resisted(target.creature, part.type, max(0, rolled) * halves // 2)


@lru_cache(maxsize=1024)
def _save_against(rider: Rider) -> Trial:
    perils = {
        AGAINST_DAMAGE: bool(rider.damage),
        "against fear": rider.fearsome or "Frightened" in rider.conditions,
        "against Frightened": "Frightened" in rider.conditions,
        "against Dazed": "Dazed" in rider.conditions,
        "against poison": "Poisoned" in rider.conditions or any(part.type == "poison" for part in rider.damage),
    }
    return save_of(rider.ability, *(tag for tag, applies in perils.items() if applies))


def escapes(scene: Scene, target: Fighter, rider: Rider, by: Fighter | None = None) -> bool:
    """Whether a target is too large for a rider, or makes its save."""
    if rider.largest and SIZE_RANK[target.creature.size] > SIZE_RANK[rider.largest]:
        return True
    return bool(rider.ability) and check(scene, target, _save_against(rider), rider.dc, against=by)


def rider_damage(
    scene: Scene,
    by: Fighter,
    target: Fighter,
    rider: Rider,
    passed: bool,
    dr: int,
    rolls: dict[int, int] | None = None,
) -> int:
    """Roll a rider's damage, which no critical hit doubles. Targets that share `rolls` share one throw of the dice."""
    save = Save(scene, target, rider, passed, int(rider.half) if passed else 2)
    scene.fire(target, SAVED, save)
    taken, rolls = 0, {} if rolls is None else rolls
    for place, part in enumerate(rider.damage if save.halves else ()):
        if place not in rolls:
            rolls[place] = scene.dice.total(part.dice, f"{part.type.title()} damage", by.name)
        if part.type in PHYSICAL:
            rolled = max(0, rolls[place]) * save.halves // 2
            dealt = soaked(target.creature, part.type, rolled, dr, FIGURES["least_damage"])
        else:
            dealt = unstopped(scene, by, target, part, rolls[place], save.halves)
        taken += dealt
        if scene.log is not None:
            steps = {"halved": save.halves == 1, f"less {dr} DR": dr and part.type in PHYSICAL}
            said = [f"{rolls[place]} on {part.dice}", *(step for step, applies in steps.items() if applies)]
            said += filter(None, [target.creature.defences.get(part.type)])
            scene.note(target, "Damage", f"{dealt} {part.type}", ", ".join(said))
    return taken
