from collections import Counter

import numpy as np
import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules.riding import BRACE, horsemanship
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.games import best_mixes
from tests.deeds import adept
from tests.kit import foe, hob, maud, person
from tests.tourney import by_icepool


@pytest.mark.parametrize(
    ("stances", "brace", "figures"),
    [
        (("Aggressive", "Braced"), "damage taken", (0.80173, 0.19475, 0.00352, 0.55111)),
        (("Aggressive", "Braced"), "full blow", (0.64489, 0.30902, 0.04609, 0.71229)),
        (("Defensive", "Eyes Fixed"), "damage taken", (0.30306, 0.69547, 0.00147, 0.29680)),
    ],
)
def test_the_reference_figures(stances, brace, figures):
    odds = sm.tilt_odds(maud(), hob(), stances=stances, rules=sm.Rules(brace_against=brace))
    assert (odds.first, odds.second, odds.draw, odds.unhorsing) == pytest.approx(figures, abs=5e-6)


@pytest.mark.parametrize(("eyes_fixed", "score"), [(True, 0.65608), (False, 0.72833)])
def test_the_reference_figures_for_best_play(eyes_fixed, score):
    odds = sm.tilt_odds(maud(), hob(), eyes_fixed=eyes_fixed)
    assert odds.first + odds.draw / 2 == pytest.approx(score, abs=5e-6)


def test_the_reference_riders():
    for rider, figures in zip(sm.joust(maud(), hob()).riders, [(19, 12, 12, 6), (19, 15, 5, 3)], strict=True):
        one = rider.creature
        brace = one.aptitudes[BRACE][0] + horsemanship(one).amount
        assert (rider.hp, one.ac + tilt.shield_change(one), rider.dr, brace) == figures


@pytest.mark.parametrize(
    ("rider", "figures", "stances", "brace"),
    [
        (hob(), by_icepool.HOB, ("High in Saddle", "Aggressive"), "damage taken"),
        (maud(), by_icepool.MAUD, ("Braced", "Defensive"), "full blow"),
    ],
)
def test_icepool_agrees(rider, figures, stances, brace):
    odds = sm.tilt_odds(rider, hob(), stances=stances, rules=sm.Rules(brace_against=brace))
    theirs = by_icepool.odds(figures, by_icepool.HOB, stances, brace == "full blow")
    assert (odds.first, odds.second, odds.draw, odds.unhorsing) == pytest.approx(theirs, abs=1e-12)


def test_the_game_solver_on_games_with_known_answers():
    rock_paper_scissors = [[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]]
    saddle = [[0.6, 0.7, 0.9], [0.2, 0.9, 0.1], [0.5, 0.0, 1.0]]
    first, second = best_mixes(np.array([rock_paper_scissors, saddle]))
    assert first == pytest.approx(np.array([[1 / 3] * 3, [1, 0, 0]]))
    assert second == pytest.approx(np.array([[1 / 3] * 3, [1, 0, 0]]))


def stubborn():
    return person("Gambeson", perks=["Armor Mastery", "Stalwart", "Indomitable"], injuries=["Rattled Nerves"])


@pytest.mark.parametrize(
    ("riders", "stances", "ridden"),
    [
        ((stubborn(), hob()), ("High in Saddle", "Aggressive"), []),
        ((maud(), foe(hp=14, ac=12, dr=6)), ("Defensive", "Eyes Fixed"), []),
        ((maud(), maud()), ("Aggressive", "Aggressive"), [[15, 1, 15, 1, 20, 20]] * 3),
        ((sm.foe("Bandit Chief"), adept("Unflinching", "Mail Hauberk")), ("Braced", "High in Saddle"), []),
        ((sm.career(hob()).with_hp(6).with_stamina(0).creature, person()), ("Defensive", "Aggressive"), []),
    ],
)
def test_the_runner_agrees_with_the_odds(riders, stances, ridden):
    start = sm.joust(*riders)
    for dice in ridden:
        start = start.ride(*stances, dice=sm.Scripted(dice))
    results, jousts = Counter(), 2500
    for seed in range(jousts):
        match = evolve(start, seed=seed)
        while not match.result:
            match = match.ride(*stances)
        results[match.result] += 1 / jousts
        results["fall"] += (not all(rider.mounted for rider in match.riders)) / jousts
    odds = sm.joust_odds(start, stances=stances)
    assert odds.first + odds.second + odds.draw == pytest.approx(1)
    assert [results[end] for end in ("first", "draw", "fall")] == pytest.approx(
        [odds.first, odds.draw, odds.unhorsing], abs=0.03
    )


def test_riders_whom_no_lance_can_hurt():
    wraith = foe(more="Damage Immunities piercing")
    odds = sm.tilt_odds(wraith, wraith, stances=("Aggressive", "Aggressive"))
    assert (odds.first, odds.unhorsing) == pytest.approx((0.5, 0))


def test_the_odds_name_the_perk_that_they_leave_out():
    sage = person(path="Scholar", perks=["Fast Hands", "Polymath", "Desperate Genius"])
    assert sm.tilt_odds(sage, hob(), stances=("Braced", "Braced")).left_out == ("Ann: Desperate Genius",)
    lancer = adept(["Pommel Strike", "The Tell", "Born to the Saddle"])
    left_out = sm.tilt_odds(lancer, sm.foe("Noble"), stances=("Braced", "Braced")).left_out
    assert left_out == ("Ann: The Tell", "Noble: its Reaction")


@pytest.mark.parametrize(
    ("stances", "cause"), [(("Agressive", "Braced"), "nearest is “Aggressive”"), ("Braced", "two stances")]
)
def test_bad_stances(stances, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.tilt_odds(maud(), hob(), stances=stances)
