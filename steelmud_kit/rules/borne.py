"""Hooks that come with a condition, and act for as long as a fighter bears it."""

from collections.abc import Callable
from typing import Any

from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.hooks import Moment

BORNE: dict[tuple[str, Moment[Any]], Callable[[Any, Effect], None]] = {}


def borne[E](condition: str, moment: Moment[E]) -> Callable[[Callable[[E, Effect], None]], Callable[[E, Effect], None]]:
    """Decorates what a condition does at a moment. It is handed the event and the bearer's effect."""

    def file(act: Callable[[E, Effect], None]) -> Callable[[E, Effect], None]:
        BORNE[CONDITIONS[condition].name, moment] = act
        return act

    return file
