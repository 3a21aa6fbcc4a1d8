"""The campaign's own question of resting or marching: its journey in hand, and its open encounter."""

from typing import TYPE_CHECKING

from attrs import evolve, frozen

from steelmud_kit.campaign import road
from steelmud_kit.campaign.encounters import ENCOUNTER, SEED, example_encounter
from steelmud_kit.forecasts import Matchup
from steelmud_kit.rules.creature import Creature
from steelmud_kit.travel import Journey

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign


@frozen
class Prospect:
    journey: Journey | None  # None if there is no road ahead, or the party is on it already
    encounter: str
    keywords: dict[str, object]  # of its fight

    def meet(self, party: list[Creature]) -> Matchup:
        return Matchup.of(**self.keywords | {"party": party, "seed": SEED})  # type: ignore[arg-type]


def prospect(campaign: Campaign) -> Prospect:
    trip, held = road.Road(campaign).journey, campaign.read(ENCOUNTER).value or example_encounter()
    keywords = held.keywords(campaign.foes()) | {"rules": campaign.rules_now()}
    name = f"“{held.name}”" if held.name else "the open encounter"
    return Prospect(None if trip.over or road.on_the_road(campaign) else evolve(trip, seed=0), name, keywords)
