"""Many runs of a fight, and what they show."""

from steelmud_kit.forecasts.cracking import Cracking, crack
from steelmud_kit.forecasts.gauntlets import Gauntlet, gauntlet
from steelmud_kit.forecasts.matchups import Matchup
from steelmud_kit.forecasts.proposals import Proposal, propose
from steelmud_kit.forecasts.results import Fate, Forecast
from steelmud_kit.forecasts.running import forecast
from steelmud_kit.forecasts.switching import optional_odds
from steelmud_kit.forecasts.variations import Variation, one_more_or_fewer

__all__ = [
    "Cracking",
    "Fate",
    "Forecast",
    "Gauntlet",
    "Matchup",
    "Proposal",
    "Variation",
    "crack",
    "forecast",
    "gauntlet",
    "one_more_or_fewer",
    "optional_odds",
    "propose",
]
