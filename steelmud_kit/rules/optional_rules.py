"""The table of the other books' rules, and which of them can be on together."""

from collections.abc import Iterable
from importlib.util import find_spec

from attrs import frozen

from steelmud_kit.entries import listed, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.tables import Named, catalogue


@frozen(kw_only=True)
class OptionalRule(Named):
    book: str
    module: str  # of `steelmud_kit.optional`
    combat: bool  # it can change the odds of a fight
    summary: str
    needs: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()  # given on one row of the two
    because: str = ""

    @property
    def path(self) -> str:
        return f"steelmud_kit.optional.{self.module}"


OPTIONAL_RULES = catalogue("optional rule", "optional_rules", OptionalRule)
CONFLICTS = {frozenset({row.name, other}): row.because for row in OPTIONAL_RULES for other in row.conflicts}


def playable() -> list[OptionalRule]:
    """The rows that have a module."""
    return [row for row in OPTIONAL_RULES if find_spec(row.path)]


def conflict_among(names: Iterable[str]) -> str:
    """Why these cannot all be on. Blank if they can."""
    on = set(names)
    clashes = (f"{listed(sorted(pair))} cannot both be on: {why}." for pair, why in CONFLICTS.items() if pair <= on)
    return next(clashes, "")


def with_needs(name: str) -> set[str]:
    row = OPTIONAL_RULES[name]
    return {row.name}.union(*map(with_needs, row.needs))


def switched_on(typed: Iterable[str] | str | None) -> tuple[str, ...]:
    """Names that can all be on at once, as they are properly written and in order."""
    rows = {OPTIONAL_RULES[name] for name in several(typed)}
    names = tuple(sorted(row.name for row in rows))
    if conflict := conflict_among(names):
        raise SteelMudError(conflict)
    for row in map(OPTIONAL_RULES.__getitem__, names):
        if missing := [need for need in row.needs if need not in names]:
            raise SteelMudError(f"{row.name} needs {listed(missing)} to be on as well.")
        if not find_spec(row.path):
            raise SteelMudError(f"This version of the toolkit cannot play {row.name}.")
    return names
