"""Rest and the mending of wounds, by the manual's figures."""

import pytest

import steelmud_kit as sm
from steelmud_kit.rules.harm import deal
from steelmud_kit.survivors.ageing import clocks
from tests.kit import body, rolling
from tests.town.kit import days, folk, only, purse


def test_a_day_in_bed_gives_one_hp_and_the_con_modifier():
    assert only(days(sm.in_town([folk(hp=4)]), 2)).hp == 4 + 2 * (1 + 2)


def test_it_gives_one_at_least():
    frail = folk(hp=2, abilities=(10, 10, 6, 10, 10, 10))
    assert only(days(sm.in_town([frail]))).hp == 3


@pytest.mark.parametrize("activity", ["Work", "Leisure"])
def test_a_day_out_of_bed_gives_none(activity):
    assert only(days(sm.in_town([folk(hp=4)]).order("Ann", activity))).hp == 4


def test_the_day_of_a_fresh_wound_is_not_a_full_day():
    stay = sm.in_town([folk(hp=4, toll={"bled": True})])
    assert [only(days(stay, count)).hp for count in (1, 2)] == [4, 7]


def test_squalid_lodging_gives_back_no_hp_and_no_stamina():
    tired = sm.career(folk(hp=4)).with_stamina(1).creature
    squalid, modest = (only(days(sm.in_town([tired], lifestyle=bed))) for bed in ("squalid", "modest"))
    assert (squalid.hp, squalid.stamina, modest.hp, modest.stamina) == (4, 1, 7, 5)


@pytest.mark.parametrize(("bed", "copper"), [("Squalid", 3), ("Modest", 10), ("Comfortable", 50)])
def test_a_week_costs_the_printed_price(bed, copper):
    stay = days(sm.in_town([folk()], lifestyle=bed), 3)
    assert purse(stay) - purse(days(stay, 7)) == copper


def test_a_companion_pays_for_someone_who_cannot():
    stay = days(sm.in_town([folk(hp=4, silver=0), folk("Bo", silver=10)]), 7)
    assert (purse(stay, "Bo"), stay.survivor("Ann").hp) == (80, 14)


def test_when_nobody_can_pay_the_night_is_squalid():
    stay = days(sm.in_town([folk(hp=4, silver=0)]))
    assert only(stay).hp == 4
    assert [entry.topic for entry in stay.journal] == ["Want"]


def test_a_comfortable_night_gives_one_temporary_stamina_for_a_day():
    stay = days(sm.in_town([folk()]).lodge("Ann", "Comfortable", boon="Stamina"), 2)
    assert only(stay).stamina == 6
    assert only(days(stay.lodge("Ann", "Modest"))).stamina == 5


def test_or_one_temporary_hp_which_takes_the_first_point_of_damage():
    fighter = body(only(days(sm.in_town([folk()], lifestyle="Comfortable"))))
    with rolling() as scene:
        deal(scene, None, fighter, 3, "A cut")
        deal(scene, None, fighter, 3, "A cut")
    assert (fighter.hp, fighter.max_hp) == (14 - 2 - 3, 14)


@pytest.mark.parametrize(("hp", "silver"), [(13, 1), (7, 3), (1, 5)])
def test_a_surgeon_adds_a_d4_for_one_to_five_silver(hp, silver):
    stay = days(sm.in_town([folk(hp=hp)]).lodge("Ann", surgeon=True), 1, 4)
    assert only(stay).hp == min(14, hp + 3 + 4)
    assert [entry.copper for entry in stay.journal if entry.topic == "Surgeon"] == [-10 * silver]


def test_a_surgeon_is_not_paid_for_someone_who_is_well():
    assert purse(days(sm.in_town([folk()]).lodge("Ann", surgeon=True), 7)) == 1000 - 10


@pytest.mark.parametrize(
    ("injury", "count", "faces"),
    [
        ("Shattered Bone", 30, ()),
        ("Deep Gash", 3, ()),
        ("Cracked Ribs", 7, ()),
        ("Concussion", 5, (5,)),
        ("Rattled Nerves", 3, ()),
    ],
)
def test_each_injury_takes_its_printed_time(injury, count, faces):
    stay = days(sm.in_town([folk(injuries=[injury])]), count - 1, *faces)
    assert only(stay).injuries == (injury,)
    assert only(days(stay)).injuries == ()


def test_labour_stops_the_clocks_that_need_rest_and_leisure_only_those_that_need_a_bed():
    hurt = folk(injuries=["Shattered Bone", "Cracked Ribs", "Deep Gash"])
    worked, idled = (clocks(only(days(sm.in_town([hurt]).order("Ann", how), 2))) for how in ("Work", "Leisure"))
    assert [left for _, left in worked] == [30, 7, 1]
    assert [left for _, left in idled] == [30, 5, 1]


def test_two_of_one_injury_each_have_a_clock():
    once = only(days(sm.in_town([folk(injuries=["Cracked Ribs"])]), 5))
    twice = sm.in_town([sm.career(once).injure("Cracked Ribs").creature])
    assert clocks(only(days(twice, 2))) == [("Cracked Ribs", 5)]


def test_an_injury_that_is_cured_by_hand_leaves_no_clock_for_the_next():
    once = only(days(sm.in_town([folk(injuries=["Cracked Ribs"])]), 5))
    assert clocks(sm.career(once).cure("Cracked Ribs").injure("Cracked Ribs").creature) == [("Cracked Ribs", 7)]


def test_permanent_injuries_stay():
    assert only(days(sm.in_town([folk(injuries=["Lost Eye"])]), 40)).injuries == ("Lost Eye",)


def test_a_septic_wound_stops_natural_healing_until_three_dc_14_checks_are_passed():
    stay = sm.in_town([folk(hp=5, injuries=["Septic Wound"]), folk("Bo", skills=["Medicine"])])  # Bo has +2
    stay = days(stay, 3, 12, 11, 12)
    assert (stay.survivor("Ann").hp, clocks(stay.survivor("Ann"))) == (5, [("Septic Wound", 1)])
    stay = days(stay, 2, 20)
    assert (stay.survivor("Ann").injuries, stay.survivor("Ann").hp, stay.survivor("Ann").max_hp) == ((), 8, 14)


def test_someone_alone_dresses_their_own_wound_with_disadvantage():
    stay = days(sm.in_town([folk(injuries=["Septic Wound"])]), 2, 20, 13, 14, 14)
    assert clocks(only(stay)) == [("Septic Wound", 2)]


def test_a_surgeon_dresses_it_at_plus_five():
    stay = days(sm.in_town([folk(injuries=["Septic Wound"])]).lodge("Ann", surgeon=True), 2, 8, 9)
    assert clocks(only(stay)) == [("Septic Wound", 2)]


def test_a_chirurgeon_gives_a_short_rests_care_once_a_day_and_a_long_rests_each_night():
    healer = folk("Bo", perks=["Triage Care", "Rapid Recovery"])
    assert days(sm.in_town([folk(hp=1), healer]), 1, 2, 1, 3).survivor("Ann").hp == 1 + 2 + 3 + (1 + 3)


def test_a_master_maesters_dice_replace_rapid_recoverys():
    healer = folk("Bo", perks=["Field Dressings", "Rapid Recovery", "Master Maester"])
    assert days(sm.in_town([folk(hp=1), healer]), 1, 1, 2, 3).survivor("Ann").hp == 1 + 3 + (1 + 2 + 3)


def test_nobody_in_a_squalid_bed_is_healed_overnight():
    healer = folk("Bo", perks=["Field Dressings", "Rapid Recovery"])
    stay = sm.in_town([folk(hp=1), healer, folk("Cy", hp=7)]).lodge("Ann", "Squalid")
    assert [one.hp for one in days(stay, 1, 1, 1).party] == [1, 14, 7 + 3 + 2]


def test_a_healer_keeps_the_patient_whom_they_were_told_to_tend():
    healer = folk("Bo", perks=["Triage Care", "Rapid Recovery"])
    stay = sm.in_town([folk(hp=1), healer, folk("Cy", hp=5)]).order("Bo", "Tend", "Cy")
    assert [one.hp for one in days(stay, 1, 1, 1, 1).party] == [4, 14, 5 + 1 + 3 + 2]


def test_each_night_takes_off_a_stage_of_the_road():
    stay = days(sm.in_town([folk(toll={"exhaustion": 3, "frostbite": 1, "sleepless": 2})]))
    assert (only(stay).afflictions, only(stay).toll.sleepless) == (("Exhaustion 1", "Exhaustion 2"), 0)


def test_a_hook_hand_grips_a_weapon_but_bears_no_shield():
    maimed = folk(injuries=["Maimed Hand"], gear=["Greatsword", "Heater Shield"])
    fitted = only(days(sm.in_town([maimed]).order("Ann", "Be fitted")))
    assert [["Greatsword" in [swing.name for swing in one.attacks], one.ac] for one in (maimed, fitted)] == [
        [False, 11],
        [True, 11],
    ]


def test_a_boot_gives_back_the_speed_and_a_master_maester_halves_its_price():
    maester = folk("Bo", perks=["Field Dressings", "Rapid Recovery", "Master Maester"])
    for company, price in (([], 100), ([maester], 50)):
        stay = days(sm.in_town([folk(injuries=["Maimed Foot"]), *company]).order("Ann", "Be fitted"))
        assert stay.survivor("Ann").speed == 30
        assert [entry.copper for entry in stay.journal if entry.topic == "Prosthetic"] == [-price]


def test_volatile_vials_keep_for_a_month_and_others_for_ever():
    stay = days(sm.in_town([folk(gear=["Firepot", "Oil Flask", "Healer's Draught", "Basic Poison"])]), 29)
    assert len(only(stay).gear) == 4
    assert only(days(stay)).gear == ("Healer's Draught", "Basic Poison")


def test_a_vial_bought_after_an_old_one_was_used_is_fresh():
    old = only(days(sm.in_town([folk(gear=["Firepot"])]), 29))
    again = sm.career(old).take("Firepot").give("Firepot").creature
    assert only(days(sm.in_town([again]), 2)).gear == ("Firepot",)
