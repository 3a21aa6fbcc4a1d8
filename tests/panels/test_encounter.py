import ipywidgets
import pytest

import steelmud_kit as sm
from steelmud_kit.campaign.drafts import DRAFT
from steelmud_kit.panels import EncounterPanel
from tests.kit import foe, maud
from tests.reading import change, control, enter, press, shown, text_of

WOLF = sm.beast("Dire Wolf")


@pytest.fixture
def panel(page):
    return page(EncounterPanel)


def odds(panel):
    panel.answer.backstage.wait()
    return panel.answer.odds


def answer(panel):
    odds(panel)
    return shown(panel.answer.surface)


def add(panel, name):
    change(panel.sides, "Add a foe", name)
    press(panel.sides, f"+ {name}")


def test_the_odds_follow_each_edit_and_are_those_of_the_python_call(panel):
    assert odds(panel) == sm.forecast(sm.ready_made(), [WOLF] * 3, fights=200, seed=1)
    change(panel.sides, "Ser Aldith", False)
    press(panel.sides, "One Dire Wolf fewer")
    add(panel, "Serjeant")
    for label, value in {
        "Feet apart": "60",
        "Surprised": "1",
        "Their leader": "human-serjeant",
        "The foes’ temper": "reckless",
        "The party’s cover": "Half-Cover",
        "HP lost by Wren": " 4 ",
    }.items():
        change(panel.sides, label, value)
    party, serjeant = sm.ready_made()[1:], sm.foe("Serjeant")
    setting = {"tempers": (None, "reckless"), "cover": ("Half", None), "wounds": {party[-1]: 4}, "surprised": "foes"}
    expected = sm.forecast(party, [WOLF, WOLF, serjeant], fights=200, seed=1, distance=60, leader=serjeant, **setting)
    assert odds(panel) == expected
    for words in expected.verdict, "Who will bleed", "Dire Wolf ×2, as now", "How to crack", "From 200 fights":
        assert words in answer(panel)


def test_a_house_rule_reaches_the_odds(panel, campaign):
    before = odds(panel).down
    enter(panel.house_rules.controls["proficiency"], "6")
    assert (campaign.rules.proficiency, odds(panel).down < before) == (6, True)


def test_an_empty_side_is_a_sentence(panel):
    change(panel.sides, "Number of Dire Wolf", "0")
    assert odds(panel) is None
    assert "has nobody in it" in answer(panel)
    press(panel.bar, "Undo")
    assert odds(panel).fights == 200


@pytest.mark.parametrize("typed", ["500", "a few", ""])
def test_an_impossible_count_is_named(panel, typed):
    change(panel.sides, "Number of Dire Wolf", typed)
    assert "The number of foes must be a whole number from 0 to 100" in shown(panel.message)
    assert panel.state.foes[0][1] == 3


def test_creatures_added_elsewhere_are_offered_and_removed_ones_drop_out(panel, campaign):
    campaign.add([maud(), maud(), lout := foe()])
    panel.desk.refresh()
    assert control(panel.sides, "Ser Maud 1") != control(panel.sides, "Ser Maud 2")
    add(panel, "Lout")
    change(panel.sides, "Their leader", lout.id)
    campaign.remove(lout)
    panel.desk.refresh()
    assert odds(panel).matchup.foes == (WOLF,) * 3


def test_encounters_are_named_kept_and_reopened(panel, page, campaign):
    change(panel.bar, "Name", "<b>The den</b>")
    press(panel.bar, "New")
    add(panel, "Levy")
    assert campaign.encounters == ["Levy", "<b>The den</b>"]
    assert "<b>The den" not in panel.bar.value
    later = page(EncounterPanel)
    change(later.bar, "Open another encounter", "first")
    assert odds(later) == sm.forecast(**campaign.encounter("<b>the den</b>"), fights=200, seed=1)
    press(later.bar, "Copy")
    press(later.bar, "Delete")
    press(later.bar, "Delete")
    assert campaign.encounters == ["Levy"]
    press(later.bar, "Undo")
    assert campaign.encounters == ["<b>The den</b>", "Levy"]


def test_an_encounter_prepared_in_python_opens_in_the_panel(panel, campaign):
    expected = sm.forecast([maud()], [foe()] * 2, fights=200, seed=1, distance=50)
    campaign.prepare("Louts", expected)
    panel.desk.refresh()
    assert (panel.state.name, odds(panel)) == ("Louts", expected)


def test_the_fight_gets_the_setting_and_none_of_what_was_supposed(panel, campaign):
    change(panel.bar, "Name", "The den")
    for label, value in ("Surprised", "0"), ("HP lost by Wren", "5"), ("HP lost by Dire Wolf", "2"):
        change(panel.sides, label, value)
    press(panel.bar, "Run this fight")
    [fight] = campaign.fights
    assert (fight.title, fight["Wren"].hp, fight["Dire Wolf 1"].hp) == ("The den", 13, WOLF.hp - 2)
    assert fight["Wren"].status.names == {"Surprised"}


def test_real_wounds_count_unless_the_party_is_supposed_healed(panel, campaign):
    fresh, wren = odds(panel), sm.ready_made()[3]
    campaign.replace(wren, sm.career(wren).with_hp(2).creature)
    panel.desk.refresh()
    assert odds(panel).fates[3].wounded == 1
    change(panel.sides, "Suppose the party has healed first", True)
    assert odds(panel) == fresh


def test_fights_that_follow_and_replays(panel):
    change(panel.sides, "Add a fight to follow", "first")
    assert "2. Dire Wolf ×3" in answer(panel)
    press(panel.answer.surface, "The worst fight")
    assert sm.replay(odds(panel), "worst").log[-1].result in answer(panel)
    assert "Round 1" in answer(panel)
    press(panel.sides, "Drop fight 2")
    assert "2. Dire Wolf" not in answer(panel)
    assert "Round 1 " not in answer(panel).replace("Round 1:", "")


def test_a_proposal_becomes_a_new_encounter_and_the_old_one_is_kept(panel, campaign):
    press(panel.builder.surface, "Propose three", danger="Walkover", theme="A mob")
    panel.builder.backstage.wait()
    assert "confirmed by 300 fights" in shown(panel.builder.surface)
    chosen = panel.builder.proposals[1]
    panel.builder.surface.receive({"act": '["take", 1]', "values": []})
    assert odds(panel).matchup.foes == chosen.foes
    assert campaign.encounters[1:] == ["Dire Wolf ×3"]


def test_a_chance_that_is_no_number_is_named(panel):
    press(panel.builder.surface, "Propose three", chance="a quarter")
    assert "The chance in per cent must be a whole number from 1 to 99" in shown(panel.message)


def test_the_prep_sheet_has_a_line_for_each_foe_and_one_card_for_the_kind(panel):
    change(panel.bar, "Name", "<script>")
    odds(panel)
    page = panel.answer.prep_sheet().html
    assert "<script>" not in page
    assert "Dire Wolf 3" in text_of(page)
    assert page.count('class="sm-card') == 1


def test_a_bundled_monster_opens_in_the_converter(panel, campaign):
    add(panel, "Owlbear")
    press(panel.sides, "Adjust Owlbear")
    assert campaign.read(DRAFT).value.opened.id == sm.foe("Owlbear").id


def test_adding_and_removing_foes_leaks_no_widgets(panel):
    def churn():
        add(panel, "Levy")
        press(panel.sides, "One Levy fewer")
        return len(ipywidgets.widgets.widget._instances)

    assert churn() == churn() == churn()
