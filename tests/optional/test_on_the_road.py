"""The road under a rule that is made up for these tests, and then under the books' own."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.dice import Seeded
from steelmud_kit.display import road as views
from steelmud_kit.rules.checks import TRIED
from steelmud_kit.rules.kept import amount_of, with_more
from steelmud_kit.survivors.resting import DAY_PASSED, RESTED, RESTING
from steelmud_kit.travel import days
from tests.kit import foe, person
from tests.optional.switching import on
from tests.optional.test_between_fights import HOST, ann, rule
from tests.reading import text_of

__all__ = ["rule"]


def trip(*party, **plan):
    plan = {"rules": on(HOST), "supply": 50, "mules": 3, "orders": "always", "weather": "Clear", "seed": 1} | plan
    return sm.journey(party, [sm.Leg("York", 500, road=True)], **plan)


def tracked(journey):
    return journey.play_day().play_day().travellers


def forecast(journey):
    outing = journey.outing(Seeded(1))
    days.play(outing)
    days.play(outing)
    return [one.traveller() for one in outing.walkers]


either = pytest.mark.parametrize("two_days", [tracked, forecast])
HUNGRY = {"supply": 0, "orders": "never", "dcs": {"Food": 40}}


def gloomier(camp):
    for one in camp.each():
        one.keep("Gloom", one.amount("Gloom") + 1)


@either
@pytest.mark.parametrize("moment", [RESTING, RESTED, DAY_PASSED])
def test_each_night_and_day_is_announced_once_and_written_back(rule, moment, two_days):
    rule(moment, gloomier)
    one = ann(3)
    assert [one.creature.gauges[0].value for one in two_days(trip(one, one))] == [5, 5]


@either
@pytest.mark.parametrize(("moment", "gloom"), [(RESTED, 3), (DAY_PASSED, 5)])
def test_a_hungry_night_is_no_rest_but_the_day_still_passes(rule, moment, gloom, two_days):
    rule(moment, gloomier)
    [one] = two_days(trip(ann(3), **HUNGRY).with_traveller(0, provisions=(0, 6, 6)))
    assert one.creature.gauges[0].value == gloom


@either
def test_a_rule_can_keep_stamina_from_returning(rule, two_days):
    rule(RESTING, lambda camp: setattr(camp, "breathes", False))
    assert two_days(trip(sm.career(ann()).with_stamina(1).creature))[0].creature.stamina == 1


@either
def test_what_a_roll_leaves_is_kept_with_or_without_a_sheet(rule, two_days):
    def count(result):
        result.fighter.kept = with_more(result.fighter.kept, result.label, 1)

    rule(TRIED, count)
    survivor, levy = two_days(trip(ann(), foe()))
    assert [amount_of(kept, "Warmth") for kept in (survivor.creature.toll.kept, levy.kept)] == [2, 2]


def test_a_death_in_the_night_ends_the_journey_and_is_counted(rule):
    def perish(camp):
        for one in camp.each():
            one.survivor = one.survivor.rebuilt(toll=evolve(one.survivor.toll, exhaustion=6))

    rule(RESTED, perish)
    assert trip(ann()).play_day().party[0].toll.dead
    assert sm.journey_odds(trip(ann()), journeys=3, workers=1).risks[0].death == 1


def test_gauges_show_beside_the_traveller(rule):
    assert "6/10 Gloom" in text_of(views.journey(trip(ann(6)))).replace(" /", "/")


def gauge(one, label):
    return next(gauge for gauge in one.creature.gauges if gauge.label == label)


@either
def test_nights_without_rest_bring_one_stress_and_then_two(two_days):
    start = trip(person(), rules=on("Stress"), **HUNGRY).with_traveller(0, provisions=(0, 6, 6))
    assert gauge(two_days(start)[0], "Stress").value == 1 + 2


@either
def test_a_night_in_camp_spends_dice_on_vigour(two_days):
    rules = on("Health and Stamina")
    [one] = two_days(trip(sm.set_gauge(person(rules=rules), "Vigour", 0), rules=rules))
    dice = gauge(one, "Vigour Dice")
    assert gauge(one, "Vigour").value >= dice.most - dice.value > 0
