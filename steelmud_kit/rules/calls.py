"""The checks and saves that a GM can call for, by name."""

from collections.abc import Iterable

from steelmud_kit.entries import Index, whole_number
from steelmud_kit.rules.abilities import (
    ABILITIES,
    ANY_SKILL,
    Skill,
    Trial,
    check_of,
    must_be_in_play,
    save_of,
    skills_under,
)
from steelmud_kit.rules.house import Rules

HIGHEST_DC = 50


def _rolls(skills: Iterable[Skill]) -> dict[str, list[Trial]]:
    return {
        "Skills": [check_of(skill.name) for skill in skills],
        "Checks": [check_of(ability.key) for ability in ABILITIES],
        "Saves": [save_of(ability.key) for ability in ABILITIES],
    }


def rolls_under(rules: Rules) -> dict[str, list[Trial]]:
    return _rolls(skills_under(rules))


def _names(trial: Trial) -> list[str]:
    if "saves" in trial.tags:
        return [trial.name, f"{trial.ability} save"]
    short = [trial.ability, f"{trial.ability} check"] if ABILITIES.get(trial.name) else []
    return [trial.name, f"{trial.name} check", *short]


TRIALS = Index("check, skill or save", (trial for group in _rolls(ANY_SKILL).values() for trial in group), _names)


def trial_under(roll: str, rules: Rules) -> Trial:
    """One of the `TRIALS` that is in play. A skill that has been replaced is rolled as the one in its place."""
    trial = TRIALS[roll]
    must_be_in_play(trial.name, rules)
    skill = skills_under(rules).get(trial.name)
    return check_of(skill.name) if skill else trial


def chosen_dc(typed: object) -> int | None:
    """A DC, or None for a blank."""
    return None if typed is None or not str(typed).strip() else whole_number(typed, "The DC", 1, HIGHEST_DC)
