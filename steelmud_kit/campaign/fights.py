"""The campaign's fights. Each is a document of its own, so starting one never touches another."""

from typing import TYPE_CHECKING

from attrs import evolve, frozen

from steelmud_kit.campaign.companions import every_companion
from steelmud_kit.campaign.encounters import ENCOUNTER, example_encounter
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.entries import of_kind
from steelmud_kit.errors import StaleError
from steelmud_kit.forecasts import Matchup
from steelmud_kit.rules.creature import Creature
from steelmud_kit.tracker import Tracker, tolls
from steelmud_kit.tracker.trackers import tracker_of

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign


@frozen
class Listing:
    id: str
    title: str
    ended: bool


@frozen
class Shelf:
    current: str = ""  # the fight that the panel and the players' view show
    fights: tuple[Listing, ...] = ()


FIGHTS = "fight/"
SHELF = Slot("fights", Shelf, "the list of fights")


def fight_slot(fight_id: str) -> Slot[Tracker]:
    return Slot(f"{FIGHTS}{fight_id}", Tracker, "the fight", log="steps")


def shelf_of(campaign: Campaign) -> Shelf:
    return campaign.read(SHELF).value or Shelf()


def current_slot(campaign: Campaign) -> Slot[Tracker]:
    return fight_slot(shelf_of(campaign).current)


def from_encounter(campaign: Campaign) -> Tracker:
    """The encounter as a new fight, not yet kept. Whoever rolled real dice in the last fight still does."""
    encounter = campaign.read(ENCOUNTER).value or example_encounter()
    keywords = encounter.keywords(campaign.survivors() | campaign.foes())
    fight = tracker_of(Matchup.of(**keywords, rules=campaign.rules_now()), encounter.name)
    if not (last := campaign.read(current_slot(campaign)).value):
        return fight
    rollers = {one.id for index, one in enumerate(last.cast) if index in last.typed}
    return evolve(fight, typed=tuple(n for n, one in enumerate(fight.cast) if one.id in rollers), stops=last.stops)


def keep(campaign: Campaign, fight: Tracker) -> Tracker:
    """Save a fight and make it the current one. Its end is written to the party, or taken back, in the same change."""
    of_kind(fight, Tracker, "A fight is made with fight()")
    with campaign.edit(f"the fight: {fight.steps[fight.at].label}") as edit:
        saved, shelf = campaign.read(fight_slot(fight.id)), campaign.read(SHELF)
        was = saved.value
        if was is None or was != fight:
            if was and was.edition != fight.edition:
                raise StaleError("Another page changed the fight first, so this change was not made. Look again.")
            written = was.written if was else ()
            if was and was.ended and not (fight.ended and was.steps[was.at] == fight.steps[fight.at]):
                written = take_back(campaign, written, "this fight ended")
            if fight.ended and not written:
                written = _write_back(campaign, fight)
            edit.put(saved, evolve(fight, edition=fight.edition + 1, written=written))
        listings = {one.id: one for one in (shelf.value or Shelf()).fights}
        listings[fight.id] = Listing(fight.id, fight.title, fight.ended)
        edit.put(shelf, Shelf(fight.id, tuple(listings.values())))
        return campaign.read(saved.slot).value or fight


def turn_to(campaign: Campaign, fight_id: str) -> None:
    with campaign.edit("a change of fight") as edit:
        edit.put(campaign.read(SHELF), evolve(shelf_of(campaign), current=fight_id), typing=True)


def _own_side(campaign: Campaign) -> dict[str, Creature]:
    """By id, all who keep their wounds."""
    return campaign.every_survivor() | every_companion(campaign)


def _write_back(campaign: Campaign, fight: Tracker) -> tuple[tuple[Creature, Creature], ...]:
    written, state, survivors = [], fight.settled, _own_side(campaign)
    for fighter, came_as in zip(state.fighters, fight.cast, strict=True):
        if (before := survivors.get(came_as.id)) and (after := tolls.after(state, fighter, came_as, before)) != before:
            survivors[came_as.id] = campaign.replace(before, after)
            written.append((before, after))
    return tuple(written)


def take_back(campaign: Campaign, written: tuple[tuple[Creature, Creature], ...], since: str) -> tuple[()]:
    for before, after in reversed(written):
        if _own_side(campaign).get(after.id) != after:
            raise StaleError(f"{after.name} has changed since {since}, so its end cannot be undone.")
        campaign.replace(after, before)
    return ()
