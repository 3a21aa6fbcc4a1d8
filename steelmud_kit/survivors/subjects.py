"""The choices that are made alike during creation and after it: name, skills and perks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Self, cast

from attrs import evolve, frozen

from steelmud_kit.entries import given_name, listed, of_kind
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import PERKS
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.rules.abilities import ANY_SKILL, SKILLS, stored_as, training
from steelmud_kit.rules.carried import Carried, Ware, piece_of
from steelmud_kit.rules.creature import TRAINED, Creature, derive
from steelmud_kit.survivors.build import Survivor, barred, check_build, spelled
from steelmud_kit.survivors.money import coins
from steelmud_kit.survivors.shop import displaced

LONGEST_DRIVE = 400
POLYMATH = PERKS["Polymath"]


@frozen
class Offer:
    """One perk, as it stands for one survivor."""

    perk: Perk
    held: bool
    why_not: str  # why it cannot be bought or, if held, given back; blank if it can
    caution: str  # what it lacks to be of use


@frozen
class Subject(ABC):
    """A survivor about whom choices are being made. Each choice returns a new one, and refuses what the rules do."""

    creature: Creature

    @property
    def build(self) -> Survivor:
        return cast(Survivor, self.creature.build)

    @abstractmethod
    def _short_of(self, perk: Perk) -> str:
        """Why there is not the Renown for a perk. Blank if there is."""

    @abstractmethod
    def _holding_perks(self, perks: tuple[str, ...], spent: int) -> Self: ...

    @abstractmethod
    def cost_of(self, item: Ware) -> int:
        """The copper that buying an item would take, once what it replaces is counted."""

    @abstractmethod
    def buy(self, item: Ware) -> Self: ...

    def _as(self, build: Survivor) -> Self:
        check_build(build)
        return evolve(self, creature=derive(build, self.creature.rules, self.creature.injuries))

    def _with(self, **changes: Any) -> Self:
        return self._as(evolve(self.build, **changes))

    def named(self, name: str) -> Self:
        return self._with(name=given_name(name, "A survivor"))

    def driven_by(self, drive: str) -> Self:
        """Say what drove them to this life."""
        words = " ".join(of_kind(drive, str, "A drive is a sentence").encode(errors="replace").decode().split())
        if len(words) > LONGEST_DRIVE:
            raise SteelMudError(f"A drive can run to {LONGEST_DRIVE} letters, not {len(words):,}.")
        return self._with(drive=words)

    def with_skills(self, skills: Iterable[str]) -> Self:
        return self._with(skills=training(spelled(ANY_SKILL, skills), self.creature.rules, self.build.skills))

    def with_skill(self, skill: str, trained: bool = True) -> Self:
        name = stored_as(skill)
        return self.with_skills([*self.build.skills, skill] if trained else [s for s in self.build.skills if s != name])

    @property
    def doubled(self) -> tuple[str, ...]:
        """The skills that Polymath doubles, if they have it."""
        return self.build.skills[: POLYMATH.amount] if POLYMATH.name in self.build.perks else ()

    def doubling(self, skills: Iterable[str]) -> Self:
        """Choose the skills that Polymath doubles."""
        chosen = tuple(map(stored_as, spelled(ANY_SKILL, skills)))
        if len(chosen) > POLYMATH.amount:
            raise SteelMudError(f"{POLYMATH.name} doubles {POLYMATH.amount} skills, not {len(chosen)}.")
        for skill in chosen:
            if skill not in self.build.skills:
                raise SteelMudError(f"{skill} is not one of their skills, so it cannot be doubled.")
        return self.with_skills([*chosen, *self.build.skills])

    def offer(self, perk: str) -> Offer:
        row, held = PERKS[perk], self.build.perks
        if row.name in held:
            others = [name for name in held if name != row.name]
            above = [name for name in others if barred(PERKS[name], self.build.path, others)]
            why_not = f"{row.name} opens the way to {listed(above)}, which must go first." if above else ""
        else:
            why_not = barred(row, self.build.path, held) or self._short_of(row)
        untrained = [name for name in row.doubles if SKILLS.get(name) and not self.trained_in(name)]
        caution = f"Not trained in {listed(untrained)}, so there is nothing there to double." if untrained else ""
        return Offer(row, row.name in held, why_not, caution)

    def trained_in(self, tag: str) -> bool:
        return any(part.reason == TRAINED for part in self.creature.why.get(tag, ()))

    def learn(self, perk: str) -> Self:
        """Buy a perk, for as much Renown as its tier."""
        offer = self.offer(perk)
        if offer.held or offer.why_not:
            raise SteelMudError(f"They have {offer.perk.name} already." if offer.held else offer.why_not)
        return self._holding_perks((*self.build.perks, offer.perk.name), offer.perk.tier)

    def unlearn(self, perk: str) -> Self:
        """Give a perk back, for all of its Renown."""
        offer = self.offer(perk)
        if not offer.held or offer.why_not:
            raise SteelMudError(offer.why_not if offer.held else f"They do not have {offer.perk.name}.")
        return self._holding_perks(tuple(n for n in self.build.perks if n != offer.perk.name), -offer.perk.tier)

    def why_not_buy(self, item: Ware) -> str:
        """Blank if it can be bought."""
        piece, old = piece_of(item), displaced(self.build, item)
        if piece.row.cost_sp is None:
            return f"The {piece.name} has no price, so only the GM can give it."
        if old and self.build.piece(old).like(piece):
            return f"They have the {old} already."
        if (cost := self.cost_of(piece)) > self.build.copper:
            return f"The {piece.name} would take {coins(cost)}, and the purse holds {coins(self.build.copper)}."
        return ""

    def _for_sale(self, item: Ware) -> Carried:
        if reason := self.why_not_buy(item):
            raise SteelMudError(reason)
        return piece_of(item)
