"""The betting book: prices, the Bookie's limits, and the favours that a bet buys."""

from attrs import evolve

from steelmud_kit.entries import whole_number
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, alive
from steelmud_kit.rules.tables import figures_in
from steelmud_kit.survivors import career
from steelmud_kit.survivors.careers import MOST_COPPER
from steelmud_kit.survivors.money import COINS, coins, copper_in
from steelmud_kit.tourney.bets import EVENS, Bet, may_bet, terms_of
from steelmud_kit.tourney.chances import TitleChances, title_chances
from steelmud_kit.tourney.favours import Favour, ways_to_spend
from steelmud_kit.tourney.tournaments import Tournament

CUSTOMS = figures_in("tourney")
TITLE = 0  # in place of a bout's number


def price_of(chance: float) -> int:
    """The winnings on a stake of 100: fair odds, less the book's margin, and cut to two figures."""
    longest = CUSTOMS["longest_price"] * EVENS
    price = min(longest, int((100 - CUSTOMS["book_margin"]) * (1 - chance) / chance + 1e-9)) if chance else longest
    step: int = 10 ** max(0, len(str(price)) - 2)
    return price - price % step


def prices(event: Tournament, chances: TitleChances) -> dict[tuple[int, int], int]:
    """By bout and rider, all that can be bet on now."""
    riding = [n for n in event.seeds if not (event.over or event.is_out(n) or event.wounds[n].withdrawn)]
    offers: dict[tuple[int, int], float] = {}
    for bout, first in chances.bouts.items():
        if set(pair := event.pair_in(bout)) <= set(riding):
            offers |= {(bout, pair[0]): first, (bout, pair[1]): 1 - first}
    offers |= {(TITLE, n): chances.title[event.entrants[n].name] for n in riding}
    return {key: price for key, chance in offers.items() if (price := price_of(chance))}


def has_won(event: Tournament, wager: Bet) -> bool | None:
    """None while it is undecided."""
    if wager.bout != TITLE:
        return event.decided[wager.bout].winner == wager.rider if wager.bout in event.decided else None
    return False if event.is_out(wager.rider) else True if event.over else None


def bet(event: Tournament, bettor: Creature, rider: int | str, stake: float | str, *, bout: int = TITLE) -> Tournament:
    """Back a rider for the title, or in a bout that is ready. A bare number is silver."""
    purse, terms = career(alive(bettor)).build.copper, terms_of(bettor)
    if not may_bet(bettor):
        raise SteelMudError(f"The book takes bets only from a Bookie, and {bettor.name} has no perk to wager with.")
    place, copper = event.place_of(rider), copper_in(stake, "The stake")
    bout = whole_number(bout, "A bout's number", TITLE, len(event.fixtures))
    if not 0 < copper <= MOST_COPPER:
        raise SteelMudError(f"A stake is from 1 CP to {coins(MOST_COPPER)}.")
    own = [one for one in event.bets if one.bettor.id == bettor.id]
    if not terms.unlimited:
        if copper + sum(one.stake for one in own if one.bout == bout) > terms.most_gold * COINS["gp"]:
            most = coins(terms.most_gold * COINS["gp"])
            raise SteelMudError(f"{bettor.name} can stake up to {terms.most_gold} GP ({most}) on one event.")
        free = purse + sum(one.winnings if has_won(event, one) else -one.stake for one in own)
        if copper > free:
            raise SteelMudError(f"{bettor.name} has {coins(max(0, free))} left to stake.")
    if not (price := prices(event, title_chances(event)).get((bout, place))):
        what = f"in bout {bout}" if bout else "for the title"
        raise IllegalActionError(f"The book gives no price on {event.entrants[place].name} {what}.")
    return evolve(event, bets=(*event.bets, Bet(bettor, place, bout, copper, price)))


def why_bound(event: Tournament, wager: Bet) -> str:
    """Why a bet cannot be withdrawn. Blank if it can."""
    if not terms_of(wager.bettor).withdraws:
        return f"{wager.bettor.name} has no perk by which to back out of a bet."
    return "" if has_won(event, wager) is None else "That bet is already decided."


def back_out(event: Tournament, number: int) -> Tournament:
    """Withdraw one of `event.bets`, counted from 0."""
    if not event.bets:
        raise IllegalActionError("No bets have been made.")
    number = whole_number(number, "A bet's place", 0, len(event.bets) - 1)
    if reason := why_bound(event, event.bets[number]):
        raise IllegalActionError(reason)
    return evolve(event, bets=event.bets[:number] + event.bets[number + 1 :])


def favours_in(event: Tournament, bout: int, *, title: bool = True) -> dict[str, list[Favour]]:
    """By key, the ways to spend each favour that is left. A bettor has each of theirs once an event."""
    riders, spent = event.pair_in(bout), {key for one in event.outcomes for key in one.favours}
    found: dict[str, list[Favour]] = {}
    for wager in event.bets:
        if wager.rider in riders and (wager.bout == bout or (title and wager.bout == TITLE)):
            for perk, dice in terms_of(wager.bettor).favours:
                if (key := f"{wager.bettor.id}/{wager.bout}/{perk}") not in spent:
                    found.setdefault(key, ways_to_spend(key, perk, dice, wager.bettor.name, riders.index(wager.rider)))
    return found


def resolve(event: Tournament, bout: int) -> Tournament:
    """Have the toolkit ride a bout. Favours from bets on it alone would be lost, so they go on the first lance."""
    return event.resolve(bout, [ways[0] for ways in favours_in(event, bout, title=False).values()])


def ride_on(event: Tournament, *, players: bool = False) -> Tournament:
    """Have the toolkit ride every bout until only players' are left or, with `players`, to the end."""
    while bouts := [bout for bout in event.ready if players or not event.is_for_a_player(bout)]:
        event = resolve(event, bouts[0])
    return event
