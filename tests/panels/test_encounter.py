import ipywidgets
import pytest

import steelmud_kit as sm
from steelmud_kit.panels import EncounterPanel
from tests.kit import foe, maud
from tests.reading import enter, shown


@pytest.fixture
def panel(page):
    return page(EncounterPanel)


def odds(panel):
    panel.forecaster.wait()
    return panel.odds


def test_the_odds_follow_each_edit_and_are_those_of_the_python_call(panel):
    assert odds(panel) == sm.forecast(sm.ready_made(), [sm.beast("Dire Wolf")] * 3, fights=200, seed=1)
    enter(panel.members.shown[0].chosen, False)
    panel.foe_rows.shown[0].fewer.click()
    panel.add.click()
    enter(panel.distance, "60")
    foes = [*[sm.beast("Dire Wolf")] * 2, sm.beast("Brown Bear")]
    assert odds(panel) == sm.forecast(sm.ready_made()[1:], foes, fights=200, seed=1, distance=60)
    assert "the party wins" in shown(panel.headline)
    assert panel.chart.figure["data"][2]["x"] == [fate.dead for fate in panel.odds.fates]


def test_a_house_rule_reaches_the_odds(panel, campaign):
    before = odds(panel).down
    enter(panel.house_rules.controls["proficiency"], "6")
    assert (campaign.rules.proficiency, odds(panel).down < before) == (6, True)


def test_an_empty_side_is_a_sentence(panel):
    enter(panel.foe_rows.shown[0].count, "0")
    assert (odds(panel), panel.chart.figure) == (None, {})
    assert "has nobody in it" in shown(panel.headline)
    panel.undo.click()
    assert odds(panel).fights == 200


@pytest.mark.parametrize("typed", ["500", "a few", ""])
def test_an_impossible_count_is_named_and_stays(panel, typed):
    enter(panel.foe_rows.shown[0].count, typed)
    assert "The number of foes must be a whole number from 0 to 100" in shown(panel.message)
    assert (panel.foe_rows.shown[0].count.widget.value, panel.state.foes[0][1]) == (typed, 3)


def test_creatures_added_elsewhere_are_offered_and_removed_ones_drop_out(panel, campaign):
    campaign.add([maud(), maud(), lout := foe()])
    panel.desk.refresh()
    assert [row.chosen.widget.description for row in panel.members.shown[:2]] == ["Ser Maud 1", "Ser Maud 2"]
    panel.offer.value = lout.id
    panel.add.click()
    enter(panel.leader, lout.id)
    campaign.remove(lout)
    panel.desk.refresh()
    assert (len(panel.foe_rows.shown), odds(panel).fights) == (1, 200)


def test_adding_and_removing_foes_leaks_no_widgets(panel):
    def churn():
        panel.add.click()
        panel.foe_rows.shown[1].fewer.click()
        return len(ipywidgets.widgets.widget._instances)

    assert churn() == churn() == churn()
