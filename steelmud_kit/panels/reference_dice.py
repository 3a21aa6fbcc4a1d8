"""The dice roller, and the chart of its odds."""

from typing import Any

from attrs import evolve

from steelmud_kit.campaign.reference import TRAY, Tray
from steelmud_kit.display import charts
from steelmud_kit.display.pages import fill
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.controls import stack
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.reference import Throw, roll_dice


class Roller:
    def __init__(self, panel: Panel[Any]) -> None:
        self._panel = panel
        handlers: Handlers = {
            "notation": lambda typed: self._save(Throw(typed, self.throw.target)),
            "target": lambda typed: self._save(evolve(self.throw, target=typed)),
            "roll": lambda form: self._save(roll_dice(form["notation"], target=form["target"]), rolls=1),
        }
        self.dice, self.chart = Surface(panel, handlers), Chart("The chance of each total")
        self.widget = stack(self.dice, self.chart, classes="sheet")

    def look(self) -> object:
        self._saved = self._panel.campaign.read(TRAY)
        self._tray = self._saved.value or Tray()
        self.throw = self._tray.throw
        return self._tray

    def draw(self) -> None:
        self.dice.show(fill("roller", throw=self.throw, count=self._tray.count))
        self.chart.figure = charts.throw(self.throw, charts.THEMED)

    def _save(self, throw: Throw, rolls: int = 0) -> None:
        with self._panel.campaign.edit("the dice") as edit:
            edit.put(self._saved, Tray(throw, self._tray.count + rolls), typing=True)
