import pytest

from tests.deeds import adept, attacked, bout, do, has, knight, lasts, paid, refuses, turn_of
from tests.kit import foe, person

CLEVER = (10, 12, 14, 16, 10, 10)  # DC 13, and +5 to hit with a vial


@pytest.mark.parametrize(("save", "blinded"), [(12, True), (13, False)])
def test_flash_powder_blinds_through_the_next_turn(save, blinded):
    fight, ann, lout = bout(adept("Flash Powder", abilities=CLEVER), feet=10)
    do(fight, "Flash Powder", save)
    assert (paid(fight, ann), fight.movement) == ((1, "Action"), 30)
    assert lasts(fight, lout, "Blinded") == 1 if blinded else not has(lout)


def test_flash_powder_carries_ten_feet():
    refuses(bout(adept("Flash Powder"), feet=45)[0], "Flash Powder", "too far")


@pytest.mark.parametrize(("dice", "taken"), [((3, 3), [2, 5]), ((1, 1), [0, 3])])
def test_numbing_draught_ignores_three_points_and_no_more(dice, taken):
    fight, ann, lout = bout(adept("Numbing Draught"))
    do(fight, "Numbing Draught")
    assert paid(fight, ann) == (1, "Bonus Action")
    assert [attacked(fight, lout, 15, die) for die in dice] == taken


def test_numbing_draught_is_spread_over_small_wounds():
    fight, _, ally, lout = bout(adept("Numbing Draught"), allies=[knight()])
    do(fight, "Numbing Draught", at=ally)
    assert [attacked(fight, lout, 15, 1, at=ally) for _ in range(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize(("dice", "taken", "dents"), [((4, 3), 3, 2), ((3,), 0, 0)])
def test_corrosive_vial_passes_dr_and_leaves_two_dents(dice, taken, dents):
    fight, ann, enemy = bout(adept("Corrosive Vial", abilities=CLEVER), knight(), feet=20)
    assert (do(fight, "Corrosive Vial", *dice), enemy.dents, paid(fight, ann)) == (taken, dents, (1, "Action"))


def test_corrosive_vial_is_a_ranged_attack_that_cannot_dent_hide():
    fight, _, beast = bout(adept(["Corrosive Vial", "Marksman Mastery"]), foe(kind="Large beast", dr=4), feet=20)
    assert (do(fight, "Corrosive Vial", 5, 3), beast.dents) == (3, 0)


def test_toxicologist_poisons_one_bodkin_hit_a_turn():
    fight, ann, _ = bout(adept(["Toxicologist", "Extra Attack"], "Rapier", "Club"), foe(dr=20))
    assert [do(fight, "Rapier", 15, 1, 4), do(fight, "Rapier", 15, 1)] == [1 + 4, 1]
    turn_of(fight, ann)
    assert [do(fight, "Club", 15, 1), do(fight, "Rapier", 15, 1, 2)] == [1, 1 + 2]


def test_dragons_breath_passes_dr_and_a_save_halves_it():
    fight, ann, *louts = bout(adept("Dragon's Breath", abilities=CLEVER), foe(dr=12), foe(dr=12), feet=15)
    do(fight, "Dragon's Breath", 12, 4, 5, 13, at=louts)
    assert ([one.hp for one in louts], paid(fight, ann)) == ([31, 36], (2, "Action"))


def test_dragons_breath_reaches_fifteen_feet_and_not_its_maker():
    fight, ann, _ = bout(adept("Dragon's Breath"), person(), feet=20)
    refuses(fight, "Dragon's Breath", "too far")
    refuses(fight, "Dragon's Breath", "its maker", at=ann)
