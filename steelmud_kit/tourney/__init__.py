"""The tourney: the tilt, pass by pass, and its exact odds."""

from steelmud_kit.tourney.joust import Joust, Lance, Pass, joust
from steelmud_kit.tourney.odds import TiltOdds, joust_odds, tilt_odds
from steelmud_kit.tourney.tilt import STANCES

__all__ = ["STANCES", "Joust", "Lance", "Pass", "TiltOdds", "joust", "joust_odds", "tilt_odds"]
