"""The road: a route, its four roles, each night's camp, and the odds of it all."""

from steelmud_kit.travel.journeys import Journey, journey
from steelmud_kit.travel.odds import JourneyOdds, journey_odds
from steelmud_kit.travel.party import Traveller
from steelmud_kit.travel.record import Day, Meeting
from steelmud_kit.travel.route import Leg

__all__ = ["Day", "Journey", "JourneyOdds", "Leg", "Meeting", "Traveller", "journey", "journey_odds"]
