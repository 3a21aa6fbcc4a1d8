import pytest
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.campaign.encounters import ENCOUNTER, example_encounter
from steelmud_kit.forecasts import running
from steelmud_kit.panels import FightPanel, ReferencePanel
from steelmud_kit.rules.optional_rules import CONFLICTS
from tests.kit import foe, person
from tests.optional.switching import on
from tests.reading import change, press, shown, text_of


@pytest.fixture
def panel(page, monkeypatch):
    monkeypatch.setattr(running, "FIGHTS", 66)
    return page(ReferencePanel)


def switch(panel, name):
    panel.optional.backstage.wait()
    return BeautifulSoup(panel.optional.surface.value, "html.parser").select_one(f'[data-key="{name}"]')


def test_a_switch_brings_what_it_needs_and_can_be_undone(panel, campaign):
    change(panel.optional.surface, "Give Ground", True)
    assert campaign.rules == on("Give Ground")
    assert shown(panel.message) == "Give Ground needs Facing, now on too."
    change(panel.optional.surface, "Facing", False)
    assert (campaign.rules, shown(panel.message)) == (sm.Rules(), "Give Ground went off with Facing.")
    press(panel.switches.surface, "Undo")
    assert switch(panel, "Facing").input.has_attr("checked")


def test_each_is_under_its_book_with_its_odds(panel, campaign):
    matchup = example_encounter().matchup(campaign.survivors() | campaign.foes(), sm.Rules())
    off, frenzied = (
        sm.forecast(matchup.party, matchup.foes, fights=20, seed=1, rules=rules) for rules in (None, on("Frenzy Die"))
    )
    frenzy = switch(panel, "Frenzy Die")
    assert frenzy.find_previous("h4").text == "Men-at-arms"
    assert f"Party wins {off.win:.0%} → {frenzied.win:.0%}" in text_of(str(frenzy)).replace(".0%", "%")
    assert "±" in frenzy.text
    assert "came out the same" in switch(panel, "Difficult Ground").text
    assert "against Dire Wolf ×3, in 20 fights" in shown(panel.optional.surface)


def test_a_conflict_bars_the_switch_and_says_why(panel, campaign, monkeypatch):
    monkeypatch.setitem(CONFLICTS, frozenset({"Sever", "Facing"}), "they disagree")
    change(panel.optional.surface, "Sever", True)
    for name in ("Facing", "Give Ground"):
        assert switch(panel, name).input.has_attr("disabled")
        assert "Facing and Sever cannot both be on: they disagree." in switch(panel, name).text
    panel.optional.surface.receive({"act": '["switch", "Facing"]', "values": [True]})
    assert ("they disagree" in shown(panel.message), campaign.rules) == (True, on("Sever"))


def test_an_encounter_with_no_foes_has_no_odds(panel, campaign):
    with campaign.edit("no foes") as edit:
        edit.put(campaign.read(ENCOUNTER), example_encounter().beginning())
    panel.desk.refresh()
    assert "odds" not in switch(panel, "Sever").text
    assert "There are no odds to show. The foes' side has nobody in it." in shown(panel.optional.surface)


def test_the_fight_panel_shows_a_gauge_and_sets_it(page, campaign):
    campaign.rules = on("Nonlethal Damage")
    campaign.keep(sm.fight([person()], [foe()], rules=campaign.rules).set("Lout", hp=30))
    board = page(FightPanel).board
    change(board, "Nonlethal", "4")
    assert "4 /10 Nonlethal" in text_of(str(BeautifulSoup(board.value, "html.parser").select_one(".sm-order")))
    assert "Mired" not in board.value
