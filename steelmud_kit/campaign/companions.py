"""The campaign's companions. Each is one of its creatures, and names its keeper."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from steelmud_kit.bestiary.companions import Companion, companion_of, kept_by, rested, unrested
from steelmud_kit.campaign.keeper import Edit
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.keeping import raising_of

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign

__all__ = ["companions_of", "every_companion", "follow_keepers", "rest_all", "rested"]


def every_companion(campaign: Campaign) -> dict[str, Creature]:
    return {one.id: one for one in campaign.roster if isinstance(one.build, Companion)}


def companions_of(campaign: Campaign) -> dict[str, Creature]:
    """By id, living or dead. A retired keeper's are off the lists with them."""
    every = every_companion(campaign)
    keepers = campaign.survivors() if every else {}
    return {key: one for key, one in every.items() if companion_of(one).keeper in keepers}


def rest_all(campaign: Campaign, keepers_at_rest: Collection[str], tending: Collection[str] = ()) -> None:
    """A day passes for every companion. Those whose keepers' ids are given spend it healing, twice over if tended."""
    with campaign.edit("the companions' day"):
        for one in companions_of(campaign).values():
            keeper = companion_of(one).keeper
            after = rested(one) if keeper in keepers_at_rest else unrested(one)
            if keeper in tending and not companion_of(one).toll.bled:
                after = rested(after)
            if after != one:
                campaign.replace(one, after)


def follow_keepers(campaign: Campaign, edit: Edit) -> None:
    """As part of a change, bring companions' figures into line with their keepers' perks."""
    if any(_bears_on_stock(seen.value, new) for seen, new in edit.replaced):
        keepers = campaign.every_survivor()
        for one in every_companion(campaign).values():
            if (keeper := keepers.get(companion_of(one).keeper)) and (after := kept_by(one, keeper)) != one:
                campaign.replace(one, after)


def _bears_on_stock(old: object, new: object) -> bool:
    before, after = (raising_of(one).amount if isinstance(one, Creature) else 0 for one in (old, new))
    return before != after or (isinstance(new, Creature) and isinstance(new.build, Companion))
