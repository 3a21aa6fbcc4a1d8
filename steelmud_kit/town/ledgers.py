"""What the party owes and is owed, faction by faction, and what it holds."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import uuid4

from attrs import evolve, frozen

from steelmud_kit.entries import choices, fold, given_name, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors.careers import MOST_COPPER, career
from steelmud_kit.survivors.money import coins, copper_in
from steelmud_kit.town.dates import WEEK
from steelmud_kit.town.record import Claim, Entry

MOST_FAVOURS = 99
MOST_CLAIMS = 2000
MOST_HOLDINGS = 100
LONGEST_NOTE = 2000
KINDS = choices("kind of claim", ["favour", "debt", "secret"])


def note_of(typed: object) -> str:
    text = " ".join(str(typed or "").encode(errors="replace").decode().split())
    if len(text) > LONGEST_NOTE:
        raise SteelMudError(f"A note can be {LONGEST_NOTE:,} letters long, not {len(text):,}.")
    return text


def sum_of(typed: object, what: str) -> int:
    copper = copper_in(typed, what)
    if abs(copper) > MOST_COPPER:
        raise SteelMudError(f"{what} is more than a purse can hold.")
    return copper


@frozen(kw_only=True)
class Holding:
    id: str
    name: str
    keeper: str  # the id of the survivor whose purse it fills or drains
    weekly: int  # copper; below zero, its upkeep is more than it brings in
    since: int
    about: str = ""

    def pays_on(self, day: int) -> bool:
        """Whether a week of it ends with this day."""
        return bool(self.weekly) and day >= self.since and (day - self.since) % WEEK == WEEK - 1


def richest(party: Mapping[str, Creature]) -> Creature:
    if not party:
        raise SteelMudError("There is nobody in the party to settle it.")
    return max(party.values(), key=lambda one: career(one).build.copper)


def collected(
    holdings: Iterable[Holding], party: Mapping[str, Creature], day: int
) -> tuple[dict[str, Creature], list[Entry], list[Claim]]:
    """The party, once each week that ends on this day is paid. Upkeep that the keeper cannot meet becomes a debt."""
    people, entries, debts = dict(party), [], []
    for holding in (one for one in holdings if people and one.pays_on(day)):
        one = people.get(holding.keeper) or richest(people)
        purse = career(one).build.copper
        if copper := max(-purse, min(holding.weekly, MOST_COPPER - purse)):
            people[one.id] = career(one).award(silver=f"{copper} CP").creature
            text = f"A week's {'yield' if copper > 0 else 'upkeep'} of {holding.name}."
            entries.append(Entry("Holding", text, one.id, copper, name=one.name, day=day))
        if (short := holding.weekly - copper) < 0:
            debts.append(Claim(faction=holding.name, kind="debt", amount=short, about="Upkeep.", who=one.id, day=day))
            text = f"{one.name} is {coins(-short)} short of the upkeep of {holding.name}."
            entries.append(Entry("Want", text, one.id, name=one.name, day=day))
    return people, entries, debts


@frozen
class Standing:
    faction: str
    claims: tuple[Claim, ...]  # those that are open

    @property
    def favours(self) -> int:
        return sum(one.amount for one in self.claims if one.kind == "favour")

    @property
    def copper(self) -> int:
        return sum(one.amount for one in self.claims if one.kind == "debt")


@frozen
class Ledgers:
    claims: tuple[Claim, ...] = ()
    holdings: tuple[Holding, ...] = ()

    @property
    def standings(self) -> list[Standing]:
        """Each faction with which anything is open."""
        by_faction: dict[str, list[Claim]] = {}
        for claim in self.claims:
            if not claim.closed:
                by_faction.setdefault(claim.faction, []).append(claim)
        return [Standing(name, tuple(by_faction[name])) for name in sorted(by_faction, key=fold)]

    def adding(self, claim: Claim) -> Ledgers:
        """A faction keeps the spelling that it was first given."""
        if len(self.claims) >= MOST_CLAIMS:
            raise SteelMudError(f"The ledger holds {MOST_CLAIMS:,} favours and debts. Strike out some old ones.")
        key = fold(claim.faction) or claim.faction
        known = next((one.faction for one in self.claims if (fold(one.faction) or one.faction) == key), claim.faction)
        return evolve(self, claims=(*self.claims, evolve(claim, faction=known, id=claim.id or uuid4().hex)))

    def claim(self, claim: Claim | str) -> Claim:
        if found := next((one for one in self.claims if one.id == getattr(claim, "id", claim)), None):
            return found
        raise SteelMudError("That is not in the ledger.")

    def revising(self, claim: Claim, **changes: Any) -> Ledgers:
        return evolve(self, claims=tuple(evolve(one, **changes) if one.id == claim.id else one for one in self.claims))

    def holding(self, name: str, keeper: str, weekly: object, about: object, day: int) -> Ledgers:
        """With a new holding, or with new terms for the one of this name."""
        name = given_name(name, "A holding")
        terms: dict[str, Any] = {
            "keeper": keeper,
            "weekly": sum_of(weekly or 0, "Its weekly yield"),
            "about": note_of(about),
        }
        if any(fold(one.name) == fold(name) != "" for one in self.holdings):
            held = tuple(evolve(one, **terms) if fold(one.name) == fold(name) else one for one in self.holdings)
            return evolve(self, holdings=held)
        if len(self.holdings) >= MOST_HOLDINGS:
            raise SteelMudError(f"The ledger takes {MOST_HOLDINGS} holdings.")
        return evolve(self, holdings=(*self.holdings, Holding(id=uuid4().hex, name=name, since=day, **terms)))

    def without(self, key: str) -> Ledgers:
        """Less the claim or the holding with this id."""
        claims, holdings = (tuple(one for one in held if one.id != key) for held in (self.claims, self.holdings))
        if len(claims) + len(holdings) == len(self.claims) + len(self.holdings):
            raise SteelMudError("That is not in the ledger.")
        return Ledgers(claims, holdings)  # type: ignore[arg-type]


def claim_of(faction: str, kind: str, amount: object, about: object, who: str, day: int) -> Claim:
    """A claim from what the GM typed."""
    kind = KINDS[kind]
    if kind == "debt":
        count = sum_of(amount, "A debt")
    else:
        count = whole_number(amount, "The number of favours", 1 if kind == "secret" else -MOST_FAVOURS, MOST_FAVOURS)
    if not count:
        raise SteelMudError(f"A {kind} of nothing needs no line in the ledger.")
    faction = given_name(faction, "A faction")
    return Claim(faction=faction, kind=kind, amount=count, about=note_of(about), who=who, day=day)  # type: ignore[arg-type]
