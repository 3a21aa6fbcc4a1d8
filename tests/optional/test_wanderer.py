"""The Wanderer's six features, and the path that they lie on."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules.kept import Kept
from steelmud_kit.survivors.shop import repair_of
from steelmud_kit.tracker.tolls import after
from steelmud_kit.travel.land import TASKS
from tests.kit import PLATE, foe, person
from tests.optional.switching import on
from tests.travel.test_days import PLAIN, camp, play

RULE, LEARN, RETURN = "The Wanderer", "Learn from the road", "Give a Wanderer's feature back"
NO_EVENT = 10


def wanderer(*talents, name="Ann", rules=None, **toll):
    one = person(path="Scholar", abilities=PLAIN, name=name, rules=rules or on(RULE))
    return one.rebuilt(toll=evolve(one.toll, kept=tuple(Kept(RULE, name, 1) for name in sorted(talents)), **toll))


def trip(*party, role="", legs=None, **plan):
    plan = {"supply": 5, "orders": "always", "weather": "Clear", "dcs": dict.fromkeys(TASKS, 12), "seed": 1} | plan
    return sm.journey(party, legs or [sm.Leg("York", 500, road=True)], roles={role: party[0]} if role else {}, **plan)


def gauge(one):
    return one.gauges[-1].value


def test_each_costs_its_tier_and_needs_one_of_the_tier_below():
    one = sm.career(wanderer()).award(renown=7).creature
    for name in ("Supply Manager", "Fast Travel"):
        with pytest.raises(sm.SteelMudError, match="feature of the Wanderer first"):
            sm.run_errand(one, LEARN, name)
    for name, left in (("Rugged Survival", 6), ("Supply Manager", 4), ("Fast Travel", 1)):
        one = sm.run_errand(one, LEARN, name).survivor
        assert (one.build.renown, one.remarks[-1].name) == (left, name)
    for errand, name, why in [
        (LEARN, "Home on the Road", "costs 3 Renown"),
        (LEARN, "Rugged Survival", "already"),
        (RETURN, "Supply Manager", "Fast Travel rests on it"),
    ]:
        with pytest.raises(sm.SteelMudError, match=why):
            sm.run_errand(one, errand, name)
    assert sm.run_errand(one, RETURN, "Fast Travel").survivor.build.renown == 4


def test_rugged_survival_makes_no_save_for_a_night_without_rest():
    start = trip(wanderer("Rugged Survival", exhaustion=1), supply=0).with_traveller(0, provisions=(0, 0, 0))
    [one] = camp(start, 1, 1, 20, 1, 1).travellers
    assert (one.exhaustion, one.sleepless) == (1, 0)


@pytest.mark.parametrize(
    ("talent", "dice", "surprised"),
    [("Rugged Survival", (2, 1, 6), ""), ("Rugged Survival", (1,), "party"), ("Efficient Packer", (2, 1), "party")],
)
def test_rugged_survival_hears_danger_in_the_night_watch(talent, dice, surprised):
    start = trip(
        wanderer(talent, rules=on(RULE, "Hex Travel")), legs=[sm.Leg("York", 99, road=True, danger="Perilous")]
    )
    assert camp(start, *dice, *[3] * 4, 3, 4, 20).meeting.surprised == surprised


@pytest.mark.parametrize(("mules", "room"), [(0, 10 + 2 * 10 + 5), (1, 10 + 40 + 10 + 2 * 5), (3, 10 + 80 + 20 + 15)])
def test_an_efficient_packer_doubles_their_own_load_and_two_more(mules, room):
    start = trip(wanderer("Efficient Packer"), *[foe()] * 3, mules=mules, supply=room)
    assert start.capacity == room
    assert start.play_day().mile == 24


def test_equipment_maintenance_halves_the_repair_of_any_armour():
    full = repair_of(PLATE[0], [wanderer()]).copper
    assert repair_of(PLATE[0], [wanderer("Equipment Maintenance")]).copper == -(-full // 2) < full


def test_a_supply_manager_loses_a_d4():
    start = trip(wanderer("Supply Manager"), role="Stockpiler", supply=20, mules=1)
    assert play(start, 11, 4, 20).supply == 20 - 4 - 2
    with pytest.raises(sm.SteelMudError, match="d4"):
        play(start, 11, 5, 20)


def test_a_supply_manager_takes_the_higher_of_two_events_once_a_journey():
    now = trip(wanderer("Supply Manager"), supply=40, mules=2, legs=[sm.Leg("York", 24 * 10, road=True)])
    for event, left in [((False, NO_EVENT), 1), ((True, 1, NO_EVENT), 0), ((NO_EVENT,), 0)]:
        before, now = now, camp(camp(camp(now, 20), 20), *event, 20)
        assert (before.supply - now.supply, gauge(now.party[0])) == (9, left)
    assert gauge(camp(now).party[0]) == 1


@pytest.mark.parametrize(("level", "uses"), [(4, 1), (5, 2), (6, 2)])
def test_it_has_another_use_at_fifth_level(level, uses):
    assert gauge(wanderer("Supply Manager", rules=evolve(on(RULE), proficiency=level))) == uses


@pytest.mark.parametrize(
    ("role", "known", "others", "miles"),
    [("Navigator", True, 3, 48), ("Navigator", True, 4, 24), ("Navigator", False, 0, 24), ("Watcher", True, 0, 24)],
)
def test_fast_travel_halves_the_time_to_a_known_place(role, known, others, miles):
    legs = [sm.Leg("York", 500, road=True, known=known)]
    start = trip(wanderer("Fast Travel"), *[foe()] * others, role=role, legs=legs, dcs={"Navigator": 0})
    assert start.play_day().mile == miles


def marched(days, *party):
    now = trip(*party, supply=200, mules=10)
    for _ in range(days):
        now = now.play_day()
    return now


def test_home_on_the_road_rests_the_wanderer_for_a_week_and_the_others_for_a_night():
    sixth = marched(6, wanderer("Home on the Road", frostbite=1), wanderer(name="Bo", frostbite=1))
    assert (gauge(sixth.party[0]), sixth.travellers[0].frostbite) == (6, 1)
    assert gauge(sixth.play_day(in_camp=True).party[0]) == 6
    seventh = sixth.with_traveller(0, exhaustion=4).with_traveller(1, exhaustion=4).play_day()
    assert [(one.exhaustion, one.frostbite) for one in seventh.travellers] == [(0, 0), (2, 1)]
    assert gauge(seventh.party[0]) == 0


def test_a_fight_starts_the_week_again():
    [one] = marched(3, wanderer("Home on the Road")).party
    fight = sm.fight([one], [foe(hp=1)], seed=1).begin()
    fought = after(fight.now, fight["Ann"], one, one)
    assert (gauge(one), gauge(fought)) == (3, 0)


def test_what_is_learned_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on(RULE)
        campaign.road.plan(trip(wanderer("Efficient Packer")))
        campaign.switch_off(RULE)
        assert campaign.road.travel().capacity == 5
        campaign.switch_on(RULE)
        assert campaign.road.journey.capacity == 10


@pytest.mark.parametrize(("talent", "halved"), [("Rugged Survival", False), ("Efficient Packer", True)])
def test_rugged_survival_sleeps_well_in_armour(talent, halved):
    one = sm.career(wanderer(talent, rules=on(RULE, "Health and Stamina"))).give(PLATE[0]).creature
    one = sm.run_errand(sm.set_gauge(one, "Vigour", 0), "Change how they sleep", "In armour").survivor
    assert any("halved" in note.sum for note in sm.long_rest([one], seed=1).notes) == halved


def test_an_efficient_packer_has_twice_the_slots():
    gauges = wanderer("Efficient Packer", rules=on(RULE, "Inventory Slots")).gauges
    assert [one.most for one in gauges if one.label == "Slots filled"] == [20]


def test_equipment_maintenance_repairs_one_more_item_for_each_point_of_wisdom():
    one = sm.career(wanderer("Equipment Maintenance", rules=on(RULE, "Item Conditions"))).with_score("wis", 12)
    one = one.with_purse(100).give("Mace").give("Dagger").give("Spear").creature
    for name in one.gear:
        one = sm.set_gauge(one, f"{name} damage", 1)
    after = sm.run_errand(one, "Repair an item", one.gear[0], dice=sm.Scripted([20, 20]))
    assert sum(kept.name == "damage" for kept in after.survivor.toll.kept) == 1
    assert "trained" in after.notes[0].sum
