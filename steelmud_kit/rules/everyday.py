"""Where a survivor rolls in the ordinary course of life."""

from steelmud_kit.rules.scene import Scene


class Everyday(Scene):
    """No fight or contest. Whoever sets one up takes the fighter's kept data home afterwards."""
