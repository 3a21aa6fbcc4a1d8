"""The campaign's Grand Melee, Pas d'Armes, Archery and Cast. It keeps the entries of each, and its latest playing."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.campaign.tourneys import settlement_of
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


def event_slot(kind: str) -> Slot[Any]:
    fought = kind in {MELEE, PAS}
    return Slot(f"events/play/{kind}", Fray if fought else Butts, f"the {kind}", log="steps" if fought else "shots")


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


def must_be_unsettled(campaign: Campaign, event: Fray | Butts) -> None:
    if settlement_of(campaign, event):
        raise IllegalActionError(f"The {event.title} is settled. Undo that first.")


def keep(campaign: Campaign, event: Fray | Butts) -> None:
    """Put an event on show, in place of the last of its kind."""
    if not isinstance(event, Fray | Butts):
        raise SteelMudError("Give what grand_melee(), pas_d_armes(), archery() or the_cast() returned.")
    with campaign.edit(f"the {event.title}") as edit:
        if (saved := campaign.read(event_slot(event.title))).value != event:
            must_be_unsettled(campaign, event)
            edit.put(saved, event)
        edit.put(campaign.read(SHOWN), event.title)
