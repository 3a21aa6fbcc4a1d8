"""The HTML of each kind of value."""

from functools import lru_cache

from steelmud_kit.combat.odds import AttackOdds
from steelmud_kit.display.pages import fill
from steelmud_kit.rules.creature import Creature


@lru_cache(maxsize=256)
def card(creature: Creature) -> str:
    return fill("card", creature.rules, creature=creature)


def brief(creature: Creature, name: str = "") -> str:
    """A creature's figures on one line."""
    return fill("brief", creature.rules, creature=creature, name=name)


def attack_odds(odds: AttackOdds) -> str:
    return fill("attack_odds", odds=odds)
