"""Handing gear over, companions and a GM's own tables, on the screen."""

import pytest

from steelmud_kit.campaign import fights
from steelmud_kit.campaign.companions import companions_of
from steelmud_kit.panels import EncounterPanel, PartyPanel
from steelmud_kit.panels.own_tables import OwnTables
from tests.kit import person
from tests.reading import change, press, shown


@pytest.fixture
def panel(page, campaign):
    campaign.add([person("Mail Hauberk", perks=["Win a Beast"]), person("Gambeson", name="Bet")])
    return page(PartyPanel)


def test_armour_is_handed_over_put_on_and_taken_back(panel, campaign):
    before = campaign.roster
    press(panel.surface, "Gear")
    press(panel.surface, "Hand over", item="gear:Mail Hauberk")
    assert "to Bet, who carries it as a spare" in shown(panel.message)
    press(panel.surface, "Bet")
    press(panel.surface, "Put on Mail Hauberk")
    press(panel.surface, "Sell spare Gambeson")
    assert [(one.dr, one.build.copper) for one in campaign.roster] == [(0, 0), (2, 50)]
    for _ in range(3):
        press(panel.surface, "Undo")
    assert campaign.roster == before


def test_a_companion_is_won_named_taken_to_a_fight_and_released(panel, page, campaign):
    press(panel.surface, "Win a companion", animal="beast-brown-bear")
    assert "Medium at most" in shown(panel.message)
    press(panel.surface, "Win a companion", animal="beast-brown-bear", overrule="yes")
    change(panel.surface, "Name", "<b>Bruin")
    assert "&lt;b&gt;Bruin" in panel.surface.value
    change(page(EncounterPanel).sides, "<b>Bruin", True)
    assert fights.from_encounter(campaign)["<b>Bruin"].side == 0
    panel.refresh()
    press(panel.surface, "Release")
    assert companions_of(campaign) == {}
    press(panel.surface, "Undo")
    assert len(companions_of(campaign)) == 1


def test_examples_reach_the_shop_and_an_edit_reaches_the_sheet(panel, tmp_path):
    section = OwnTables(panel)
    section.look()
    section.draw()
    press(section.widget, "Write example files")
    press(panel.surface, "Gear")
    press(panel.surface, "Give Estoc")
    file = tmp_path / "weapons.csv"
    file.write_text(file.read_text().replace("1d10", "3d4").replace("1d12", "many"))
    panel.desk.refresh()
    press(panel.surface, "Sheet")
    assert "Estoc. +5 to hit, 3d4+3" in shown(panel.surface)
    section.look()
    section.draw()
    assert "weapons.csv, row 3, column damage" in shown(section.widget)
