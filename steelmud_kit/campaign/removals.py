"""What has been deleted or written over. It is read from the history, so nothing that deletes has to report it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.campaign import catalogue, events, fights, tourneys
from steelmud_kit.campaign.campaigns import CREATURES, Campaign
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from steelmud_kit.campaign.keeper import Edit
from steelmud_kit.campaign.party import PARTY, Deed, PartyBook
from steelmud_kit.campaign.road import JOURNEY
from steelmud_kit.campaign.slots import Saved
from steelmud_kit.campaign.store import Change
from steelmud_kit.entries import choices, quoted
from steelmud_kit.errors import StaleError, SteelMudError, StoreError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import Survivor, ready_made
from steelmud_kit.tourney import Bout, Tournament
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.tracker import Tracker
from steelmud_kit.travel import Journey

# The slots that hold one thing after another, each with the field that tells those things apart.
SUCCESSIONS = {
    ENCOUNTER.key: "$.id",
    tourneys.TOURNAMENT.key: "$.id",
    tourneys.BOUT.key: "$.joust.id",
    JOURNEY.key: "$.seed",
    PARTY.key: "$.recruit.creature.build.id",
    DRAFT.key: "$.book",
    **{tourneys.event_slot(kind).key: "$.id" for kind in events.EXAMPLE_FIELDS},
}


@frozen
class Removed:
    kind: str
    name: str
    by: Change
    key: str
    version: int  # the last that held it

    def __repr__(self) -> str:
        return f"<{self.kind} {quoted(self.name)}, removed by change {self.by.number}: {self.by.label}>"


class Removals:
    """It remembers how far it has read, so that each look reads only the versions that are new."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._store = campaign, campaign.store
        self._occupants: dict[str, dict[object, int]] = {key: {} for key in SUCCESSIONS}
        self._values: dict[int, Any] = {}

    def __iter__(self) -> Iterator[Removed]:
        """The latest first. Read it within one moment."""
        found = [one for prefix in (CREATURES, fights.FIGHTS) for one in self._store.emptied(prefix)]
        for key, path in SUCCESSIONS.items():
            known, head = self._occupants[key], self._store.head(key)
            known.update(self._store.occupants(key, path, max(known.values(), default=0)))
            found += [(key, version) for who, version in known.items() if who not in {None, ""} and version != head]
        ended = [(by, version, key) for key, version in found if (by := self._store.ended_by(key, version))]
        for by, version, key in sorted(ended, reverse=True):
            if described := self._describe(self._value(key, version), by):
                yield Removed(*described, by, key, version)

    def _value(self, key: str, version: int) -> Any:
        if version not in self._values and (slot := catalogue.slot_of(key)):
            with suppress(StoreError):  # one that cannot be read cannot be restored
                self._values[version] = self._campaign.read_past(slot, version)
        return self._values.get(version)

    def _describe(self, value: object, by: Change) -> tuple[str, str] | None:
        """Its kind and name, unless it is still to be had, or was blank, or was played to its end and settled."""
        campaign = self._campaign
        match value:
            case Creature() if value.id not in {one.id for one in ready_made()}:
                return {Survivor: "Survivor", Companion: "Companion"}.get(type(value.build), "Foe"), value.name
            case Tracker() if not isinstance(value, Fray):
                return "Fight", value.title
            case InHand() if value.foes or value.name:
                held = campaign.read(ENCOUNTER).value
                if not held or value.id not in {held.id, *(one.id for one in held.others)}:
                    return "Encounter", value.title(campaign.foes())
            case Tournament() if value.entrants and not tourneys.settlement_of(campaign, value):
                return "Tournament", value.name
            case Bout(joust=match) if match.passes and match.stands_alone:
                if not tourneys.settlement_of(campaign, match):
                    return "Joust", " against ".join(match.names)
            case Fray() | Butts() if not tourneys.settlement_of(campaign, value):
                if not campaign.read(events.aside_slot(value.title, value.id)).value:
                    return "Event", value.title
            case Journey() if not value.over:
                return "Journey", f"To {value.plan.route[-1].to}"
            case PartyBook(recruit=recruit) if recruit and not self._enlists(by):
                return "Recruit", recruit.build.name or "Unnamed"
            case Draft():
                return "Book", value.title
        return None

    def _enlists(self, change: Change) -> bool:
        written = self._store.written_in(change.number)
        return any(key.startswith(CREATURES) and not self._store.before(key, first).id for key, first, _ in written)

    def restore(self, wanted: Removed | str) -> None:
        campaign = self._campaign
        with campaign.together():
            if not isinstance(wanted, Removed):
                latest = {one.name: one for one in reversed(list(self))}
                wanted = latest[choices("removed thing", latest)[wanted]]
            if wanted not in self:
                raise StaleError(f"{quoted(wanted.name)} is no longer among the things that were removed.")
            if not (slot := catalogue.slot_of(wanted.key)):
                raise SteelMudError(f"{quoted(wanted.name)} cannot be restored.")
            with campaign.edit(f"restoring {wanted.name}") as edit:
                self._put_back(edit, campaign.read(slot), campaign.read_past(slot, wanted.version))

    def _put_back(self, edit: Edit, now: Saved[Any], value: Any) -> None:
        match value:
            case Fray() | Butts():
                events.replace(self._campaign, now, value)
                events.show(self._campaign, value.title)
            case Tracker():  # its end is no longer on the party's sheets, so it comes back paused just before that
                self._campaign.keep(evolve(value.undo() if value.ended else value, written=()))
            case InHand():
                edit.put(now, (now.value or InHand((), ())).opening(value.every[0]))
            case PartyBook():
                edit.put(now, evolve(now.value or PartyBook(), recruit=value.recruit, last=Deed()))
            case _:
                edit.put(now, value)
