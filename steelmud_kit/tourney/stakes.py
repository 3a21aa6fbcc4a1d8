"""What a tournament pays: ransoms, Renown and bets."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import frozen

from steelmud_kit.rules.carried import piece_of, rows_of
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import Armour, Mount, Shield
from steelmud_kit.rules.tables import load, row_for
from steelmud_kit.survivors.money import SILVER
from steelmud_kit.survivors.shop import price_of
from steelmud_kit.tourney.book import CUSTOMS, has_won
from steelmud_kit.tourney.entrants import Entrant
from steelmud_kit.tourney.riders import BIRTHS
from steelmud_kit.tourney.tournaments import Tournament


@frozen
class Laurel:
    low: int  # riders in the field
    high: int
    renown: int


@frozen
class Payment:
    """To one survivor or, with a minus, from them."""

    to: str  # their id
    name: str
    reason: str
    copper: int = 0
    renown: int = 0


class Ransom(NamedTuple):
    bout: int
    winner: int
    loser: int
    copper: int


LAURELS = load("laurels", Laurel)


def ransom_of(loser: Creature) -> int:
    """In copper, by the price of their horse and harness."""
    pieces = (piece_of(name, rows_of(loser)) for name in loser.gear)
    worth = sum(price_of(one, loser.rules) for one in pieces if isinstance(one.row, Armour | Shield | Mount)) // SILVER
    share = (worth or loser.worn_dr * CUSTOMS["harness_price"]) // CUSTOMS["ransom_share"]
    rounded = share - share % CUSTOMS["ransom_step"]
    return SILVER * max(CUSTOMS["least_ransom"], min(CUSTOMS["most_ransom"], rounded))


def ransoms(event: Tournament) -> list[Ransom]:
    """Waived or not. A rider has one harness, which goes to the first who beats them. A walkover wins none."""
    found: dict[int, Ransom] = {}
    for one in event.outcomes if event.ransoms else ():
        if one.winner is not None and one.how != "walkover" and one.loser not in found:
            found[one.loser] = Ransom(one.bout, one.winner, one.loser, ransom_of(event.entrants[one.loser].creature))
    return list(found.values())


def payments(event: Tournament) -> list[Payment]:
    """All that the players have won or lost so far."""
    return [*_ransoms_paid(event), *_bets_paid(event), *_laurels(event)]


def _ransoms_paid(event: Tournament) -> Iterator[Payment]:
    for bout, won, lost, copper in ransoms(event):
        if bout not in event.waived:
            yield from ransom_paid(event.entrants[won], event.entrants[lost], copper)


def ransom_paid(winner: Entrant, loser: Entrant, copper: int) -> Iterator[Payment]:
    for one, reason, sign in ((winner, f"Ransom from {loser.name}", 1), (loser, f"Ransom to {winner.name}", -1)):
        if one.player:
            yield Payment(one.creature.id, one.name, reason, sign * copper)


def _bets_paid(event: Tournament) -> Iterator[Payment]:
    for wager in event.bets:
        if (won := has_won(event, wager)) is not None:
            on = f"{event.entrants[wager.rider].name} " + (f"in bout {wager.bout}" if wager.bout else "for the title")
            yield Payment(wager.bettor.id, wager.bettor.name, f"Bet on {on}", wager.winnings if won else -wager.stake)


def _laurels(event: Tournament) -> Iterator[Payment]:
    if (winner := event.winner) is not None and (champion := event.entrants[winner]).player:
        thrown = [event.entrants[one.loser] for one in event.outcomes if one.winner == winner and one.how == "fall"]
        yield laurel(champion, len(event.entrants), thrown)


def laurel(champion: Entrant, field: int, thrown: Iterable[Entrant]) -> Payment:
    """The Renown for winning in a field of this size, by one who has unhorsed these."""
    titled = next((one.name for one in thrown if BIRTHS[one.birth].titled and BIRTHS[champion.birth].common), "")
    reason = "Champion" + (titled and f", doubled for unhorsing {titled}")
    renown = row_for(LAURELS, field).renown * (2 if titled else 1)
    return Payment(champion.creature.id, champion.name, reason, renown=renown)
