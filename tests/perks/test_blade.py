import pytest

from tests.deeds import adept, attacked, bout, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import body, foe, swing


@pytest.mark.parametrize(("save", "left"), [(11, {"Dazed", "Off Balance"}), (12, set())])
def test_pommel_strike_is_a_dc_12_save(save, left):
    fight, ann, lout = bout(adept("Pommel Strike", "Falchion"))
    do(fight, "Falchion", 15, 1)
    do(fight, "Pommel Strike", save)
    assert (has(lout), paid(fight, ann)) == (left, (1, "Action", "Bonus Action"))


def test_pommel_strike_spoils_one_attack_and_dazes_for_one_turn():
    fight, ann, lout = bout(adept("Pommel Strike", "Falchion"))
    do(fight, "Falchion", 15, 1)
    do(fight, "Pommel Strike", 1)
    assert (attacked(fight, lout, 15, 2), has(lout)) == (0, {"Dazed"})
    turn_of(fight, ann)
    assert not has(lout)


@pytest.mark.parametrize(("weapon", "dice"), [("Falchion", [2]), ("Club", [15, 1])])
def test_pommel_strike_needs_a_hit_with_a_sword(weapon, dice):
    fight, *_ = bout(adept("Pommel Strike", "Falchion", "Club"))
    do(fight, weapon, *dice)
    assert not offers(fight, "Pommel Strike")


def test_pommel_strike_falls_on_the_foe_who_was_hit():
    fight, _, _, other = bout(adept("Pommel Strike", "Falchion"), foe(), foe())
    do(fight, "Falchion", 15, 1)
    refuses(fight, "Pommel Strike", "same foe", at=other)


@pytest.mark.parametrize(("weapon", "taken"), [("Falchion", 4 + 3 - 1), ("Club", 4 + 3 - 4)])
def test_half_swording_makes_a_sword_anti_armor(weapon, taken):
    fight, ann, _ = bout(adept("Half-Swording", "Falchion", "Club"), foe(dr=4))
    do(fight, "Half-Swording")
    assert paid(fight, ann) == (1,)
    assert (do(fight, weapon, 15, 4), lasts(fight, ann, "Half-Swording")) == (taken, 2)


@pytest.mark.parametrize(
    ("weapon", "conditions", "stamina"), [("Club", [], 5), ("Falchion", ["Dazed"], 5), ("Falchion", [], 0)]
)
def test_half_swording_needs_a_sword_a_clear_head_and_stamina(weapon, conditions, stamina):
    fight, ann, _ = bout(adept("Half-Swording", weapon))
    body(ann, *conditions, stamina=stamina)
    assert not offers(fight, "Half-Swording")


@pytest.mark.parametrize(("sword", "dice"), [("Longsword", [10]), ("Greatsword", [5, 5])])
def test_the_mordhau_ignores_half_the_dr(sword, dice):
    fight, ann, _ = bout(adept("The Mordhau", sword), foe(dr=11))
    assert do(fight, f"The Mordhau with {sword}", 15, *dice) == 10 + 3 - 6
    assert paid(fight, ann) == (2, "Action")


def test_the_mordhau_bludgeons():
    fight, *_ = bout(adept("The Mordhau", "Longsword"), foe(more="Damage Vulnerabilities bludgeoning"))
    assert do(fight, "The Mordhau with Longsword", 15, 2) == 10


def test_the_mordhau_needs_a_long_sword_and_a_whole_action():
    assert not offers(bout(adept("The Mordhau", "Arming Sword"))[0], "The Mordhau")
    fight, *_ = bout(adept(["The Mordhau", "Extra Attack"], "Longsword"))
    do(fight, "Longsword", 2)
    refuses(fight, "The Mordhau with Longsword", "no Action")


@pytest.mark.parametrize(("weapon", "bonus"), [("Rapier", 7), ("Greatsword", 7), ("Dagger", 5), ("Mace", 5)])
def test_blade_mastery(weapon, bonus):
    assert swing(adept("Blade Mastery", weapon)).to_hit == bonus
