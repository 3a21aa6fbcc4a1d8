"""Creatures under optional rules."""

from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules.kept import Kept
from steelmud_kit.rules.optional_rules import conflict_among, playable, with_needs
from tests import deeds, kit


def on(*names):
    return sm.Rules().switch_on(*names)


def bout(rules, hero, *foes, allies=(), **more):
    """`tests.deeds.bout`, with everyone under these rules."""
    foes, allies = ([one.under(rules) for one in side] for side in (foes or [kit.foe()], allies))
    return deeds.bout(hero.under(rules), *foes, allies=allies, **more)


def master(survivor, *masteries):
    kept = tuple(Kept("Weapon Masteries", name, 1) for name in sorted(masteries))
    return survivor.rebuilt(toll=evolve(survivor.toll, kept=kept))


def random_rules(random):
    """Each rule that can be played has an even chance, unless it conflicts with one drawn before it."""
    names = set()
    for row in random.sample(rows := playable(), len(rows)):
        if random.random() < 0.5 and not conflict_among(names | with_needs(row.name)):
            names |= with_needs(row.name)
    return sm.Rules(optional=names)
