"""What perks, monsters' traits and injuries do, as hooks on the rules' moments."""

from steelmud_kit.perks import injuries, knight, outrider, scholar, traits
from steelmud_kit.perks.catalogue import CORE_PATHS, PATHS, PERKS, add_injuries, add_perk, add_trait

__all__ = [
    "CORE_PATHS",
    "PATHS",
    "PERKS",
    "add_injuries",
    "add_perk",
    "add_trait",
    "injuries",
    "knight",
    "outrider",
    "scholar",
    "traits",
]
