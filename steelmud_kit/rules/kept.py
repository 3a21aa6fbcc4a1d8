"""What an optional rule remembers. It is plain data, so it outlasts the rule's being switched off."""

from typing import NamedTuple


class Kept(NamedTuple):
    name: str  # of the count, which is usually its rule's
    item: str  # what it is about, such as a piece of gear; blank if it is about its bearer
    amount: int  # more than 0, because an entry that falls to 0 is dropped


Keeping = tuple[Kept, ...]


def amount_of(kept: Keeping, name: str, item: str = "") -> int:
    for one in kept:
        if one.name == name and one.item == item:
            return one.amount
    return 0


def items_of(kept: Keeping, name: str) -> dict[str, int]:
    return {one.item: one.amount for one in kept if one.name == name}


def with_amount(kept: Keeping, name: str, amount: int, item: str = "") -> Keeping:
    """Entries are sorted, so that the order of changes makes no difference."""
    others = [one for one in kept if (one.name, one.item) != (name, item)]
    return tuple(sorted([*others, Kept(name, item, amount)] if amount > 0 else others))


def with_more(kept: Keeping, name: str, more: int, item: str = "") -> Keeping:
    return with_amount(kept, name, amount_of(kept, name, item) + more, item)


def carried_over(now: Keeping, before: Keeping, after: Keeping) -> Keeping:
    """`now`, changed by as much as `before` was in becoming `after`."""
    for name, item in {(one.name, one.item) for one in (*before, *after)}:
        now = with_more(now, name, amount_of(after, name, item) - amount_of(before, name, item), item)
    return now
