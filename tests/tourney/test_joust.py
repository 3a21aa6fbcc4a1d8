"""In each script: the first lance and its damage, the second lance and its damage, then each rider's checks."""

import pytest

import steelmud_kit as sm
from steelmud_kit.display import herald
from tests.kit import hob, maud, person

GLANCE = [15, 1, 15, 1, 20, 20]


def ride(match, dice, stances=("Aggressive", "Aggressive")):
    script = sm.Scripted(dice)
    ridden = match.ride(*stances, dice=script)
    assert not script.answers
    return ridden


def start(**options):
    return sm.joust(maud(), hob(), **options)


@pytest.mark.parametrize(
    ("stances", "need"),
    [
        (("Aggressive", "Braced"), 5),
        (("Eyes Fixed", "Defensive"), 10),
        (("High in Saddle", "Defensive"), 10),
        (("Defensive", "Aggressive"), 10),
        (("Braced", "High in Saddle"), 15),
    ],
)
def test_stances_move_the_attack_and_the_ac(stances, need):
    assert ride(start(), [need, 1, 1, 20], stances).lances == (1, 0)
    assert ride(start(), [need - 1, 1], stances).lances == (0, 0)


@pytest.mark.parametrize(("stance", "need"), [("Aggressive", 6), ("High in Saddle", 11), ("Braced", 2)])
def test_the_brace_check_is_against_the_damage_taken(stance, need):
    die = 11  # + 3 Str − 5 DR is 9, and Hob's Brace is +3
    assert ride(start(), [15, die, 1, need], ("Aggressive", stance)).result is None
    if stance != "Braced":
        assert ride(start(), [15, die, 1, need - 1], ("Aggressive", stance)).result == "first"


def test_the_house_rule_braces_against_the_full_blow():
    rules = sm.Rules(brace_against="full blow")
    assert ride(start(rules=rules), [15, 11, 1, 11]).result is None
    assert ride(start(rules=rules), [15, 11, 1, 10]).result == "first"


def test_both_blows_land_and_both_riders_can_fall():
    match = ride(sm.joust(hob(), hob()), [15, 12, 15, 12, 1, 1])
    assert (match.result, [rider.hp for rider in match.riders]) == ("draw", [10, 10])
    assert [rider.name for rider in match.riders] == ["Hob 1", "Hob 2"]


def test_a_failed_trauma_check_unhorses_with_no_brace():
    assert ride(start(), [15, 12, 1, 10]).passes[0].lances[0].unhorsed_by == "Trauma Check"


def test_zero_hp_yields_with_an_injury_and_no_death_saves():
    beaten = ride(start(), [20, 12, 12, 1, 6]).riders[1]
    assert (beaten.state, beaten.creature.injuries) == ("yielded", ("Shattered Bone",))


def test_dents_last_the_match_and_three_lances_win():
    match = start()
    for _ in range(3):
        match = ride(match, [15, 5, 1, 20])
    assert [one.lances[0].damage for one in match.passes] == [3, 4, 5]
    assert herald.verdict(match) == "Ser Maud wins on lances, 3 to 0."
    with pytest.raises(sm.SteelMudError, match="is over"):
        match.ride("Braced", "Braced")


def test_level_riders_ride_on():
    match = ride(ride(ride(start(), GLANCE), GLANCE), GLANCE)
    assert (match.lances, match.result) == ((3, 3), None)
    assert ride(match, [1, 15, 1, 20]).result == "second"


def test_a_fall_outranks_a_third_lance():
    match = ride(ride(start(), [1, 15, 1, 20]), [1, 15, 1, 20])
    assert ride(match, [15, 11, 15, 1, 1, 20]).result == "first"


@pytest.mark.parametrize(
    ("face", "injuries"),
    [
        (1, ("Lost Left Eye",)),
        (2, ("Lost Right Eye",)),
        (3, ("Horrible Scar",)),
        (4, ("Horrible Scar",)),
        (5, ("Minor Scar",)),
        (10, ("Minor Scar",)),
        (11, ()),
    ],
)
def test_eyes_fixed(face, injuries):
    assert ride(start(), [15, 1, 1, 20, face], ("Aggressive", "Eyes Fixed")).riders[1].creature.injuries == injuries


def test_an_eye_is_lost_only_once():
    one_eyed = sm.joust(maud(), hob(injuries=["Lost Left Eye"]))
    assert ride(one_eyed, [15, 1, 1, 20, 1], ("Aggressive", "Eyes Fixed")).passes[0].lances[0].injuries == ()


def test_the_tilts_shield_replaces_the_riders_own():
    for gear in ([], ["Buckler"], ["Tower Shield"]):
        assert (
            ride(sm.joust(maud(), person(*gear)), [1, 1], ("Braced", "Braced")).passes[0].notes[0].sum.endswith("AC 13")
        )


def test_riding_leaves_the_old_joust_as_it_was_and_a_seed_repeats():
    match = start(seed=4)
    assert match.ride("Eyes Fixed", "Aggressive") == match.ride("Eyes Fixed", "Aggressive")
    assert [(rider.hp, rider.dents) for rider in match.riders] == [(19, 0), (19, 0)]


def test_the_herald():
    match = ride(start(), [15, 11, 1, 1, 5], ("Aggressive", "Eyes Fixed"))
    assert herald.told(match.passes[0], ("Maud", "Hob")) == [
        "Maud breaks a lance for 9 damage and a Dent. Hob fails the Brace Check and is unhorsed. Injury: Minor Scar.",
        "Hob misses.",
    ]
