"""The checks and saves that a GM can call for, by name."""

from steelmud_kit.entries import Index, whole_number
from steelmud_kit.rules.abilities import ABILITIES, SKILLS, Trial, check_of, save_of

HIGHEST_DC = 50

ROLLS = {
    "Skills": [check_of(skill.name) for skill in SKILLS],
    "Checks": [check_of(ability.key) for ability in ABILITIES],
    "Saves": [save_of(ability.key) for ability in ABILITIES],
}


def _names(trial: Trial) -> list[str]:
    if "saves" in trial.tags:
        return [trial.name, f"{trial.ability} save"]
    short = [trial.ability, f"{trial.ability} check"] if ABILITIES.get(trial.name) else []
    return [trial.name, f"{trial.name} check", *short]


TRIALS = Index("check, skill or save", (trial for group in ROLLS.values() for trial in group), _names)


def chosen_dc(typed: object) -> int | None:
    """A DC, or None for a blank."""
    return None if typed is None or not str(typed).strip() else whole_number(typed, "The DC", 1, HIGHEST_DC)
