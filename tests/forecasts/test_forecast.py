from fractions import Fraction

import pytest

import steelmud_kit as sm
from tests.kit import foe, maud, person

WOLVES = [sm.beast("Dire Wolf")] * 3


def test_one_seed_gives_one_result_on_any_number_of_workers():
    alone = sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=7)
    assert alone == sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=7, workers=2)
    assert alone.fates != sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=8).fates


def test_a_mirror_match_is_even():
    odds = sm.forecast(sm.ready_made(), sm.ready_made(), fights=3000, seed=1)
    assert odds.win == pytest.approx(0.5, abs=1.5 * odds.margin(0.5))


def test_a_duel_to_first_blood_matches_its_sum():
    # Either falls to one hit. Al hits 15 times in 20, Bo 8, and each goes first half the time.
    al, bo = Fraction(15, 20), Fraction(8, 20)
    first, second = al / (al + bo - al * bo), al * (1 - bo) / (al + bo - al * bo)
    odds = sm.forecast([foe(hp=1, ac=17)], [foe(hp=1, ac=10)], fights=6000, seed=1)
    assert odds.win == pytest.approx(float(first + second) / 2, abs=1.5 * odds.margin(odds.win))


def test_left_alone_the_dying_live_as_often_as_5e_has_it():
    smash = "Smash. Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: 99 bludgeoning damage."
    odds = sm.forecast([person()], [foe(hp=999, actions=smash)], fights=6000, seed=1)
    assert (odds.win, odds.down) == (0, 1)
    assert odds.death == pytest.approx(1 - 0.595125, abs=1.5 * odds.margin(0.4))
    assert odds.fates[0].maimed == pytest.approx(0.595125 * 5 / 20, abs=1.5 * odds.margin(0.15))


def test_each_fate_is_within_the_one_before():
    table = sm.forecast(sm.ready_made(), WOLVES * 2, fights=300, seed=1).table()
    assert list(table.index) == [one.name for one in sm.ready_made()]
    assert ((table.wounded > table.down) & (table.down > table.dead + table.maimed) & (table.dead > 0)).all()


def test_house_rules_change_the_odds():
    def win(rules):
        return sm.forecast([maud()], WOLVES, fights=400, seed=1, rules=rules).win

    assert win(sm.Rules(dents="never")) > win(sm.Rules()) + 0.1


def test_sides_that_cannot_hurt_each_other_are_unfinished():
    ghost = foe(more="Damage Immunities bludgeoning")
    assert sm.forecast([ghost], [ghost], fights=5).unfinished == 1


def test_it_says_what_it_did_not_use():
    assert sm.forecast([maud()], [foe(more="Leadership. It barks orders.")], fights=1).unused == ("Lout: Leadership",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"party": []}, "The party has nobody"),
        ({"foes": WOLVES * 200}, "600 fighters, and a side can have 100"),
        ({"foes": ["wolf"]}, "“wolf” is not a creature"),
        ({"fights": 0}, "number of fights"),
        ({"distance": -5}, "starting distance"),
        ({"leader": sm.beast("Adder")}, "one of those who fight"),
    ],
)
def test_bad_input(changes, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.forecast(**{"party": [maud()], "foes": WOLVES} | changes)
