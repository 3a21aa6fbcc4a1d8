"""Exhaustion that a fighter gains in a fight, and that outlasts it."""

from steelmud_kit.rules.creature import Toll
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.kept import Keeping, amount_of, with_amount, with_more
from steelmud_kit.rules.scene import Scene

LEVELS = Toll(exhaustion=6).stages  # the last is death
GAINED = "Exhaustion gained"  # kept only until the fight's toll is written


def _level(fighter: Fighter) -> int:
    return max((level for level, name in enumerate(LEVELS, 1) if name in fighter.status.names), default=0)


def _reach(scene: Scene, fighter: Fighter, level: int) -> None:
    for name in LEVELS[_level(fighter) : level]:
        inflict(scene, fighter, Effect(name))
    fighter.hp = min(fighter.hp, fighter.max_hp)


def weary(scene: Scene, fighter: Fighter) -> None:
    """One level more. The caller sees to the death that the last brings."""
    fighter.kept = with_more(fighter.kept, GAINED, 1)
    _reach(scene, fighter, _level(fighter) + 1)


def resume(scene: Scene, fighter: Fighter) -> None:
    """Bear again what was gained in the fight before, as in a run of fights."""
    if gained := amount_of(fighter.kept, GAINED):
        _reach(scene, fighter, fighter.creature.toll.exhaustion + gained)


def brought_home(fighter: Fighter) -> tuple[int, Keeping]:
    """The levels that it has gained and still bears, and the rest of what it keeps."""
    borne = max(0, _level(fighter) - fighter.creature.toll.exhaustion)
    return min(amount_of(fighter.kept, GAINED), borne), with_amount(fighter.kept, GAINED, 0)
