"""What the party panel keeps: a half-made survivor, and enough about each change to take it back."""

from collections.abc import Iterable

from attrs import evolve, frozen

from steelmud_kit.campaign.campaigns import Campaign, creature_slot
from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.errors import StaleError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors import Recruit

RECRUIT, CAMP = "recruit", "camp"  # what can be open, besides a survivor

Replacement = tuple[Creature | None, Creature | None]  # old and new; None for someone who joins, or who goes


@frozen
class Place:
    """What a page has open. Blanks mean the first of each."""

    who: str = ""  # a survivor's id, RECRUIT or CAMP
    page: str = ""
    path: str = ""  # in the perk tree
    aisle: str = ""  # in the shop


@frozen
class Swap:
    """What one creature's slot held on either side of a change."""

    id: str
    name: str
    before: Creature | None
    after: Creature | None


@frozen
class Deed:
    """All that one change did outside the panel's own slot, and where it was made."""

    place: Place = Place()
    swaps: tuple[Swap, ...] = ()
    retired: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()


@frozen
class PartyBook:
    recruit: Recruit | None = None
    rest: str = ""  # the length of the last one
    rest_notes: tuple[Note, ...] = ()
    last: Deed = Deed()


PARTY = Slot("party", PartyBook, "the party")
PLACE = Slot("party place", Place, "the party's open page")


def record(
    campaign: Campaign,
    seen: Saved[PartyBook],
    label: str,
    book: PartyBook,
    deed: Deed,
    replacements: Iterable[Replacement] = (),
) -> None:
    """Make one change, whole or not at all, so that `take_back` can undo it. One that alters nothing is not kept."""
    with campaign.edit(label) as edit:
        swaps = []
        for old, new in replacements:
            if old != new and (one := old or new):
                held = campaign.holding(old) if old else campaign.read(creature_slot(one.id))
                edit.put(held, new)
                swaps.append(Swap(one.id, one.name, held.value, new))
        if deed.retired or deed.recalled:
            campaign.set_retired(edit, deed.retired, True)
            campaign.set_retired(edit, deed.recalled, False)
        elif not swaps and book == (seen.value or PartyBook()):
            return
        edit.put(seen, evolve(book, last=evolve(deed, swaps=tuple(swaps))))


def take_back(campaign: Campaign, seen: Saved[PartyBook]) -> Place:
    """Undo the last change, unless play has since changed someone whom it touched. Returns where it was made."""
    deed = (seen.value or PartyBook()).last
    with campaign.edit(f"undo {seen.undoes}") as edit:
        edit.undo(seen)
        for swap in deed.swaps:
            held = campaign.read(creature_slot(swap.id))
            if held.value != swap.after:
                raise StaleError(f"{swap.name} has been changed elsewhere since, and undoing this would lose that.")
            edit.put(held, swap.before)
        campaign.set_retired(edit, deed.retired, False)
        campaign.set_retired(edit, deed.recalled, True)
    return deed.place
