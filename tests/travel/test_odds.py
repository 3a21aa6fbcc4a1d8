import pytest

import steelmud_kit as sm
from steelmud_kit.travel import journey_odds
from steelmud_kit.travel.land import TASKS
from steelmud_kit.travel.stores import Stores, least_supply
from tests.kit import person


def sure(days, supply, **plan):
    """A Stockpiler who cannot fail, alone on a road, who spends 2 Supply each night."""
    ann = person("Cold-Weather Gear", path="Scholar", abilities=(10,) * 6)
    plan = {"weather": "Clear", "orders": "always", "dcs": dict.fromkeys(TASKS, 1), **plan}
    return sm.journey([ann], [sm.Leg("York", 24 * days, road=True)], supply=supply, roles={"Stockpiler": ann}, **plan)


def test_a_journey_with_no_chance_in_it():
    odds = journey_odds(sure(3, supply=1), journeys=20)
    assert (odds.day, odds.usual_days, odds.arrives, odds.runs_out) == (3, (3, 3), 1, 1)
    assert (odds.safe_supply, odds.supply_to_buy, odds.mules_to_buy, odds.price) == (4, 3, 0, 3 * 3)
    assert journey_odds(sure(3, supply=4), journeys=20).runs_out == 0


def test_the_price_includes_the_mule_to_carry_it():
    odds = journey_odds(sure(3, supply=0, baggage=2), journeys=5)
    assert (odds.mules_to_buy, odds.price) == (1, 4 * 3 + 300)


def test_the_risk_of_frostbite_is_that_of_the_days_saves():
    odds = journey_odds(sure(2, supply=5, season="Winter"), journeys=1500, seed=1)
    assert odds.risks[0].frostbite == pytest.approx(1 - 0.55**2, abs=0.04)  # DC 10 twice, at +0
    assert list(odds.table().loc["Ann", ["heatstroke", "death"]]) == [0, 0]


@pytest.mark.parametrize(
    ("ledger", "least"),
    [
        ([(Stores.spend, 3), (Stores.gain, 2), (Stores.spend, 4)], 5),
        ([(Stores.lose, 6), (Stores.gain, 4), (Stores.spend, 4)], 0),
        ([(Stores.halve, 0), (Stores.spend, 40)], 79),
        ([(Stores.gain, 6), (Stores.spend, 7)], 6),  # a sixth brings the mule that has room for the find
    ],
)
def test_the_least_supply_that_lasts(ledger, least):
    assert least_supply(ledger, room=5) == least


def test_the_advised_supply_is_just_enough_on_fresh_dice():
    start = sm.journey(sm.ready_made(), [sm.Leg("York", 100, "Moor")], supply=0, mules=3)
    safe = journey_odds(start, journeys=400, seed=1).safe_supply
    assert journey_odds(start.with_supply(safe), journeys=400, seed=1).runs_out <= 0.1
    assert journey_odds(start.with_supply(safe - 1), journeys=400, seed=1).runs_out > 0.1
    assert journey_odds(start.with_supply(safe), journeys=400, seed=2).runs_out == pytest.approx(0.1, abs=0.06)


def test_a_party_that_cannot_move_never_arrives():
    odds = journey_odds(sure(3, supply=5).with_traveller(0, heatstroke=4), journeys=2, seed=1)
    assert (odds.arrives, odds.day) == (0, None)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: journey_odds("York"), "what journey"),
        (lambda: journey_odds(sure(3, 5), journeys=10**9), "from 1 to 100,000"),
        (lambda: journey_odds(sure(1, 5).play_day()), "has arrived"),
    ],
)
def test_bad_input(attempt, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        attempt()
