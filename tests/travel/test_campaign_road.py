"""A journey in a campaign: one calendar, the survivors' own sheets and their purses."""

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import journal
from steelmud_kit.campaign.road import Road, on_the_road
from steelmud_kit.errors import StaleError
from steelmud_kit.travel.land import TASKS
from tests.kit import person

WASTE = 1  # the d6 of Supply that a party with no Stockpiler loses


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        for name, silver in (("Ann", 3), ("Bea", 40)):
            one = person("Cold-Weather Gear", name=name, path="Scholar", abilities=(10,) * 6)
            opened.add(sm.career(one).with_purse(silver).creature)
        yield opened


def planned(campaign, heads=1, **leg):
    road, party = Road(campaign), list(campaign.party().values())[:heads]
    route = [sm.Leg("The Bell", 48, "Forest", road=True, inn=True, **leg), sm.Leg("York", 48, road=True)]
    plan = {"weather": "Clear", "orders": "always", "dcs": dict.fromkeys(TASKS, 12), "roles": {}}
    road.plan(sm.journey(party, route, supply=20, mules=1, seed=1, **plan))
    return road


def purses(campaign):
    return [one.build.copper for one in campaign.party().values()]


def test_the_whole_party_sets_out_unless_left_behind(campaign):
    road = Road(campaign)
    assert road.journey.names == ["Ann", "Bea"]
    road.change("the party", lambda trip: trip.without(0))
    campaign.add(person(name="Cy"))
    assert road.journey.names == ["Bea", "Cy"]
    road.travel()
    campaign.add(person(name="Dot"))
    assert road.journey.names == ["Bea", "Cy"]


def test_a_day_marks_the_survivor_passes_for_all_and_is_undone_whole(campaign):
    road = planned(campaign)
    road.replan(season="Winter")
    before, changes = campaign.party(), len(campaign.history())
    road.travel(dice=sm.Scripted([WASTE, 9]))
    ann, bea = campaign.party().values()
    assert (ann.toll.frostbite, ann.max_hp - ann.hp, str(campaign.today)) == (1, 1, "Day 2, Winter")
    assert bea.build.copper < 400  # her night in town
    assert (len(campaign.history()), on_the_road(campaign)) == (changes + 1, {ann.id})
    road.undo()
    assert (campaign.party(), campaign.today.day, on_the_road(campaign)) == (before, 1, set())


def test_each_day_takes_the_travellers_as_they_now_are(campaign):
    road = planned(campaign)
    road.travel(dice=sm.Scripted([WASTE, 20]))
    [ann] = road.journey.party
    campaign.replace(ann, sm.career(ann).with_hp(2).award(silver=1).creature)
    road.travel(dice=sm.Scripted([WASTE]))
    assert (campaign.party()[ann.id].hp, campaign.party()[ann.id].build.copper) == (2, 40)
    assert campaign.town.name == "The Bell"


def test_a_stale_page_plays_no_day(campaign):
    road, stale = planned(campaign), Road(campaign)
    road.travel()
    with pytest.raises(StaleError):
        stale.travel()
    assert campaign.today.day == 2


def test_several_days_are_all_or_none(campaign):
    road = planned(campaign)
    with pytest.raises(sm.SteelMudError, match="needs a d6"):
        road.travel(2, dice=sm.Scripted([WASTE, 20]))
    assert (campaign.today.day, road.journey.days) == (1, ())
    assert (road.travel(30).arrived, campaign.today.day, on_the_road(campaign)) == (True, 5, set())


def test_a_halt_lets_town_days_pass_and_abandoning_ends_the_journey(campaign):
    road = planned(campaign)
    road.travel(2)
    road.halt()
    assert not on_the_road(campaign)
    campaign.pass_days(3)
    assert (len(road.travel().days), campaign.today.day, len(on_the_road(campaign))) == (3, 7, 1)
    assert (road.abandon().mile, on_the_road(campaign)) == (0, set())


def test_the_season_turns_with_the_calendar(campaign):
    campaign.pass_days(89)
    road = planned(campaign)
    assert road.travel_on(dice=sm.Scripted([WASTE, 20])).days[-1].decisions == ["Winter begins tomorrow."]
    assert (road.journey.plan.season, campaign.today.season) == ("Winter", "Winter")


def test_the_last_of_the_party_can_die_on_the_road(campaign):
    road = planned(campaign, heads=2)
    road.replan(season="Winter")
    road.change("the cold", lambda trip: trip.with_traveller(0, frostbite=5).with_traveller(1, frostbite=5))
    assert (road.travel(dice=sm.Scripted([WASTE, 1, 1])).over, campaign.party(), on_the_road(campaign)) == (
        True,
        {},
        set(),
    )
    assert road.abandon().over


def test_real_dice_survive_a_reload_and_are_one_change(campaign):
    road = planned(campaign)
    road.rolling(0)
    road.rolling(None)
    road.begin_day()
    assert str(road.prompt) == "The GM: Supply spoiled (1d6)"
    with pytest.raises(sm.SteelMudError, match="from 1 to 6"):
        road.answer("7")
    road.answer("2")
    road.step_back()
    road.answer("5")
    with sm.Campaign.open(campaign.path) as other:
        again = Road(other)
        assert (again.prompt.label, again.prompt.need, other.today.day) == ("Warmth", 12, 1)
        assert (again.answer("12").supply, other.today.day) == (20 - 5 - 2, 2)
        assert (again.undo().answers, again.journey.days, other.today.day) == (None, (), 1)


def test_purchases_charge_purses_and_are_ledgered(campaign):
    road = planned(campaign, heads=2)
    ann, _ = road.journey.party
    assert (road.buy("Supply", 5, payer=ann).supply, purses(campaign)) == (25, [15, 400])
    assert (road.buy("Mule").capacity, purses(campaign)) == (2 * 5 + 2 * 20, [15, 100])
    road.change("the wear", lambda trip: trip.with_traveller(0, provisions=(0, 6, 4)))
    road.buy("Rations", who=ann)
    assert (road.buy("Tents", who=ann).travellers[0].provisions, purses(campaign)) == ((6, 6, 6), [0, 95])
    assert (road.buy("Supply", 3, free=True).supply, purses(campaign)) == (28, [0, 95])
    paid = [(entry.name, entry.copper) for entry in journal.entries(campaign) if entry.copper < 0]
    assert paid == [("Ann", -15), ("Bea", -300), ("Ann", -10), ("Ann", -5), ("Bea", -5)]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda road: road.buy("Mule"), "costs 30 SP, and Ann is 27 SP short"),
        (lambda road: road.buy("Supply", "lots"), "whole number"),
        (lambda road: road.buy("Tents"), "Say which traveller"),
        (lambda road: road.buy("Tents", who=0), "is a d6"),
        (lambda road: road.buy("Cold-Weather Gear", who=0), "already"),
        (lambda road: road.buy("Supply", payer=person(name="Zed")), "not on this journey"),
        (lambda road: road.fight(sm.foe("Wolf")), "no danger"),
        (lambda road: road.answer(3), "No roll"),
        (lambda road: road.travel(0), "from 1 to 365"),
    ],
)
def test_what_is_refused_changes_nothing(campaign, attempt, cause):
    road = planned(campaign)
    changes = campaign.history()
    with pytest.raises(sm.SteelMudError, match=cause):
        attempt(road)
    assert campaign.history() == changes


@pytest.mark.parametrize("foes", [[sm.foe("Wolf")] * 2, "Wolves"])
def test_danger_opens_as_a_fight_with_its_surprise_distance_and_frostbite(campaign, foes):
    road = planned(campaign, danger="Deadly")
    campaign.prepare("Wolves", sm.forecast(road.journey.party, [sm.foe("Wolf")] * 2, fights=1))
    road.replan(season="Winter")
    road.travel(dice=sm.Scripted([WASTE, 1, 4, 5, 1, 1, 9]))
    fight = road.fight(foes)
    ann, wolf = fight["Ann"], fight["Wolf 2"]
    assert (ann.status.names, wolf.status.names, wolf.at - ann.at) == ({"Surprised", "Frostbite 1"}, set(), 45)
    assert (campaign.fights, road.journey.meeting) == ([fight], None)
    assert (road.undo().meeting.reaction, campaign.fights) == ("Hostile", [])
