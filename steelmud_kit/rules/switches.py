"""Optional rules. Each is a row here and a module of hooks in `optional`, which is loaded once one is switched on."""

from steelmud_kit.rules.hooks import Hook
from steelmud_kit.rules.house import Rules


def hooks_under(rules: Rules) -> tuple[Hook, ...]:
    """What the rules that are switched on add to every creature."""
    return ()
