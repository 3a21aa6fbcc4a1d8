"""Health and Vigour. Ann is a Knight with Con 14: 14 + 2 Health, and (10 + 2) + (3 + 2) Vigour."""

from collections import Counter

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.dice import Seeded
from steelmud_kit.display import fights as views
from steelmud_kit.forecasts.cracking import crack
from steelmud_kit.rules.abilities import check_of, save_of
from steelmud_kit.rules.conditions import bearing
from steelmud_kit.rules.harm import deal
from steelmud_kit.survivors.resting import restored, week_rest
from steelmud_kit.tourney.odds import joust_odds, position_of
from steelmud_kit.town.mending import is_fit
from tests.deeds import attacked, do, has, lasts, turn_of
from tests.kit import LIGHT, MAIL, body, foe, hit, hob, person, rolling
from tests.optional.switching import bout, on
from tests.tourney.riding import Loaded, entered, field, won
from tests.tracker.playing import answered, staged

HEALTH = on("Health and Stamina")


def ann(*gear, vigour=17, hp=16, **toll):
    one = sm.career(sm.set_gauge(person(*gear, rules=HEALTH), "Vigour", vigour)).with_hp(hp).creature
    return one.rebuilt(toll=evolve(one.toll, **toll))


def counts(one):
    return one.hp, *(gauge.value for gauge in one.gauges)


def night(one, *dice):
    with rolling(*dice) as scene:
        return sm.long_rest([one], dice=scene.dice).party[0]


@pytest.mark.parametrize(
    ("path", "con", "health", "vigour"),
    [("Knight", 14, 16, 17), ("Outrider", 10, 12, 10), ("Scholar", 12, 14, 7), ("Scholar", 3, 5, 2)],
)
def test_a_survivor_has_the_pools_of_two_dice_and_their_stamina_is_untouched(path, con, health, vigour):
    plain = person(path=path, abilities=(10, 10, con, 10, 10, 10))
    one = plain.under(HEALTH)
    assert (one.max_hp, one.gauges[0].most, one.max_stamina) == (health, vigour, plain.max_stamina)


@pytest.mark.parametrize(
    ("creature", "health", "vigour"),
    [
        (sm.beast("Brown Bear"), 16 + 4 + 5, 4 * (4 + 3)),
        (foe(hp=12), 10 + 2, 2 * 4),
        (sm.beast("Hunting Falcon"), 8 + 1, 4 - 1),
        (sm.beast("Gritty Brown Bear"), 24, 28),
        (sm.beast("Cave Bear"), 32, 48),
    ],
)
def test_a_foe_has_dice_by_its_static_hp_and_the_two_bears_keep_what_is_printed(creature, health, vigour):
    one = creature.under(HEALTH)
    assert counts(one) == (health, vigour)


@pytest.mark.parametrize(
    ("name", "thresholds"), [("Gritty Brown Bear", (27, 14, 23, 12)), ("Cave Bear", (47, 24, 31, 16))]
)
def test_the_states_begin_where_the_bears_blocks_say(name, thresholds):
    fight = staged([person()], [sm.beast(name)], rules=HEALTH)
    before = ""
    for state, at in zip(["Bruised", "Battered", "Bloodied", "Broken"], thresholds, strict=True):
        pool = "vigour" if state in {"Bruised", "Battered"} else "hp"
        assert fight.set(1, **{pool: at + 1}).gauges(1)[0].state == before
        fight, before = fight.set(1, **{pool: at}), state
        assert fight.gauges(1)[0].state == state


def test_damage_empties_vigour_first_and_only_what_passes_it_calls_for_a_trauma_check():
    one = body(ann())
    with rolling(rules=HEALTH) as scene:
        deal(scene, None, one, 12, "A fall")
        assert (one.hp, one.cushion, one.stamina) == (16, 5, 5)
        deal(scene, None, one, 12, "A fall")
        assert (one.hp, one.cushion, one.stamina) == (9, 0, 5)
    with rolling(1, rules=HEALTH) as scene:
        deal(scene, None, one, 8, "A fall")
    assert "Stunned" in has(one)


def test_a_blow_that_vigour_takes_calls_for_no_trauma_check():
    assert hit(foe(rules=HEALTH), ann(), 15, 6).target.cushion == 9


@pytest.mark.parametrize(("face", "winded"), [(9, True), (10, False)])
def test_the_blow_that_empties_vigour_calls_for_a_dc_12_check(face, winded):
    fight, one, lout = bout(HEALTH, ann("Mace", vigour=5))
    attacked(fight, lout, 15, 3, face)
    assert (one.hp, "Winded" in has(one), one.reaction) == (16, winded, not winded)


def test_winded_lasts_through_the_next_turn_and_spoils_attacks_both_ways():
    fight, one, lout = bout(HEALTH, ann("Mace", vigour=5))
    attacked(fight, lout, 15, 3, 1)
    fight.action = True
    assert do(fight, "Club", 2, 15, 1) == 3  # the higher of two, and no second shock
    turn_of(fight, one)
    do(fight, "Mace", 19, 2)
    assert (lout.cushion, one.reaction, lasts(fight, one, "Winded")) == (lout.creature.max_cushion, False, 0)


def test_staggered_takes_away_every_bonus_of_the_body():
    one, lout = body(ann("Mace"), "Staggered"), foe(rules=HEALTH)
    assert not hit(one, lout, 7).verdict  # 7 + 2 trained, against AC 10
    assert hit(one, lout, 8, 4).taken == 4
    assert hit(lout, one, 6, 1).ac == 10
    assert one.speed == 15
    edges = [bearing(one.status, trial)[0] for trial in (check_of("Athletics"), save_of("dex"), save_of("con"))]
    assert edges == [sm.dice.DISADVANTAGE, sm.dice.DISADVANTAGE, 0]


def test_staggered_keeps_a_penalty_and_takes_a_foes_modifier_too():
    weak = body(person("Mace", abilities=(8, 8, 14, 10, 10, 10), rules=HEALTH), "Staggered")
    assert hit(weak, foe(rules=HEALTH), 9, 4).taken == 3
    assert hit(foe(rules=HEALTH), weak, 1).ac == 9
    bear = body(sm.beast("Gritty Brown Bear", rules=HEALTH), "Staggered")
    assert not hit(bear, ann(), 7, using="Bite").verdict
    assert hit(bear, ann(), 8, 1, 2, using="Bite").taken == 3


def test_a_night_spends_dice_on_vigour_while_they_are_worth_it_and_an_hour_spends_none():
    assert counts(night(ann(vigour=0, hp=9), 3, 10)) == (9, 17, 0)
    assert counts(night(ann(vigour=5), 4)) == (16, 11, 1)
    assert counts(night(ann(vigour=12))) == (16, 12, 2)
    assert counts(sm.short_rest([ann(vigour=0)]).party[0]) == (16, 0, 2)
    assert counts(night(sm.run_errand(ann(vigour=0), "Change how they sleep", "Saving their dice").survivor))[1] == 0


def test_a_die_is_spent_by_hand_only_after_a_night():
    one = ann(vigour=12, exhaustion=2)
    with pytest.raises(sm.SteelMudError, match="night's sleep"):
        sm.run_errand(one, "Spend a Vigour Die", "Vigour")
    one = sm.run_errand(night(one), "Spend a Vigour Die", "Exhaustion").survivor
    one = sm.run_errand(one, "Spend a Vigour Die", "Vigour", dice=sm.Scripted([1])).survivor
    assert (counts(one), one.toll.exhaustion) == ((16, 15, 0), 1)
    with pytest.raises(sm.SteelMudError, match="no Vigour Dice left"):
        sm.run_errand(one, "Spend a Vigour Die", "Vigour")


@pytest.mark.parametrize(("armour", "vigour", "barred"), [(LIGHT, 16, False), (MAIL, 12, True)])
def test_a_night_in_medium_armour_halves_a_die_and_lifts_no_exhaustion(armour, vigour, barred):
    one = night(sm.run_errand(ann(*armour, vigour=8, exhaustion=1), "Change how they sleep", "In armour").survivor, 6)
    assert (counts(one)[1], bool(sm.errands(one)[0].choices[1].barred)) == (vigour, barred)


def test_a_week_restores_all_three_and_lifts_one_exhaustion():
    spent = sm.set_gauge(ann(vigour=0, hp=2, exhaustion=3), "Vigour Dice", 0)
    [one] = week_rest([spent]).party
    assert (counts(one), one.toll.exhaustion) == ((16, 17, 2), 2)
    assert counts(restored(spent)) == (2, 17, 2)
    assert counts(week_rest([sm.career(spent).injure("Septic Wound").creature]).party[0]) == (2, 17, 2)


def test_vigour_goes_home_from_a_fight_and_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Health and Stamina")
        campaign.add(ann())
        fight = campaign.keep(answered(staged(campaign.roster, [foe(rules=HEALTH)]).damage("Ann", 19), 20))
        assert "0</b>/17 Vigour" in views.players(fight)
        campaign.keep(fight.end())
        campaign.switch_off("Health and Stamina")
        assert (campaign.roster[0].hp, campaign.roster[0].max_hp, campaign.roster[0].gauges) == (12, 14, ())
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Health and Stamina")
        assert counts(campaign.roster[0]) == (14, 0, 2)
        assert views.cost_of(ann(), campaign.roster[0]) == ["14 of 16 HP", "0 of 17 Vigour"]


def test_a_switch_in_the_middle_of_a_fight_leaves_each_wound_its_size(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.keep(staged([person()], [foe(hp=42)]).damage("Ann", 3))
        campaign.switch_on("Health and Stamina")
        assert [(one.hp, one.max_hp) for one in campaign.fights[0].now.fighters] == [(13, 16), (17, 17)]
        campaign.switch_off("Health and Stamina")
        assert [one.hp for one in campaign.fights[0].now.fighters] == [11, 42]


def test_cracking_a_foe_counts_its_vigour():
    rounds = [crack([person("Mace")], [foe(hp=hp)], rules=rules).together for hp, rules in [(12, HEALTH), (20, None)]]
    assert rounds[0] == rounds[1]  # 12 Health and 8 Vigour


def test_the_tilts_exact_odds_follow_vigour_from_pass_to_pass():
    """The riders are worn, so that a lance soon reaches their Health."""
    stances, runs = ("Aggressive", "Aggressive"), 3000
    riders = [sm.set_gauge(one.under(HEALTH), "Vigour", 8) for one in (hob(), hob().rebuilt(id="twin", name="Wat"))]
    start, results = sm.joust(riders[0], sm.set_gauge(riders[1], "Vigour", 0)), Counter()
    for number in range(runs):
        match, dice = start, Seeded(5, number)
        while not match.result:
            match = match.ridden(stances, dice, None, None)
            ends = position_of(match, len(match.passes), True).ends
            assert [end.cushion for end in ends] == [one.cushion for one in match.riders]
        results[match.result] += 1
    odds = joust_odds(start, stances=stances)
    assert odds.first > odds.second
    assert (results["first"] / runs, results["second"] / runs) == pytest.approx((odds.first, odds.second), abs=0.03)


def test_a_lance_that_vigour_takes_whole_still_calls_for_a_brace_check():
    match = sm.joust(ann(), ann().rebuilt(id="twin", name="Bea"))
    [lance, _] = match.ride("High in Saddle", "High in Saddle", dice=Loaded("Ann", 1)).passes[0].lances
    assert (lance.unhorsed_by, lance.cushioned) == ("Brace Check", lance.damage)


def test_the_bears_have_their_printed_skills_and_attacks_with_the_rule_off():
    brown, cave = sm.beast("Gritty Brown Bear"), sm.beast("Cave Bear")
    trials = check_of("Athletics"), check_of("Perception"), save_of("str")
    assert [brown.hp, brown.ac, *(brown.aptitudes[trial][0] for trial in trials)] == [24, 13, 7, 4, 4]
    assert [cave.hp, cave.ac, *(cave.aptitudes[trial][0] for trial in trials)] == [32, 15, 10, 4, 10]
    assert hit(brown, foe(), 10, 5, 20, using="Claws").taken == 5 + 4
    assert hit(brown, body(foe(), "Prone"), 10, 10, 5, 1, 2, 20, using="Claws").taken == 5 + 4 + 1 + 2


def test_the_cave_bear_frightens_those_near_it_until_they_once_pass():
    fight, one, bear = bout(sm.Rules(), person(), sm.beast("Cave Bear"))
    turn_of(fight, bear, 15)
    turn_of(fight, one)
    assert has(one) == {"Frightened"}
    turn_of(fight, bear, 16)
    turn_of(fight, bear)
    assert not has(one)


@pytest.mark.parametrize(("habit", "stress"), [("Saving their dice", 4), ("In armour", 4), ("", 2)])
def test_each_die_lifts_1_stress_unless_they_slept_in_armour(habit, stress):
    one = sm.set_gauge(ann(*MAIL, vigour=0).under(HEALTH.switch_on("Stress")), "Stress", 4)
    one = sm.run_errand(one, "Change how they sleep", habit).survivor if habit else one
    [one] = sm.long_rest([one], dice=sm.Scripted([1, 1])).party
    assert {gauge.label: gauge.value for gauge in one.gauges}["Stress"] == stress


def test_a_tournament_carries_vigour_from_bout_to_bout():
    event = won(entered([one.under(HEALTH) for one in field(4)]), "Rider Aa")
    assert sorted(event.rider(place).cushion for place in range(4)) == [17 - 4, 17, 17, 17]  # a 1, and 3 Str


def test_the_town_waits_for_vigour_and_its_dice_and_a_saved_foe_keeps_its_static_hp():
    assert [is_fit(one) for one in (ann(), night(ann()), ann(vigour=16))] == [True, True, False]
    assert foe(hp=42, rules=HEALTH).static_hp == 42
