"""The journal's account of how a survivor has changed, where nobody has written one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from steelmud_kit.entries import listed
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import career
from steelmud_kit.town.record import Entry
from steelmud_kit.tracker import Tracker
from steelmud_kit.tracker.orders import PARTY

TELLS_OF_INJURIES = {"Mended", "Prosthetic"}  # topics


def account(old: Creature | None, new: Creature | None, told: Sequence[Entry], cause: str) -> Iterator[Entry]:
    """Whatever the entries that were `told` leave out. With them, it accounts for every coin and point of Renown."""
    if not (old and new):
        if one := old or new:
            build, sign = career(one).build, 1 if new else -1
            text = f"{one.name} {'joins' if new else 'is struck from'} the party."
            yield Entry("Party", text, one.id, sign * build.copper, sign * build.renown)
        return
    was, now, own = career(old).build, career(new).build, [entry for entry in told if entry.who == new.id]
    copper = now.copper - was.copper - sum(entry.copper for entry in own)
    renown = now.renown - was.renown - sum(entry.renown for entry in own)
    if copper:
        bought, sold = _gained(was.gear, now.gear), _gained(now.gear, was.gear)
        if bought and copper < 0:
            yield Entry("Shopping", f"{new.name} buys: {listed(bought)}.", new.id, copper)
        elif sold and copper > 0:
            yield Entry("Shopping", f"{new.name} sells: {listed(sold)}.", new.id, copper)
        elif (mended := _gained(now.toll.worn, was.toll.worn)) and copper < 0:
            yield Entry("Repair", f"{new.name} pays to mend: {listed(mended)}.", new.id, copper)
        else:
            yield Entry("Silver", f"{new.name} {'gains' if copper > 0 else 'spends'} coin: {cause}.", new.id, copper)
    if renown:
        learned, lost = _gained(was.perks, now.perks), _gained(now.perks, was.perks)
        deed = f"learns {listed(learned)}" if learned else f"gives up {listed(lost)}" if lost else ""
        text = f"{new.name} {deed or f'{"earns" if renown > 0 else "loses"} Renown: {cause}'}."
        yield Entry("Perk" if deed else "Renown", text, new.id, renown=renown)
    if not any(entry.topic in TELLS_OF_INJURIES for entry in own):
        for name in _gained(old.injuries, new.injuries):
            yield Entry("Injury", f"{new.name} suffers an injury: {name}.", new.id)
        for name in _gained(new.injuries, old.injuries):
            yield Entry("Mended", f"{new.name} is rid of an injury: {name}.", new.id)
    if now.toll.dead != was.toll.dead:
        yield Entry("Death", f"{new.name} {'is dead' if now.toll.dead else 'lives after all'}.", new.id)


def _gained(was: Sequence[str], now: Sequence[str]) -> list[str]:
    return list(Counter(now) - Counter(was))


def account_of_fight(fight: Tracker) -> Entry:
    state = fight.settled
    fallen = [one.name for one in state.fighters if one.side == PARTY and one.lowest_hp <= 0]
    result = "is broken off" if state.winner is None else "is won" if state.winner == PARTY else "is lost"
    cost = f" {listed(fallen)} went down." if fallen else ""
    return Entry("Fight", f"{fight.title} {result} in round {fight.round}.{cost}")
