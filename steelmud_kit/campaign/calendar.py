"""The one calendar. A day passes for everyone at once, on the road or in town."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from steelmud_kit.campaign import companions, road
from steelmud_kit.campaign.journal import CALENDAR, Entry, record, today
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.entries import of_kind, whole_number
from steelmud_kit.errors import IllegalActionError, StaleError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.town import Town
from steelmud_kit.town.mending import is_fit
from steelmud_kit.town.orders import Lodger
from steelmud_kit.town.outlooks import HORIZON
from steelmud_kit.town.stays import MOST_DAYS

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

__all__ = ["CALENDAR", "TOWN", "Stay", "keep", "pass_day", "pass_days", "set_season", "today", "town"]


@frozen(kw_only=True)
class Stay:
    """Where the party lodges, and on what terms. Its survivors are kept on the roster."""

    name: str = "Thornby"
    arriving: bool = True
    lodgers: tuple[Lodger, ...] = ()
    seed: int = field(factory=lambda: chosen_seed(None))
    passed: int = 0  # the last day that ended, so that a page which has not seen it cannot end it again
    seasons: int = 0  # grows each time the Town tab sets the season, so that its Undo can find that
    real_dice: bool = False
    answers: tuple[int, ...] | None = None  # the real dice so far, while a day waits for more


TOWN = Slot("town", Stay, "the town")


def stay_of(campaign: Campaign) -> Stay:
    return campaign.read(TOWN).value or Stay()


def set_season(campaign: Campaign, season: str) -> None:
    with campaign.edit("the season") as edit:
        edit.put(campaign.read(CALENDAR), today(campaign).in_season(season))


def town(campaign: Campaign, away: Collection[str] = ()) -> Town:
    with campaign.moment():
        stay, party = stay_of(campaign), tuple(one for key, one in campaign.party().items() if key not in away)
        known = {lodger.id: lodger for lodger in stay.lodgers}
        lodgers = tuple(known.get(one.id, Lodger(one.id)) for one in party)
        return Town(
            name=stay.name,
            date=today(campaign),
            party=party,
            lodgers=lodgers,
            holdings=tuple(one for one in campaign.ledger.holdings if one.keeper not in away),
            arriving=stay.arriving,
            seed=stay.seed,
            edition=campaign.read(TOWN).version,
            wares=campaign.tables.gear,
        )


def _terms(stay: Stay, held: Town) -> Stay:
    lodgers = {lodger.id: lodger for lodger in (*stay.lodgers, *held.lodgers)}
    return evolve(stay, name=held.name, arriving=held.arriving, lodgers=tuple(lodgers.values()), answers=None)


def keep(campaign: Campaign, held: Town, label: str = "the orders") -> None:
    """Save a town's name, lodgings and orders."""
    of_kind(held, Town, "Give campaign.town, with its orders changed")
    with campaign.edit(label) as edit:
        if held.days or held.date.day != today(campaign).day:
            raise StaleError("That town is of another day. Take it from the campaign again, and pass days there.")
        if held.edition != campaign.read(TOWN).version:
            raise StaleError("The town's orders have changed since. Take it from the campaign again.")
        edit.put(campaign.read(TOWN), _terms(stay_of(campaign), held))


def _must_be_in_town(campaign: Campaign) -> None:
    if road.on_the_road(campaign):
        raise IllegalActionError("The party is on the road. Play its days there, or halt the journey first.")


def pass_days(campaign: Campaign, days: int | str, dice: Source | None = None) -> None:
    """Spend days in town, all or none. Each is a change of its own, so each can be undone."""
    count = whole_number(days, "The number of days", 1, MOST_DAYS)
    with campaign.together():
        _must_be_in_town(campaign)
        for _ in range(count):
            pass_day(campaign, dice=dice)


def rest_until_fit(campaign: Campaign) -> int:
    """Pass days until all are fit, or someone goes short. Returns how many. If none is mending, none passes."""
    with campaign.together():
        _must_be_in_town(campaign)
        stay = town(campaign)
        while not all(map(is_fit, stay.party)) and not any(entry.topic == "Want" for entry in stay.journal):
            if len(stay.days) >= HORIZON:
                raise IllegalActionError(
                    f"Under these orders someone would still be unfit after {HORIZON} days, so none has passed."
                )
            stay = stay.pass_days()
        for day in stay.days:  # with the same dice, though a campaign has no seed until its town is first saved
            pass_day(campaign, dice=chosen_dice(None, stay.seed, day.date.day))
        return len(stay.days)


def pass_day(
    campaign: Campaign,
    away: Iterable[Creature] = (),
    entries: Iterable[Entry] = (),
    place: str = "",
    dice: Source | None = None,
) -> None:
    """End today. Those who are `away` are written as given, and the rest of the party spend the day in town.

    `place` is the settlement that those who are away have reached, if they have.
    """
    with campaign.edit(f"day {today(campaign).day}") as edit:
        travellers, survivors = list(away), campaign.survivors()
        gone = {one.id for one in travellers}
        after = evolve(town(campaign, gone), holdings=()).pass_days(dice=dice)  # the ledger collects for everyone
        [day] = after.days
        for one in (*travellers, *after.party):
            if one.id in survivors and survivors[one.id] != one:
                campaign.replace(survivors[one.id], one)
        if unharmed := gone & survivors.keys() - {one.id for one in campaign.roster}:
            campaign.add(survivors[key] for key in survivors if key in unharmed)  # examples who march are in play
        record(campaign, *entries, *day.entries)
        companions.rest_all(campaign, survivors.keys() - gone, day.tended_beasts)
        campaign.ledger.enter(day.claims)
        campaign.ledger.collect()
        stay = _terms(stay_of(campaign), after.named(place) if place else after)
        stay = evolve(stay, lodgers=tuple(evolve(one, stayed=0) if one.id in gone else one for one in stay.lodgers))
        edit.put(campaign.read(TOWN), evolve(stay, passed=day.date.day, arriving=bool(place)))
        edit.put(campaign.read(CALENDAR), after.date)
