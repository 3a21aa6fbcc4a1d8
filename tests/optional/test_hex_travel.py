"""A hex a watch, two on difficult ground, an encounter on a 1, and 4d6 or 2d6 times ten paces."""

import pytest

import steelmud_kit as sm
from steelmud_kit.display import road as views
from tests.optional.switching import on
from tests.reading import text_of
from tests.travel.test_days import WASTE, camp, play, trip

HEXES = on("Hex Travel")


def along(miles=120, terrain="Plains", *roles, danger="Safe", inn=False, **plan):
    return trip(*roles, legs=[sm.Leg("York", miles, terrain, True, danger, inn)], rules=HEXES, **plan)


@pytest.mark.parametrize(
    ("pace", "terrain", "crossed"),
    [("Slow", "Plains", 1), ("Normal", "Plains", 2), ("Fast", "Plains", 3), ("Normal", "Swamp", 1)],
)
def test_a_hex_takes_a_watch_and_a_difficult_one_two(pace, terrain, crossed):
    after = camp(along(120, terrain, pace=pace), 20)
    assert (after.mile, after.parts_left) == (12 * crossed, 10 - crossed)


def test_a_hex_that_is_half_crossed_is_still_to_go():
    after = camp(along(120, "Swamp", pace="Slow"), 20)
    assert (after.mile, after.parts_left) == (6, 10)


@pytest.mark.parametrize("miles", [97, 100, 103, 108])
def test_part_of_a_hex_counts_as_one_in_the_tracker_and_the_forecast(miles):
    start = along(miles, pace="Slow", supply=40, mules=2)
    assert start.parts_left == 9
    assert sm.journey_odds(start, journeys=5, seed=1, workers=1).arrivals == {9: 1}


def test_a_failed_navigator_loses_a_watch():
    assert play(along(120, "Plains", "Navigator", pace="Fast"), 11, WASTE, 20).mile == 24


@pytest.mark.parametrize(("danger", "checks"), [("Safe", 0), ("Uneasy", 1), ("Perilous", 2), ("Deadly", 4)])
def test_the_danger_says_how_many_watches_are_checked(danger, checks):
    assert camp(along(danger=danger), *[2] * checks, 20).meeting is None


def test_a_one_is_an_encounter_at_four_dice_of_ten_paces():
    after = play(along(120, "Forest", "Watcher", danger="Deadly"), WASTE, 20, 2, 1, 6, *[3, 4] * 2, 3, 4, 20)
    assert after.meeting.distance == 14 * 10 * 2.5
    assert "in the afternoon watch" in after.days[-1].decisions[0]


def test_at_an_inn_the_nights_encounter_is_within_walls():
    start = along(24, "Plains", "Watcher", danger="Perilous", inn=True)
    assert play(start, WASTE, 20, 2, 1, 6, 1, 1, 3, 4).meeting.distance == 2 * 10 * 2.5


def test_the_forecast_meets_someone_one_day_in_six():
    odds = sm.journey_odds(along(240, danger="Uneasy", supply=100, mules=5), journeys=300, seed=1, workers=1)
    assert odds.meetings == pytest.approx(10 / 6, abs=0.2)


def test_the_farthest_encounter_can_be_fought(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Hex Travel")
        campaign.road.plan(along(120, "Plains", "Watcher", danger="Uneasy"))
        assert campaign.road.travel(dice=sm.Scripted([WASTE, 20, 1, 6, *[6] * 4, 3, 4, 20])).meeting.distance == 600
        campaign.road.fight([sm.foe("Levy")])
        assert campaign.road.journey.meeting is None


def test_the_place_on_the_map_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Hex Travel")
        campaign.road.plan(along(pace="Fast"))
        campaign.road.travel()
        campaign.switch_off("Hex Travel")
        assert "84 miles to York" in text_of(views.journey(campaign.road.journey))
        assert "sm-rd-parts" not in views.scene(campaign.road.journey)
        campaign.switch_on("Hex Travel")
        assert "7 hexes to York" in text_of(views.journey(campaign.road.journey))
        assert "sm-rd-parts" in views.scene(campaign.road.journey)
