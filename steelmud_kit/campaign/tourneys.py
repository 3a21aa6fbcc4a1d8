"""The campaign's joust and tournament, and the settling of either with the party."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any

from attrs import evolve, frozen

from steelmud_kit.bestiary import Listing, listings
from steelmud_kit.campaign import journal
from steelmud_kit.campaign.fights import take_back
from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.survivors import career
from steelmud_kit.survivors.careers import MOST_COPPER
from steelmud_kit.tourney import Bout, Joust, Payment, Tournament, bout, joust, payments, random_knight, tournament
from steelmud_kit.tourney.book import favours_in
from steelmud_kit.tourney.events import Butts, Fray
from steelmud_kit.tourney.events.field import MELEE, PAS
from steelmud_kit.tourney.favours import Favour
from steelmud_kit.tourney.riders import RANKS
from steelmud_kit.tourney.tilt import is_lost_already
from steelmud_kit.town.record import Claim, Entry
from steelmud_kit.tracker import tolls

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

Event = Joust | Tournament | Fray | Butts


@frozen
class Receipt:
    payment: Payment
    unpaid: int = 0  # copper that the purse could not find, and is still owed


@frozen
class Settlement:
    """What an event wrote to the party. While it is kept, that event cannot be settled again."""

    written: tuple[tuple[Creature, Creature], ...]  # each survivor before and after
    receipts: tuple[Receipt, ...]


BOUT = Slot("tilt", Bout, "the joust")
TOURNAMENT = Slot("tournament", Tournament, "the tournament", log="entrants")
EXAMPLE_FIELD = 8


def event_slot(kind: str) -> Slot[Any]:
    fought = kind in {MELEE, PAS}
    return Slot(f"events/play/{kind}", Fray if fought else Butts, f"the {kind}", log="steps" if fought else "shots")


def settlement_slot(event: Event) -> Slot[Settlement]:
    return Slot(f"settlement/{event.id}", Settlement, "the settlement")


def settlement_of(campaign: Campaign, event: Event) -> Settlement | None:
    return campaign.read(settlement_slot(event)).value


def must_be_unsettled(campaign: Campaign, event: Event) -> None:
    if settlement_of(campaign, event):
        raise IllegalActionError(f"That is settled: {_title(event)} is written to the party. Undo that first.")


def _horsemen(campaign: Campaign) -> list[Creature]:
    return [one for one in campaign.survivors().values() if "Animal Handling" in one.why and not one.toll.dead]


def example_bout(campaign: Campaign) -> Bout:
    rules = campaign.rules_now()
    first, *_ = *_horsemen(campaign), random_knight(seed=1, rules=rules)
    return bout(joust(first, random_knight("Knight errant", seed=5, rules=rules), rules=rules))


def example_tournament(campaign: Campaign) -> Tournament:
    rules, own = campaign.rules_now(), _horsemen(campaign)[:2]
    ranks = islice(cycle(list(RANKS)[:2]), EXAMPLE_FIELD - len(own))
    knights = [random_knight(rank.name, seed=seed, rules=rules) for seed, rank in enumerate(ranks, 10)]
    return tournament([*own, *knights], name="The Lists at Thornby", rules=rules)


def stable(campaign: Campaign) -> dict[str, dict[str, str]]:
    """Everyone who could ride: under each heading, names by id."""
    foes = campaign.foes()
    found = {"The party": {key: one.name for key, one in campaign.survivors().items() if not one.toll.dead}}
    for one in (*(foes.listing(key) for key, own in foes.own.items() if own.humanoid), *_bundled_riders()):
        found.setdefault(one.source, {})[one.id] = one.name
    return found


@cache
def _bundled_riders() -> list[Listing]:
    return [one for one in listings().values() if one.type.startswith("humanoid")]


def rider_called(campaign: Campaign, rider_id: str) -> Creature:
    """One of the stable or, for the name of a rank or a blank, a knight who is rolled on the spot."""
    if found := campaign.survivors().get(rider_id) or campaign.foes().get(rider_id):
        return found
    return random_knight(rider_id, rules=campaign.rules_now())


def up_to_date(campaign: Campaign, event: Tournament) -> Tournament:
    """Until the draw closes, survivors are as they are now and the dead are struck off. Later dead are withdrawn."""
    if event.over or underway(campaign, event):
        return event
    if event.begun:
        return reduce(Tournament.withdraw, _dead_in(campaign, event), event)
    party = campaign.survivors()
    entrants = [evolve(one, creature=party.get(one.creature.id, one.creature)) for one in event.entrants]
    return event.drawn([one for one in entrants if not one.creature.toll.dead])


def _dead_in(campaign: Campaign, event: Tournament) -> list[int]:
    """The places of those who have died since the draw closed."""
    dead = {key for key, one in campaign.every_survivor().items() if one.toll.dead}
    return [place for place, one in enumerate(event.entrants) if event.begun and one.creature.id in dead]


def freshened(campaign: Campaign, held: Bout) -> Bout:
    """Until the first pass of a lone joust, its survivors ride as they are now."""
    match, party = held.joust, campaign.survivors()
    first, second = (party.get(one.creature.id, one.creature) for one in match.start)
    if match.passes or held.charge or not match.stands_alone or first.toll.dead or second.toll.dead:
        return held
    return evolve(held, joust=evolve(joust(first, second, seed=match.seed), id=match.id))


def underway(campaign: Campaign, event: Tournament) -> Joust | None:
    """The bout that has begun at the tilt and is not yet in the bracket."""
    held = campaign.read(BOUT).value
    return held.joust if held and (held.joust.passes or held.charge) and event.awaits(held.joust) else None


def check_change(campaign: Campaign, was: Tournament, now: Tournament) -> None:
    """Refuse a change to a settled tournament, or one that a bout at the tilt has overtaken."""
    must_be_unsettled(campaign, was)
    for place in _dead_in(campaign, was):
        if was.wounds[place].withdrawn and not now.wounds[place].withdrawn:
            raise IllegalActionError(f"{was.entrants[place].name} is dead, and cannot be readmitted.")
    if match := underway(campaign, was):
        late = len(now.bets) > len(was.bets) or (match.result and now.bets != was.bets)
        if late or not now.awaits(match):
            raise IllegalActionError(f"Bout {was.bout_of(match)} is under way at the tilt. Finish it first.")


def send_to_bracket(campaign: Campaign, match: Joust) -> None:
    saved = campaign.read(TOURNAMENT)
    if not saved.value:
        raise IllegalActionError("There is no tournament to send it to.")
    with campaign.edit(f"bout {saved.value.bout_of(match)}") as edit:
        edit.put(saved, saved.value.record(match))


def open_bout(campaign: Campaign, event: Tournament, number: int) -> None:
    """Put a bout in the runner, unless it is there already."""
    match = event.joust(number)
    with campaign.edit(f"the opening of bout {number}") as edit:
        saved = campaign.read(BOUT)
        if saved.value and saved.value.joust.id == match.id and event.awaits(saved.value.joust):
            return
        if other := underway(campaign, event):
            raise IllegalActionError(f"Bout {event.bout_of(other)} is under way at the tilt. Finish it first.")
        if saved.value and _is_unwritten(campaign, saved.value.joust):
            raise IllegalActionError(
                "The joust at the tilt is not written to the party. Write it, or click New joust there to forget it."
            )
        opened = bout(match)
        for place, rider in enumerate(event.pair_in(number)):
            if not (entrant := event.entrants[rider]).player:
                opened = opened.played_by(place, entrant.temperament)
        edit.put(saved, opened.rolling_as(saved.value))


def _is_unwritten(campaign: Campaign, match: Joust) -> bool:
    """Whether it is a lone joust that has cost one of the party something, which is not on their sheet."""
    if not match.stands_alone or settlement_of(campaign, match):
        return False
    party = campaign.survivors()
    return any(
        (now := party.get(came_as.id)) and _wounded(now, came_as, rider) != now for came_as, rider in _riders(match)
    )


def favours_left(event: Tournament | None, match: Joust) -> dict[str, list[Favour]]:
    """What the backers can still do in a joust that is one of a tournament's."""
    if not (event and event.awaits(match) and (number := event.bout_of(match))) or match.result:
        return {}
    spent = {favour.key for one in match.passes for favour in one.favours}
    return {key: ways for key, ways in favours_in(event, number).items() if key not in spent}


def with_favours_left(event: Tournament | None, held: Bout) -> Bout:
    """Less any promised favour whose bet has been withdrawn since."""
    left = favours_left(event, held.joust)
    return held if held.charge else evolve(held, favours=tuple(one for one in held.favours if one.key in left))


def pay(survivor: Creature, payment: Payment) -> tuple[Creature, Receipt]:
    """Every coin and point of Renown that changes hands at a tourney passes through here."""
    one = career(survivor)
    due = one.build.copper + payment.copper
    paid = one.with_purse(f"{max(0, min(MOST_COPPER, due))} CP").award(renown=payment.renown)
    return paid.creature, Receipt(payment, unpaid=max(0, -due))


def _wounded(now: Creature, came_as: Creature, rider: Fighter) -> Creature:
    """With what the event cost them, less any eye that they have lost elsewhere since it began."""
    gained = rider.creature.injuries[len(came_as.injuries) :]
    if (new := tuple(name for name in gained if not is_lost_already(now, name))) != gained:
        rider = rider.copy()
        rider.creature = derive(came_as.build, came_as.rules, came_as.injuries + new)
    return tolls.after(None, rider, came_as, now)


def settle(campaign: Campaign, event: Event) -> Settlement:
    """Write a finished event's wounds and payments to the campaign's survivors, all in one change."""
    _must_be_an_event(event)
    if isinstance(event, Joust) and not event.stands_alone:
        raise IllegalActionError("That joust is a tournament's bout, and is settled with the tournament.")
    if isinstance(event, Fray) and not event.ended:
        raise IllegalActionError("It cannot be settled until it has been ended.")
    if not isinstance(event, Fray) and not (event.result if isinstance(event, Joust) else event.over):
        raise IllegalActionError("It cannot be settled until it is over.")
    with campaign.edit(f"settle {_title(event)}") as edit:
        saved, party = campaign.read(settlement_slot(event)), campaign.every_survivor()
        if saved.value:
            raise IllegalActionError(f"That is already settled: {_title(event)} is written to the party.")
        now, receipts = dict(party), []
        for came_as, rider in _riders(event):
            if came_as.id in now:
                now[came_as.id] = _wounded(now[came_as.id], came_as, rider)
        # Winnings come in first, so that they can meet a ransom.
        for payment in sorted(_payments(event), key=lambda one: one.copper < 0):
            if payment.to in now:
                now[payment.to], receipt = pay(now[payment.to], payment)
                receipts.append(receipt)
        written = tuple((was, campaign.replace(was, now[key])) for key, was in party.items() if now[key] != was)
        edit.put(saved, settlement := Settlement(written, tuple(receipts)))
        _write_up(campaign, event, receipts)
        if isinstance(event, Fray | Butts):
            held = campaign.read(event_slot(event.title))
            if held.value and held.value.id == event.id:  # it may have been played on since it was held
                edit.put(held, event)
    return settlement


def _write_up(campaign: Campaign, event: Event, receipts: list[Receipt]) -> None:
    """What a purse could not pay goes into the ledger as a debt."""
    name = event.name if isinstance(event, Tournament) else _title(event).capitalize()
    ending = f"{event.champion} is champion" if isinstance(event, Tournament) else "the party's part is settled"
    told = [Entry("Tourney", f"{name} is over, and {ending}.")]
    for place, (payment, unpaid) in enumerate((one.payment, one.unpaid) for one in receipts):
        told.append(
            Entry("Tourney", f"{payment.name}: {payment.reason}.", payment.to, payment.copper + unpaid, payment.renown)
        )
        if unpaid:
            debt = Claim(faction=name, kind="debt", amount=-unpaid, about=payment.reason, who=payment.to)
            campaign.ledger.enter([evolve(debt, id=f"{event.id}/{place}")])
    journal.record(campaign, *told, about=event.id)


def _strike_out(campaign: Campaign, event: Event) -> None:
    for claim in campaign.ledger.held.claims:
        if claim.id.startswith(f"{event.id}/"):
            if claim.closed:
                raise IllegalActionError(f"A debt from {_title(event)} has been paid since, so it stays settled.")
            campaign.ledger.drop(claim.id)
    journal.strike(campaign, event.id)


def settle_as_seen(campaign: Campaign, seen: Saved[Any], event: Event) -> None:
    """Settle what a page shows, unless another page has changed it since."""
    with campaign.edit(f"settle {_title(event)}"):
        campaign.must_be_current(seen)
        settle(campaign, event)


def unsettle(campaign: Campaign, event: Event) -> None:
    """Take a settlement back, unless a survivor in it has changed since."""
    _must_be_an_event(event)
    with campaign.edit(f"undo the settling of {_title(event)}") as edit:
        saved = campaign.read(settlement_slot(event))
        if not saved.value:
            raise IllegalActionError("That has not been settled.")
        take_back(campaign, saved.value.written, f"{_title(event)} was settled")
        _strike_out(campaign, event)
        edit.put(saved, None)


def _must_be_an_event(event: object) -> None:
    if not isinstance(event, Event):
        raise SteelMudError("Only a joust, a tournament or another of the tourney's events can be settled.")


def _title(event: Event) -> str:
    if isinstance(event, Fray | Butts):
        return f"the {event.title}"
    return "the joust" if isinstance(event, Joust) else "the tournament"


def _payments(event: Event) -> list[Payment]:
    return [] if isinstance(event, Joust) else payments(event) if isinstance(event, Tournament) else event.payments


def _riders(event: Event) -> Iterator[tuple[Creature, Fighter]]:
    if isinstance(event, Joust):
        yield from zip((one.creature for one in event.start), event.riders, strict=True)
    elif isinstance(event, Fray | Butts):
        yield from event.bodies
    else:
        yield from ((one.creature, event.rider(place)) for place, one in enumerate(event.entrants))
