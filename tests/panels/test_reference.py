import pytest
from bs4 import BeautifulSoup

from steelmud_kit.panels import ReferencePanel
from steelmud_kit.rules.creature import Toll
from tests.kit import person
from tests.reading import change, control, enter, press, shown

PERKS = ["Fast Hands", "Field Advice", "Desperate Genius", "Charismatic Presence", "Soft Diplomacy"]
PERKS += ["Guild Connections", "Legendary Revelry", "Find a Flaw", "Win a Beast"]


@pytest.fixture
def panel(page):
    return page(ReferencePanel)


@pytest.fixture
def rolls(panel, campaign):
    """The survivors' corner, set to a Scholar with +0 in Int, Wis and Cha, and 5 Stamina."""
    campaign.add(ann := person(name="<i>Ann</i>", path="Scholar", perks=PERKS))
    panel.desk.refresh()
    change(panel.rolls.surface, "Survivor", ann.id)
    return panel.rolls.surface


def names(panel):
    return [name.text for name in BeautifulSoup(panel.finder.entries.value, "html.parser").select("h4")]


def test_it_opens_on_a_worked_example(panel):
    assert names(panel)[0] == "Bodkin"
    assert "Mean 10 10 or more 58%" in shown(panel.roller.dice)
    assert "50% Ser Aldith: Athletics +4 against DC 15" in shown(panel.rolls.surface)


def test_a_search_and_its_filters_come_back_as_left(panel, page):
    enter(panel.finder.query, "rondell")
    assert names(panel) == ["Dagger / Rondel"]
    enter(panel.finder.query, "")
    for chip in ("Gear", "Property", "supplied"):
        press(panel.finder.entries, chip)
    assert names(panel) == names(page(ReferencePanel)) == ["Hook"]


def test_filters_that_hide_everything_can_be_lifted(panel):
    press(panel.finder.entries, "Figures")
    assert names(panel) == []
    press(panel.finder.entries, "Show the")
    assert names(panel)[0] == "Bodkin"


def test_every_perk_can_be_paged_through(panel):
    enter(panel.finder.query, "")
    press(panel.finder.entries, "Perks")
    while "Show more" in shown(panel.finder.entries):
        press(panel.finder.entries, "Show more")
    assert len(names(panel)) == 119


def test_what_is_typed_stays_text(panel, rolls):
    enter(panel.finder.query, '"><script>')
    press(rolls, "Soft Diplomacy")
    assert "<script>" not in panel.finder.entries.value
    assert "<i>Ann" not in rolls.value
    assert "let <i>Ann</i> see it" in shown(rolls)


def test_a_house_rule_reaches_the_entries_and_can_be_undone_or_reset(panel, campaign):
    board = panel.switches.surface
    change(board, "Bodkin ignores", "4")
    change(board, "Converted weapons gain properties", "yes")
    assert (campaign.rules.bodkin, campaign.rules.monster_properties) == (4, True)
    assert "Ignores 4 DR" in shown(panel.finder.entries)
    press(board, "Undo")
    assert (campaign.rules.bodkin, campaign.rules.monster_properties) == (4, False)
    press(board, "Reset Bodkin ignores")
    assert "Ignores 5 DR" in shown(panel.finder.entries)


def test_an_impossible_house_rule_is_refused(panel, campaign):
    change(panel.switches.surface, "Bodkin ignores", "lots")
    assert ("from 0 to 12" in shown(panel.message), campaign.rules.bodkin) == (True, 5)


def test_dice_are_rolled_charted_and_kept(panel, page):
    press(panel.roller.dice, "Roll the dice", notation="3d1 + 2", target="6")
    assert "1 1 1 +2 = 5 falls short Mean 5 6 or more 0%" in shown(page(ReferencePanel).roller.dice)
    change(panel.roller.dice, "Dice", "d4")
    assert panel.roller.chart.figure["data"][0]["y"] == [0.25] * 4


def test_bad_dice_are_refused_and_change_nothing(panel):
    before = panel.roller.dice.value
    press(panel.roller.dice, "Roll the dice", notation="9999999d9999999")
    assert "“9999999d9999999” needs at least one die, of 1 to 100 sides" in shown(panel.message)
    assert panel.roller.dice.value == before


def test_a_circumstance_changes_the_chance_and_the_roll(rolls):
    change(rolls, "Check, skill or save", "Persuasion")
    change(rolls, "DC", "11")
    change(rolls, "The first Charisma check", True)
    assert "75%" in shown(rolls)
    press(rolls, "Roll", die="11")
    assert "Passed <i>Ann</i>, Persuasion 11 Persuasion: rolled 11 with Advantage" in shown(rolls)
    change(rolls, "Check, skill or save", "Insight")
    assert "50%" in shown(rolls)


def test_a_question_about_stamina_waits_through_a_reload(rolls, page, campaign):
    press(rolls, "Roll", die="2")
    assert campaign.roster[0].stamina == 5
    again = page(ReferencePanel)
    press(again.rolls.surface, "Soft Diplomacy")
    assert "First say whether" in shown(again.message)
    press(again.rolls.surface, "Spend it")
    assert ("Passed" in shown(again.rolls.surface), campaign.roster[0].stamina) == (True, 4)
    press(again.rolls.surface, "Undo")
    press(again.rolls.surface, "Let the roll stand")
    assert ("Failed" in shown(again.rolls.surface), campaign.roster[0].stamina) == (True, 5)


def test_revels_cost_stamina_until_it_runs_out_and_are_undone_in_turn(rolls, campaign):
    for _ in range(2):
        press(rolls, "Legendary Revelry", die="3")
    assert campaign.roster[0].toll == Toll(stamina_lost=4)
    assert "That costs 2 Stamina, and <i>Ann</i> has 1" in shown(rolls)
    for _ in range(2):
        press(rolls, "Undo Legendary Revelry")
    assert campaign.roster[0].toll == Toll()


def test_undo_never_overwrites_what_happened_since(panel, rolls, campaign):
    press(rolls, "Legendary Revelry")
    campaign.replace(campaign.roster[0], hurt := campaign.roster[0].rebuilt(toll=Toll(hp_lost=3)))
    panel.desk.refresh()
    press(rolls, "Undo")
    assert ("has changed since" in shown(panel.message), campaign.roster) == (True, [hurt])


def test_each_perk_takes_its_own_details(panel, rolls):
    press(rolls, "Soft Diplomacy", die="4", middling="yes")
    assert (panel.state.deed.result, control(rolls, "People of middling").has_attr("checked")) == ("Amenable", True)
    press(rolls, "Find a Flaw", die="4", bonus="sly")
    assert "Their bonus must be a whole number" in shown(panel.message)
    press(rolls, "Find a Flaw", die="4", against="beast-wildcat")
    assert "Wildcat, Stealth" in shown(rolls)
    press(rolls, "Win a Beast", animal="beast-wild-boar")
    assert "The beaten Wild Boar now follows" in shown(rolls)


def test_the_dead_are_offered_nothing(panel, rolls, campaign):
    campaign.replace(campaign.roster[0], campaign.roster[0].rebuilt(toll=Toll(dead=True)))
    panel.desk.refresh()
    assert "is dead" in shown(rolls)
    assert BeautifulSoup(rolls.value, "html.parser").select("button:not([disabled])") == []
