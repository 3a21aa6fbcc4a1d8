import pytest

import steelmud_kit as sm
from steelmud_kit.panels import TiltPanel
from tests.deeds import adept
from tests.kit import foe, hob, maud, person
from tests.reading import change, press, shown


@pytest.fixture
def panel(page):
    return page(TiltPanel)


def mount(panel, campaign, *riders, typed=False):
    campaign.add(riders)
    panel.desk.refresh()
    for whose, rider in zip(("First rider", "Second rider"), riders, strict=False):
        change(panel.board, whose, rider.id)
    for rider in riders if typed else ():
        change(panel.board, f"Real dice for {rider.name}", True)


def ride(panel, stances, *dice):
    for name, stance in zip(panel.state.joust.names, stances, strict=False):
        press(panel.board, f"{name}: {stance}")
    press(panel.board, "Ride pass")
    for typed in dice:
        press(panel.board, "Enter", dice=typed)


def test_a_joust_to_its_end_and_back(panel, page):
    change(panel.board, "First rider’s stances", "Best play")
    fresh = shown(panel.board)
    while not panel.state.joust.result:
        press(panel.board, "Ride pass")
    assert shown(page(TiltPanel).board) == shown(panel.board)
    for number in range(len(panel.state.joust.passes), 0, -1):
        press(panel.board, f"Undo pass {number}")
    assert shown(panel.board) == fresh


def test_the_page_is_the_same_whichever_stance_is_locked_in(panel):
    pages = set()
    for stance in "Aggressive", "Braced", "Eyes Fixed":
        press(panel.board, f"Ser Aldith: {stance}")
        pages.add(panel.board.value)
        press(panel.board, "Change Ser Aldith’s stance")
    assert len(pages) == 1
    assert "Stance locked in" in pages.pop()


def test_typed_dice_a_bad_one_and_writing_back(panel, campaign, page):
    mount(panel, campaign, maud(), rider := hob(), typed=True)
    ride(panel, ("Aggressive", "Eyes Fixed"), "15", "13")
    assert "from 1 to 12" in shown(panel.message)
    assert "Ser Maud: Damage Roll 1d12" in shown(page(TiltPanel).board)
    for typed in "11", "1", "1", "1":
        press(panel.board, "Enter", dice=typed)
    assert "Ser Maud wins by a fall" in shown(panel.board)
    assert "11 + 3 Str − 5 DR = 9" in shown(panel.board)
    press(panel.board, "Write it to the party")
    assert "Hob 10 of 19 HP · Lost Left Eye" in shown(panel.board)
    assert campaign.survivors()[rider.id].injuries == ("Lost Left Eye",)
    press(panel.board, "Ride another")
    assert (panel.state.joust.riders[1].hp, panel.state.reins[1].typed) == (10, True)
    press(panel.board, "Undo the new joust")
    press(panel.board, "Undo the writing")
    assert campaign.survivors()[rider.id] == rider


def test_the_tell(panel, campaign):
    mount(panel, campaign, adept("The Tell"), hob(), typed=True)
    ride(panel, ("Aggressive", "Defensive"))
    assert "Ann: The Tell?" in shown(panel.board)
    press(panel.board, "Yes")
    for typed in "4 19", "2":
        press(panel.board, "Enter", dice=typed)
    assert "Ann reads Hob: Defensive" in shown(panel.board)
    press(panel.board, "Second choice: Braced")
    for _ in range(2):
        press(panel.board, "Enter", dice="1")
    assert "Pass 1 Braced against Defensive" in shown(panel.board)


def test_the_reference_riders_and_both_switches(panel, campaign):
    mount(panel, campaign, maud(), hob())
    assert "AC 15 · Brace +3" in shown(panel.board)
    assert "65% Ser Maud" in shown(panel.board)
    change(panel.board, "Best play may risk Eyes Fixed", False)
    assert "73% Ser Maud" in shown(panel.board)
    change(panel.board, "Brace Check is made against", "full blow")
    assert ("73% Ser Maud" in shown(panel.board), campaign.rules.brace_against) == (False, "full blow")


def test_riders_from_the_bestiary_and_rolled_knights(panel):
    change(panel.board, "First rider", "human-tourney-champion")
    change(panel.board, "Second rider", "Banneret")
    assert (panel.state.joust.names[0], panel.state.joust.riders[1].dr) == ("Tourney Champion", 12)
    assert "Not counted: Tourney Champion: Collected Seat" in shown(panel.board)


def test_a_survivor_rides_as_they_are_now_and_the_unfit_are_flagged(panel, campaign):
    mount(panel, campaign, rider := person())
    assert "Master of Revels" not in shown(panel.board)
    campaign.replace(rider, sm.career(rider).injure("Septic Wound").creature)
    panel.desk.refresh()
    assert "Master of Revels may bar Ann: Septic Wound" in shown(panel.board)


def test_it_is_not_drawn_until_its_tab_is_opened(panel, campaign):
    mount(panel, campaign, rider := person())
    panel.desk.front = object()
    campaign.replace(rider, sm.career(rider).with_hp(3).creature)
    panel.desk.refresh()
    assert "3 of 14" not in shown(panel.board)
    panel.desk.front = panel
    panel.wings.wait()
    assert "3 of 14" in shown(panel.board)


def test_a_rider_who_is_refused_leaves_the_joust_as_it_was(panel, campaign):
    mount(panel, campaign, foe(hp=200))
    assert "riders of up to 60" in shown(panel.message)
    assert panel.state.joust.names[0] == "Ser Aldith"
