"""The converter: a stat block beside its Steel & Mud card, the book that it is in, and a test fight."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
from attrs import evolve

from steelmud_kit.campaign.campaigns import creature_slot
from steelmud_kit.campaign.drafts import DRAFT, Bench, Draft, example_draft
from steelmud_kit.campaign.encounters import ENCOUNTER, example_encounter
from steelmud_kit.campaign.keeper import Edit
from steelmud_kit.display import views
from steelmud_kit.display.originals import original
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import given_name
from steelmud_kit.errors import StaleError, SteelMudError
from steelmud_kit.panels.controls import Control, Fold, button, labelled, row, select, stack
from steelmud_kit.panels.converter_book import BookTable
from steelmud_kit.panels.converter_files import Inputs, Outputs
from steelmud_kit.panels.converter_tuning import Tuner
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Surface
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.statblocks import Conversion, read_statblocks
from steelmud_kit.statblocks.conversion import LABELS
from steelmud_kit.statblocks.repairs import Repairs

LONGEST_PASTE = 50_000  # letters. A longer one is taken out of the box and kept as a book.


class ConverterPanel(Panel[Draft]):
    slot = DRAFT

    def build(self) -> list[Any]:
        box = widgets.Textarea(description="Paste a 5e stat block here, or a whole book", placeholder="\u200b")
        self.paste = Control(self, styled(box, "field"), self._paste)
        self.inputs, self.outputs = Inputs(self), Outputs(self)
        self.table, self.tuner = BookTable(self), Tuner(self)
        self.monster: Surface = Surface(
            self,
            {
                "send": self._send,
                "keep": lambda: self.keep([self.bench.place]),
                "undo": self._undo,
                "rename": self._rename,
                "tick": lambda key, on: self.adjust("the adjustment", **{key: on}),
                "figure": self._overrule,
                "fill": lambda key, typed: self._repair(self._repairs.filling(key, typed)),
                "accept": lambda problem: self._repair(self._repairs.accepting(problem)),
                "reword": self._reword,
                "unmend": lambda: self._repair(Repairs()),
                **self.outputs.handlers(lambda: self.monster),
            },
        )
        self.shelf = select(self, "Saved conversions", self._open, classes="grow")
        self.remove = button(self, "Remove from the bestiary", lambda: self.discard([self.bench.place]))
        self.house_rules = HouseRules(self, "converted_dr", "monster_properties")
        self._shelved: dict[str, Creature] | None = None
        return [
            row(self.paste, stack(self.inputs.files, self.inputs.path), classes="cv-source"),
            self.table.surface,
            self.monster,
            self.tuner.widget,
            Fold("Bestiary and house rules", row(self.shelf, self.remove), self.house_rules).widget,
        ]

    def example(self) -> Draft:
        return example_draft()

    def look(self) -> object:
        built = [(one.build, one) for one in self.campaign.roster]
        self._creatures = {build.id: one for build, one in built if isinstance(build, Conversion)}
        self.bestiary = {build.id: build for build, _ in built if isinstance(build, Conversion)}
        return self._creatures, self.table.look(), self.tuner.look()

    def draw(self) -> None:
        self.bench = Bench.of(self.state, self.state.contents(self.campaign), self.bestiary)
        conversion, trouble = self.bench.open, self.bench.contents.trouble
        self.creature: Creature | None = None
        try:
            self.creature = derive(conversion, self.rules) if conversion else None
        except SteelMudError as error:
            trouble = str(error)
        self.paste.show(self.state.text)
        markup = fill(
            "converter/monster",
            self.rules,
            conversion=conversion,
            creature=self.creature,
            key=f"{self.state.book} {self.bench.place} {conversion.block.name if conversion else ''}",
            figures=[(key, label, conversion.figure(key, self.rules)) for key, label in LABELS.items() if conversion],
            original=original(conversion.mended, mending=True) if conversion else "",
            card=views.card(self.creature) if self.creature else "",
            standing=self.standing(conversion) if conversion else "",
            trouble=trouble,
            blank=not (self.state.text.strip() or self.state.book),
            undoes=self.saved.undoes,
        )
        self.monster.show(markup)
        self.table.draw()
        self.tuner.draw(self.creature)
        self._draw_bestiary(conversion.id if conversion and conversion.id in self.bestiary else "")
        self.house_rules.draw()

    def _draw_bestiary(self, open_id: str) -> None:
        options = None
        if self._creatures != self._shelved:
            self._shelved, names = self._creatures, labelled(self._creatures)
            options = [("Open one…" if names else "None yet", ""), *((name, key) for key, name in names.items())]
        self.shelf.show(open_id, options)
        self.remove.disabled = not open_id

    def standing(self, conversion: Conversion) -> str:
        """Blank if it is not in the bestiary."""
        saved = self.bestiary.get(conversion.id)
        return "" if not saved else "saved" if saved == conversion else "changed"

    @property
    def _conversion(self) -> Conversion:
        if not self.bench.open:
            raise StaleError("That monster is no longer open.")
        return self.bench.open

    @property
    def _repairs(self) -> Repairs:
        return self._conversion.adjustments.repairs

    def _paste(self, pasted: str) -> str | None:
        if len(pasted) > LONGEST_PASTE:
            return self.inputs.load("The paste", read_statblocks(pasted))
        self.save("the paste", self.state.pasting(pasted), typing=abs(len(pasted) - len(self.state.text)) == 1)
        return None

    def _open(self, creature_id: str) -> None:
        if saved := self.bestiary.get(creature_id):
            self.take_up(saved)

    def take_up(self, conversion: Conversion) -> None:
        """Open a conversion in place of whatever was in hand, which Undo brings back."""
        self.save("the opening", Draft.of(conversion))

    def adjust(self, label: str, typing: bool = False, **changes: Any) -> None:
        adjustments = evolve(self._conversion.adjustments, **changes)
        if adjustments != self._conversion.adjustments:
            self.save(label, self.bench.adjusting({self.bench.place: adjustments}), typing)

    def _overrule(self, key: str, typed: str) -> None:
        self.adjust(f"the {LABELS[key]}", False, **{key: typed.strip() or None})

    def _rename(self, typed: str) -> None:
        name = given_name(typed, "A creature") if typed.strip() else None
        self.adjust("the name", name=None if name == self._conversion.mended.name else name)

    def _repair(self, repairs: Repairs) -> None:
        self.adjust("the mending", repairs=repairs)

    def _reword(self, place: int | None, form: dict[str, str]) -> None:
        was = None if place is None else self._conversion.mended.entries[place]
        self._repair(self._repairs.rewording(was, form["section"], form["title"], form["text"]))

    def _put(self, edit: Edit, conversion: Conversion, keep: bool = True) -> None:
        """Write over only what this page has seen in the bestiary."""
        held = self.campaign.read(creature_slot(conversion.id))
        if held.value != self._creatures.get(conversion.id):
            raise StaleError(f"Another page changed {conversion.name} first. Look again, and repeat it.")
        edit.put(held, derive(conversion, self.rules) if keep else None)

    def _distinct(self, places: Sequence[int]) -> tuple[list[Conversion], str]:
        """The conversions in these places, each once, and the subject of a sentence about them."""
        found = list({(one := self.bench.conversions[place]).id: one for place in places}.values())
        return found, found[0].name if len(found) == 1 else f"{len(found):,} monsters"

    def keep(self, places: Sequence[int]) -> str:
        conversions, who = self._distinct(places)
        with self.campaign.edit(f"save {who}") as edit:
            for conversion in conversions:
                self._put(edit, conversion)
        return f"{who} {'is' if len(conversions) == 1 else 'are'} in the bestiary."

    def discard(self, places: Sequence[int]) -> str:
        """Their adjustments stay in hand, so that saving again brings them back as they were."""
        conversions, who = self._distinct(places)
        bench = self.bench
        adjusted = {
            n: bench.conversions[n] for n in places if bench.conversions[n] is not bench.contents.conversions[n]
        }
        with self.campaign.edit(f"remove {who}") as edit:
            for conversion in conversions:
                self._put(edit, conversion, keep=False)
            self.save("the adjustment", bench.adjusting({n: one.adjustments for n, one in adjusted.items()}))
        return f"{who} {'is' if len(conversions) == 1 else 'are'} out of the bestiary. Saving again undoes that."

    def _send(self) -> str:
        conversion = self._conversion
        with self.campaign.edit("the new foe") as edit:
            self._put(edit, conversion)
            saved = self.campaign.read(ENCOUNTER)
            encounter = saved.value or evolve(example_encounter(), foes=())
            count = encounter.count_of(conversion.id) + 1
            edit.put(saved, encounter.with_foes(conversion.id, count))
        return f"{conversion.name} is in the bestiary, and the encounter now has {count}."
