"""The charts beside the DR slider. They share one scale, so that a DR is one column down them all."""

from collections.abc import Mapping, Sequence

from steelmud_kit.display.pages import fill
from steelmud_kit.forecasts import Forecast
from steelmud_kit.forecasts.tuning import DrOdds
from steelmud_kit.forecasts.weapons import WeaponOdds


def _whole(share: float) -> str:
    """In per cent. It never rounds a chance away, nor up to a certainty."""
    return "<1" if 0 < share < 0.01 else ">99" if 0.99 < share < 1 else f"{100 * share:.0f}"


def bars(at: Mapping[int, Forecast], drs: Sequence[int], dr: int) -> str:
    """A DR that has no odds yet is left blank."""
    fights = min(at[one].fights if one in at else 0 for one in drs)
    return fill("converter/fares", at=at, drs=drs, dr=dr, fights=fights, whole=_whole)


def fine_print(odds: DrOdds, of: int = 0) -> str:
    """`of` is the number of fights that it is on its way to."""
    unfinished = max(one.unfinished for one in odds.at.values())
    return fill("converter/fine_print", odds=odds, of=of, any=next(iter(odds.at.values())), unfinished=unfinished)


def fares(odds: DrOdds) -> str:
    return bars(odds.at, list(odds.at), odds.dr) + fine_print(odds)


def weapons(odds: WeaponOdds) -> str:
    most = max((damage for row in odds.rows for damage in row.damage), default=0) or 1
    best = [max(column) for column in zip(*(row.damage for row in odds.rows if row.group == "carried"), strict=True)]
    return fill("converter/weapons", rows=odds.rows, drs=odds.drs, dr=odds.dr, most=most, best=best)
