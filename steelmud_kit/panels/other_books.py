"""A section that shows what the optional rules count for one survivor, and the errands that they open."""

from collections.abc import Callable
from typing import Any

from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Surface
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors.errands import Outcome, errands, run_errand, set_gauge
from steelmud_kit.town.real_dice import RealDice

Save = Callable[[str, Creature, Creature], object]  # with a label for Undo, puts a new survivor in the old one's place


class OtherBooks:
    """Its panel lays out `widget`, and calls `draw` whenever it is drawn itself. With nothing to show, it is hidden."""

    def __init__(self, panel: Panel[Any], save: Save) -> None:
        self._save = save
        self.surface = Surface(panel, {"gauge": self._set, "run": self._run})
        self.widget = styled(self.surface, "sheet ob-section")
        self._survivor: Creature | None = None
        self._done: Outcome | None = None

    def draw(self, survivor: Creature | None) -> None:
        self._survivor = survivor
        gauges, open_to = (survivor.gauges, errands(survivor)) if survivor and not survivor.toll.dead else ((), ())
        self.widget.layout.display = None if gauges or open_to else "none"
        if survivor and (gauges or open_to):
            done = self._done if self._done and self._done.survivor == survivor else None
            values = {"survivor": survivor, "counts": gauges, "errands": open_to, "done": done}
            self.surface.show(fill("optional/other_books", survivor.rules, **values))
        else:
            self.surface.show("")

    def _shown(self, survivor_id: str) -> Creature:
        if not self._survivor or self._survivor.id != survivor_id:
            raise SteelMudError("That survivor is no longer the one who is shown.")
        return self._survivor

    def _set(self, survivor_id: str, label: str, value: str) -> None:
        survivor = self._shown(survivor_id)
        self._save(f"{survivor.name}’s {label}", survivor, set_gauge(survivor, label, value))

    def _run(self, survivor_id: str, name: str, form: dict[str, str]) -> None:
        survivor, faces = self._shown(survivor_id), form.get("dice", "").replace(",", " ").split()
        dice = RealDice(faces) if faces else None  # type: ignore[arg-type]
        done = run_errand(survivor, name, form.get("choice", ""), dice=dice)
        self._save(f"{survivor.name}: {done.errand}", survivor, done.survivor)
        self._done = done
