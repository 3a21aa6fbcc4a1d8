"""The one calendar. A day passes for everyone at once, on the road or in town."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from steelmud_kit.campaign.journal import Entry, record
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.rules.creature import Creature
from steelmud_kit.town.dates import Date

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

CALENDAR = Slot("calendar", Date, "the calendar")


def today(campaign: Campaign) -> Date:
    return campaign.read(CALENDAR).value or Date()


def set_season(campaign: Campaign, season: str) -> None:
    with campaign.edit("the season") as edit:
        edit.put(campaign.read(CALENDAR), today(campaign).in_season(season))


def pass_day(campaign: Campaign, away: Iterable[Creature] = (), entries: Iterable[Entry] = (), place: str = "") -> None:
    """End today. Those who are `away` are written as given, and the rest of the party spend the day in town.

    `place` is the settlement that those who are away have reached, if they have.
    """
    with campaign.edit(f"day {today(campaign).day}") as edit:
        survivors = campaign.survivors()
        for one in away:
            if one.id in survivors and survivors[one.id] != one:
                campaign.replace(survivors[one.id], one)
        record(campaign, *entries)
        edit.put(campaign.read(CALENDAR), today(campaign).after())
