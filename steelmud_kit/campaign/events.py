"""The campaign's Grand Melee, Pas d'Armes, Archery and Cast. It keeps the entries of each, and its latest playing."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from attrs import evolve

from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.campaign.tourneys import event_slot, must_be_unsettled, settlement_of
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import Rules
from steelmud_kit.tourney import random_knight
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.tourney.events.field import ARCHERY, CAST, MELEE, PAS
from steelmud_kit.tourney.events.lineups import Lineup

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

SHOWN = Slot("events/shown", str, "the event on show")
EXAMPLE_FIELDS = {MELEE: 40, PAS: 2, ARCHERY: 8, CAST: 8}


def lineup_slot(kind: str) -> Slot[Lineup]:
    return Slot(f"events/entries/{kind}", Lineup, "the entries", log="entries")


def aside_slot(kind: str, event_id: str) -> Slot[Any]:
    return evolve(event_slot(kind), key=f"events/aside/{kind}/{event_id}")


def shown(campaign: Campaign) -> str:
    return campaign.read(SHOWN).value or MELEE


def show(campaign: Campaign, kind: str) -> None:
    with campaign.edit("a change of event") as edit:
        edit.put(campaign.read(SHOWN), kind, typing=True)


@lru_cache(maxsize=4)
def _knights(rules: Rules) -> list[Creature]:
    return [random_knight(seed=seed, rules=rules) for seed in range(100, 100 + max(EXAMPLE_FIELDS.values()))]


def example_lineup(campaign: Campaign, kind: str) -> Lineup:
    """The party, on one team, with rolled knights to make up the field."""
    size = EXAMPLE_FIELDS[kind]
    party = [one for one in campaign.survivors().values() if not one.toll.dead][: size // 2]
    lineup = Lineup(kind, ransoms=kind == MELEE).enter(party, team=0)
    return lineup.enter(_knights(campaign.rules_now())[: size - len(party)])


def set_aside(campaign: Campaign, kind: str) -> list[Fray | Butts]:
    """The events of this kind that gave way to another before they were settled, oldest first."""
    found = campaign.read_all(aside_slot(kind, "").key, partial(aside_slot, kind))
    return [saved.value for saved in found if saved.value and not settlement_of(campaign, saved.value)]


def replace(campaign: Campaign, seen: Saved[Any], event: Fray | Butts | None) -> None:
    """Write over the event that was `seen`. It is set aside if a player has played in it, and it is not settled."""
    with campaign.edit(f"the {event.title}" if event else "the new event") as edit:
        edit.put(seen, event)
        if (last := seen.value) and not (event and event.id == last.id):
            played = last.at if isinstance(last, Fray) else last.shots
            owed = played and any(one.player for one in last.entrants) and not settlement_of(campaign, last)
            edit.put(campaign.read(aside_slot(last.title, last.id)), last if owed else None)


def take_up(campaign: Campaign, seen: Saved[Any], kind: str, event_id: str) -> None:
    """Return to an event that was set aside."""
    if not (event := campaign.read(aside_slot(kind, event_id)).value):
        raise IllegalActionError(f"That {kind} has been forgotten.")
    replace(campaign, seen, event)


def forget(campaign: Campaign, kind: str, event_id: str) -> None:
    with campaign.edit(f"forget an unsettled {kind}") as edit:
        edit.put(campaign.read(aside_slot(kind, event_id)), None)


def keep(campaign: Campaign, event: Fray | Butts) -> None:
    """Put an event on show, in place of the last of its kind."""
    if not isinstance(event, Fray | Butts):
        raise SteelMudError("Give what grand_melee(), pas_d_armes(), archery() or the_cast() returned.")
    with campaign.edit(f"the {event.title}") as edit:
        if (saved := campaign.read(event_slot(event.title))).value != event:
            must_be_unsettled(campaign, event)
            replace(campaign, saved, event)
        edit.put(campaign.read(SHOWN), event.title)
