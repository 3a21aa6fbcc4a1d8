import pytest

from steelmud_kit.panels import TiltPanel
from tests.kit import foe, hob, maud
from tests.reading import enter, shown


@pytest.fixture
def panel(page):
    return page(TiltPanel)


def test_a_joust_to_its_end_and_back(panel, page):
    enter(panel.corners[1].stance, "Eyes Fixed")
    fresh = shown(panel.corners[0].figures)
    while not panel.ride.disabled:
        panel.ride.click()
    passes = len(panel.state.passes)
    assert "Aggressive against Eyes Fixed" in shown(panel.log)
    assert "wins" in shown(panel.lists) or "draw" in shown(panel.lists)
    assert (shown(page(TiltPanel).log), panel.undo.description) == (shown(panel.log), f"Undo pass {passes}")
    for _ in range(passes):
        panel.undo.click()
    assert (shown(panel.corners[0].figures), panel.ride.description, panel.undo.disabled) == (
        fresh,
        "Ride pass 1",
        True,
    )


def test_a_new_joust_can_be_undone(panel):
    panel.ride.click()
    ridden = panel.state
    panel.again.click()
    assert panel.state.passes == ()
    panel.undo.click()
    assert panel.state == ridden


def test_the_reference_riders_and_the_brace_switch(panel, campaign):
    campaign.add(riders := [maud(), hob()])
    panel.desk.refresh()
    for corner, rider in zip(panel.corners, riders, strict=True):
        enter(corner.rider, rider.id)
    assert "AC 15 · Brace +3" in shown(panel.corners[1].figures)
    assert shown(panel.odds).startswith("80% Ser Maud")
    enter(panel.house_rules.controls["brace_against"], "full blow")
    assert shown(panel.odds).startswith("64% Ser Maud")


def test_a_rider_who_is_refused_leaves_the_joust_as_it_was(panel, campaign):
    campaign.add(giant := foe(hp=200))
    panel.desk.refresh()
    enter(panel.corners[0].rider, giant.id)
    assert "riders of up to 60" in shown(panel.message)
    assert panel.corners[0].rider.widget.label == "Ser Aldith"
