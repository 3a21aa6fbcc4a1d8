"""The HTML of entries, dice and survivors' rolls."""

from steelmud_kit.display.pages import fill
from steelmud_kit.reference import CheckOdds, Deed, Entry, Found, Throw
from steelmud_kit.rules.house import STANDARD
from steelmud_kit.rules.sums import EDGES
from steelmud_kit.rules.talents import DIFFICULTIES

IN_A_NOTEBOOK = 12  # entries


def entry(one: Entry) -> str:
    return found(Found((one,)))


def found(entries: Found, most: int = IN_A_NOTEBOOK) -> str:
    return fill("entries", entries[0].rules if entries else STANDARD, entries=entries, most=most)


def throw(rolled: Throw) -> str:
    return fill("throw", throw=rolled)


def check_odds(odds: CheckOdds) -> str:
    return fill("check_odds", odds=odds, edge=EDGES.get(odds.edge, ""), difficulties=DIFFICULTIES)


def deed(done: Deed) -> str:
    return fill("deed", done.survivor.rules, deed=done)
