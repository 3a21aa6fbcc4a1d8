"""Men-at-arms' Luck. Ann has +0 Int, so 3d6 of it, or 10 until that is rolled. Her Wisdom rolls are at +0."""

import pytest

import steelmud_kit as sm
from steelmud_kit.rules.abilities import check_of, save_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.survivors.resting import day_passes
from steelmud_kit.town.real_dice import RealDice
from tests.kit import body, foe, rolling
from tests.optional import minds
from tests.optional.switching import on
from tests.tracker.playing import answered, staged

LUCK = on("Luck")


def ann(left=None, **more):
    one = minds.ann(rules=LUCK, **more)
    return one if left is None else sm.set_gauge(one, "Luck", left)


def luck(one):
    return minds.gauge(one, "Luck")


def save(one, die, spend=True):
    return sm.roll_check(one, "Wis save", dc=15, die=die, spend=spend)


def test_the_pool_is_rolled_once_on_dice_that_follow_intelligence():
    assert [luck(ann(abilities=(10, 10, 10, n, 10, 10))).most for n in (3, 10, 14, 20)] == [3, 10, 17, 21]
    one = sm.run_errand(ann(), "Roll starting Luck", dice=sm.Scripted([6, 5, 2])).survivor
    assert (luck(one).value, luck(one).most, sm.errands(one)) == (13, 13, ())


def test_as_many_points_as_are_needed_pass_a_save():
    deeds = [save(ann(), 11), save(ann(), 11, spend=False), save(ann(), 15), save(ann(), 4)]
    assert [(one.success, luck(one.survivor).value) for one in deeds] == [
        (True, 6),
        (False, 10),
        (True, 10),
        (False, 10),
    ]


def test_the_odds_are_given_with_it_and_without():
    odds = sm.check_odds(ann(4), "Wis save", dc=15)
    assert (odds.chance, odds.chance_spending, odds.spending) == (0.3, 0.5, "Luck is spent")


def test_it_is_never_spent_in_a_fight_or_a_contest_or_by_a_foe():
    assert answered(staged([ann()], [foe()]).check("Ann", "Wis save", 15), 14).log[-1].result == "failed"
    with rolling(14, rules=LUCK) as scene:
        assert not check(scene, body(ann()), save_of("wis"), 15)
    assert not save(foe(rules=LUCK), 14).success


@pytest.mark.parametrize(("trial", "lowest"), [(save_of("wis"), 6), (check_of("Insight"), 10)])
def test_unasked_it_keeps_the_last_point_and_half_the_pool_for_saves(trial, lowest):
    passed = [check(Everyday(RealDice([face]), LUCK), body(ann()), trial, 15) for face in (lowest - 1, lowest)]
    assert passed == [False, True]


def test_1d3_returns_each_dawn_up_to_the_pool():
    for left, faces, after in [(2, [3], 5), (9, [3], 10), (10, [], 10)]:
        assert luck(day_passes([ann(left)], sm.Scripted(faces))[0][0]).value == after


def test_reaching_nothing_brings_one_misfortune():
    one = save(ann(), 5).survivor
    assert (luck(one).value, luck(one).state, luck(ann(1)).state) == (0, "Misfortune due", "")
    robbed, fallen, fevered = (
        sm.run_errand(one, "Suffer the misfortune", name, dice=sm.Scripted([1])).survivor
        for name in ("Robbed", "A bad fall", "A fever")
    )
    assert (robbed.build.copper, fallen.injuries, fevered.toll.exhaustion) == (500, ("Internal Trauma",), 2)
    assert luck(robbed).state == luck(sm.set_gauge(robbed, "Luck", 0)).state == ""


def test_in_town_it_turns_a_check_and_returns_at_dawn():
    stay = sm.in_town([ann()]).order("Ann", "Read the town").pass_days(dice=RealDice([11, 1]))
    assert luck(stay.party[0]).value == 10 - 4 + 1


def winter(one):
    return sm.journey([one], [sm.Leg("The pass", 40, "Moor")], supply=0, season="Winter", seed=1)


def test_on_the_road_what_is_spent_stays_spent():
    class Unlucky(RealDice):
        def die(self, sides, label, who):
            return 1 if sides < 20 else 8

    after = winter(ann()).play_day(dice=Unlucky([]))
    spent = [int(note.result.split()[0]) for note in after.days[-1].notes if "spent to pass" in note.result]
    dawn = sum(note.what == "Dawn" for note in after.days[-1].notes)
    assert spent
    assert luck(after.travellers[0].creature).value == 10 - sum(spent) + dawn


def test_a_journeys_forecast_counts_it():
    lucky, plain = (sm.journey_odds(winter(one), journeys=150, seed=1) for one in (ann(), ann().under(sm.Rules())))
    assert lucky.risks[0].frostbite < plain.risks[0].frostbite - 0.05


def test_what_is_spent_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.rules = LUCK
        campaign.add(save(ann(), 12).survivor)
        campaign.switch_off("Luck")
        assert (luck(campaign.roster[0]), save(campaign.roster[0], 14).success) == (None, False)
        campaign.switch_on("Luck")
        assert luck(campaign.roster[0]).value == 7
