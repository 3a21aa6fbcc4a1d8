import pytest

from steelmud_kit.panels import TravelPanel
from tests.reading import enter, shown


@pytest.fixture
def panel(page):
    return page(TravelPanel)


def test_a_day_is_played_charted_kept_and_undone(panel, page):
    panel.play.click()
    first = panel.state
    panel.play.click()
    assert shown(panel.log).startswith("Day 2")
    assert panel.chart.figure["data"][0]["y"] == [20, first.supply, panel.state.supply]
    assert shown(page(TravelPanel).log) == shown(panel.log)
    panel.undo.click()
    assert (panel.state, panel.play.description) == (first, "Play day 2")


def test_the_route_roles_supply_and_provisions_are_set(panel, page):
    panel.legs.shown[0].drop.click()
    panel.add_leg.click()
    enter(panel.legs.shown[2].controls["to"], "York")
    enter(panel.legs.shown[2].controls["miles"], "12")
    enter(panel.travellers.shown[0].role, "Navigator")
    enter(panel.travellers.shown[0].provisions[2], 10)
    enter(panel.supply, "33")
    enter(panel.dcs["Watcher"], "18")
    enter(panel.orders[0], "never")
    kept = page(TravelPanel).state
    assert [(leg.to, leg.miles) for leg in kept.plan.route] == [
        ("Whitewater Ford", 55),
        ("Thornby Lists", 50),
        ("York", 12),
    ]
    assert [one.role for one in kept.travellers] == ["Navigator", "Gatherer", "Stockpiler", "Watcher"]
    assert (kept.travellers[0].provisions, kept.supply) == ((6, 6, 10), 33)
    assert (kept.plan.dcs, kept.plan.orders[0]) == ({"Watcher": 18}, "never")


def test_travellers_leave_and_join(panel):
    panel.travellers.shown[3].leave.click()
    enter(panel.join, "ready-deserter")
    assert (panel.state.names[3], panel.state.travellers[3].role) == ("Wren", "")
    panel.best_roles.click()
    assert panel.state.travellers[3].role == "Watcher"


def test_impossible_miles_are_named_and_stay(panel):
    enter(panel.legs.shown[1].controls["miles"], "far")
    assert "miles must be a whole number from 1 to 2,000, not “far”" in shown(panel.message)
    assert (panel.legs.shown[1].controls["miles"].widget.value, panel.state.plan.route[1].miles) == ("far", 55)


def test_winter_warns_those_with_no_cold_gear(panel):
    enter(panel.plan["season"], "Winter")
    enter(panel.travellers.shown[0].cold_gear, True)
    assert shown(panel.road).endswith("Corvin, Piers of Thornby, Wren.")
