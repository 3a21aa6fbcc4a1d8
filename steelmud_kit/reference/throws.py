"""The dice roller: any notation, with its faces and its exact odds."""

from attrs import field, frozen

from steelmud_kit.dice import Dice, Distribution, Source, chosen_dice, distribution
from steelmud_kit.dice.notation import Pool
from steelmud_kit.entries import whole_number

FURTHEST_TARGET = 99_999


@frozen
class Face:
    sides: int
    shows: int
    kept: bool = True
    sign: int = 1


def _tidied(notation: str) -> str:
    return str(Dice.parse(notation))


def chosen_target(typed: object) -> int | None:
    """A number to reach, or None for a blank."""
    if typed is None or not str(typed).strip():
        return None
    return whole_number(typed, "The target", -FURTHEST_TARGET, FURTHEST_TARGET)


@frozen
class Throw:
    """Dice and how they fell. Before they are rolled it has no faces, and only odds."""

    notation: str = field(converter=_tidied)
    target: int | None = field(default=None, converter=chosen_target)
    faces: tuple[Face, ...] = ()

    @property
    def dice(self) -> Dice:
        return Dice.parse(self.notation)

    @property
    def total(self) -> int:
        return self.dice.bonus + sum(face.sign * face.shows for face in self.faces if face.kept)

    @property
    def distribution(self) -> Distribution[int]:
        return distribution(self.dice)

    @property
    def mean(self) -> float:
        return float(self.distribution.mean())

    @property
    def chance(self) -> float | None:
        """Of a total that meets or beats the target."""
        target = self.target
        return None if target is None else float(self.distribution.chance(lambda total: total >= target))


def roll_dice(
    notation: str, *, target: int | None = None, dice: Source | None = None, seed: int | None = None
) -> Throw:
    """Roll some dice, such as "4d6kh3", and keep each face."""
    unrolled, source = Throw(notation, target), chosen_dice(dice, seed)
    faces = tuple(face for pool in unrolled.dice.pools for face in _thrown(pool, source))
    return Throw(notation, target, faces)


def _thrown(pool: Pool, source: Source) -> list[Face]:
    shown = [source.die(pool.sides, str(pool), "The GM") for _ in range(pool.count)]
    kept = sorted(range(pool.count), key=shown.__getitem__, reverse=pool.keep > 0)[: abs(pool.keep) or None]
    return [Face(pool.sides, face, place in kept, pool.sign) for place, face in enumerate(shown)]
