"""The converter's test fight. Every DR is played in the background, so moving the slider starts nothing again."""

from collections.abc import Iterator
from itertools import zip_longest
from threading import Thread
from time import perf_counter, sleep
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.campaign.drafts import SPARRING, Sparring
from steelmud_kit.display import tuning as charts
from steelmud_kit.display.pages import fill
from steelmud_kit.forecasts.tuning import FIGHTS, DrOdds, at_dr, scale_for, sweeping
from steelmud_kit.forecasts.weapons import WeaponOdds, weighing
from steelmud_kit.panels.controls import Control, html, labelled, stack
from steelmud_kit.panels.panel import flag
from steelmud_kit.panels.slider import Slider
from steelmud_kit.panels.surface import Surface
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import ready_made

if TYPE_CHECKING:
    from steelmud_kit.panels.converter import ConverterPanel

SEED = 1  # so that the same test fight always shows the same odds
SETTLING = 0.05  # seconds in which the edit that started the work reaches the page
PAUSE = 0.003  # between steps, for clicks and for other panels' forecasts
REDRAW = 0.1

Work = Iterator[tuple[DrOdds | None, WeaponOdds | None]]


class Tuner:
    def __init__(self, panel: "ConverterPanel") -> None:
        self._panel = panel
        self.sides = Surface(panel, {"count": self._count, "step": self._step, "choose": self._choose})
        self.slider = Control(panel, Slider(), lambda dr: panel.adjust("the slide of DR", typing=True, dr=dr))
        self.fares, self.weapons, self.fine_print = html(), html("cv-pending"), html()
        self.widget = stack(
            self.sides, self.fares, self.slider, self.weapons, self.fine_print, classes="sheet cv-tuning"
        )
        self.odds: DrOdds | None = None
        self.swings: WeaponOdds | None = None
        self._drs: tuple[int, ...] = ()
        self._question: object = None
        self._work: Work | None = None
        self._thread: Thread | None = None

    def look(self) -> object:
        self._saved = self._panel.campaign.read(SPARRING)
        self._survivors = {key: one for key, one in self._panel.campaign.survivors().items() if not one.toll.dead}
        return self._saved.version, self._survivors

    def draw(self, foe: Creature | None) -> None:
        flag(self.widget, "hidden", not foe)
        if not foe:
            self._question = self._work = None
            return
        self._sparring, self._dr = self._saved.value or Sparring(), foe.dr
        self._party, count = self._chosen(), self._sparring.foes
        names = labelled(self._survivors)
        self.sides.show(fill("converter/sparring", count=count, foe=foe.name, names=names, party=self._party))
        party, unarmoured = [self._survivors[key] for key in self._party], at_dr(foe, 0)
        question = (party, unarmoured, count)
        if question != self._question or foe.dr not in self._drs:
            self._question, self._drs, self.odds, self.swings = question, scale_for(foe.dr), None, None
            self._start(party, foe, count)
        with self.slider.widget.hold_sync():
            self.slider.widget.low, self.slider.widget.high = self._drs[0], self._drs[-1]
            self.slider.show(foe.dr)
        self._show()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _chosen(self) -> list[str]:
        if self._sparring.party is not None:
            return [key for key in self._survivors if key in self._sparring.party]
        ready = {one.id for one in ready_made()}
        return [key for key in self._survivors if key not in ready] or list(self._survivors)

    def _start(self, party: list[Creature], foe: Creature, count: int) -> None:
        self._work = None
        if party:
            fights = sweeping(party, foe, count, self._drs, FIGHTS, SEED)
            self._work = zip_longest(fights, weighing(party, foe, self._drs))
            self._thread = Thread(target=self._run, args=(self._work,), daemon=True)
            self._thread.start()

    def _run(self, work: Work) -> None:
        """Each step holds the lock, so that a click runs alone instead of sharing the interpreter.

        It rests while the GM is on another tab.
        """
        desk, news, due = self._panel.desk, False, 0.0
        sleep(SETTLING)
        with self._panel.reporting():
            while True:
                while self.slider.widget.hidden and self._work is work and not desk.closed.is_set():
                    sleep(REDRAW)
                with desk.lock:
                    if self._work is not work or desk.closed.is_set():
                        return None
                    if (step := next(work, None)) is None:
                        return self._show()
                    self.odds, self.swings, news = step[0] or self.odds, step[1] or self.swings, news or any(step)
                    if news and perf_counter() >= due:
                        self._show()
                        news, due = False, perf_counter() + REDRAW
                sleep(PAUSE)

    def _show(self) -> None:
        self.fares.value = charts.bars(self.odds.at if self.odds else {}, self._drs, self._dr)
        self.fine_print.value = charts.fine_print(self.odds, FIGHTS) if self.odds else ""
        waiting = "Weighing each weapon…" if self._party else "Tick someone to fight it."
        self.weapons.value = (
            charts.weapons(evolve(self.swings, dr=self._dr)) if self.swings else fill("empty", sentence=waiting)
        )

    def _change(self, **changes: Any) -> None:
        with self._panel.campaign.edit("the test fight") as edit:
            edit.put(self._saved, evolve(self._sparring, **changes), typing=True)

    def _count(self, typed: str) -> None:
        self._change(foes=typed)

    def _step(self, more: int) -> None:
        self._change(foes=max(1, self._sparring.foes + more))

    def _choose(self, who: str, on: bool) -> None:
        self._change(party=tuple(key for key in self._survivors if (on if key == who else key in self._party)))
