"""Harm that comes with no attack roll."""

from collections.abc import Iterable

from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.damage import escapes, rider_damage
from steelmud_kit.rules.effects import impose
from steelmud_kit.rules.fighter import PRESENT, UP, Fighter
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.vitality import hurt, shock


def _suffer(scene: Scene, target: Fighter, amount: int, types: tuple[str, ...] = ()) -> None:
    cushion = target.cushion
    shock(scene, target, hurt(scene, target, amount, types) - cushion)


def deal(scene: Scene, by: Fighter | None, target: Fighter, amount: int, reason: str, shown: str = "") -> None:
    """Damage that nothing is rolled against. It calls for a Trauma Check as any other does."""
    scene.note(target, reason, f"{amount} damage", shown)
    _suffer(scene, target, amount)
    scene.harmed(target, by)


def afflict(scene: Scene, by: Fighter, targets: Iterable[Fighter], rider: Rider) -> list[Fighter]:
    """Put some creatures to one save, and return those who failed it. The damage is rolled once for all."""
    failed, caught, rolls = [], [target for target in targets if target.state in PRESENT], dict[int, int]()
    for target in caught:
        passed = escapes(scene, target, rider, by)
        taken = rider_damage(scene, by, target, rider, passed, target.dr, rolls)
        _suffer(scene, target, taken, tuple(part.type for part in rider.damage))
        if not passed:
            failed.append(target)
            if target.state == UP:
                impose(scene, by, target, rider)
    for target in caught if rider.damage else ():
        scene.harmed(target, by)
    return failed
