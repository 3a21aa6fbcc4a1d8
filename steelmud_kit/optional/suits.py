"""The other books have suits of armour, and Steel & Mud has pieces. The Torso piece stands for the suit."""

from functools import lru_cache
from typing import TypeGuard

from steelmud_kit.rules.carried import item_of
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import Armour, Item, Shield
from steelmud_kit.rules.tables import figures_in

SUIT_FIGURES = figures_in("optional_gear_figures")


def is_suit(item: Item) -> TypeGuard[Armour]:
    return isinstance(item, Armour) and item.slot == "Torso"


@lru_cache(maxsize=1024)
def suit_of(creature: Creature) -> tuple[str, Armour] | None:
    return next(((name, item) for name in creature.gear if is_suit(item := item_of(creature, name))), None)


def shield_of(creature: Creature) -> str:
    """Its name in the gear. A foe's may be only a figure."""
    return next((name for name in creature.gear if isinstance(item_of(creature, name), Shield)), "Shield")
