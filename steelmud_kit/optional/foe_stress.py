"""Gritty No Magic: foes crack under Stress with fewer rolls."""

from steelmud_kit.optional.fallout import CRACKING, Cracking
from steelmud_kit.rules.switches import OptionalRule, optional


@optional("Stress Shortcuts for Foes", CRACKING)
def fewer_rolls(cracking: Cracking, _row: OptionalRule) -> None:
    """They are for whoever the GM plays, and so has Morale."""
    if cracking.fighter.creature.morale is not None:
        cracking.resists, cracking.personal, cracking.sanity_saves = not cracking.first, True, 1
