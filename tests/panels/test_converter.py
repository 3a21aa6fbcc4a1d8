import pytest

from steelmud_kit.panels import ConverterPanel, EncounterPanel
from tests.kit import block_text, foe
from tests.reading import enter, shown

OGRE = block_text(name="Ogre", kind="Large giant", ac="11 (hide armor)", hp=59, scores=(19, 8, 16, 5, 7, 7))


@pytest.fixture
def panel(page):
    converter = page(ConverterPanel)
    enter(converter.paste, OGRE)
    return converter


def figures(panel):
    return [control.widget.value for control in panel.figures.values()]


def test_it_opens_on_an_example_and_writes_nothing(page, campaign):
    assert "Toll-Bridge Reaver" in shown(page(ConverterPanel).card)
    assert campaign.history() == []


def test_a_paste_shows_both_cards_and_the_reasons(panel):
    assert "Hit Points 59" in shown(panel.original)
    assert "HP 20 Stamina 6 AC 9 DR 2 Morale 8" in shown(panel.card)
    assert shown(panel.reasons["hp"]) == "was 59 A beast or monster keeps a third of its 59 HP."


def test_a_figure_is_set_cleared_and_undone(panel, page):
    enter(panel.figures["dr"], " 6 ")
    assert figures(page(ConverterPanel)) == figures(panel) == ["20", "9", "6", "8"]
    enter(panel.figures["dr"], "")
    assert figures(panel)[2] == "2"
    panel.undo.click()
    assert figures(panel)[2] == "6"


def test_an_impossible_number_is_named_and_stays(panel):
    enter(panel.figures["hp"], "-4")
    assert shown(panel.message) == "HP must be a whole number from 1 to 999, not “-4”."
    assert (figures(panel)[0], panel.creature.max_hp) == ("-4", 20)
    enter(panel.figures["hp"], "4")
    assert (shown(panel.message), panel.creature.max_hp) == ("", 4)


def test_an_unreadable_paste_is_explained_and_kept(panel, page):
    enter(panel.paste, "not a monster")
    assert "holds no stat block" in shown(panel.trouble)
    assert panel.send.disabled
    assert page(ConverterPanel).paste.widget.value == "not a monster"


def test_a_figure_that_was_not_read_can_be_typed_in(panel):
    enter(panel.paste, OGRE.replace("59", "?"))
    assert "Hit Points could not be read" in shown(panel.trouble)
    enter(panel.figures["hp"], "20")
    assert (shown(panel.trouble), panel.creature.max_hp) == ("", 20)


def test_adjustments_do_not_carry_over_to_another_monster(panel):
    enter(panel.figures["dr"], "6")
    enter(panel.paste, OGRE + block_text(name="Rat"))
    assert figures(panel)[2] == "6"
    enter(panel.pick, 1)
    assert (panel.creature.name, figures(panel)[2]) == ("Rat", "0")


def test_saving_again_updates_and_a_namesake_or_a_new_name_never_overwrites(panel, campaign):
    panel.keep.click()
    enter(panel.figures["dr"], "6")
    panel.keep.click()
    enter(panel.name, "Ogre Chief")
    panel.keep.click()
    enter(panel.name, "")
    enter(panel.paste, OGRE.replace("59", "90"))
    panel.keep.click()
    assert [(one.name, one.max_hp, one.dr) for one in campaign.roster] == [
        ("Ogre", 20, 6),
        ("Ogre Chief", 20, 6),
        ("Ogre", 30, 6),
    ]


def test_a_saved_block_pasted_again_keeps_its_adjustments(panel):
    enter(panel.figures["dr"], "6")
    panel.keep.click()
    enter(panel.paste, block_text(name="Rat"))
    enter(panel.figures["hp"], "2")
    enter(panel.paste, OGRE)
    assert (figures(panel), panel.keep.disabled) == (["20", "9", "6", "8"], True)


def test_a_conversion_made_in_python_is_opened_changed_and_removed(panel, campaign):
    campaign.add(lout := foe(dr=3))
    panel.desk.refresh()
    enter(panel.shelf, lout.id)
    enter(panel.figures["dr"], "5")
    panel.keep.click()
    assert [(one.id, one.max_hp, one.dr) for one in campaign.roster] == [(lout.id, 40, 5)]
    panel.discard.click()
    assert campaign.roster == []
    panel.keep.click()
    assert [one.id for one in campaign.roster] == [lout.id]


def test_sending_saves_and_adds_to_the_encounter_in_one_change(panel, campaign):
    encounter, before = panel.desk.panel(EncounterPanel), len(campaign.history())
    panel.send.click()
    panel.send.click()
    [row] = encounter.foe_rows.shown
    assert (shown(row.figures)[:4], row.count.widget.value, len(campaign.history()) - before) == ("Ogre", "2", 2)
