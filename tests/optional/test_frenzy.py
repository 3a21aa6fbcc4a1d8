"""Men-at-arms' Frenzy Die. Figures are those of `tests/deeds.py`."""

import pytest

import steelmud_kit as sm
from tests.kit import foe, hit, person
from tests.optional.switching import on
from tests.tracker.playing import answered

FRENZY = on("Frenzy Die")


def begun():
    fight = sm.fight([person("Mace", "Gambeson")], [foe()], distance=10, typed=[0, 1], rules=FRENZY)
    return answered(fight.begin(), 20, 1, 2)


def test_one_die_a_round_adds_to_the_hits_of_both_sides():
    fight = answered(begun().do("Mace"), 15, 1)
    fight = answered(fight.end_turn().do("Club"), 15, 1)
    assert (fight[1].hp, fight[0].hp) == (40 - (1 + 3 + 2), 14 - (1 + 2 + 2 - 1))
    assert str(fight.end_turn().prompt) == "Ann: Frenzy Die (1d6)"
    fight = answered(answered(fight.end_turn(), 6).do("Mace"), 20, 2)
    assert fight[1].hp == 34 - (2 + 3 + 6)  # a critical hit does not double it


def test_the_gm_can_set_it():
    fight = begun().set("Ann", frenzy=5)
    assert answered(fight.do("Mace"), 15, 1)[1].hp == 40 - 9
    assert fight.undo().gauges("Ann")[0].value == 2


def test_exact_odds_count_each_of_its_faces():
    plain, frenzied = (sm.attack_odds(person("Mace"), "Mace", foe(), rules=rules) for rules in (None, FRENZY))
    assert frenzied.mean_damage == pytest.approx(plain.mean_damage + 0.8 * 3.5)


def test_a_blow_outside_a_fight_has_none():
    assert hit(person("Mace", rules=FRENZY), foe(), 15, 1).taken == 4
