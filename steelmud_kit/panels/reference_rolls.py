"""Rolls for a survivor, and a button for each perk that the GM narrates."""

from typing import Any

from attrs import evolve

from steelmud_kit.campaign.reference import CHOICES, Choices, Latest, Offer, Request
from steelmud_kit.dice import chosen_seed
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import StaleError, SteelMudError
from steelmud_kit.panels.controls import labelled
from steelmud_kit.panels.panel import Panel, styled
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.perks import PERKS
from steelmud_kit.reference import Deed, check_odds, roll_check, use_perk
from steelmud_kit.reference.table_dice import OfferError
from steelmud_kit.reference.trials import circumstances_for
from steelmud_kit.rules.abilities import ABILITIES, ANY_SKILL, skills_under, stored_as
from steelmud_kit.rules.calls import rolls_under
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import OPTIONAL_RULES
from steelmud_kit.rules.sums import EDGES
from steelmud_kit.rules.talents import DIFFICULTIES, hindrance, talents_of


def _terms(survivor: Creature, choices: Choices) -> dict[str, Any]:
    """A ticked circumstance counts only where it bears on the roll."""
    bearing = [row.name for row in circumstances_for(survivor, choices.roll)]
    return {
        "dc": choices.dc,
        "advantage": choices.edge == "Advantage",
        "disadvantage": choices.edge == "Disadvantage",
        "circumstances": [name for name in bearing if name in choices.circumstances],
    }


def _in_play(roll: str, rules: Rules) -> str:
    """A skill that has gone out of play gives way to the one in its place, or else to its ability."""
    if not (skill := ANY_SKILL.get(roll)):
        return roll
    return (skills_under(rules).get(stored_as(roll)) or ABILITIES[skill.ability]).name


def _details(survivor: Creature, perk: str) -> list[str]:
    return [name for talent in talents_of(survivor) if talent.name == perk for name in talent.details]


class SurvivorRolls:
    def __init__(self, panel: Panel[Latest]) -> None:
        self._panel, self._campaign = panel, panel.campaign
        handlers: Handlers = {
            "choose": lambda field, value: self._choose(evolve(self.choices, **{field: value})),
            "circumstance": self._tick,
            "roll": lambda form: self._begin(evolve(self.choices, dc=form["dc"]), "", form["die"]),
            "use": self._use,
            "answer": self._answer,
            "undo": self._undo,
        }
        self.surface = Surface(panel, handlers)
        self.widget = styled(self.surface, "sheet")

    def look(self) -> object:
        self._survivors, self._foes = self._campaign.survivors(), self._campaign.foes()
        self._saved = self._campaign.read(CHOICES)
        choices = self._saved.value or Choices()
        anyone = self._survivors or self._campaign.retired()
        self.survivor = anyone.get(choices.survivor) or next(iter(anyone.values()))
        self.choices = evolve(choices, survivor=self.survivor.id, roll=_in_play(choices.roll, self.survivor.rules))
        return self._survivors, self._foes, self.choices, self._panel.saved.version

    def draw(self) -> None:
        if not self._survivors:
            self.surface.show(fill("empty", sentence="Nobody is in the party, so there is nobody to roll for."))
            return
        survivor, choices, fighter = self.survivor, self.choices, Fighter.fresh(self.survivor)
        odds = None if hindrance(fighter) else check_odds(survivor, choices.roll, **_terms(survivor, choices))
        markup = fill(
            "survivor_roll",
            self._panel.rules,
            survivors=labelled(self._survivors),
            foes=(foes := self._foes.labels()),
            animals={key: name for key, name in foes.items() if "beast" in self._foes.listing(key).type},
            fighter=fighter,
            choices=choices,
            rolls=rolls_under(self._panel.rules),
            circumstances=circumstances_for(survivor, choices.roll),
            odds=odds,
            edge=EDGES.get(odds.edge, "") if odds else "",
            difficulties=DIFFICULTIES,
            talents=[(one, hindrance(fighter, one.active, one.stamina)) for one in talents_of(survivor)],
            perks=PERKS,
            optional_rules=OPTIONAL_RULES,
            latest=self._panel.state,
            undoes=self._panel.saved.undoes,
        )
        self.surface.show(markup)

    def _choose(self, choices: Choices) -> None:
        with self._campaign.edit("a choice of roll") as edit:
            edit.put(self._saved, choices, typing=True)

    def _tick(self, name: str, on: bool) -> None:
        others = tuple(one for one in self.choices.circumstances if one != name)
        self._choose(evolve(self.choices, circumstances=(*others, name) if on else others))

    def _use(self, perk: str, form: dict[str, Any]) -> None:
        details = {name: value for name, value in form.items() if name != "die"}
        if "middling" in _details(self.survivor, perk):
            details["middling"] = "middling" in form
        self._begin(evolve(self.choices, **details), perk, form.get("die", ""))

    def _begin(self, choices: Choices, perk: str, die: str) -> None:
        if offer := self._panel.state.offer:
            what = f"Stamina on {offer.perk}" if PERKS.get(offer.perk) else offer.perk
            raise SteelMudError(f"First say whether {offer.who} spends {what}.")
        with self._campaign.edit(perk or "a roll"):
            self._play(Request(choices, perk, die.strip(), chosen_seed(None)), perk or f"the {choices.roll} roll")
            self._choose(choices)

    def _answer(self, spend: bool) -> None:
        if offer := self._panel.state.offer:
            self._play(evolve(offer.request, answers=(*offer.request.answers, spend)), "that answer")

    def _play(self, request: Request, label: str) -> None:
        count = self._panel.state.count + 1
        try:
            deed = self._deed(request)
        except OfferError as asked:
            offer = Offer(request, asked.question.who, asked.question.label, asked.cost, asked.faces)
            self._panel.save(label, Latest(count, offer=offer))
            return
        with self._campaign.edit(label):
            self._panel.save(label, Latest(count, deed))
            if deed.survivor != deed.before:
                self._campaign.replace(deed.before, deed.survivor)

    def _deed(self, request: Request) -> Deed:
        choices = request.choices
        if not (survivor := self._survivors.get(choices.survivor)):
            raise SteelMudError("That survivor is no longer in the campaign. Undo the roll.")
        dice: dict[str, Any] = {"die": request.die or None, "spend": request.answers, "seed": request.seed}
        if not request.perk:
            return roll_check(survivor, choices.roll, **_terms(survivor, choices), **dice)
        given: dict[str, dict[str, Any]] = {
            "middling": {"middling": choices.middling},
            "against": {"against": self._foes.get(choices.against) or choices.bonus},
            "animal": {"against": self._foes.get(choices.animal) or 0},
            "damage": {"damage": choices.damage},
            "dc": {"dc": choices.perk_dc},
        }
        details = {
            key: value for name in _details(survivor, request.perk) for key, value in given.get(name, {}).items()
        }
        return use_perk(survivor, request.perk, **details, **dice)

    def _undo(self) -> None:
        deed, saved = self._panel.state.deed, self._panel.saved
        with self._campaign.edit(f"undo {saved.undoes}") as edit:
            edit.undo(saved)
            if deed and deed.survivor != deed.before:
                if self._survivors.get(deed.survivor.id) != deed.survivor:
                    raise StaleError(f"{deed.survivor.name} has changed since {deed.what}, so it cannot be undone.")
                self._campaign.replace(deed.survivor, deed.before)
