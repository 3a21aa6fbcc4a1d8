"""Keeping a campaign's accounts: coin, Renown, favours, debts and holdings."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.campaign import fights, journal
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.entries import several
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import career
from steelmud_kit.town import accounts, plots
from steelmud_kit.town.ledgers import Holding, Ledgers, Standing, claim_of, collected, note_of, richest, sum_of
from steelmud_kit.town.record import Claim, Entry

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

Who = Creature | str  # a survivor, or their id


@frozen
class Kept:
    ledgers: Ledgers = Ledgers()
    edition: int = 0  # grows with each entry by hand, so that Undo can find every one


LEDGERS = Slot("ledgers", Kept, "the ledgers")


@frozen(repr=False)
class Ledger:
    """Each call is one change, on disk when it returns. A sum is silver, or text such as "1 GP 4 CP"."""

    campaign: Campaign

    @property
    def held(self) -> Ledgers:
        return (self.campaign.read(LEDGERS).value or Kept()).ledgers

    @property
    def journal(self) -> list[Entry]:
        return journal.entries(self.campaign)

    @property
    def standings(self) -> list[Standing]:
        return self.held.standings

    @property
    def holdings(self) -> list[Holding]:
        return list(self.held.holdings)

    def accounts(self) -> accounts.Accounts:
        with self.campaign.moment():
            everyone = self.campaign.every_survivor()
            party, date = tuple(self.campaign.party()), journal.today(self.campaign)
            return accounts.Accounts(tuple(self.journal), self.held, everyone, party, date)

    def table(self, name: str = "silver") -> pd.DataFrame:
        """One of "silver", "renown", "favours", "holdings" and "journal"."""
        columns, rows = self.accounts().table(name)
        return pd.DataFrame(rows, columns=columns)

    def __repr__(self) -> str:
        return f"<The ledgers of {self.campaign.path.name}>"

    @contextmanager
    def _writing(self, label: str) -> Iterator[None]:
        with self.campaign.edit(label) as edit:
            yield
            kept = (saved := self.campaign.read(LEDGERS)).value or Kept()
            edit.put(saved, evolve(kept, edition=kept.edition + 1))

    def _put(self, ledgers: Ledgers) -> None:
        saved, outer = self.campaign.read(LEDGERS), self.campaign.outermost
        with self.campaign.edit(outer.label if outer else "the ledgers") as edit:
            edit.put(saved, evolve(saved.value or Kept(), ledgers=ledgers))

    def _survivor(self, who: Who) -> Creature:
        key = who.id if isinstance(who, Creature) else who
        if found := self.campaign.every_survivor().get(str(key)):
            return found
        raise SteelMudError(f"{getattr(who, 'name', 'That')} is not one of this campaign's survivors.")

    @property
    def _day(self) -> int:
        return journal.today(self.campaign).day

    def note(self, text: str) -> None:
        """Write in today's journal."""
        if not (words := note_of(text)):
            raise SteelMudError("There is nothing in that note.")
        with self._writing("the note"):
            journal.record(self.campaign, Entry("Note", words))

    def pay(
        self, survivors: Who | Iterable[Who], silver: float | str = 0, *, renown: int | str = 0, why: str = ""
    ) -> None:
        """Give each of them coin and Renown or, with a minus, take it."""
        if not (payees := several(survivors)):
            raise SteelMudError("There is nobody to pay.")
        with self._writing("the payment"):
            for who in payees:
                one = self._survivor(who)
                reason = note_of(why) or ("Paid out" if sum_of(silver or 0, "The sum") < 0 else "Received")
                self._move(one, Entry("Payment", f"{one.name}: {reason}"), silver or 0, renown or 0)

    def _move(self, one: Creature, entry: Entry, silver: float | str, renown: int | str = 0) -> None:
        was = career(one)
        now = was.award(silver=silver, renown=renown)
        copper, fame = now.build.copper - was.build.copper, now.build.renown - was.build.renown
        if not (copper or fame):
            raise SteelMudError("Give a sum, or some Renown.")
        self.campaign.replace(one, now.creature)
        journal.record(self.campaign, evolve(entry, who=one.id, copper=copper, renown=fame))

    def owe(self, faction: str, kind: str, amount: float | str = 1, *, about: str = "", who: Who = "") -> Claim:
        """Enter a "favour", a "debt" or a "secret". Above zero the faction owes the party, and below it is owed."""
        with self._writing(f"the {kind}".lower()):
            self.enter([claim_of(faction, kind, amount, about, self._survivor(who).id if who else "", self._day)])
            claim = self.held.claims[-1]
            journal.record(
                self.campaign, Entry(claim.kind.title(), f"{accounts.sentence(claim)} {claim.about}".strip())
            )
        return claim

    def enter(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self._put(self.held.adding(evolve(claim, day=self._day)))

    def settle(self, claim: Claim | str, by: Who = "") -> None:
        """Pay or collect a debt, use up one favour, trade a secret for favours, or spring a plot on the fight."""
        with self._writing("the settling"):
            held = self.held.claim(claim)
            if held.closed:
                raise IllegalActionError(f"That was settled on day {held.closed}.")
            left = held.amount - (1 if held.amount > 0 else -1) if held.kind == "favour" else 0
            self._put(self.held.revising(held, **{"amount": left} if left else {"closed": self._day}))
            self._settle(held, by)

    def _settle(self, claim: Claim, by: Who) -> None:
        if claim.kind == "debt":
            party = self.campaign.party()
            one = self._survivor(by) if by else party.get(claim.who) or richest(party)
            deed = "collects a debt from" if claim.amount > 0 else "pays a debt to"
            self._move(one, Entry("Debt", f"{one.name} {deed} {claim.faction}."), f"{claim.amount} CP")
            return
        if claim.kind == "secret":
            self.enter(
                [Claim(faction=claim.faction, kind="favour", amount=claim.amount, about="The price of silence.")]
            )
            text = f"The party trades on its secret about {claim.faction}."
        elif claim.kind == "plot":
            current = self.campaign.read(fights.current_slot(self.campaign)).value
            self.campaign.keep(plots.sprung(current, claim.amount))
            text = f"The plot against {claim.faction} is sprung."
        else:
            text = (
                f"The party {'calls in a favour from' if claim.amount > 0 else 'repays a favour to'} {claim.faction}."
            )
        journal.record(self.campaign, Entry(claim.kind.title(), text))

    def describe(self, claim: Claim | str, about: str) -> None:
        """Say what a favour, a debt or a secret is about."""
        with self._writing("the wording"):
            self._put(self.held.revising(self.held.claim(claim), about=note_of(about)))

    def hold(self, name: str, keeper: Who, weekly: float | str = 0, *, about: str = "") -> None:
        """Enter a holding, or change the one of this name. It pays its keeper weekly or, with a minus, costs them."""
        with self._writing("the holding"):
            one, count = self._survivor(keeper), len(self.holdings)
            self._put(self.held.holding(name, one.id, weekly, about, self._day))
            if len(self.holdings) > count:
                journal.record(self.campaign, Entry("Holding", f"{one.name} comes into {self.holdings[-1].name}."))

    def strike(self, line: Claim | Holding | str) -> None:
        """Take a claim or a holding out of the ledger, with no payment."""
        with self._writing("the striking out"):
            self.drop(line.id if isinstance(line, Claim | Holding) else line)

    def drop(self, key: str) -> None:
        self._put(self.held.without(key))

    def collect(self) -> None:
        """Pay each holding's week that ends today, to keepers in town or on the road."""
        party = self.campaign.party()
        after, entries, debts = collected(self.holdings, party, self._day)
        for key, one in party.items():
            if after[key] is not one:
                self.campaign.replace(one, after[key])
        self.enter(debts)
        journal.record(self.campaign, *entries)
