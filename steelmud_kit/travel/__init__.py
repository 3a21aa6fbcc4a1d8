"""The road: a route, its four roles, and each night's camp."""

from steelmud_kit.travel.journeys import Journey, journey
from steelmud_kit.travel.party import Traveller
from steelmud_kit.travel.record import Day
from steelmud_kit.travel.route import Leg

__all__ = ["Day", "Journey", "Leg", "Traveller", "journey"]
