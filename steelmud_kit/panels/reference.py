"""The Rules panel: the reference, beside the dice, a survivor's rolls, the house rules and the optional ones."""

from typing import Any, Protocol

from steelmud_kit.campaign.reference import LATEST, Latest
from steelmud_kit.panels.controls import row, stack
from steelmud_kit.panels.house_rules import Switches
from steelmud_kit.panels.optional_rules import OptionalRules
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.reference_dice import Roller
from steelmud_kit.panels.reference_rolls import SurvivorRolls
from steelmud_kit.panels.reference_search import Finder


class Section(Protocol):
    def look(self) -> object: ...
    def draw(self) -> None: ...


class ReferencePanel(Panel[Latest]):
    """Each part keeps a slot of its own, and is drawn again only when what it shows has changed."""

    slot = LATEST

    def build(self) -> list[Any]:
        self.finder, self.roller = Finder(self), Roller(self)
        self.rolls, self.switches = SurvivorRolls(self), Switches(self)
        self.optional = OptionalRules(self)
        self._parts: list[Section] = [self.finder, self.roller, self.rolls, self.switches, self.optional]
        self._shown: dict[Section, object] = {}
        rolling = stack(self.roller, self.rolls, classes="stack rolls")
        return [row(self.finder, rolling, classes="columns reference"), self.switches.widget, self.optional.widget]

    def example(self) -> Latest:
        return Latest()

    def look(self) -> object:
        self._looks = [(self.rules, part.look()) for part in self._parts]
        return self._looks

    def draw(self) -> None:
        for part, look in zip(self._parts, self._looks, strict=True):
            if self._shown.get(part) != look:
                part.draw()
                self._shown[part] = look
