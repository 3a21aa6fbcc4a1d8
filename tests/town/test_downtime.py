"""What the days between contracts can be spent on."""

from math import ceil

import pytest

import steelmud_kit as sm
from tests.town.kit import claims, days, folk, only, purse, told

ALCHEMIST = ["Flash Powder"]


def town(*party, **one):
    return sm.in_town(party or [folk(**one)])


def test_labour_pays_three_copper_a_day():
    assert purse(days(town().order("Ann", "Work"), 7)) == 1000 + 7 * 3 - 10


def test_a_day_has_two_slots_and_bed_rest_takes_both():
    stay = town().order("Ann", "Work").order("Ann", "Carouse", slot=2)
    assert [task.activity for task in stay.lodger("Ann").tasks] == ["Work", "Carouse"]
    assert [task.activity for task in stay.order("Ann", "bed rest").lodger("Ann").tasks] == ["Bed rest"]
    with pytest.raises(sm.SteelMudError, match="only one of a day's slots"):
        stay.order("Ann", "Work", slot=2)


@pytest.mark.parametrize(
    ("vial", "dc", "copper"), [("Smoke Pot", 12, 50), ("Firepot", 15, 140), ("Healer's Draught", 15, 120)]
)
def test_brewing_takes_its_reagents_and_a_failure_wastes_half(vial, dc, copper):
    stay = town(perks=ALCHEMIST).order("Ann", "Brew", vial)
    made, botched = days(stay, 1, dc), days(stay, 1, dc - 1)
    assert (only(made).gear, told(made, "Brewing")[0].copper) == ((vial,), -copper)
    assert (only(botched).gear, told(botched, "Brewing")[0].copper) == ((), -copper // 2)


def test_a_whole_day_brews_three_with_a_check_each_and_is_not_repeated():
    stay = days(town(perks=ALCHEMIST).order("Ann", "Brew a batch", "oil flask"), 2, 12, 1, 20)
    assert only(stay).gear == ("Oil Flask", "Oil Flask")


def test_occult_scholar_doubles_proficiency_at_the_still():
    stay = town(perks=["Flash Powder", "Toxicologist", "Occult Scholar"]).order("Ann", "Brew", "Antitoxin")
    assert [len(only(days(stay, 1, face)).gear) for face in (7, 8)] == [0, 1]


def test_only_an_alchemist_brews_unless_the_gm_allows_it():
    with pytest.raises(sm.SteelMudError, match="Ann cannot take up Brew"):
        town().order("Ann", "Brew", "Antitoxin")
    assert only(days(town().lodge("Ann", may_brew=True).order("Ann", "Brew", "Antitoxin"), 1, 12)).gear


def test_an_order_that_cannot_be_paid_for_is_refused_or_given_up():
    with pytest.raises(sm.SteelMudError, match="costs 14 SP, and Ann has 10 SP"):
        town(perks=ALCHEMIST, silver=10).order("Ann", "Brew", "Firepot")
    stay = days(town(perks=ALCHEMIST, silver=15).order("Ann", "Brew a batch", "Firepot"), 1, 20)
    assert (only(stay).gear, len(told(stay, "Want"))) == (("Firepot",), 1)


def test_a_smith_works_for_days_and_pays_half_the_price_at_the_end():
    stay = town(perks=["Field Craft", "Precision Craft", "Master Craft"])
    [option] = [one for one in stay.options("Ann") if one.what == "Plate Greaves"]
    price = sm.career(folk()).cost_of("Plate Greaves")
    nearly = days(stay.order("Ann", "Smith", "Plate Greaves"), (option.effort - 1) // 2)
    assert nearly.days
    assert only(nearly).gear == ()
    done = days(nearly, 1, 19)
    assert (only(done).gear, told(done, "Smithing")[0].copper) == (("Plate Greaves",), -price // 2)


def test_a_smith_repairs_a_companions_armour_at_the_companions_cost():
    worn = sm.career(folk("Bo", gear=["Gambeson"])).with_wear("Gambeson", 1).creature
    price = sm.career(folk()).cost_of("Gambeson")
    stay = days(town(folk(perks=["Field Craft"]), worn).order("Ann", "Repair", "Bo's Gambeson"))
    [entry] = told(stay, "Repair")
    assert (stay.survivor("Bo").dr, entry.who, entry.copper) == (1, worn.id, -ceil(price / 10 / 2))


def test_three_good_nights_earn_a_factions_favour():
    stay = town().order("Ann", "Carouse", aimed_at="The Dyers")
    assert claims(days(stay, 3, 15, 14, 15)) == []
    after = days(stay, 4, 15, 14, 15, 15)
    assert claims(after) == [("The Dyers", "favour", 1)]
    assert (sum(entry.copper for entry in told(after, "Carousing")), only(after).build.renown) == (-20, 0)


def test_soft_diplomacy_sets_the_mood_and_a_bad_night_in_a_hostile_room_is_owed_for():
    stay = town(perks=["Soft Diplomacy"]).order("Ann", "Carouse")
    assert claims(days(stay, 1, 1, 19)) == [("The townsfolk", "favour", -1)]
    assert days(stay, 1, 6, 10).lodger("Ann").fame == 1


def test_guild_and_lordly_connections_warm_the_room():
    perks = ["Soft Diplomacy", "Guild Connections", "Lordly Connections"]
    stay = town(perks=perks).order("Ann", "Carouse", how="with middling folk")
    assert days(stay, 1, 3, 10).lodger("Ann").fame == 1  # 3 + 1 + 2 is Warm, so the DC is 10


def test_charismatic_presence_gives_advantage_on_the_first_night_only():
    stay = days(town(perks=["Charismatic Presence"]).order("Ann", "Carouse"), 2, 1, 15, 1)
    assert stay.lodger("Ann").welcomes == ("The townsfolk",)


def test_a_merrymaker_earns_renown_for_seven_good_nights_once_a_month():
    stay = days(town(perks=["Soft Diplomacy"]).order("Ann", "Carouse"), 7, *[3, 15] * 7)
    assert only(stay).build.renown == 1
    assert only(days(stay, 14, *[3, 15] * 14)).build.renown == 1


def test_a_revel_is_rolled_with_advantage_and_earns_a_favour_and_renown():
    perks = ["Soft Diplomacy", "Debt of Renown", "Legendary Revelry"]
    stay = days(town(perks=perks).order("Ann", "Hold a revel", aimed_at="The Court"), 1, 3, 2, 15)
    assert (claims(stay), only(stay).build.renown) == ([("The Court", "favour", 1)], 1)
    assert "3 hours of revelry" in told(stay, "Revel")[0].text


def test_debt_of_renown_needs_no_roll():
    stay = days(town(perks=["Soft Diplomacy", "Debt of Renown"]).order("Ann", "Call on a friend", aimed_at="the reeve"))
    assert told(stay, "Favour")[0].text == "Ann calls on the reeve, who does them a favour."


def test_ear_to_the_ground_helps_on_the_first_day_in_a_place():
    stay = days(town(perks=["Ear to the Ground"]).order("Ann", "Gather news"), 2, 1, 2, 3)
    assert "rumour" in told(days(stay.named("Edgecombe"), 1, 1, 15), "News")[-1].text


def test_read_the_room_gives_advantage_on_the_town():
    stay = town(perks=["Find a Flaw", "Read the Room"]).order("Ann", "Read the town")
    assert "really going on" in told(days(stay, 1, 1, 15), "News")[0].text


def test_a_flaw_is_found_at_disadvantage_and_a_sin_without():
    bird = town(perks=["Find a Flaw", "Uncover a Sin"])
    flaw = bird.order("Ann", "Pry", "Find a Flaw", aimed_at="The Abbot")
    assert claims(days(flaw, 1, 20, 10, 10)) == []
    assert claims(days(flaw, 1, 20, 11, 10)) == [("The Abbot", "secret", 1)]
    sin = bird.order("Ann", "Pry", "Uncover a Sin", how="a wary mark (+3)", aimed_at="The Abbot")
    assert claims(days(sin, 3, 13, 10, 14, 10)) == [("The Abbot", "secret", 2)]


def test_a_kingmaker_needs_a_week_and_no_roll():
    stay = town(perks=["Find a Flaw", "Uncover a Sin", "Kingmaker"]).order("Ann", "Dig deep", aimed_at="The Duke")
    assert [claims(days(stay, count)) for count in (6, 7)] == [[], [("The Duke", "secret", 3)]]


def test_sabotage_lays_a_plot_of_the_saboteurs_tier_or_makes_an_enemy():
    stay = town(perks=["Foul Their Plans", "Group Sabotage"]).order("Ann", "Sabotage", aimed_at="Red Company")
    assert claims(days(stay, 1, 14)) == [("Red Company", "plot", 2)]  # with +1 Dex
    assert claims(days(stay, 1, 13)) == [("Red Company", "favour", -1)]


def test_someone_with_a_concussion_can_use_no_active_perk():
    stay = days(town(perks=["Find a Flaw"], injuries=["Concussion"]).order("Ann", "Pry"), 1, 6)
    assert "Dazed" in told(stay, "Want")[0].text


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda stay: stay.order("Ann", "Juggle"), "no activity called"),
        (lambda stay: stay.order("Anne Other", "Work"), "no survivor in town"),
        (lambda stay: stay.order("Ann", "Sabotage"), "That takes Foul Their Plans"),
        (lambda stay: stay.order("Ann", "Work", slot=3), "from 1 to 2"),
        (lambda stay: stay.lodge("Ann", "Regal"), "no lifestyle called"),
        (lambda stay: stay.pass_days(10**9), "from 1 to 365"),
        (lambda stay: stay.named("  "), "needs a name"),
        (lambda stay: sm.in_town([]), "from 1 to 100"),
        (lambda stay: sm.in_town([sm.beast("Brown Bear")]), "not a survivor"),
        (lambda stay: sm.in_town([folk(), folk()]).order("Ann", "Work"), "More than one"),
    ],
)
def test_bad_input_gets_a_sentence(call, words):
    with pytest.raises(sm.SteelMudError, match=words):
        call(town())
