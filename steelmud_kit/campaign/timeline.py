"""Going back. Old versions are written again as new ones, so the way forward is still in the file."""

import json
from itertools import pairwise

from attrs import frozen

from steelmud_kit.campaign import catalogue
from steelmud_kit.campaign.calendar import CALENDAR
from steelmud_kit.campaign.campaigns import CREATURES
from steelmud_kit.campaign.keeper import RULES, Edit, Keeper
from steelmud_kit.campaign.slots import VIEWS, Slot, is_prepared
from steelmud_kit.campaign.store import Change, Store, Version
from steelmud_kit.entries import whole_number
from steelmud_kit.errors import SteelMudError

GONE_BACK = Slot("gone back", int, "the last going back")  # it holds a count, and its Undo is the stack of them
FIRST_DAY = 1


@frozen
class Moment:
    """A change, and the day of the campaign on which it was made."""

    change: Change
    day: int


def _field(version: Version, name: str) -> object:
    try:
        return json.loads(version.body or "")[name]
    except ValueError, LookupError, TypeError:
        return None


def _day(stored: object) -> int:
    return stored if isinstance(stored, int) else FIRST_DAY


def day_now(store: Store) -> int:
    return _day(_field(store.version(store.head(CALENDAR.key)), "day"))


def days(store: Store) -> dict[int, int]:
    """The earlier days of the present timeline, in order, each with the change that ended it.

    A calendar that is brought back keeps its own line of Undo, and that line is the timeline.
    """
    with store.transaction(writing=False):
        line = [(0, FIRST_DAY), *((change, _day(day)) for change, day in reversed(store.lineage(CALENDAR.key, "day")))]
    after = dict(line).items()  # a change that passed several days left only the last of them
    return {day: change for (_, day), (change, later) in pairwise(after) if day < later and day < line[-1][1]}


def moments(store: Store, count: int, skip: int = 0, text: str = "") -> list[Moment]:
    """A page of the history, newest first."""
    with store.transaction(writing=False):
        return [
            Moment(one, _day(_field(store.as_of(CALENDAR.key, one.number), "day")))
            for one in store.latest(count, skip, text, VIEWS)
        ]


def go_back(keeper: Keeper, day: int | str) -> None:
    wanted = whole_number(day, "The day", FIRST_DAY, 1_000_000)
    with keeper.edit(f"going back to day {wanted}") as edit:
        ends, today = days(keeper.store), day_now(keeper.store)
        if wanted >= today:
            raise SteelMudError(f"It is day {today}, so day {wanted} is not an earlier day.")
        if wanted not in ends:
            nearest = max((one for one in ends if one < wanted), default=FIRST_DAY)
            raise SteelMudError(f"Day {wanted} passed in one change with other days. The nearest is day {nearest}.")
        _rewind(keeper, edit, ends[wanted], also=set())
        _count(keeper, edit)


def go_back_before(keeper: Keeper, number: int | str) -> None:
    number = whole_number(number, "The number of a change", 1, 10**15)
    with keeper.edit(f"going back to before change {number}") as edit:
        if not keeper.store.change(number):
            raise SteelMudError(f"There is no change {number} in the history.")
        if not _rewind(keeper, edit, number, also=_keys_of(keeper.store, number)):
            raise SteelMudError(f"Everything already stands as it did before change {number}.")
        _count(keeper, edit)


def undo_going_back(keeper: Keeper) -> None:
    with keeper.together():
        saved = keeper.read(GONE_BACK)
        if not saved.value:
            raise SteelMudError("There is no going back to undo.")
        number = keeper.store.version(saved.version).made_in
        with keeper.edit(f"undo {saved.undoes}") as edit:
            _rewind(keeper, edit, number, also=_keys_of(keeper.store, number))
            edit.undo(saved)


def played_since(store: Store) -> bool:
    """Whether undoing the last going back would set any later play aside."""
    number = store.version(store.head(GONE_BACK.key)).made_in
    return any(_is_play(key, store.version(store.head(key))) for key in store.written_since(number + 1))


def _count(keeper: Keeper, edit: Edit) -> None:
    saved = keeper.read(GONE_BACK)
    edit.put(saved, (saved.value or 0) + 1)
    edit.replaced.clear()  # the journal has gone back too, and is to gain nothing


def _keys_of(store: Store, change: int) -> set[str]:
    return {key for key, _, _ in store.written_in(change)} - VIEWS - {GONE_BACK.key}


def _is_play(key: str, *versions: Version) -> bool:
    if key.startswith(CREATURES):
        return any(_field(one, "kind") == "survivor" for one in versions)
    return key != GONE_BACK.key and not is_prepared(key)


def _rewind(keeper: Keeper, edit: Edit, change: int, also: set[str]) -> bool:
    """Put play, and the other keys given, as they were just before a change. False if they already are."""
    store, written = keeper.store, []
    for key in store.written_since(change):
        now, then = store.version(store.head(key)), store.as_of(key, change)
        wanted = (key in also and not key.startswith(catalogue.BOOKS)) or _is_play(key, now, then)
        if wanted and now[1:] != then[1:]:
            edit.write(key, then)
            written.append(key)
    for key in {*written, *(key for key, _ in store.heads(CREATURES) if RULES.key in written)}:
        catalogue.check(keeper, key)
    return bool(written)
