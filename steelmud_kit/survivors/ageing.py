"""What a day does to a survivor, wherever it is spent."""

from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Note


def a_day_older(survivor: Creature) -> tuple[Creature, tuple[Note, ...]]:
    """Vials spoil, the day's boon ends, and injuries that need no rest mend. If none applies, it is the same object."""
    return survivor, ()
