"""What perks, monsters' traits and injuries do, as hooks on the rules' moments."""

from importlib import import_module
from pkgutil import iter_modules

from steelmud_kit.perks.catalogue import CORE_PATHS, PATHS, PERKS, add_injuries, add_perk, add_trait

# Importing a module files its behaviours.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["CORE_PATHS", "PATHS", "PERKS", "add_injuries", "add_perk", "add_trait"]
