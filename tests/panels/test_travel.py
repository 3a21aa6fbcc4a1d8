import pytest

from steelmud_kit.panels import TravelPanel
from steelmud_kit.travel import Meeting
from tests.kit import person
from tests.reading import change, press, shown


@pytest.fixture
def panel(page):
    return page(TravelPanel)


def test_a_day_is_played_charted_kept_and_undone(panel, page, campaign):
    press(panel.board, "Play day 1")
    first = panel.state
    press(panel.board, "Rest in camp")
    assert shown(panel.log).startswith("Day 2")
    assert (panel.state.mile, campaign.today.day) == (first.mile, 3)
    assert panel.chart.figure["data"][0]["y"] == [20, first.supply, panel.state.supply]
    assert panel.states.figure["data"][0]["text"][:4] == ["19", "13", "19", "13"]
    assert shown(page(TravelPanel).log) == shown(panel.log)
    press(panel.board, "Undo day 2")
    assert (panel.state, campaign.today.day) == (first, 2)


def test_the_route_roles_supply_and_provisions_are_set(panel, page):
    press(panel.party, "Drop leg 1")
    press(panel.party, "Add a leg")
    for label, value in {
        "Leg 3 ends at": "York",
        "Leg 3 miles": "12",
        "Ser Aldith’s role": "Navigator",
        "Ser Aldith’s Tents": "10",
        "Wren’s frostbite": "2",
        "Supply": "33",
        "Watcher DC": "18",
        "Spend Supply on Food": "never",
    }.items():
        change(panel.party, label, value)
    kept = page(TravelPanel).state
    assert [(leg.to, leg.miles) for leg in kept.plan.route][1:] == [("Thornby Lists", 50), ("York", 12)]
    assert [one.role for one in kept.travellers] == ["Navigator", "Gatherer", "Stockpiler", "Watcher"]
    assert (kept.travellers[0].provisions, kept.supply) == ((6, 6, 10), 33)
    assert (kept.plan.dcs, kept.plan.orders[0]) == ({"Watcher": 18}, "never")
    assert panel.campaign.survivors()["ready-deserter"].toll.frostbite == 2


def test_travellers_leave_and_join(panel):
    press(panel.party, "Leave Wren behind")
    change(panel.party, "Another traveller", "ready-deserter")
    assert (panel.state.names[3], panel.state.travellers[3].role) == ("Wren", "")
    press(panel.party, "Give out the suggested roles")
    assert panel.state.travellers[3].role == "Watcher"


def test_impossible_miles_are_named(panel):
    change(panel.party, "Leg 2 miles", "far")
    assert "miles must be a whole number from 1 to 2,000, not “far”" in shown(panel.message)
    assert panel.state.plan.route[1].miles == 55


def test_winter_is_the_calendars_and_warns_those_with_no_cold_gear(panel, campaign):
    change(panel.board, "Season", "Winter")
    press(panel.party, "Buy cold-weather gear for Ser Aldith")
    assert shown(panel.board).endswith("Corvin, Piers of Thornby, Wren.")
    assert (campaign.today.season, campaign.survivors()["ready-hedge-knight"].build.copper) == ("Winter", 80 - 20)


def test_the_advised_supply_is_bought_once_by_the_chosen_payer(panel, campaign):
    change(panel.party, "Supply", "0")
    change(panel.party, "Who pays", "ready-sellsword")
    panel.outlook.backstage.wait()
    safe = panel.outlook.odds.safe_supply
    assert f"buy {safe} Supply" in shown(panel.outlook.surface)
    press(panel.outlook.surface, "Buy that")
    panel.outlook.surface.receive({"act": f'["stock", {safe}]', "values": []})
    assert (panel.state.supply, campaign.survivors()["ready-sellsword"].build.copper) == (safe, 200 - 3 * safe)


def test_real_dice_lead_to_danger_which_opens_as_a_fight(panel, campaign):
    change(panel.board, "Weather", "Clear")
    change(panel.party, "Leg 1 danger", "Deadly")
    change(panel.party, "Wren rolls real dice", True)
    change(panel.party, "The GM rolls real dice", True)
    press(panel.board, "Play day 1")
    for label, typed in (
        ("Wren: Watcher", "20"),
        ("Danger", "1"),
        ("Surprise", "1"),
        ("Distance", "1 2 3 4"),
        ("Reaction", "2"),
    ):
        assert label in shown(panel.board)
        press(panel.board, "Enter", dice=typed)
    while not panel.state.days:
        press(panel.board, "Roll it")
    assert panel.state.meeting == Meeting("Farmland", "foes", 100, "Hostile")
    press(panel.board, "Open the fight")
    [fight] = campaign.fights
    assert (fight["Bandit 4"].at, fight["Bandit 4"].status.names, fight.typed) == (100, {"Surprised"}, (3,))


def test_travelling_on_says_why_it_stopped(panel):
    press(panel.board, "Travel on")
    assert panel.state.days[-1].decisions[0] in shown(panel.message)


def test_a_gms_text_stays_text(panel, campaign):
    hostile = '<img src=x onerror="alert(1)">'
    campaign.add(person(name=hostile))
    panel.desk.refresh()
    change(panel.party, "Leg 1 ends at", hostile)
    press(panel.board, "Play day 1")
    panel.outlook.backstage.wait()
    for surface in (panel.board, panel.log, panel.party, panel.outlook.surface):
        assert "<img" not in surface.value
        assert "&lt;img" in surface.value
