"""Gritty No Magic's Stress, Elation of Slaughter and shortcuts for foes."""

from random import Random

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.display import fights, views
from steelmud_kit.optional.fallout import gain
from steelmud_kit.optional.sanity import AFFLICTIONS, TRAUMAS, resolve, state_at
from steelmud_kit.survivors.resting import day_passes, restored, week_passes
from tests.deeds import attacked, has, turn_of
from tests.kit import body, foe, hit, person, rolling
from tests.optional.minds import STRESS, ann, gauge, stress, traumas
from tests.optional.switching import bout, on
from tests.reading import text_of
from tests.tracker.playing import answered, staged

SHORTCUTS, ELATION = on("Stress Shortcuts for Foes"), on("Elation of Slaughter")


def gains(who, amount, *dice):
    fighter = body(who)
    with rolling(*dice, rules=fighter.creature.rules) as scene:
        gain(scene, fighter, amount, "A fright")
    return fighter


def errand(one, name, choice, *faces):
    done = sm.run_errand(one, name, choice, dice=(dice := sm.Scripted(faces)))
    assert not dice.answers
    return done.survivor


def night(one):
    return sm.long_rest([one]).party[0]


def week(one):
    return week_passes([one], sm.Scripted())[0][0]


@pytest.mark.parametrize(("wisdom", "starts"), [(10, [5, 8, 10]), (12, [6, 9, 12]), (7, [4, 6, 7])])
def test_the_states_come_at_half_three_quarters_and_all_of_sanity(wisdom, starts):
    one = ann(abilities=(10, 10, 10, 10, wisdom, 10))
    names = [state and state.name for state in (state_at(one, n) for n in range(wisdom + 1))]
    assert [names.index(name) for name in ("Distressed", "Tormented", "On the Brink")] == starts
    assert gauge(one, "Stress").most == wisdom


def test_resolve_follows_charisma():
    assert [resolve(ann(abilities=(10, 10, 10, 10, 10, cha))) for cha in (3, 10, 16)] == [1, 3, 6]


def test_animals_and_the_mindless_have_no_stress():
    for one in (sm.beast("Dire Wolf").under(STRESS), foe(scores=(10, 10, 10, 3, 10, 10), rules=STRESS)):
        assert (one.gauges, stress(gains(one, 9))) == ((), 0)


def test_becoming_distressed_risks_an_affliction():
    assert has(gains(ann(2), 2)) == has(gains(ann(4), 1, 10)) == set()
    assert has(gains(ann(4), 1, 9, 5)) == {"Listless"}


def test_within_a_state_only_a_gain_above_resolve_risks_it_again():
    wise = ann(10, abilities=(10, 10, 10, 10, 20, 10))
    assert (has(gains(wise, 3)), has(gains(wise, 4, 4, 1))) == (set(), {"Fearful"})


def test_an_affliction_that_they_have_is_rolled_again_and_11_or_12_is_personal():
    dull = ann(4, ["Fearful"], abilities=(16, 12, 14, 8, 10, 10))
    assert has(gains(dull, 1, 1, 2, 1, 11)) == has(gains(dull, 1, 1, 12)) == {"Fearful", "Addled"}
    assert len(has(gains(ann(4, [row.name for row in AFFLICTIONS]), 1, 1))) == 6


def test_becoming_tormented_risks_a_trauma():
    assert traumas(gains(ann(7), 1, 10)) == set()
    assert traumas(fighter := gains(ann(7), 1, 9, 2)) == has(fighter) == {"Haunted"}


def test_on_the_brink_three_saves_decide_between_insanity_and_ruin():
    assert has(gains(ann(9), 5, 9, 10, 9, 10, 20, 1)) == {"Flinching"}
    ruined = gains(ann(9), 1, 9, 10, 10, 9, 1, 1)
    assert (has(ruined), stress(gains(ruined, 9))) == ({"Flinching", "Ruined"}, 10)


def test_each_quiet_trauma_can_resurface_on_stress_over_resolve():
    scarred = ann(quiet=["Haunted", "Wasting"], felt=["Flinching"])
    assert has(gains(scarred, 3)) == {"Flinching"}
    assert has(gains(scarred, 4, 10, 9)) == {"Flinching", "Wasting"}


@pytest.mark.parametrize(
    ("name", "roll"),
    [
        *[("Trembling", "Stealth"), ("Listless", "Athletics"), ("Addled", "History"), ("Spiteful", "Persuasion")],
        *[("Flinching", "Dex save"), ("Haunted", "Insight"), ("Dread", "Wis save"), ("Withdrawn", "Cha save")],
        *[("Wasting", "Con save"), ("Night Terrors", "Constitution")],
    ],
)
def test_a_disorder_bears_on_its_rolls(name, roll):
    one = ann(felt=[name]) if name in [row.name for row in TRAUMAS] else ann(afflictions=[name])
    plain = sm.check_odds(ann(), roll, dc=11).chance
    assert sm.check_odds(one, roll, dc=11).chance == pytest.approx(plain**2)


def test_afflictions_bear_on_the_odds_of_a_blow():
    assert sm.attack_odds(ann(afflictions=["Fearful"]), "Mace", foe()).hit == pytest.approx(0.8**2)
    assert sm.attack_odds(foe(), "Club", ann(afflictions=["Heedless"])).hit == pytest.approx(1 - 0.3**2)


def test_a_critical_hit_brings_a_d10_of_stress_but_not_with_blunted_arms_or_outside_a_fight():
    for blunted, dice, expected in [(False, [4], 4), (True, [], 0)]:
        fight, hero, lout = bout(STRESS, ann())
        fight.blunted = blunted
        attacked(fight, lout, 20, 1, 1, *dice)
        assert stress(hero) == expected
    assert stress(hit(foe(rules=STRESS), ann(), 20, 1, 1).target) == 0


def ended(fight, *answers):
    return answered(fight.end(), *answers)


def test_a_battle_weighs_by_how_it_went():
    fight = staged([ann(), ann(name="Bo")], [foe()])
    assert [stress(one) for one in ended(fight).now.fighters] == [1, 1, 0]
    assert [stress(one) for one in ended(fight.set("Bo", hp=0).set("Bo", hp=3), 4, 2).now.fighters] == [4, 2, 0]
    assert str(fight.set("Bo", state="dead").end().prompt) == "Ann: Stress from a deadly battle (1d6)"
    assert stress(sm.fight([ann()], [foe()]).end()["Ann"]) == 0


def test_the_gm_names_a_cause_in_a_fight_or_corrects_the_count():
    fight = staged([ann()], [foe()])
    assert has(answered(fight.set("Ann", stress="horror"), 5, 9, 3)["Ann"]) == {"Trembling"}
    corrected = answered(fight.set("Ann", stress=9))
    assert (has(corrected["Ann"]), corrected.gauges("Ann")[0].state) == (set(), "Tormented")
    assert "9 /10 Stress · Tormented" in text_of(fights.summary(corrected))
    with pytest.raises(sm.SteelMudError, match="no cause of Stress called “Horrr”"):
        fight.set("Ann", stress="Horrr")


def test_what_a_fight_does_goes_home_and_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Stress")
        campaign.add(ann())
        fight = answered(staged(list(campaign.roster), [foe()]).set("Ann", stress="Horror"), 5, 1, 1)
        campaign.keep(ended(fight.add_condition("Ann", "Haunted")))
        campaign.switch_off("Stress")
        [plain] = campaign.roster
        assert (plain.afflictions, plain.gauges, sm.errands(plain)) == ((), (), ())
        campaign.replace(plain, week(night(plain)))
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Stress")
        [one] = campaign.roster
        assert (stress(one), one.afflictions, traumas(one)) == (6, ("Fearful", "Haunted"), {"Haunted"})
        assert "Haunted. A Trauma." in text_of(views.card(one))


def test_a_run_of_fights_carries_an_affliction_into_the_next():
    fight, hero, _ = bout(STRESS, ann())
    hero.kept, fight.dice = ann(afflictions=["Fearful"]).toll.kept, sm.dice.Seeded(1)
    assert has(fight.begin().fighters[0]) == {"Fearful"}


def test_a_forecast_counts_it():
    hale, fearful = (sm.forecast([one], [foe(hp=20)], fights=200, seed=1) for one in (ann(), ann(5, ["Fearful"])))
    assert fearful.win < hale.win - 0.05


def test_sleep_lifts_one_and_afflictions_pass_only_at_nothing():
    once = night(ann(2, ["Fearful", "Ruined"]))
    assert (stress(once), once.afflictions) == (1, ("Fearful", "Ruined"))
    assert (stress(night(once)), night(once).afflictions) == (0, ())
    assert stress(sm.short_rest([ann(2)]).party[0]) == stress(night(ann(2, felt=["Night Terrors"]))) == 2


def test_with_vigour_it_is_each_die_spent_out_of_armour_that_lifts_one():
    one = ann(3, rules=on("Stress", "Health and Stamina"))
    drained = sm.set_gauge(one.rebuilt(gear=("Mail Hauberk",)), "Vigour", 0)
    armoured = errand(drained, "Change how they sleep", "In armour")
    assert [stress(sm.long_rest([each], dice=sm.Scripted([1, 1])).party[0]) for each in (one, drained, armoured)] == [
        3,
        1,
        3,
    ]


def test_as_if_rested_only_an_insanity_is_still_felt():
    one = restored(ann(10, ["Fearful"], felt=["Haunted"], insane=["Dread"]))
    assert (stress(one), one.afflictions, traumas(one)) == (0, ("Dread",), {"Haunted", "Dread"})


def test_each_sleepless_night_brings_one_more_than_the_last():
    one, seen = ann(), []
    for nights in (0, 1, 2):
        [one], _ = day_passes([one.rebuilt(toll=evolve(one.toll, sleepless=nights))], sm.Scripted())
        seen.append(stress(one))
    assert seen == [0, 1, 3]


def test_a_week_lifts_seven_and_quiets_traumas_but_no_insanity():
    one = week(ann(9, ["Fearful"], felt=["Haunted"], insane=["Dread"]))
    assert (stress(one), one.afflictions, traumas(one)) == (2, ("Fearful", "Dread"), {"Haunted", "Dread"})
    assert week(one).afflictions == ("Dread",)


def test_a_vice_lifts_one_or_two_at_a_price():
    after = [errand(ann(5), "Indulge a vice", "Drinking", face) for face in (1, 2, 3, 4)]
    assert [(stress(one), one.build.copper) for one in after] == [(4, 995), (4, 995), (3, 995), (3, 995)]
    assert errand(ann(5), "Indulge a vice", "Brawling", 1).hp == 12
    for one, cause in [(ann(), "no Stress"), (sm.career(ann(1)).with_hp(2).creature, "too badly hurt")]:
        with pytest.raises(sm.SteelMudError, match=cause):
            errand(one, "Indulge a vice", "Brawling")


def test_therapy_takes_six_days_and_a_secret_d4_and_spoils_that_weeks_rest():
    first = sm.run_errand(ann(4, insane=["Haunted"]), "Take therapy", "Haunted", dice=sm.Scripted([2]))
    assert list(map(str, first.notes)) == ["Ann, Therapy: day 1 for Haunted"]
    one = first.survivor
    for _ in range(7):
        assert traumas(one) == {"Haunted"}
        one = errand(one, "Take therapy", "Haunted")
    assert (traumas(one), one.afflictions, one.build.copper) == (set(), (), 920)
    assert (stress(week(one)), stress(week(week(one)))) == (4, 0)


def test_the_town_runs_vices_nights_and_weeks():
    stay = sm.in_town([ann(9, felt=["Haunted"])]).order("Ann", "Errand", "Indulge a vice", how="Drinking")
    assert stress(stay.pass_days(dice=sm.Scripted([4])).party[0]) == 9 - 2 - 1
    [rested] = sm.in_town([ann(10, felt=["Haunted"])]).pass_days(7).party
    assert (stress(rested), rested.afflictions, traumas(rested)) == (0, (), {"Haunted"})


def test_the_gm_can_strike_off_a_trauma():
    assert errand(ann(insane=["Dread"]), "Strike off", "Dread").toll.kept == ()


def test_any_run_of_errands_and_rests_leaves_a_sound_record():
    random, one = Random(1), ann(copper=10**5)
    for _ in range(150):
        job = random.choice([job for job in sm.errands(one) if not job.barred])
        choice = random.choice([choice.name for choice in job.choices if not choice.barred])
        one = random.choice([night, week, *[lambda same: same] * 9])(one)
        if any(other.name == job.name and not other.barred for other in sm.errands(one)) and job.name != "Strike off":
            one = sm.run_errand(one, job.name, choice, seed=random.randrange(10**6)).survivor
        assert 0 <= stress(one) <= 10
        assert {kept.item for kept in one.toll.kept if kept.name in {"Trauma felt", "Insanity"}} <= traumas(one)


def test_foes_crack_with_fewer_rolls_and_survivors_do_not():
    lout = foe(scores=(10, 8, 10, 10, 10, 10), rules=SHORTCUTS)
    assert has(gains(lout, 5)) == {"Trembling"}
    assert has(gains(lout, 8, 4)) == {"Withdrawn"}
    assert (has(gains(lout, 10, 10, 1)), has(gains(lout, 10, 9, 1))) == ({"Flinching"}, {"Flinching", "Ruined"})
    assert has(gains(ann(rules=SHORTCUTS), 5, 10)) == has(gains(lout.under(STRESS), 5, 10)) == set()


@pytest.mark.parametrize(("morale", "state"), [(8, "fled"), (12, "up")])
def test_a_ruined_foe_flees_unless_it_is_fearless(morale, state):
    fight, _, lout = bout(SHORTCUTS, ann(), foe(morale=morale))
    turn_of(fight, gains(lout, 10, 1, 1))
    assert lout.state == state


def won(rounds=1, hero=None, **figures):
    fight = staged([hero or ann(2, rules=ELATION)], [foe()]).set("Ann", **figures)
    for _ in range(2 * (rounds - 1)):
        fight = fight.end_turn()
    return fight.set("Lout", hp=0)


def test_a_slaughter_in_three_rounds_brings_no_stress_and_a_dc_10_save_lifts_one():
    scarred = ann(2, rules=ELATION, injuries=["Internal Trauma"])
    for fight in (won(3), won(hero=scarred)):
        need = 10 - sm.check_odds(fight["Ann"].creature, "Cha save").bonus
        assert [stress(ended(fight, face)["Ann"]) for face in (need - 1, need)] == [2, 1]


def test_a_slow_or_costly_fight_or_a_rout_does_not_elate():
    fled = staged([ann(2, rules=ELATION)], [foe()]).set("Lout", state="fled")
    assert [stress(ended(fight)["Ann"]) for fight in (won(4), won(hp=7), fled, won(hero=ann(2)))] == [3] * 4


def test_its_terms_are_looked_up_only_while_it_is_on():
    assert sm.lookup("sanity", rules=STRESS)[0].name == "Sanity"
    assert "Sanity" not in [entry.name for entry in sm.lookup("sanity")]
    assert person().gauges == ()
