"""Checks on the road, where a forecast makes the same few a great many times. Their terms are gathered once."""

from functools import cache

from steelmud_kit.dice import Scripted, outcomes
from steelmud_kit.rules.abilities import Trial
from steelmud_kit.rules.borne import BORNE
from steelmud_kit.rules.checks import ROLLED, TRIED, TRYING, check, try_at
from steelmud_kit.rules.conditions import bearing
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.scene import Scene

MOST_KEPT = 50_000
_terms: dict[tuple[object, ...], tuple[int, ...]] = {}
_odds: dict[tuple[object, ...], float] = {}


def keep[T](known: dict[tuple[object, ...], T], key: tuple[object, ...], value: T, most: int = MOST_KEPT) -> T:
    if len(known) >= most:
        known.clear()
    known[key] = value
    return value


def passes(
    scene: Scene, body: Fighter, trial: Trial, dc: int, label: str, edge: int = 0, more: tuple[Part, ...] = ()
) -> bool:
    """As `check`, and with the same dice."""
    if scene.log is None:
        key = body.creature.serial, body.status, body.hp, body.stamina, trial, edge, more
        if (terms := _terms.get(key)) is None:
            terms = keep(_terms, key, _settled_terms(body, trial, edge, more))
        if terms:
            return scene.dice.d20(label, body.name, terms[1]) + terms[0] >= dc
    return check(scene, body, trial, dc, label, edge, *more)


def _settled_terms(body: Fighter, trial: Trial, edge: int, more: tuple[Part, ...]) -> tuple[int, ...]:
    """The bonus and the edge. Nothing, if a hook has a say in the roll or it fails outright."""
    for moment in (TRYING, ROLLED, TRIED):
        if moment in body.creature.hooks or any((name, moment) in BORNE for name in body.status.names):
            return ()
    if bearing(body.full_status, trial)[1]:
        return ()
    attempt = try_at(Scene(Scripted()), body.copy(), trial, edge, more)
    return attempt.bonus, attempt.edge


def chance(body: Fighter, trial: Trial, dc: int, edge: int, more: tuple[Part, ...]) -> float:
    """Of making a camp roll, by the rule that will roll it. Being Wounded or Fatigued bears on none of them."""
    key = body.creature.serial, body.status, body.kept, trial, dc, edge, more
    if (odds := _odds.get(key)) is None:
        if terms := _settled_terms(body, trial, edge, more):
            odds = _chance_of(dc - terms[0], terms[1])
        else:
            rules = body.creature.rules
            rolls = outcomes(lambda dice: check(Scene(dice, rules), body.copy(), trial, dc, "", edge, *more))
            odds = float(rolls.chance(bool))
        keep(_odds, key, odds)
    return odds


@cache
def _chance_of(face: int, edge: int) -> float:
    return float(outcomes(lambda dice: dice.d20("", "", edge) >= face).chance(bool))
