"""Townsfolk for tests to script."""

from attrs import evolve

import steelmud_kit as sm
from tests.kit import person


def folk(name="Ann", hp=None, silver=100, toll=None, gear=(), **more):
    """With 14 HP, +2 Con and +0 in Int, Wis and Cha, unless told otherwise."""
    one = sm.career(person(*gear, name=name, **more)).with_purse(silver)
    one = (one.with_hp(hp) if hp else one).creature
    return one.rebuilt(toll=evolve(one.toll, **toll or {}))


def days(stay, count=1, *faces):
    """Pass days in which exactly these dice must be asked for."""
    dice = sm.Scripted(faces)
    after = stay.pass_days(count, dice=dice)
    assert not dice.answers, "some dice were never rolled"
    return after


def only(stay):
    [one] = stay.party
    return one


def purse(stay, who="Ann"):
    return stay.survivor(who).build.copper


def told(stay, topic):
    return [entry for entry in stay.journal if entry.topic == topic]


def claims(stay):
    return [(claim.faction, claim.kind, claim.amount) for day in stay.days for claim in day.claims]
