"""Has IPython show the toolkit's values as cards. Nothing more is imported until one is shown."""

from collections.abc import Callable
from importlib import import_module

from IPython.core.getipython import get_ipython

VIEWS = {
    "rules.creature.Creature": "card",
    "statblocks.block.StatBlock": "original",
    "combat.odds.AttackOdds": "attack_odds",
    "forecasts.results.Forecast": "forecast",
    "tourney.joust.Joust": "joust",
    "tourney.odds.TiltOdds": "tilt_odds",
    "travel.journeys.Journey": "journey",
}


def register() -> None:
    shell = get_ipython()
    if shell and shell.display_formatter:
        for kind, view in VIEWS.items():
            shell.display_formatter.formatters["text/html"].for_type(f"steelmud_kit.{kind}", _shown_by(view))


def _shown_by(view: str) -> Callable[[object], str]:
    def html(value: object) -> str:
        from steelmud_kit.display.pages import stylesheet

        markup = getattr(import_module("steelmud_kit.display.views"), view)(value)
        return f'{stylesheet()}<div class="sm sm-output tex2jax_ignore mathjax_ignore">{markup}</div>'

    return html
