"""The converter: a pasted stat block beside its Steel & Mud card."""

from functools import lru_cache, partial
from typing import Any

import ipywidgets as widgets
from attrs import evolve

from steelmud_kit.campaign import Saved
from steelmud_kit.campaign.campaigns import creature_slot
from steelmud_kit.campaign.prep import DRAFT, ENCOUNTER, Draft, example_draft, example_encounter
from steelmud_kit.combat.muster import numbered
from steelmud_kit.display import views
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import given_name
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.controls import Control, Fold, button, html, number, row, select, stack, text, tick
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel, flag, styled
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.statblocks import Adjustments, Conversion, StatBlock, read_statblocks
from steelmud_kit.statblocks.conversion import LABELS
from steelmud_kit.statblocks.reading import hold_to_limit


@lru_cache(maxsize=2)
def _read(pasted: str) -> tuple[list[StatBlock], str]:
    """The blocks in a paste, or else why there are none."""
    try:
        return read_statblocks(pasted), ""
    except SteelMudError as error:
        return [], str(error)


class ConverterPanel(Panel[Draft]):
    slot = DRAFT

    def build(self) -> list[Any]:
        box = widgets.Textarea(description="Paste a 5e stat block here, as text or Markdown", placeholder="\u200b")
        self.paste = Control(self, styled(box, "field"), self._paste)
        self.pick = select(self, "Monster in the paste", self._pick)
        self.figures = {key: number(self, label, partial(self._adjust_figure, key)) for key, label in LABELS.items()}
        self.reasons = {key: html() for key in LABELS}
        self.name = text(self, "Name", self._rename, "grow")
        self.humanoid = tick(self, "Humanoid", lambda on: self._adjust(humanoid=on), "Its HP is its Constitution score")
        self.named = tick(self, "Makes death saves", lambda on: self._adjust(named=on), "For a foe who matters")
        self.send = button(self, "Send to the encounter", self._send, "main")
        self.keep = button(self, "Save to the bestiary", self._keep)
        self.trouble, self.original, self.card = html("message"), html(), html()
        self.shelf = select(self, "Saved conversions", self._open, classes="grow")
        self.discard = button(self, "Remove from the bestiary", self._discard)
        self.house_rules = HouseRules(self, "converted_dr", "monster_properties")
        tiles = (stack(self.figures[key], self.reasons[key], classes="sheet tile") for key in LABELS)
        self.result = stack(row(*tiles, classes="tiles"))
        return [
            self.paste.widget,
            self.trouble,
            row(
                row(self.send, self.keep, self.undo),
                row(self.pick, self.name, self.humanoid, self.named, classes="row rest"),
            ),
            self.result,
            row(self.original, self.card, classes="columns"),
            Fold("Bestiary and house rules", row(self.shelf, self.discard), self.house_rules).widget,
        ]

    def example(self) -> Draft:
        return example_draft()

    def look(self) -> object:
        self.bestiary = {one.id: one for one in self.campaign.roster if isinstance(one.build, Conversion)}
        return self.bestiary

    def draw(self) -> None:
        blocks, trouble = _read(self.state.text)
        place = self.state.pick if self.state.pick < len(blocks) else 0
        self.conversion = self.state.conversion(blocks[place]) if blocks else None
        self.creature: Creature | None = None
        self.paste.show(self.state.text)
        self.pick.show(
            place if blocks else None,
            zip(numbered([b.name for b in blocks]), range(len(blocks)), strict=True),
        )
        flag(self.pick.widget, "hidden", len(blocks) < 2)
        flag(self.result, "hidden", not blocks)
        if self.conversion:
            trouble = self._draw_conversion(self.conversion)
        self.trouble.value = fill("trouble", sentence=trouble, mild=not self.state.text.strip())
        self.original.value = views.original(self.conversion.block) if self.conversion else ""
        self.card.value = views.card(self.creature) if self.creature else ""
        for control in (self.name, self.humanoid, self.named):
            control.widget.disabled = not blocks
        self._draw_bestiary()
        self.house_rules.draw()

    def _draw_conversion(self, conversion: Conversion) -> str:
        """Returns what stands in the way of a card, if anything does."""
        self.name.show(conversion.adjustments.name or conversion.block.name)
        self.humanoid.show(conversion.humanoid)
        self.named.show(conversion.adjustments.named)
        for key, control in self.figures.items():
            try:
                change = conversion.change(key, self.rules)
            except SteelMudError:
                change = None
            control.show(change.now if change else "")
            self.reasons[key].value = views.change(change) if change else ""
        try:
            self.creature = derive(conversion, self.rules)
        except SteelMudError as error:
            return str(error)
        return ""

    def _draw_bestiary(self) -> None:
        own_id = self.conversion.id if self.conversion else ""
        self.kept: Saved[Creature] = self.campaign.read(creature_slot(own_id))
        up_to_date = bool(self.creature and self.kept.value and self.kept.value.build == self.creature.build)
        self.send.disabled = not self.creature
        self.keep.disabled = not self.creature or up_to_date
        self.keep.description = (
            "Saved" if up_to_date else "Save the changes" if self.kept.value else "Save to the bestiary"
        )
        self.discard.disabled = not self.kept.value
        names = numbered([one.name for one in self.bestiary.values()])
        prompt = "Open one…" if names else "None yet"
        self.shelf.show(
            own_id if own_id in self.bestiary else "", [(prompt, ""), *zip(names, self.bestiary, strict=True)]
        )

    def _paste(self, pasted: str) -> None:
        hold_to_limit("The paste", len(pasted))
        self.save(
            "the paste",
            self._as_saved(evolve(self.state, text=pasted)),
            typing=abs(len(pasted) - len(self.state.text)) == 1,
        )

    def _pick(self, place: int) -> None:
        self.save("the choice of monster", self._as_saved(evolve(self.state, pick=place)))

    def _as_saved(self, draft: Draft) -> Draft:
        """A block that is already in the bestiary opens with the adjustments that it has there."""
        for block in _read(draft.text)[0][draft.pick : draft.pick + 1]:
            if block.name != draft.subject and (known := self.bestiary.get(draft.conversion(block).id)):
                assert isinstance(known.build, Conversion)
                return evolve(draft, subject=block.name, adjustments=known.build.adjustments)
        return draft

    def _open(self, creature_id: str) -> None:
        if (known := self.bestiary.get(creature_id)) and isinstance(build := known.build, Conversion):
            self.save("the opening", Draft.of(build))

    def _adjust(self, label: str = "the adjustment", **changes: Any) -> None:
        if self.conversion:
            adjustments: Adjustments = evolve(self.conversion.adjustments, **changes)
            self.save(label, evolve(self.state, subject=self.conversion.block.name, adjustments=adjustments))

    def _adjust_figure(self, key: str, typed: str) -> None:
        self._adjust(f"the {LABELS[key]}", **{key: typed.strip() or None})

    def _rename(self, typed: str) -> None:
        self._adjust("the name", name=given_name(typed, "A creature") if typed.strip() else None)

    def _keep(self) -> str | None:
        if not self.creature:
            return None
        with self.campaign.edit(f"save {self.creature.name}") as edit:
            edit.put(self.kept, self.creature)
        return f"{self.creature.name} is in the bestiary."

    def _send(self) -> str | None:
        if not self.creature:
            return None
        with self.campaign.edit("the new foe") as edit:
            edit.put(self.kept, self.creature)
            saved = self.campaign.read(ENCOUNTER)
            encounter = saved.value or evolve(example_encounter(), foes=())
            count = encounter.count_of(self.creature.id) + 1
            edit.put(saved, encounter.with_foes(self.creature.id, count))
        return f"{self.creature.name} is in the bestiary, and the encounter now has {count}."

    def _discard(self) -> str | None:
        if not self.kept.value:
            return None
        self.campaign.remove(self.kept.value)
        return f"{self.kept.value.name} is out of the bestiary. Save it again to bring it back."
