"""The moment at which someone weighs up a piece of smith's work."""

from attrs import define

from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import Item
from steelmud_kit.rules.hooks import Moment


@define
class Commission:
    item: Item
    tier: int
    craft: str = ""  # what lets this creature make it; blank if nothing does
    improvements: tuple[str, ...] = ()  # of which they may add one
    legendary_on: int = 0  # the face of the crafting roll; 0 for none


COMMISSIONED: Moment[Commission] = Moment("arms or armour are to be made")


def commission(smith: Creature, item: Item, tier: int) -> Commission:
    asked = Commission(item, tier)
    for hook in () if smith.toll.dead else smith.hooks.get(COMMISSIONED, ()):
        hook(asked)
    return asked
