"""A typed place in the campaign, and what was found there."""

from attrs import frozen

# Keys of what is only on show. Changing one is not an event in the campaign's history.
VIEWS = frozenset({"tab", "party place", "events/shown", "listing", "search", "dice", "roll"})
# Keys of preparation, and the starts of such keys. Going back keeps these, and foes. Every other key is play.
PREPARATION = ("rules", "encounter", "converter", "sparring", "book/", "tables", "tables/")
# The starts of keys whose every change is in the journal. Undo cannot pass over one, even one that was reversed.
JOURNALLED = ("creature/",)


def is_prepared(key: str) -> bool:
    return key in VIEWS or key in PREPARATION or "".join(key.partition("/")[:2]) in PREPARATION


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
