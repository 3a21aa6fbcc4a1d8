"""The foes that come with the toolkit."""

from steelmud_kit.bestiary.manual import Beast, beast, beasts

__all__ = ["Beast", "beast", "beasts"]
