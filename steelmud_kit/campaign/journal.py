"""What happened, day by day. Every change to a purse or to Renown is in it, so the ledgers are drawn from it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING
from uuid import uuid4

from attrs import evolve, frozen

from steelmud_kit.campaign.keeper import Edit
from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import Survivor, ready_made
from steelmud_kit.town.changes import account, account_of_fight
from steelmud_kit.town.dates import Date
from steelmud_kit.town.record import Entry
from steelmud_kit.tracker import Tracker

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

__all__ = ["CALENDAR", "Entry", "entries", "record", "strike", "today", "write_up"]

CALENDAR = Slot("calendar", Date, "the calendar")
PAGES = "day/"

Pairs = dict[str, tuple[Creature | None, Creature | None]]  # by id, a survivor before and after


@frozen
class Page:
    """What one change put in the journal. No page is ever rewritten, so a long campaign costs no more to add to."""

    date: Date
    entries: tuple[Entry, ...]
    about: str = ""  # the id of the fight or the event whose end it records


@frozen
class Subject:
    """Among an edit's remarks: what its page is about or, if `struck`, whose page it takes out."""

    id: str
    struck: bool = False


def page_slot(key: str) -> Slot[Page]:
    return Slot(f"{PAGES}{key}", Page, "a page of the journal")


def today(campaign: Campaign) -> Date:
    return campaign.read(CALENDAR).value or Date()


def pages(campaign: Campaign) -> list[Saved[Page]]:
    return [saved for saved in campaign.read_all(PAGES, page_slot) if saved.value]


def entries(campaign: Campaign) -> list[Entry]:
    """Oldest first."""
    return _up_to_today(campaign, (saved.value for saved in pages(campaign) if saved.value))


def _up_to_today(campaign: Campaign, written: Iterable[Page]) -> list[Entry]:
    """A change can outlast the undoing of the day before it. Until its own day comes again, it is today's."""
    last = today(campaign).day
    every = sorted((entry for page in written for entry in page.entries), key=lambda entry: entry.day)
    return [entry if entry.day <= last else evolve(entry, day=last) for entry in every]


def latest(campaign: Campaign, days: int) -> list[Entry]:
    """The entries of today and of so many days before it, oldest first."""
    last = today(campaign).day
    near = range(last - days, last + days + 1)
    return _up_to_today(campaign, (page for day in near for _, page in _of_day(campaign, day)))


def _of_day(campaign: Campaign, day: int) -> list[tuple[Saved[Page], Page]]:
    held = campaign.read_all(f"{PAGES}{day}/", lambda key: page_slot(f"{day}/{key}"))
    return [(saved, saved.value) for saved in held if saved.value]


def record(campaign: Campaign, *told: Entry, about: str = "") -> None:
    """Put these in today's journal, as part of the edit that is open. Money that none explains gets its own entry."""
    _remark(campaign, *told, *([Subject(about)] if about else []))


def strike(campaign: Campaign, about: str) -> None:
    """The edit that is open takes back the end of a fight or an event, so its page goes and no other is written."""
    _remark(campaign, Subject(about, struck=True))


def _remark(campaign: Campaign, *remarks: Entry | Subject) -> None:
    with campaign.edit("the journal"):
        assert campaign.outermost
        campaign.outermost.remarks += remarks


def write_up(campaign: Campaign, edit: Edit) -> None:
    """Add a finished change to the journal. One that undoes the last page takes that page out instead."""
    pairs = _survivors_in(edit)
    edit.remarks += _fights_in(edit)
    if not (pairs or edit.remarks):
        return
    told = [remark for remark in edit.remarks if isinstance(remark, Entry)]
    subjects = [remark for remark in edit.remarks if isinstance(remark, Subject)]
    date = next((seen.value or Date() for seen, _ in edit.replaced if seen.slot is CALENDAR), today(campaign))
    struck = {one.id for one in subjects if one.struck}
    gone = [saved for saved in pages(campaign) if saved.value and saved.value.about in struck] if struck else []
    if edit.label.startswith("undo ") and not subjects:
        gone = _undone(campaign, date, {key: pair[::-1] for key, pair in pairs.items()})
    for saved in gone:
        edit.put(saved, None)
    if gone and not told:
        return
    taken_back = [evolve(e, copper=-e.copper, renown=-e.renown) for s in gone if s.value for e in s.value.entries]
    if found := [*told, *_accounts(pairs, [*told, *taken_back], edit.label)]:
        names = {key: one.name for key, (old, new) in pairs.items() if (one := new or old)}
        dated = tuple(evolve(entry, day=date.day, name=entry.name or names.get(entry.who, "")) for entry in found)
        about = next((one.id for one in subjects if not one.struck), "")
        edit.put(campaign.read(page_slot(f"{date.day}/{uuid4().hex}")), Page(date, dated, about))


def _fights_in(edit: Edit) -> Iterator[Entry | Subject]:
    for seen, fight in edit.replaced:
        if type(fight) is Tracker:
            ended = seen.value.steps[seen.value.at] if seen.value and seen.value.ended else None
            if ended and not (fight.ended and ended == fight.steps[fight.at]):
                yield Subject(fight.id, struck=True)
            if fight.ended and ended != fight.steps[fight.at]:
                yield from (Subject(fight.id), account_of_fight(fight))


def _survivors_in(edit: Edit) -> Pairs:
    """A ready-made survivor was there before anything was stored of them, and is there after it is removed."""
    pairs: Pairs = {}
    for seen, value in edit.replaced:
        if isinstance(one := value or seen.value, Creature) and isinstance(one.build, Survivor):
            example = next((ready for ready in ready_made() if ready.id == one.id), None)
            pairs[one.id] = (pairs[one.id][0] if one.id in pairs else seen.value or example, value or example)
    return pairs


def _accounts(pairs: Pairs, told: list[Entry], cause: str) -> Iterator[Entry]:
    for old, new in pairs.values():
        yield from account(old, new, told, cause)


def _undone(campaign: Campaign, date: Date, backwards: Pairs) -> list[Saved[Page]]:
    """Today's last page, if it records just what has now been taken back."""
    expected = _gist(_accounts(backwards, [], ""))
    return [saved for saved, page in _of_day(campaign, date.day)[-1:] if _gist(page.entries) == expected]


def _gist(told: Iterable[Entry]) -> Counter[tuple[str, str, int, int]]:
    return Counter((entry.topic, entry.who, entry.copper, entry.renown) for entry in told)
