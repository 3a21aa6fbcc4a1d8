"""How fighters spend their turns when nobody is playing them. Every choice follows from the fight's state alone."""

from steelmud_kit.combat.tactics.turns import play_out, take_turn

__all__ = ["play_out", "take_turn"]
