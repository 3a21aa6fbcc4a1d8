import pytest

import steelmud_kit as sm
from steelmud_kit.dice import UnansweredError
from steelmud_kit.reference.trials import circumstances_for
from steelmud_kit.rules.creature import Toll
from tests.kit import PLATE, person

GENIUS = {"path": "Scholar", "perks": ["Fast Hands", "Field Advice", "Desperate Genius"]}


def test_a_throw_keeps_its_faces():
    throw = sm.roll_dice("4d6kh3 - d4 + 2", dice=sm.Scripted([3, 1, 6, 1, 4]))
    assert [(face.shows, face.kept) for face in throw.faces] == [(3, 1), (1, 1), (6, 1), (1, 0), (4, 1)]
    assert throw.total == 3 + 1 + 6 - 4 + 2


@pytest.mark.parametrize(
    ("dice", "target", "mean", "chance"),
    [("2d6", 9, 7, 10 / 36), ("2d20kh1", 11, 13.825, 0.75), ("d4-3", -2, -0.5, 1), ("d6", 7, 3.5, 0)],
)
def test_a_throws_odds_are_exact(dice, target, mean, chance):
    throw = sm.roll_dice(dice, target=target)
    assert (throw.mean, throw.chance) == pytest.approx((mean, chance))


@pytest.mark.parametrize("dice", ["9999999d9999999", "101d6", "0d6", "2d", "", "fish"])
def test_bad_dice_are_refused(dice):
    with pytest.raises(sm.SteelMudError, match=r"[Dd]ic?e"):
        sm.roll_dice(dice)


def test_the_chart_marks_the_target_the_mean_and_the_roll():
    figure = sm.chart(sm.roll_dice("2d4", target=7, dice=sm.Scripted([1, 2])))
    [bars] = figure.data
    assert list(bars.y) == [ways / 16 for ways in (1, 2, 3, 4, 3, 2, 1)]
    assert [colour == bars.marker.color[-1] for colour in bars.marker.color] == [total >= 7 for total in range(2, 9)]
    assert [mark.x for mark in figure.layout.annotations] == [5, 3]


def test_the_chart_of_many_dice_stays_small_and_centred():
    totals = sm.chart(sm.roll_dice("40d20")).data[0].x
    assert len(totals) <= 120
    assert totals[0] < 40 * 10.5 < totals[-1]


@pytest.mark.parametrize(
    ("roll", "terms", "chance"),
    [
        ("Athletics", {}, 11 / 20),
        ("str check", {}, 9 / 20),
        ("Con save", {}, 10 / 20),
        ("Athletics", {"advantage": True}, 1 - (9 / 20) ** 2),
        ("Stealth", {}, (7 / 20) ** 2),
        ("Stealth", {"advantage": True}, 7 / 20),
    ],
)
def test_exact_odds_against_dc_15_in_plate(roll, terms, chance):
    assert sm.check_odds(person(*PLATE, skills=["Athletics"]), roll, dc=15, **terms).chance == pytest.approx(chance)


def test_odds_with_no_dc_cover_every_dc():
    odds = sm.check_odds(person(), "Strength", disadvantage=True)
    assert (odds.chance, odds.bonus, odds.reaches(14)) == (None, 3, 0.25)


def test_wounds_count():
    assert sm.check_odds(person().rebuilt(toll=Toll(hp_lost=7)), "Dex save", dc=12).chance == 0.25


def test_a_real_die_is_the_one_that_counts():
    deed = sm.roll_check(person(), "Strength", dc=15, advantage=True, die=12, dice=sm.Scripted())
    assert (deed.success, deed.notes[0].sum) == (True, "rolled 12 with Advantage + 3 Str = 15 against DC 15")


def test_only_circumstances_that_change_the_roll_are_offered():
    ann = person(perks=["Charismatic Presence"], injuries=["Lost Eye"])
    offered = [[row.name for row in circumstances_for(ann, roll)] for roll in ("Deception", "Perception", "Cha save")]
    assert offered == [["first impression"], ["sight"], []]


def test_stamina_is_spent_only_when_asked():
    scholar = person(**GENIUS)
    kept, spent = (sm.roll_check(scholar, "History", dc=15, die=3, spend=spend) for spend in (False, True))
    assert (kept.success, kept.survivor.stamina, spent.success, spent.survivor.stamina) == (False, 5, True, 4)
    with pytest.raises(UnansweredError, match="yes or no for Desperate Genius"):
        sm.roll_check(scholar, "History", dc=15, die=3, spend=[])


def test_the_odds_say_what_stamina_would_buy():
    odds = sm.check_odds(person(**GENIUS), "History", dc=15)
    assert (odds.chance, odds.chance_spending, odds.offers) == (6 / 20, 9 / 20, ("Desperate Genius",))


@pytest.mark.parametrize(
    ("roll", "terms", "cause"),
    [
        ("Atheltics", {}, "nearest is “Athletics”"),
        ("Athletics", {"dc": "hard"}, "The DC must be a whole number"),
        ("Athletics", {"die": 21}, "from 1 to 20"),
        ("Athletics", {"circumstances": ["in the rain"]}, "no circumstance called"),
    ],
)
def test_bad_input_is_a_sentence(roll, terms, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.roll_check(person(), roll, **terms)
