"""Nonlethal damage, Wisdom initiative and difficult ground. Figures are those of `tests/deeds.py`."""

import pytest

import steelmud_kit as sm
from steelmud_kit.rules.gauges import gauges_of
from tests.deeds import do, offers, turn_of
from tests.kit import body, foe, person
from tests.optional.switching import bout, on
from tests.tracker.playing import answered, option, staged

NONLETHAL, GROUND = on("Nonlethal Damage"), on("Difficult Ground")


def test_initiative_adds_wisdom_and_not_dexterity():
    sage = person(abilities=(10, 18, 10, 10, 14, 10))
    for rules, total in [(None, 14), (on("Wisdom Initiative"), 12)]:
        fight = answered(sm.fight([sage], [foe()], typed=[0, 1], rules=rules).begin(), 10, 3)
        assert fight[0].initiative == total
    assert "+ 2 Wis" in fight.join(sage.rebuilt(id="twin", name="Bea")).log[-2].sum


@pytest.mark.parametrize(
    ("deed", "dice", "state"),
    [("Unarmed Strike", [15], "stable"), ("Subdue with Club", [15, 2], "stable"), ("Club", [15, 2], "dead")],
)
def test_nonlethal_damage_knocks_out_where_other_damage_kills(deed, dice, state):
    fight, _, lout = bout(NONLETHAL, person("Club"), foe(hp=3))
    do(fight, deed, *dice)
    assert (lout.state, "Unconscious" in lout.status.names) == (state, state == "stable")


def test_a_sword_cannot_subdue():
    assert not offers(bout(NONLETHAL, person("Longsword"))[0], "Subdue")


def test_it_never_kills_one_who_is_down():
    fight, _, lout = bout(NONLETHAL, person(), foe(hp=3))
    do(fight, "Unarmed Strike", 15)
    fight.action = True
    do(fight, "Unarmed Strike", 15, 15)
    assert (lout.state, lout.saves_failed) == ("stable", 0)


def test_a_turn_with_no_attack_turns_a_d4_of_it_into_fatigue():
    fight, ann, lout = bout(NONLETHAL, person())
    do(fight, "Unarmed Strike", 15)
    turn_of(fight, lout)
    do(fight, "Club", 2)
    turn_of(fight, lout)
    assert (lout.hp, gauges_of(fight, lout)[0].value) == (36, 4)
    turn_of(fight, ann, True, 3)
    assert (lout.hp, lout.stamina, gauges_of(fight, lout)[0].value) == (39, 2, 1)
    turn_of(fight, lout)
    turn_of(fight, ann, True, 4)
    assert lout.hp == 40


def test_whoever_was_only_knocked_out_wakes_with_no_injury():
    fight = staged([person()], [person(name="Bo")], rules=NONLETHAL).set("Ann", hp=2).end_turn()
    fight = answered(fight.do("Unarmed Strike", "Ann"), 15)
    assert fight["Ann"].state == "stable"
    assert answered(fight.end(), 1)["Ann"].creature.injuries == ()
    assert answered(fight.damage("Ann", 1).heal("Ann", 1), 20)["Ann"].creature.injuries == ("Flesh Wound",)


def mired(**more):
    fight, ann, lout = bout(GROUND, person("Mace"), **more)
    turn_of(fight, body(ann, "Mired"))
    return fight, ann, lout


def test_difficult_ground_halves_speed_and_more_than_five_feet_draws_a_free_attack():
    fight, ann, lout = mired()
    assert fight.movement == 15
    do(fight, "Disengage")
    do(fight, "Back away", True, 15, 3, feet=10)
    assert (ann.hp, lout.reaction) == (9, True)


def test_five_feet_draws_none_but_a_second_step_does():
    fight, _, _ = mired()
    do(fight, "Disengage")
    do(fight, "Back away", feet=5)
    do(fight, "Advance", True, 2)


def test_it_takes_the_place_of_an_opportunity_attack_and_comes_once_a_turn():
    fight, _, lout = mired()
    fight.movement = 30
    do(fight, "Back away", True, 2, feet=10)
    do(fight, "Advance")
    assert lout.reaction


def test_firm_ground_draws_none():
    fight, ann, _ = bout(GROUND, person("Mace"), feet=20)
    do(fight, "Advance")
    assert ann.contacts


def test_the_menu_warns_of_it_and_still_gives_the_attacks_chance():
    fight = staged([person("Mace")], [foe()], 20, rules=GROUND, condition="Mired")
    assert (option(fight, "Mace").provokes, option(fight, "Mace").chance) == (True, 0.8)


def test_with_the_rule_off_nobody_can_be_mired():
    fight = sm.fight([person()], [foe()], condition="Mired")
    assert not fight[0].effects
    with pytest.raises(sm.SteelMudError, match="Difficult Ground, which is off"):
        fight.add_condition(0, "Mired")
    with pytest.raises(sm.SteelMudError, match="side can start in"):
        sm.fight([person()], [foe()], condition="Pinned")
