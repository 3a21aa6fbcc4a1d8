"""Attacks that the optional rules make out of a creature's own."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.dice import Dice
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.creature import Swing


@lru_cache(maxsize=256)
def unmodified(swing: Swing) -> Swing:
    """A weapon's attack with no ability modifier on its damage, unless that is a penalty."""
    [whole] = swing.damage
    bare = Damage(Dice(whole.dice.pools, min(0, whole.dice.bonus)), whole.type)
    return evolve(swing, damage=(bare,), physical=bare)
