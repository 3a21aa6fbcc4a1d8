"""The HTML of a tournament: its bracket, its field, its chances and its stakes."""

from itertools import groupby
from typing import Any, NamedTuple

from steelmud_kit.display.crests import crest
from steelmud_kit.display.fights import cost_of
from steelmud_kit.display.pages import fill
from steelmud_kit.rules.house import STANDARD
from steelmud_kit.survivors.money import coins
from steelmud_kit.tourney import TitleChances, Tournament, book, stakes
from steelmud_kit.tourney.bets import EVENS
from steelmud_kit.tourney.draws import KNOCK_OUT, Fixture
from steelmud_kit.tourney.riders import BIRTHS, RANKS, unfit
from steelmud_kit.tourney.temperaments import TEMPERAMENTS
from steelmud_kit.tourney.tournaments import FORMATS, SEEDINGS

LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Round(NamedTuple):
    title: str
    slots: list[Fixture | int]  # a bout, or the rider who has a bye


def round_title(event: Tournament, number: int) -> str:
    left = event.fixtures[-1].round - number
    return LAST_ROUNDS[left] if event.format == KNOCK_OUT and left < len(LAST_ROUNDS) else f"Round {number}"


def _rounds(event: Tournament) -> list[Round]:
    rows = {n: {one.row: one for one in bouts} for n, bouts in groupby(event.fixtures, lambda one: one.round)}
    slots: dict[int, dict[int, Fixture | int]] = {number: dict(bouts) for number, bouts in rows.items()}
    for one in rows.get(2, {}).values() if event.format == KNOCK_OUT else ():
        slots[1] |= {2 * one.row + n: event.seeds[feed.number] for n, feed in enumerate(one.feeds) if not feed.winner}
    return [Round(round_title(event, n), [held[row] for row in sorted(held)]) for n, held in slots.items()]


def odds_against(price: int) -> str:
    """As a bookmaker calls it: 2.7 to 1."""
    return f"{price / EVENS:g} to 1"


def signed_coins(copper: int) -> str:
    return ("+" if copper > 0 else "−") + coins(abs(copper)) if copper else ""


def part(template: str, event: Tournament, **more: Any) -> str:
    """One of the templates in `tourney/`."""
    helpers = (crest, coins, signed_coins, odds_against, unfit, cost_of)
    return fill(
        f"tourney/{template}",
        event.rules,
        event=event,
        rounds=_rounds(event),
        ready=event.ready,
        seed_of={place: seed for seed, place in enumerate(event.seeds, 1)},
        knock_out=event.format == KNOCK_OUT,
        book=book,
        stakes=stakes,
        BIRTHS=BIRTHS,
        FORMATS=FORMATS,
        RANKS=RANKS,
        SEEDINGS=SEEDINGS,
        TEMPERAMENTS=TEMPERAMENTS,
        **{helper.__name__: helper for helper in helpers},
        **more,
    )


def bracket(event: Tournament) -> str:
    return part("bracket", event, live=False, at_the_tilt=None)


def title_chances(chances: TitleChances, event: Tournament | None = None, done: bool = True) -> str:
    """With the tournament, it leaves out those who are beaten, and shows the book's prices once they are final."""
    prices = book.prices(event, chances) if event and done else {}
    rows = [(place, *row) for place, row in enumerate(chances.title.items()) if not (event and event.is_out(place))]
    rows.sort(key=lambda row: -row[2])
    helpers = {"crest": crest, "odds_against": odds_against}
    return fill(
        "tourney/chances",
        rules=event.rules if event else STANDARD,
        chances=chances,
        rows=rows,
        prices=prices,
        event=event,
        done=done,
        **helpers,
    )
