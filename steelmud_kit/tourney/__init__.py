"""The tourney: the tilt pass by pass, exact advice on it, and tournaments with their stakes."""

from steelmud_kit.tourney.advice import Advice, fortunes, tilt_advice
from steelmud_kit.tourney.book import back_out, bet, ride_on
from steelmud_kit.tourney.bouts import Bout, bout
from steelmud_kit.tourney.chances import TitleChances, title_chances
from steelmud_kit.tourney.joust import Joust, Pass, joust
from steelmud_kit.tourney.odds import TiltOdds, joust_odds, tilt_odds
from steelmud_kit.tourney.passes import Lance
from steelmud_kit.tourney.riders import random_knight
from steelmud_kit.tourney.stakes import Payment, payments
from steelmud_kit.tourney.tilt import STANCES
from steelmud_kit.tourney.tournaments import Tournament, tournament

__all__ = [
    "STANCES",
    "Advice",
    "Bout",
    "Joust",
    "Lance",
    "Pass",
    "Payment",
    "TiltOdds",
    "TitleChances",
    "Tournament",
    "back_out",
    "bet",
    "bout",
    "fortunes",
    "joust",
    "joust_odds",
    "payments",
    "random_knight",
    "ride_on",
    "tilt_advice",
    "tilt_odds",
    "title_chances",
    "tournament",
]
