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
from steelmud_kit.rules.scene import Scene, Try
from steelmud_kit.rules.sums import d20_sum
from steelmud_kit.rules.tables import FIGURES


@define
class Roll:
    """A d20 that has just been rolled."""

    scene: Scene
    fighter: Fighter
    face: int
    verdicts: Verdicts | None  # None when a higher face is simply better


@define
class Attempt:
    """A check or save that is about to be rolled."""

    scene: Scene
    fighter: Fighter
    trial: Trial
    against: Fighter | None
    edge: int
    more: tuple[Part, ...]


@define
class Result:
    """A check or save against a DC that has just been rolled. Exact odds do not tell apart faces that end alike."""

    scene: Scene
    fighter: Fighter
    trial: Trial
    label: str
    face: int
    margin: int  # by which it passed the DC
    passed: bool


TRIED: Moment[Result] = Moment("a check or save has been rolled, and may yet be turned")
TRYING: Moment[Attempt] = Moment("a check or save is about to be rolled")
# Exact odds merge the faces that mean the same, and spend no Stamina. So a hook here must cost some.
ROLLED: Moment[Roll] = Moment("a d20 is rolled")


def d20(
    scene: Scene, fighter: Fighter, label: str, edge: int, verdicts: Verdicts | None, alike: Verdicts | None = None
) -> int:
    """`alike` tells exact odds which faces come to the same, where there are no `verdicts` to tell them."""
    face = scene.dice.d20(label, fighter.name, edge, verdicts or alike)
    if ROLLED not in fighter.creature.hooks:
        return face
    roll = Roll(scene, fighter, face, verdicts)
    scene.fire(fighter, ROLLED, roll)
    return roll.face


@lru_cache(maxsize=256)
def passes(need: int) -> tuple[bool, ...]:
    """Meeting the number succeeds, and no face is special."""
    return tuple(face >= need for face in range(21))


def try_at(
    scene: Scene,
    fighter: Fighter,
    trial: Trial,
    edge: int = 0,
    more: tuple[Part, ...] = (),
    against: Fighter | None = None,
) -> Try:
    """Gather all that bears on a roll. Any Help is used up."""
    bonus, own_edge = fighter.creature.aptitudes[trial]
    edge |= own_edge
    if fighter.effects or fighter.hp < fighter.creature.max_hp or not fighter.stamina:
        edge |= bearing(fighter.full_status, trial)[0]
    if "dex saves" in trial.tags and fighter.cover_bonus:
        more += (Part(fighter.cover_bonus, "cover"),)
    if fighter.effects or TRYING in fighter.creature.hooks:
        attempt = Attempt(scene, fighter, trial, against, edge, more)
        scene.fire(fighter, TRYING, attempt)
        edge, more = attempt.edge, attempt.more
        if "checks" in trial.tags:
            relieve(fighter, "Helped")
    for part in more:
        bonus += part.amount
    parts = () if scene.log is None else (*fighter.creature.why_roll(trial), *more)
    return Try(fighter, trial.name, bonus, edge, parts)


def check(
    scene: Scene,
    fighter: Fighter,
    trial: Trial,
    dc: int,
    label: str = "",
    edge: int = 0,
    *more: Part,
    against: Fighter | None = None,
) -> bool:
    """Make a check or a save against a DC. `more` are the bonuses of the moment."""
    label = label or trial.name
    if fighter.effects and bearing(fighter.full_status, trial)[1]:
        scene.note(fighter, label, "fails without a roll")
        return False
    _, _, bonus, edge, parts = try_at(scene, fighter, trial, edge, more, against)
    verdicts = passes(dc - bonus)
    face = d20(scene, fighter, label, edge, verdicts)
    if scene.log is not None:
        result = "passed" if verdicts[face] else "failed"
        scene.note(fighter, label, result, d20_sum(face, edge, parts, f"against DC {dc}"))
    if TRIED in fighter.creature.hooks:
        scene.fire(
            fighter, TRIED, tried := Result(scene, fighter, trial, label, face, face + bonus - dc, verdicts[face])
        )
        return tried.passed
    return verdicts[face]


def total(scene: Scene, fighter: Fighter, trial: Trial) -> int:
    """Make a check that has no DC."""
    return total_of(scene, try_at(scene, fighter, trial))


@lru_cache(maxsize=256)
def _beats(rival: int) -> tuple[str, ...]:
    return tuple("wins" if face > rival else "ties" if face == rival else "loses" for face in range(21))


def total_of(scene: Scene, one: Try, alike: Verdicts | None = None) -> int:
    face = d20(scene, one.fighter, one.label, one.edge, None, alike)
    if scene.log is not None:
        scene.note(one.fighter, one.label, str(face + one.bonus), d20_sum(face, one.edge, one.parts))
    return face + one.bonus


def contest(
    scene: Scene, first: Fighter, trial: Trial, second: Fighter, answer: Trial, edge: int = 0
) -> Fighter | None:
    """The winner. A tie has none, and changes nothing. `edge` is the first one's."""
    return strive(scene, try_at(scene, first, trial, edge, (), second), try_at(scene, second, answer, 0, (), first))


def strive(scene: Scene, first: Try, second: Try) -> Fighter | None:
    scene.contested(first, second)
    lead = total_of(scene, first)
    lead -= total_of(scene, second, _beats(lead - second.bonus))
    return first.fighter if lead > 0 else second.fighter if lead < 0 else None


def passive(fighter: Fighter, trial: Trial) -> int:
    return FIGURES["passive_base"] + fighter.creature.aptitudes[trial][0]


def best_of(fighter: Fighter, *trials: Trial) -> Trial:
    return max(trials, key=lambda trial: fighter.creature.aptitudes[trial][0])
