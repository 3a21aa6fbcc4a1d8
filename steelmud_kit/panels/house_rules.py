"""Controls for the house rules that bear on one panel."""

from functools import partial
from typing import Any

from steelmud_kit.panels.controls import Control, number, row, select
from steelmud_kit.panels.panel import Panel
from steelmud_kit.rules.house import HOUSE_RULES, settings_of

ANSWERS: dict[object, str] = {True: "yes", False: "no"}


class HouseRules:
    def __init__(self, panel: Panel[Any], *names: str) -> None:
        self._panel = panel
        self.controls = {name: self._control(name) for name in names}
        self.widget = row(*self.controls.values())

    def _control(self, name: str) -> Control:
        rule, change = HOUSE_RULES[name], partial(self._change, name)
        options = [(ANSWERS.get(value, value), value) for value in settings_of(name)]
        control = (
            select(self._panel, rule.label, change, options)
            if options
            else number(self._panel, rule.label, change, "rule")
        )
        control.widget.tooltip = f"{rule.summary} The default, {rule.default}, is {rule.source}."
        return control

    def _change(self, name: str, value: object) -> None:
        self._panel.campaign.set_rules(**{name: value})

    def draw(self) -> None:
        for name, control in self.controls.items():
            control.show(getattr(self._panel.rules, name))
