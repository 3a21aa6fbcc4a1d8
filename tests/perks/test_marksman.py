import pytest

from tests.deeds import adept, attacked, bout, do, has, knight, lasts, offers, paid, turn_of
from tests.kit import foe, swing


def test_aimed_shot_adds_two_to_one_shot():
    fight, ann, _ = bout(adept(["Aimed Shot", "Extra Attack"], "Shortbow"), feet=60)
    do(fight, "Aimed Shot")
    assert paid(fight, ann) == (0, "Bonus Action")
    assert [do(fight, "Shortbow", 5, 1), do(fight, "Shortbow", 6)] == [2, 0]


def test_aimed_shot_does_not_go_with_moving():
    fight, ann, _ = bout(adept("Aimed Shot", "Shortbow"), feet=60)
    do(fight, "Advance", feet=5)
    assert not offers(fight, "Aimed Shot")
    attacked(fight, ann, using="Aimed Shot")
    do(fight, "Advance", feet=5)
    assert do(fight, "Shortbow", 6) == 0


def test_aimed_shot_adds_nothing_in_melee():
    fight, *_ = bout(adept("Aimed Shot", "Shortbow", "Club"))
    do(fight, "Aimed Shot")
    assert do(fight, "Club", 4) == 0


def test_rapid_crank_lets_a_heavy_crossbow_shoot_every_round():
    fight, ann, _ = bout(adept("Rapid Crank", "Heavy Crossbow"), feet=60)
    assert not offers(fight, "Rapid Crank")
    do(fight, "Heavy Crossbow", 2)
    do(fight, "Rapid Crank")
    assert paid(fight, ann) == (1, "Action", "Bonus Action")
    assert attacked(fight, ann, 15, 5, using="Heavy Crossbow") == 6


def test_rapid_crank_is_not_for_a_light_crossbow():
    fight, *_ = bout(adept("Rapid Crank", "Light Crossbow"), feet=60)
    do(fight, "Light Crossbow", 2)
    assert not offers(fight, "Rapid Crank")


@pytest.mark.parametrize(("dice", "taken", "speed"), [((15, 3, 10), 4, 0), ((15, 3, 11), 4, 30), ((2,), 0, 30)])
def test_pinning_shot(dice, taken, speed):
    fight, ann, lout = bout(adept("Pinning Shot", "Shortbow"), feet=60)
    assert (do(fight, "Pinning Shot with Shortbow", *dice), paid(fight, ann)) == (taken, (1, "Action"))
    assert [turn_of(fight, lout) or fight.movement for _ in range(2)] == [speed, 30]


@pytest.mark.parametrize(
    ("perks", "feet", "dice", "taken"),
    [("Point-Blank", 5, (15, 1), 2), ([], 5, (15, 2), 0), ("Point-Blank", 90, (15, 2), 0)],
)
def test_point_blank_forgives_an_enemy_at_hand_and_not_long_range(perks, feet, dice, taken):
    assert do(bout(adept(perks, "Shortbow"), feet=feet)[0], "Shortbow", *dice) == taken


@pytest.mark.parametrize(
    ("weapon", "taken", "dents"), [("Shortbow", 5 + 1 - (12 - 6 - 5), 1), ("Heavy Crossbow", 2, 2)]
)
def test_through_the_visor(weapon, taken, dents):
    fight, ann, enemy = bout(adept("Through the Visor", weapon), knight(), feet=60)
    assert (do(fight, weapon, 15, True, 5), enemy.dents, paid(fight, ann)) == (taken, dents, (2, "Action"))
    assert lasts(fight, enemy, "Dazed") == 1


@pytest.mark.parametrize(("weapon", "dice"), [("Shortbow", (15, False, 4)), ("Sling", (15, 4))])
def test_through_the_visor_is_a_choice_for_bows_and_crossbows(weapon, dice):
    fight, _, lout = bout(adept("Through the Visor", weapon), foe(dr=12), feet=30)
    assert (do(fight, weapon, *dice), has(lout)) == (1, set())


@pytest.mark.parametrize(("name", "bonus"), [("Longbow", 1 + 4), ("Handaxe (thrown)", 3 + 4), ("Handaxe", 3 + 2)])
def test_marksman_mastery(name, bonus):
    assert swing(adept("Marksman Mastery", "Longbow", "Handaxe"), name).to_hit == bonus
