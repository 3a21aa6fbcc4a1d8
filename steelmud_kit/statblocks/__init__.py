"""Reading 5e stat blocks, and converting them to Steel & Mud."""

from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.conversion import Adjustments, Change, Conversion, convert
from steelmud_kit.statblocks.reading import read_statblocks

__all__ = ["Adjustments", "Change", "Conversion", "StatBlock", "convert", "read_statblocks"]
