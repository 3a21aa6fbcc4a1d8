import pytest

import steelmud_kit as sm
from steelmud_kit.combat.field import gap
from tests.deeds import attacked, bout, do, has, offers, refuses, turn_of
from tests.kit import LIGHT, body, person


def astride(*gear, **more):
    fight, ann, lout = bout(person(*gear, **more))
    turn_of(fight, body(ann, mounted=True))
    return fight, ann, lout


def test_mounting_takes_half_the_turns_movement_and_lends_the_horses_speed():
    fight, ann, _ = bout(person("Warhorse"), feet=90)
    do(fight, "Mount")
    assert (ann.mounted, fight.movement, fight.action) == (True, 30, True)
    assert turn_of(fight, ann) or fight.movement == 60
    do(fight, "Dismount")
    assert (ann.mounted, fight.movement) == (False, 15)


def test_mounting_needs_a_horse_and_a_footing():
    assert not offers(bout(person())[0], "Mount")
    fight, ann, _ = bout(person("Mule"))
    body(ann, "Prone")
    refuses(fight, "Mount", "upright")


@pytest.mark.parametrize(
    ("mount", "skills", "need"),
    [("Mule", [], 4), ("Riding Horse", [], 3), ("Warhorse", [], 2), ("Mule", ["Animal Handling"], 2)],
)
@pytest.mark.parametrize(("short", "left"), [(0, set()), (1, {"Prone"})])
def test_a_hit_calls_for_a_brace_check_against_its_damage(mount, skills, need, short, left):
    fight, ann, lout = astride(mount, skills=skills)
    assert attacked(fight, lout, 15, 4, need - short) == 6
    assert (ann.mounted, has(ann)) == (not short, left)


@pytest.mark.parametrize(("rule", "seated"), [("damage taken", True), ("full blow", False)])
def test_the_house_rule_holds_in_a_fight(rule, seated):
    fight, ann, lout = astride("Riding Horse", *LIGHT, rules=sm.Rules(brace_against=rule))
    attacked(fight, lout, 15, 6, 1)
    assert ann.mounted == seated


@pytest.mark.parametrize(("dice", "seated"), [((2,), True), ((15, 6, 1), False)])
def test_no_brace_check_follows_a_miss_or_a_failed_trauma_check(dice, seated):
    fight, ann, lout = astride("Warhorse")
    attacked(fight, lout, *dice)
    assert ann.mounted == seated


def test_a_rider_unhorsed_in_leaving_goes_no_further():
    fight, ann, lout = astride("Warhorse")
    do(fight, "Back away", True, 15, 4, 1, feet=20)
    assert (ann.mounted, gap(ann, lout), fight.movement) == (False, 5, 0)
