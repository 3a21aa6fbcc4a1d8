"""Stress, Luck and Gritty No Magic's skills, as a GM clicks them."""

import pytest

import steelmud_kit as sm
from steelmud_kit.panels import FightPanel, PartyPanel, ReferencePanel
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.other_books import OtherBooks
from tests.kit import foe
from tests.optional.minds import STRESS, ann, gauge, stress
from tests.optional.switching import on
from tests.reading import change, control, press, shown


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path / "campaign.sqlite")
    desk.front = desk  # as if another tab were open, so that no odds are worked out
    yield desk
    desk.close()


def enlist(campaign, rules, **more):
    campaign.rules = rules
    campaign.add(one := ann(rules=rules, **more))
    return one


def test_a_cause_of_stress_is_one_click_between_fights(desk):
    campaign = desk.campaign
    section = OtherBooks(desk.panel(ReferencePanel), lambda _label, old, new: campaign.replace(old, new))
    section.draw(enlist(campaign, STRESS))
    press(section.surface, "Horror", dice="5 1 1")
    section.draw(campaign.roster[0])
    assert "Resolve 3 · Distressed at 5" in shown(section.surface)
    assert "Fearful. An Affliction." in shown(section.surface)


def test_a_cause_of_stress_is_one_click_in_a_fight(campaign, page):
    campaign.keep(sm.fight([enlist(campaign, STRESS)], [foe()]))
    press(page(FightPanel).board, "Discomfort")
    assert sum(stress(one) for one in campaign.fights[0].now.fighters) == 1


def test_grit_is_ticked_on_the_sheet_and_can_be_unticked_while_it_is_off(campaign, page):
    enlist(campaign, on("Grit and Occultism"), skills=["Arcana"])
    sheet = page(PartyPanel).surface
    press(sheet, "Details")
    assert control(sheet, "Occultism").has_attr("checked")
    change(sheet, "Grit", True)
    campaign.switch_off("Grit and Occultism")
    assert campaign.roster[0].build.skills == ("Arcana", "Grit")
    change(page(PartyPanel).surface, "Grit", False)
    assert campaign.roster[0].build.skills == ("Arcana",)


def test_a_chosen_skill_gives_way_to_its_ability_when_its_rule_goes_off(desk):
    enlist(desk.campaign, on("Grit and Occultism"))
    panel = desk.panel(ReferencePanel)
    change(panel.rolls.surface, "Check, skill or save", "Grit")
    assert "Ann: Grit +2" in shown(panel.rolls.surface)
    change(panel.optional.surface, "Grit and Occultism", False)
    assert "Ann: Constitution +2" in shown(panel.rolls.surface)


def test_the_player_is_asked_before_luck_is_spent(desk):
    enlist(desk.campaign, on("Luck"))
    rolls = desk.panel(ReferencePanel).rolls.surface
    press(rolls, "Roll", die="9")
    assert "Spend 3 Luck?" in shown(rolls)
    press(rolls, "Spend it")
    assert "3 spent to pass Athletics, which leaves 7" in shown(rolls)
    assert gauge(desk.campaign.roster[0], "Luck").value == 7
