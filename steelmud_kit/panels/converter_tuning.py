"""The converter's test fight. Every DR is played in the background, so moving the slider starts nothing again."""

from itertools import accumulate, zip_longest
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.campaign.drafts import SPARRING, Sparring
from steelmud_kit.display import tuning as charts
from steelmud_kit.display.pages import fill
from steelmud_kit.forecasts.tuning import FIGHTS, DrOdds, at_dr, scale_for, sweeping
from steelmud_kit.forecasts.weapons import WeaponOdds, weighing
from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.controls import Control, html, labelled, stack
from steelmud_kit.panels.panel import flag
from steelmud_kit.panels.slider import Slider
from steelmud_kit.panels.surface import Surface
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import ready_made

if TYPE_CHECKING:
    from steelmud_kit.panels.converter import ConverterPanel

SEED = 1  # so that the same test fight always shows the same odds

Found = tuple[DrOdds | None, WeaponOdds | None]


class Tuner:
    def __init__(self, panel: ConverterPanel) -> None:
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
        self.backstage: Backstage[Found] = Backstage(panel, self._take)

    def look(self) -> object:
        self._saved = self._panel.campaign.read(SPARRING)
        self._survivors = {key: one for key, one in self._panel.campaign.survivors().items() if not one.toll.dead}
        return self._saved.version, self._survivors

    def draw(self, foe: Creature | None) -> None:
        flag(self.widget, "hidden", not foe)
        if not foe:
            self._question = None
            self.backstage.start(None)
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

    def _chosen(self) -> list[str]:
        if self._sparring.party is not None:
            return [key for key in self._survivors if key in self._sparring.party]
        ready = {one.id for one in ready_made()}
        return [key for key in self._survivors if key not in ready] or list(self._survivors)

    def _start(self, party: list[Creature], foe: Creature, count: int) -> None:
        steps = zip_longest(sweeping(party, foe, count, self._drs, FIGHTS, SEED), weighing(party, foe, self._drs))
        latest = accumulate(steps, lambda known, step: (step[0] or known[0], step[1] or known[1]))
        self.backstage.start(self.backstage.in_turns(latest) if party else None)

    def _take(self, found: Found, _last: bool) -> None:
        if found[0] is not self.odds or found[1] is not self.swings:
            self.odds, self.swings = found
            self._show()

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
