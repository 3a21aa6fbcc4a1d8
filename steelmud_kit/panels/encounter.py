"""The encounter builder: two sides, and odds that keep up with them."""

from typing import Any

from attrs import evolve

from steelmud_kit.campaign import fights
from steelmud_kit.campaign.companions import companions_of
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand, example_encounter
from steelmud_kit.campaign.foes import Finds
from steelmud_kit.display import encounters as views
from steelmud_kit.display.pages import fill
from steelmud_kit.entries import given_name
from steelmud_kit.errors import SteelMudError
from steelmud_kit.forecasts.gauntlets import MOST_IN_A_ROW
from steelmud_kit.forecasts.matchups import footing
from steelmud_kit.panels.controls import Fold, html, labelled, row, stack
from steelmud_kit.panels.encounter_answer import Answer
from steelmud_kit.panels.encounter_builder import Builder
from steelmud_kit.panels.house_rules import HouseRules
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.surface import Surface
from steelmud_kit.statblocks import Conversion


class EncounterPanel(Panel[InHand]):
    slot = ENCOUNTER

    def build(self) -> list[Any]:
        self._query = ""
        self.bar = Surface(
            self,
            {
                "name": lambda typed: self._set("the name", name=typed.strip() and given_name(typed, "An encounter")),
                "open": self._open,
                "new": lambda: self.save("the new encounter", self.state.beginning()),
                "copy": lambda: self.save("the copy", self.state.copied()),
                "delete": lambda: self.save("the deletion", self.state.deleted()),
                "undo": self._undo,
                "print": self._print,
                "run": self._run,
            },
        )
        self.sides = Surface(
            self,
            {
                "choose": self._choose,
                "rested": lambda on: self._set("the rest", rested=on),
                "wound": lambda who, lost: self.save("the wounds", self.state.with_wound(who, lost)),
                "count": self._count,
                "step": lambda foe, by: self._count(foe, max(0, self.state.count_of(foe) + by)),
                "find": self._find,
                "add": self._add,
                "tune": self._tune,
                "footing": self._footing,
                "surprised": self._surprise,
                "distance": lambda feet: self._set("the distance", distance=feet),
                "leader": lambda foe: self._set("the leader", leader=foe),
                "follow": self._follow,
                "unfollow": lambda place: self._row([one for n, one in enumerate(self._then) if n != place]),
                "rest_between": lambda on: self._set("the short rests", rest_between=on),
            },
        )
        self.answer, self.builder, self.cards = Answer(self), Builder(self), html("cards")
        self.house_rules = HouseRules(self, "proficiency", "anti_armor", "bodkin", "forceful", "press_limit", "dents")
        return [
            self.bar,
            row(stack(self.sides, self.builder.surface), self.answer.surface, classes="columns narrow-first"),
            Fold("Everyone's cards", self.cards).widget,
            Fold("House rules", self.house_rules).widget,
        ]

    def example(self) -> InHand:
        return example_encounter()

    def look(self) -> object:
        self.survivors, self.foes = self.campaign.survivors(), self.campaign.foes()
        self.creatures = self.survivors | self.foes
        self.allies = self.survivors | companions_of(self.campaign)
        return self.allies, self.foes

    def draw(self) -> None:
        state, creatures = self.state, self.creatures
        titles, matchup = state.titles(creatures), self.answer.draw()
        self.bar.show(fill("encounter/bar", encounter=state, titles=titles, undoes=self.saved.undoes, ready=matchup))
        self.sides.show(
            fill(
                "encounter/sides",
                self.rules,
                encounter=state,
                titles=titles,
                survivors=[(self.allies[key], name) for key, name in labelled(self.allies).items()],
                foes=views.foe_rows(state.foes, creatures),
                finds=self.foes.finds(self._query) if self._query.strip() else Finds("", (), 0),
                **views.CHOICES,
            )
        )
        self.builder.draw()
        self.cards.value = views.cards(matchup)
        self.house_rules.draw()

    def _set(self, label: str, **changes: Any) -> None:
        self.save(label, evolve(self.state, **changes))

    def _open(self, encounter_id: str) -> None:
        for one in self.state.others:
            if one.id == encounter_id:
                self.save("the opening", self.state.opening(one))

    def _choose(self, survivor: str, chosen: bool) -> None:
        party = [one for one in self.allies if (chosen if one == survivor else one in self.state.party)]
        self._set("the party", party=tuple(party))

    def _count(self, foe: str, count: int | str) -> None:
        self.save("the foes", self.state.with_foes(foe, count))

    def _find(self, typed: str) -> None:
        self.foes.search(typed)  # which refuses what it cannot look for
        self._query = typed

    def _add(self, foe: str) -> None:
        self._count(foe, self.state.count_of(foe) + 1)
        self._query = ""

    def _footing(self, side: int, name: str, value: str) -> None:
        footings = list(self.state.footings)
        now = evolve(footings[side], **{name: value})  # type: ignore[arg-type]
        footings[side] = footing(now.temper, now.cover, now.surprised, now.condition)
        self._set(f"the {name}", footings=tuple(footings))

    def _surprise(self, caught: str) -> None:
        footings = (evolve(side, surprised=caught == str(n)) for n, side in enumerate(self.state.footings))
        self._set("the surprise", footings=tuple(footings))

    @property
    def _then(self) -> list[str]:
        return [one.id for one in self.state.followers()]

    def _follow(self, encounter_id: str) -> None:
        if len(self._then) + 1 >= MOST_IN_A_ROW:
            raise SteelMudError(f"There can be {MOST_IN_A_ROW} fights in a row.")
        self._row([*self._then, *filter(None, [encounter_id])])

    def _row(self, then: list[str]) -> None:
        self._set("the fights that follow", then=tuple(then))

    def _print(self) -> None:
        self.bar.print(self.answer.prep_sheet().html)

    def _tune(self, foe: str) -> str | None:
        if isinstance(conversion := self.creatures[foe].build, Conversion):
            with self.campaign.edit("the opening") as edit:
                edit.put(self.campaign.read(DRAFT), Draft.of(conversion))
        return self._turn_to("Converter", "It is open in the converter.")

    def _run(self) -> str | None:
        self.campaign.keep(fights.from_encounter(self.campaign))
        return self._turn_to("Fight", "It is set out in the fight panel.")

    def _turn_to(self, tab: str, otherwise: str) -> str | None:
        if not self.desk.turn_to:
            return otherwise
        self.desk.turn_to(tab)
        return None
