"""The party's shared Supply, and what carries it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from attrs import Factory, define

from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.switches import announce
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.travel.moments import PACKING, Packs
from steelmud_kit.travel.plan import MOST_SUPPLY

Ledger = list[tuple[Callable[["Stores", int], object], int]]


def packs(bearers: Sequence[Fighter], animals: int, rules: Rules) -> Packs:
    limits = Packs(bearers, [FIGURES["supply_carried"]] * len(bearers), [FIGURES["supply_on_mule"]] * animals)
    announce(rules, PACKING, limits)
    return limits


def capacity(limits: Packs, baggage: int) -> int:
    """The room for Supply. Below 0, the other baggage is itself too much."""
    return sum(limits.backs) + sum(limits.animals) - baggage


def animals_for(supply: int, room: int) -> int:
    """The further pack animals that it takes to carry this much."""
    return max(0, -((room - supply) // FIGURES["supply_on_mule"]))


@define
class Stores:
    """Every change goes through `apply`, and so can be played again from another starting amount."""

    supply: int
    room: int
    short: bool = False  # Supply has been wanted when there was none
    ledger: Ledger = Factory(list)

    def apply(self, change: Callable[[Stores, int], object], amount: int = 0) -> int:
        """Returns the Supply that came or went."""
        before = self.supply
        self.ledger.append((change, amount))
        change(self, amount)
        return abs(self.supply - before)

    def gain(self, amount: int) -> None:
        """What cannot be carried is left."""
        if self.supply < self.room:
            self.supply = min(self.supply + amount, self.room)

    def lose(self, amount: int) -> None:
        self.supply = self.supply - amount if self.supply > amount else 0

    def halve(self, _amount: int) -> None:
        self.lose(max(1, self.supply // 2))

    def spend(self, amount: int) -> None:
        if amount > self.supply:
            self.supply, self.short = 0, True
        else:
            self.supply -= amount

    def widen(self, room: int) -> None:
        self.room += room


def least_supply(ledger: Ledger, room: int) -> int:
    """The least to set out with, with the animals to carry it, for every call in a ledger to be met."""

    def lasts(supply: int) -> bool:
        stores = Stores(supply, room + animals_for(supply, room) * FIGURES["supply_on_mule"], False, ledger)
        for change, amount in ledger:
            change(stores, amount)
        return not stores.short

    low, high = 0, 31
    while high < MOST_SUPPLY and not lasts(high):
        low, high = high, 2 * high + 1
    return bisect_left(range(high), True, low, key=lasts)
