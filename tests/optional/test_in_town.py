"""The optional rules through a stay in town."""

from random import Random

import pytest

import steelmud_kit as sm
from steelmud_kit.town.mending import is_fit
from steelmud_kit.town.outlooks import outlook
from tests.optional.minds import ann, stress, traumas
from tests.optional.switching import random_rules
from tests.town.kit import days, only, told


def in_therapy(**more):
    return sm.in_town([ann(**more)]).order("Ann", "Long errand", "Take therapy", how="Haunted")


def test_one_order_of_therapy_cures_in_six_days_and_a_d4():
    stay = days(in_therapy(quiet=["Haunted", "Dread"]), 7, 2)
    assert traumas(only(stay)) == {"Haunted", "Dread"}
    stay = days(stay)
    assert (traumas(only(stay)), stay.lodger("Ann").tasks) == ({"Dread"}, ())
    assert [entry.copper for entry in told(stay, "Errand")] == [-10] * 8
    assert "Haunted is gone" in told(stay, "Errand")[-1].text
    assert not told(days(stay), "Want")


def test_therapy_leaves_no_slot_for_a_vice():
    stay = in_therapy(stress=3, quiet=["Haunted"]).order("Ann", "Errand", "Indulge a vice", slot=2)
    assert [task.what for task in stay.lodger("Ann").tasks] == ["Indulge a vice"]


def test_the_journal_says_why_therapy_stops_when_the_purse_is_empty():
    stay = days(in_therapy(quiet=["Haunted"], copper=10).lodge("Ann", "Squalid"), 1, 1)
    assert "the purse holds" in told(stay, "Want")[0].text
    assert not stay.lodger("Ann").tasks


def test_the_journal_says_what_a_vice_lifted_and_the_order_ends_with_the_stress():
    stay = days(sm.in_town([ann(2)]).order("Ann", "Errand", "Indulge a vice", how="Drinking"), 1, 3)
    assert "−2 Stress" in told(stay, "Errand")[0].text
    assert (stress(only(stay)), stay.lodger("Ann").tasks, told(stay, "Want")) == (0, (), [])


@pytest.mark.parametrize("seed", range(4))
def test_the_outlook_names_the_day_on_which_rest_has_done_its_work(seed):
    rules = random_rules(Random(seed)).switch_on("Stress")
    stay = sm.in_town([ann(8, ["Fearful"], felt=["Night Terrors"], rules=rules)], seed=seed)
    eve = stay.pass_days(outlook(stay).all_fit.days - 1)
    assert (is_fit(only(eve)), is_fit(only(eve.pass_days()))) == (False, True)
