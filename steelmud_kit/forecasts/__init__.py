"""Many runs of a fight, and what they show."""

from steelmud_kit.forecasts.results import Fate, Forecast
from steelmud_kit.forecasts.running import Matchup, forecast

__all__ = ["Fate", "Forecast", "Matchup", "forecast"]
