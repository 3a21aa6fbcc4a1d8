"""The HTML of the optional rules: their switches, their odds, and a survivor's errands."""

from itertools import groupby

from attrs import frozen

from steelmud_kit.combat.muster import headcount
from steelmud_kit.display.pages import fill
from steelmud_kit.forecasts.switching import Shift, Shifts
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import OptionalRule, conflict_among, playable, with_needs
from steelmud_kit.survivors.errands import Outcome


@frozen
class Switch:
    row: OptionalRule
    on: bool
    conflict: str  # why it cannot be switched on
    shift: Shift | None


def _setting(shifts: Shifts) -> str:
    if not shifts.each:
        return ""
    odds = shifts.each[-1].on  # the last has had the fewest fights
    return f"{headcount(odds.matchup.party)} against {headcount(odds.matchup.foes)}, in {odds.fights:,} fights each way"


def switches(rules: Rules, shifts: Shifts, finished: bool, unweighed: str) -> str:
    weighed = {one.rule: one for one in shifts.each}
    every = [
        Switch(
            row,
            row.name in rules.optional,
            conflict_among({*rules.optional, *with_needs(row.name)}),
            weighed.get(row.name),
        )
        for row in playable()
    ]
    books = [(book, list(same)) for book, same in groupby(every, lambda one: one.row.book)]
    return fill("optional/switches", rules, books=books, setting=_setting(shifts), finished=finished, why=unweighed)


def odds(shifts: Shifts) -> str:
    return fill("optional/odds", shifts=shifts.each, setting=_setting(shifts))


def outcome(done: Outcome) -> str:
    return fill("optional/outcome", done.survivor.rules, done=done)
