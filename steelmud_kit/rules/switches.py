"""Optional rules. Each is a row of a table and a module of hooks in `optional`, loaded once it is switched on."""

from functools import lru_cache
from importlib import import_module

from steelmud_kit.rules.hooks import Behaviours, Hook, Moment
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import OPTIONAL_RULES, OptionalRule

__all__ = ["OptionalRule", "announce", "hooks_under", "optional"]

optional: Behaviours[OptionalRule] = Behaviours()


@lru_cache(maxsize=64)
def hooks_under(rules: Rules) -> tuple[Hook, ...]:
    """What the rules that are switched on add to every creature, in the order of their table."""
    rows = [row for row in OPTIONAL_RULES if row.name in rules.optional]
    for row in rows:
        import_module(row.path)
    return tuple(hook for row in rows for hook in optional.hooks(row.name, row))


def announce[E](rules: Rules, moment: Moment[E], event: E) -> None:
    """Fire a moment that is no one creature's, such as the start of a round. Each rule hears it once."""
    for hook in hooks_under(rules):
        if hook.moment is moment:
            hook.act(event)
