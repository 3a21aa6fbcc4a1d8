"""A typed place in the campaign, and what was found there."""

from attrs import frozen


@frozen
class Slot[T]:
    key: str
    kind: type[T]
    title: str  # as a sentence would name it
    log: str = ""  # a field whose entries, or whose one long text, are stored once and not with every version


@frozen
class Saved[T]:
    slot: Slot[T]
    value: T | None  # None if the slot is empty
    version: int
    undoes: str  # what Undo would take back; blank if there is nothing
    entries: tuple[int, ...] = ()
