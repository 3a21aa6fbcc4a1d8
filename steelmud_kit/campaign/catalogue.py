"""Which slot a key belongs to, so that a document can be checked by whoever meets it in a file."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from steelmud_kit.campaign import events, fights, journal, tourneys
from steelmud_kit.campaign.campaigns import CREATURES, creature_slot
from steelmud_kit.campaign.keeper import Keeper
from steelmud_kit.campaign.slots import Slot

BOOKS, ASIDE = "book/", "events/aside/"
FAMILIES: dict[str, Callable[[str], Slot[Any]]] = {  # by the start of a key, and given the rest
    CREATURES: creature_slot,
    fights.FIGHTS: fights.fight_slot,
    journal.PAGES: journal.page_slot,
    BOOKS: lambda key: Slot(BOOKS + key, str, "the converter's book"),
    "settlement/": lambda key: Slot(f"settlement/{key}", tourneys.Settlement, "the settlement"),
    "events/entries/": events.lineup_slot,
    "events/play/": tourneys.event_slot,
    ASIDE: lambda rest: events.aside_slot(*rest.partition("/")[::2]),
}


@cache
def _declared() -> dict[str, Slot[Any]]:
    """Every slot that is a constant of a module in this package."""
    found = iter_modules(import_module(__package__).__path__, f"{__package__}.")
    values = [value for module in found for value in list(vars(import_module(module.name)).values())]
    return {one.key: one for one in values if type(one) is Slot}


def slot_of(key: str) -> Slot[Any] | None:
    for prefix, member in FAMILIES.items():
        if key.startswith(prefix):
            return member(key.removeprefix(prefix))
    return _declared().get(key)


def check(keeper: Keeper, key: str) -> None:
    """Refuse a document that cannot be read as what its key says that it is."""
    if slot := slot_of(key):
        keeper.read(slot)
