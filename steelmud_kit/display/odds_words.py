"""A forecast's figures, as the templates word them."""

from collections.abc import Mapping
from math import inf

from steelmud_kit.combat.muster import headcount as headcount
from steelmud_kit.forecasts.results import VERDICTS, Forecast, Verdict
from steelmud_kit.forecasts.results import quantile as quantile


def rounds(count: float) -> str:
    return "never" if count == inf else f"{count:.1f}" if count < 9.95 else f"{count:.0f}"


def verdict(odds: Forecast) -> Verdict:
    return VERDICTS[odds.verdict]


def thresholds() -> str:
    """As in "Deadly: defeat from 15%"."""
    words = {"down": "someone down", "defeat": "defeat", "unfinished": "unfinished"}
    return "; ".join(f"{row.name}, {words[row.measure]} from {row.least}%" for row in VERDICTS if row.least)


def spread(odds: Forecast, most: int = 14) -> list[tuple[str, float, float]]:
    """By round, the share of fights that end and the share in which the foes break. A long tail is one column."""
    last = max(odds.usual_rounds[1] + 2, 6)
    step = -(-last // most)
    starts = range(1, last + 1, step)

    def summed(shares: Mapping[int, float], start: int) -> float:
        return sum(share for at, share in shares.items() if start <= min(at, starts[-1]) < start + step)

    labels = [f"{start}+" if start == starts[-1] else str(start) for start in starts]
    return [
        (label, summed(odds.lengths, at), summed(odds.breaks, at)) for label, at in zip(labels, starts, strict=True)
    ]
