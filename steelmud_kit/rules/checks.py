"""The core roll: checks, saves and contests."""

from functools import lru_cache

from attrs import define

from steelmud_kit.dice.sources import Verdicts
from steelmud_kit.rules.abilities import Trial
from steelmud_kit.rules.conditions import bearing
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.effects import relieve
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.sums import d20_sum


@define
class Roll:
    """A d20 that has just been rolled."""

    scene: Scene
    fighter: Fighter
    face: int
    verdicts: Verdicts | None  # None when a higher face is simply better


ROLLED: Moment[Roll] = Moment("a d20 is rolled")


def d20(scene: Scene, fighter: Fighter, label: str, edge: int, verdicts: Verdicts | None) -> int:
    if ROLLED not in fighter.creature.hooks:
        return scene.dice.d20(label, fighter.name, edge, verdicts)
    roll = Roll(scene, fighter, scene.dice.d20(label, fighter.name, edge), verdicts)
    scene.fire(fighter, ROLLED, roll)
    return roll.face


@lru_cache(maxsize=256)
def passes(need: int) -> tuple[bool, ...]:
    """Meeting the number succeeds, and no face is special."""
    return tuple(face >= need for face in range(21))


def check(scene: Scene, fighter: Fighter, trial: Trial, dc: int, label: str = "", edge: int = 0, *more: Part) -> bool:
    """Make a check or a save against a DC. `more` are the bonuses of the moment."""
    label = label or trial.name
    bonus, own_edge = fighter.creature.aptitudes[trial]
    status_edge, fails = bearing(fighter.full_status, trial)
    if fails:
        scene.note(fighter, label, "fails without a roll")
        return False
    if fighter.cover.bonus and "dex saves" in trial.tags:
        more += (Part(fighter.cover.bonus, fighter.cover.name),)
    for part in more:
        bonus += part.amount
    edge |= own_edge | status_edge
    verdicts = passes(dc - bonus)
    face = d20(scene, fighter, label, edge, verdicts)
    if scene.log is not None:
        parts = (*fighter.creature.why_roll(trial), *more)
        result = "passed" if verdicts[face] else "failed"
        scene.log.append(Note(fighter.name, label, result, d20_sum(face, edge, parts, f"against DC {dc}")))
    _use_help(fighter, trial)
    return verdicts[face]


def total(scene: Scene, fighter: Fighter, trial: Trial) -> int:
    """Make a check that has no DC."""
    bonus, edge = fighter.creature.aptitudes[trial]
    edge |= bearing(fighter.full_status, trial)[0]
    face = d20(scene, fighter, trial.name, edge, None)
    if scene.log is not None:
        shown = d20_sum(face, edge, fighter.creature.why_roll(trial))
        scene.log.append(Note(fighter.name, trial.name, str(face + bonus), shown))
    _use_help(fighter, trial)
    return face + bonus


def contest(scene: Scene, first: Fighter, trial: Trial, second: Fighter, answer: Trial) -> Fighter | None:
    """The winner. A tie has none, and changes nothing."""
    lead = total(scene, first, trial) - total(scene, second, answer)
    return first if lead > 0 else second if lead < 0 else None


def best_of(fighter: Fighter, *trials: Trial) -> Trial:
    return max(trials, key=lambda trial: fighter.creature.aptitudes[trial][0])


def _use_help(fighter: Fighter, trial: Trial) -> None:
    if fighter.effects and "checks" in trial.tags:
        relieve(fighter, "Helped")
