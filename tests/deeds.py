"""Plays a fight as a GM does: by choosing deeds from the menu, with scripted dice.

A survivor here has +3 Str, +1 Dex, +2 Con, 14 HP, 5 Stamina and AC 11, so a save against their Strength is DC 13.
A foe has +0 at everything, 40 HP, AC 10, and a club at +4 for 1d6 + 2.
"""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat.deeds import Doing, perform
from steelmud_kit.combat.menu import deeds_of
from tests.kit import PLATE, arena, foe, person, rolling

SLING = "Sling. Ranged Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 4 (1d4 + 2) bludgeoning damage."
BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."


def adept(perks, *gear, **more):
    """A survivor with one perk, or a list of them, and none of those that open their tiers."""
    return person(*gear, **more).rebuilt(perks=(perks,) if isinstance(perks, str) else tuple(perks))


def knight(*gear):
    """AC 9, DR 12 and 14 HP."""
    return person(*PLATE, *gear, name="Sir Bo")


def bout(hero, *foes, allies=(), feet=5):
    """The fight, and then its fighters in their order. From 5 feet, the party is engaged with the first foe.

    A far-off onlooker acts last, so that the end of a foe's turn can be told from the start of the hero's.
    """
    fight = arena([hero, *allies], [*(foes or [foe()]), foe(name="Onlooker")], feet, engaged=feet == 5)
    fight.fighters[-1].at = 999
    return fight, *fight.fighters[:-1]


def menu(fight, by=None):
    return {deed.name: deed for deed in deeds_of(fight, by or fight.actor)}


def offers(fight, start, by=None):
    return any(name.startswith(start) for name in menu(fight, by))


def do(fight, name, *dice, at=None, by=None, feet=0):
    """Do a deed with exactly these dice, by default at the first enemy. Returns the HP that its target lost."""
    doer = by or fight.actor
    deed = menu(fight, doer)[name]
    if at is None:
        enemy = next(one for one in fight.fighters if one.side != doer.side)
        at = [] if deed.aim == "nobody" else doer if deed.aim == "friend" else enemy
    targets = tuple(at) if isinstance(at, list) else (at,)
    watched = targets[0] if targets else doer
    before = watched.hp
    with rolling(*dice, on=fight):
        perform(Doing(deed, fight, doer, targets, feet))
    return before - watched.hp


def refuses(fight, name, cause, **how):
    """Assert that a deed is refused with nothing rolled, walked or spent."""

    def state():
        return [one.copy() for one in fight.fighters], fight.action, fight.bonus_action, fight.movement

    before = state()
    with pytest.raises(sm.SteelMudError, match=cause):
        do(fight, name, **how)
    assert state() == before


def paid(fight, fighter):
    """The Stamina that someone is short of, and then each kind of time that they have used."""
    acting = fighter is fight.actor
    left = {"Action": fight.action or not acting, "Bonus Action": fight.bonus_action or not acting}
    used = (time for time, has in (left | {"Reaction": fighter.reaction}).items() if not has)
    return fighter.creature.max_stamina - fighter.stamina, *used


def turn_of(fight, fighter, *dice):
    with rolling(*dice, on=fight):
        fight.next_turn()
        while fight.actor is not fighter:
            fight.next_turn()


def attacked(fight, by, *dice, using="Club", at=None):
    """Pass the turn to someone, who attacks."""
    turn_of(fight, by)
    return do(fight, using, *dice, at=at)


def lasts(fight, fighter, condition):
    """How many more turns begin while a condition holds, up to 50.

    In a bout of one against one, 1 is through the foe's next turn, 2 until the hero's, and 3 through the hero's.
    """
    assert condition in fighter.status.names
    with rolling(on=fight):
        return next((n for n in range(50) if fight.next_turn() or condition not in fighter.status.names), 50)


def has(fighter):
    return set(fighter.status.names)
