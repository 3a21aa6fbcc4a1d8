"""What each control of the party panel does: one call on a recruit, a career or the party, and one saved change."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.bestiary.companions import changed_companion, tame
from steelmud_kit.campaign.party import RECRUIT, Place
from steelmud_kit.dice import Scripted
from steelmud_kit.entries import listed
from steelmud_kit.errors import StaleError, SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import (
    Recruit,
    career,
    hand_over,
    long_rest,
    random_recruit,
    random_survivor,
    recruit,
    short_rest,
)
from steelmud_kit.survivors.money import coins, copper_in
from steelmud_kit.survivors.strangers import random_drive, random_name
from steelmud_kit.survivors.subjects import Subject

if TYPE_CHECKING:
    from steelmud_kit.panels.party import PartyPanel

Form = dict[str, Any]

# The methods of a recruit or a career that a control calls directly, and how Undo speaks of each.
CHOICES = {
    "by_method": "the new scores",
    "with_score": "the change of {}",
    "with_skill": "the change of skills",
    "doubling": "the doubled skills",
    "learn": "buying {}",
    "unlearn": "giving back {}",
    "buy": "buying {}",
    "return_item": "returning {}",
    "sell": "selling {}",
    "give": "giving {}",
    "take": "taking {}",
    "stow": "taking off {}",
    "wear": "putting on {}",
    "with_uses": "counting {}",
    "with_wear": "the wear on {}",
    "with_renown": "the change of Renown",
    "with_purse": "the change of purse",
    "with_hp": "the change of HP",
    "with_stamina": "the change of Stamina",
    "with_death": "the change of life or death",
    "refreshed": "making features ready",
    "cure": "curing {}",
    "named": "the name",
    "driven_by": "what drove them",
}
FROM_THE_SHOP = {"buy", "give"}  # whose item is looked up in the GM's own tables first


def words_in(typed: str) -> list[Any]:
    return typed.replace(",", " ").split()


class PartyActions:
    def __init__(self, panel: PartyPanel) -> None:
        self.panel = panel

    def handlers(self) -> dict[str, Callable[..., str | None]]:
        """Each choice, and each public method below, by its name."""
        own = [name for name in vars(PartyActions) if not name.startswith("_") and name != "handlers"]
        return {name: partial(self._choose, name) for name in CHOICES} | {name: getattr(self, name) for name in own}

    def _subject(self, who: str) -> Subject:
        return self.panel.recruit if who == RECRUIT else career(self.panel.member(who))

    def _keep(self, label: str, who: str, changed: Subject) -> None:
        if isinstance(changed, Recruit):
            self.panel.commit(label, recruit=changed)
        else:
            self.panel.commit(label, [(self.panel.member(who), changed.creature)])

    def _choose(self, method: str, who: str, *given: Any) -> None:
        wanted = [self.panel.tables.gear[name] for name in given] if method in FROM_THE_SHOP else given
        self._keep(CHOICES[method].format(*given), who, getattr(self._subject(who), method)(*wanted))

    def _enlist(self, one: Creature, label: str, **changes: Any) -> str:
        self.panel.commit(label, [(None, self.panel.tables.fitted(one))], **changes)
        self.panel.go(Place(one.id))
        return f"{one.name} has joined the party."

    def begin(self) -> None:
        self.panel.commit("the new recruit", recruit=self.panel.state.recruit or recruit(rules=self.panel.rules))
        self.panel.go(Place(RECRUIT))

    def roll(self) -> str:
        one = random_survivor(rules=self.panel.rules)
        return self._enlist(one, f"rolling {one.name}")

    def roll_recruit(self) -> None:
        self.panel.commit("rolling the recruit", recruit=random_recruit(rules=self.panel.rules))

    def roll_name(self) -> None:
        self._choose("named", RECRUIT, random_name())

    def roll_drive(self) -> None:
        self._choose("driven_by", RECRUIT, random_drive())

    def from_origin(self, who: str, *given: str) -> str:
        was = self.panel.recruit
        self._keep("the change of Origin", who, now := was.from_origin(*given))
        returned = [name for name in dict.fromkeys(was.bought) if now.bought.count(name) < was.bought.count(name)]
        return f"Returned to the shop: {listed(returned)}." if returned else ""

    def on_path(self, who: str, path: str) -> str:
        was = self.panel.recruit
        self._keep("the change of Core Path", who, now := was.on_path(path))
        self.panel.go(evolve(self.panel.place, path=""))
        returned = [name for name in was.build.perks if name not in now.build.perks]
        return f"Given back: {listed(returned)}." if returned else ""

    def own_scores(self, form: Form) -> None:
        self._keep("the rolled scores", RECRUIT, self.panel.recruit.with_abilities(words_in(form["scores"])))

    def double(self, who: str, place: int, skill: str) -> None:
        doubled = self._subject(who).doubled
        self._choose("doubling", who, [*doubled[:place], skill, *doubled[place + 1 :]])

    def finish(self) -> str:
        one = self.panel.recruit.finish()
        return self._enlist(one, f"adding {one.name}", recruit=None)

    def discard(self) -> None:
        self.panel.commit("discarding the recruit", recruit=None)
        self.panel.go(Place())

    def repair(self, who: str, piece: str) -> None:
        self._keep(f"repairing {piece}", who, career(self.panel.member(who)).repair(piece, self.panel.members.values()))

    def hand_over(self, who: str, form: Form) -> str:
        giver, taker = self.panel.member(who), self.panel.member(form["to"])
        place, _, item = form["item"].partition(":")
        silver = form["silver"].strip() or 0
        after = hand_over(giver, taker, item, silver=silver, spare=place == "spare")
        what = listed(filter(None, [item, coins(copper) if (copper := copper_in(silver, "Silver")) else ""]))
        self.panel.commit(f"handing over {what}", zip((giver, taker), after, strict=True))
        spare = len(career(after[1]).build.spare) > len(career(taker).build.spare)
        return f"{giver.name} hands {what} to {taker.name}{', who carries it as a spare' * spare}."

    def tame(self, who: str, form: Form) -> str:
        keeper = self.panel.member(who)
        if form["animal"] not in self.panel.foes:
            raise StaleError("That animal has left the bestiary on another page.")
        animal = self.panel.foes[form["animal"]]
        one = tame(keeper, animal, form["name"].strip(), hurt="hurt" in form, overrule="overrule" in form)
        self.panel.commit(f"winning {one.name}", [(None, one)])
        return f"{one.name} now follows {keeper.name}."

    def companion(self, which: str, what: str, value: Any) -> None:
        one = self.panel.companion(which)
        self.panel.commit(f"the change to {one.name}", [(one, changed_companion(one, **{what: value}))])

    def release(self, which: str) -> str:
        one = self.panel.companion(which)
        self.panel.commit(f"parting with {one.name}", [(one, None)])
        return f"{one.name} is gone. Undo brings it back."

    def injure(self, who: str, form: Form) -> str:
        hurt = career(self.panel.member(who)).injure(form["injury"])
        self._keep(f"the {hurt.creature.injuries[-1]}", who, hurt)
        return f"{hurt.build.name} suffers: {hurt.creature.injuries[-1]}."

    def retire(self, *who: str) -> str:
        names = listed(self.panel.member(one).name for one in who)
        self.panel.commit(f"retiring {names}", retired=who)
        self.panel.go(Place())
        return f"Retired: {names}."

    def recall(self, who: str) -> None:
        if one := self.panel.retired.get(who):
            self.panel.commit(f"bringing back {one.name}", recalled=(who,))
            self.panel.go(Place(who))

    def remove(self, who: str) -> str:
        one = self.panel.member(who)
        self.panel.commit(f"removing {one.name}", [(gone, None) for gone in [one, *self.panel.company.kept_by(who)]])
        self.panel.go(Place())
        return f"{one.name} is removed. Undo brings them back."

    def award(self, form: Form) -> str:
        given = {name: typed for name, typed in form.items() if typed.strip()}
        if not given:
            raise SteelMudError("Type the Renown or the silver that each survivor gets.")
        living = self.panel.company.living
        self.panel.commit("the reward", [(one, career(one).award(**given).creature) for one in living])
        return f"Rewarded: {listed(one.name for one in living) or 'nobody'}."

    def rest(self, length: str, form: Form) -> None:
        member, party = self.panel.member, list(self.panel.members.values())
        faces, drinkers = words_in(form.pop("dice", "")), map(member, form.pop("drinkers[]", []))
        tending = {member(healer): member(patient) for healer, patient in form.items() if patient}
        dice = Scripted(faces) if faces else None
        take = partial(short_rest, drinkers=drinkers) if length == "short" else long_rest
        rest = take(party, tending=tending, dice=dice)
        if dice and dice.answers:
            raise SteelMudError(f"This rest takes {len(faces) - len(dice.answers)} of those {len(faces)} dice.")
        self.panel.commit(f"the {length} rest", zip(party, rest.party, strict=True), rest=length, rest_notes=rest.notes)
