"""The Chirurgeon's tending and the Smith's repairs: each fires when the manual says, and not otherwise."""

import pytest

import steelmud_kit as sm
from tests.kit import person

CHIRURGEON = ["Field Dressings", "Expert Suturing"]
SMITH = ["Basic Maintenance", "Rivet Master"]
TIERS = {"Triage Care": 1, "Rapid Recovery": 2, "Master Maester": 3}
TIERS |= {"Field Craft": 1, "Precision Craft": 2, "Master Craft": 3}


def having(perk, openers):
    return person(perks=[*openers[: TIERS[perk] - 1], perk])


def healed(rest, healer, *faces):
    patient, dice = sm.career(person()).with_hp(1).creature, sm.Scripted(faces)
    after = rest([patient, healer], dice=dice).party[0]
    assert not dice.answers
    return after.hp - 1


def paid(piece, *party):
    owner = sm.career(person(piece)).with_purse(100).with_wear(piece, 1)
    return 1000 - owner.repair(piece, party).build.copper


@pytest.mark.parametrize(
    ("perk", "rest", "faces"),
    [
        ("Triage Care", sm.short_rest, [5]),
        ("Rapid Recovery", sm.long_rest, [5, 2]),
        ("Master Maester", sm.long_rest, [5, 2, 4]),
    ],
)
def test_tending_heals_in_its_own_rest(perk, rest, faces):
    assert healed(rest, having(perk, CHIRURGEON), *faces) == sum(faces)


@pytest.mark.parametrize(
    ("perk", "rest"),
    [("Triage Care", sm.long_rest), ("Rapid Recovery", sm.short_rest), ("Master Maester", sm.short_rest)],
)
def test_tending_does_nothing_in_the_other_rest(perk, rest):
    assert healed(rest, having(perk, CHIRURGEON)) == 0


def test_master_maester_replaces_rapid_recovery():
    assert healed(sm.long_rest, person(perks=list(TIERS)[:3]), 1, 1, 1) == 3


@pytest.mark.parametrize(
    ("perk", "piece", "copper"),
    [
        ("Field Craft", "Gambeson", 5),
        ("Precision Craft", "Mail Hauberk", 25),
        ("Master Craft", "Plate Breastplate", 125),
    ],
)
def test_a_smith_halves_a_repair_of_their_tier(perk, piece, copper):
    assert paid(piece, having(perk, SMITH)) == copper


@pytest.mark.parametrize(
    ("perk", "piece", "copper"),
    [
        ("Field Craft", "Mail Hauberk", 50),
        ("Precision Craft", "Plate Breastplate", 250),
        ("Master Craft", "Gambeson", 10),
    ],
)
def test_a_smith_saves_nothing_on_another_tier(perk, piece, copper):
    assert paid(piece, having(perk, SMITH)) == copper


def test_a_dead_smith_mends_nothing():
    assert paid("Gambeson", sm.career(having("Field Craft", SMITH)).with_death().creature) == 10


def test_a_smith_mends_their_own_and_half_a_copper_rounds_up():
    smith = sm.career(person("Padded Cap", perks=["Field Craft"])).with_purse(1).with_wear("Padded Cap", 1)
    assert smith.repair("Padded Cap").build.copper == 7
