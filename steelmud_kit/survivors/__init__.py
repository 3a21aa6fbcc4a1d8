"""Players' survivors: what one is built from, and the four who come ready made."""

from steelmud_kit.survivors.build import Survivor, survivor
from steelmud_kit.survivors.ready import ready_made

__all__ = ["Survivor", "ready_made", "survivor"]
