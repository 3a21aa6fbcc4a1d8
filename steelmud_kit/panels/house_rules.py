"""Controls for the house rules that bear on one panel, and the board of them all."""

from functools import partial
from typing import Any

from steelmud_kit.campaign.keeper import RULES
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.controls import Control, number, row, select
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Surface
from steelmud_kit.reference.entry import figures_under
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


class Switches:
    """Every house rule, with its source and its default."""

    def __init__(self, panel: Panel[Any]) -> None:
        self._panel = panel
        self.surface = Surface(panel, {"set": self._change, "undo": self._undo})
        self.widget = styled(self.surface, "sheet house")

    def look(self) -> object:
        self._saved = self._panel.campaign.read(RULES)
        return self._saved.version

    def draw(self) -> None:
        now = figures_under(self._panel.rules)
        switches = [
            (rule, now[name], [ANSWERS.get(value, value) for value in settings_of(name)])
            for name, rule in HOUSE_RULES.items()
        ]
        self.surface.show(fill("switches", switches=switches, undoes=self._saved.undoes))

    def _change(self, name: str, value: str) -> None:
        self._panel.campaign.set_rules(**{name: value})

    def _undo(self) -> None:
        with self._panel.campaign.edit("undo house rules") as edit:
            edit.undo(self._saved)
