"""The ledgers as tables, drawn from the journal. Balances are worked back from what is held today."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from attrs import frozen

from steelmud_kit.entries import choices
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import career
from steelmud_kit.survivors.money import SILVER, in_gold
from steelmud_kit.town.dates import Date
from steelmud_kit.town.ledgers import Ledgers
from steelmud_kit.town.record import Claim, Entry

Table = tuple[list[str], list[tuple[Any, ...]]]
Measure = Literal["copper", "renown"]

TABLES = choices("ledger", ["silver", "renown", "favours", "holdings", "journal"])
REACH = {1: "one enemy", 2: "a squad", 3: "an army"}


def favours(count: int) -> str:
    return "a favour" if abs(count) == 1 else f"{abs(count)} favours"


def worth(claim: Claim) -> str:
    """A claim, under its faction's name."""
    if claim.kind == "secret":
        return f"A secret worth {favours(claim.amount)}"
    if claim.kind == "plot":
        return f"A plot against {REACH[claim.amount]}"
    what = in_gold(abs(claim.amount)) if claim.kind == "debt" else favours(claim.amount)
    return f"They owe {what}" if claim.amount > 0 else f"The party owes {what}"


def sentence(claim: Claim) -> str:
    return f"{claim.faction}: {worth(claim)[0].lower()}{worth(claim)[1:]}."


@frozen
class Accounts:
    entries: tuple[Entry, ...]
    ledgers: Ledgers
    survivors: Mapping[str, Creature]  # by id
    party: tuple[str, ...]
    date: Date

    def held(self, who: str, measure: Measure) -> int:
        return int(getattr(career(self.survivors[who]).build, measure)) if who in self.survivors else 0

    def lines(self, measure: Measure) -> list[tuple[Entry, int]]:
        """Each entry that moved coin, or Renown, with what its survivor held after it. Oldest first."""
        held = {who: self.held(who, measure) for who in self.survivors}
        lines = []
        for entry in reversed(self.entries):
            if amount := getattr(entry, measure):
                lines.append((entry, held.get(entry.who, 0)))
                held[entry.who] = lines[-1][1] - amount
        return lines[::-1]

    @cached_property
    def purse(self) -> dict[int, int]:
        """By day, all the copper that today's party held as the day ended. Day 0 is the start."""
        moved: Counter[int] = Counter({self.date.day: 0})
        for entry in self.entries:
            if entry.copper and entry.who in self.party:
                moved[entry.day] += entry.copper
        total, found = sum(self.held(who, "copper") for who in self.party), {}
        for day in sorted(moved, reverse=True):
            found[day], total = total, total - moved[day]
        return dict(sorted({**found, 0: total}.items()))

    @cached_property
    def renown(self) -> dict[str, tuple[int, int]]:
        """By id, the Renown that each has earned and spent."""
        spent: Counter[str] = Counter()
        for entry in self.entries:
            if entry.topic == "Perk":
                spent[entry.who] += entry.renown
        return {who: (self.held(who, "renown") - spent[who], -spent[who]) for who in self.survivors}

    def name(self, who: str) -> str:
        return self.survivors[who].name if who in self.survivors else ""

    def table(self, name: str) -> Table:
        """Sums are in silver, to a tenth."""
        match TABLES[name]:
            case "silver":
                rows = [
                    (e.day, e.name, e.topic, e.text, e.copper / SILVER, n / SILVER) for e, n in self.lines("copper")
                ]
                return ["day", "survivor", "topic", "entry", "silver", "purse"], list(rows)
            case "renown":
                lines = self.lines("renown")
                return ["day", "survivor", "entry", "renown", "unspent"], [
                    (e.day, e.name, e.text, e.renown, n) for e, n in lines
                ]
            case "favours":
                columns = ["day", "faction", "kind", "favours", "silver", "about", "survivor", "settled"]
                return columns, [self._claim(claim) for claim in self.ledgers.claims]
            case "holdings":
                held = self.ledgers.holdings
                columns = ["since", "holding", "keeper", "weekly_silver", "about"]
                return columns, [(h.since, h.name, self.name(h.keeper), h.weekly / SILVER, h.about) for h in held]
        columns = ["day", "topic", "survivor", "entry", "silver", "renown"]
        return columns, [(e.day, e.topic, e.name, e.text, e.copper / SILVER, e.renown) for e in self.entries]

    def _claim(self, claim: Claim) -> tuple[Any, ...]:
        count = claim.amount if claim.kind in {"favour", "secret"} else 0
        silver = claim.amount / SILVER if claim.kind == "debt" else 0.0
        return (
            claim.day,
            claim.faction,
            claim.kind,
            count,
            silver,
            claim.about,
            self.name(claim.who),
            claim.closed or None,
        )
