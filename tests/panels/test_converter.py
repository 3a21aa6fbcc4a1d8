import json
from time import sleep

import pytest
from attrs import evolve
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.campaign.encounters import ENCOUNTER
from steelmud_kit.panels import ConverterPanel
from steelmud_kit.statblocks import Conversion
from tests.kit import CLUB, block, block_text, foe, person
from tests.reading import change, control, enter, press, shown, text_of

OGRE = block_text(name="Ogre", kind="Large giant", ac="11 (hide armor)", hp=59, scores=(19, 8, 16, 5, 7, 7))
RAT = block_text(name="Rat", kind="Tiny beast", hp=3)
TORN = block_text(name="Torn", kind="Large beast", hp="?")
BOOK = OGRE + RAT + TORN


@pytest.fixture
def panel(page):
    converter = page(ConverterPanel)
    enter(converter.paste, OGRE)
    return converter


def figures(panel):
    return [control(panel.monster, label, "input")["value"] for label in ("HP", "AC", "DR", "Morale")]


def texts(widget, selector):
    return [text_of(str(one)) for one in BeautifulSoup(widget.value, "html.parser").select(selector)]


def names(panel):
    return texts(panel.table.surface, "tbody th")


def upload(panel, **files):
    panel.inputs.files.receive({"at": 0}, [b"".join(files.values())])
    panel.inputs.files.receive({"files": [{"name": name, "size": len(data)} for name, data in files.items()]})


def test_it_opens_on_an_example_and_writes_nothing(page, campaign):
    assert "Toll-Bridge Reaver" in shown(page(ConverterPanel).monster)
    assert campaign.history() == []


def test_a_paste_shows_both_cards_and_the_reasons(panel):
    assert "Hit Points 59" in shown(panel.monster)
    assert "HP 20 Stamina 6 AC 9 DR 2 Morale 8" in shown(panel.monster)
    assert texts(panel.monster, ".sm-cv-tile")[0] == "HP was 59 A beast or monster keeps a third of its 59 HP."


def test_a_figure_is_set_cleared_and_undone(panel, page):
    change(panel.monster, "DR", " 6 ")
    assert figures(page(ConverterPanel)) == figures(panel) == ["20", "9", "6", "8"]
    change(panel.monster, "DR", "")
    assert figures(panel)[2] == "2"
    press(panel.monster, "Undo")
    assert figures(panel)[2] == "6"


def test_an_impossible_number_is_named_and_changes_nothing(panel):
    change(panel.monster, "HP", "-4")
    assert shown(panel.message) == "HP must be a whole number from 1 to 999, not “-4”."
    assert panel.creature.max_hp == 20
    change(panel.monster, "HP", "4")
    assert (shown(panel.message), panel.creature.max_hp) == ("", 4)


def test_an_unreadable_paste_is_explained_and_kept(panel, page):
    enter(panel.paste, "not a monster")
    assert "holds no stat block" in shown(panel.monster)
    assert "Send to the encounter" in texts(panel.monster, "button[disabled]")
    assert page(ConverterPanel).paste.widget.value == "not a monster"


def test_a_figure_that_was_not_read_can_be_typed_in(panel):
    enter(panel.paste, OGRE.replace("59", "?"))
    assert "Hit Points could not be read" in shown(panel.monster)
    change(panel.monster, "HP", "20")
    assert (texts(panel.monster, "[role=alert]"), panel.creature.max_hp) == ([], 20)


def test_adjustments_do_not_carry_over_to_another_monster(panel):
    change(panel.monster, "DR", "6")
    enter(panel.paste, OGRE + block_text(name="Rat"))
    assert figures(panel)[2] == "6"
    press(panel.table.surface, "Rat")
    assert (panel.creature.name, figures(panel)[2]) == ("Rat", "0")


def test_saving_again_updates_and_a_namesake_or_a_new_name_never_overwrites(panel, campaign):
    press(panel.monster, "Save")
    change(panel.monster, "DR", "6")
    press(panel.monster, "Save")
    change(panel.monster, "Name", "Ogre Chief")
    press(panel.monster, "Save")
    change(panel.monster, "Name", "")
    enter(panel.paste, OGRE.replace("59", "90"))
    press(panel.monster, "Save")
    assert [(one.name, one.max_hp, one.dr) for one in campaign.roster] == [
        ("Ogre", 20, 6),
        ("Ogre Chief", 20, 6),
        ("Ogre", 30, 6),
    ]


def test_a_saved_block_pasted_again_keeps_its_adjustments(panel):
    change(panel.monster, "DR", "6")
    press(panel.monster, "Save")
    enter(panel.paste, block_text(name="Rat"))
    change(panel.monster, "HP", "2")
    enter(panel.paste, OGRE)
    assert figures(panel) == ["20", "9", "6", "8"]
    assert "Saved" in texts(panel.monster, "button[disabled]")


def test_a_conversion_made_in_python_is_opened_changed_and_removed(panel, campaign):
    campaign.add(lout := foe(dr=3))
    panel.desk.refresh()
    enter(panel.shelf, lout.id)
    change(panel.monster, "DR", "5")
    press(panel.monster, "Save")
    assert [(one.id, one.max_hp, one.dr) for one in campaign.roster] == [(lout.id, 40, 5)]
    panel.remove.click()
    assert campaign.roster == []
    press(panel.monster, "Save")
    assert [one.id for one in campaign.roster] == [lout.id]


def test_sending_saves_and_adds_to_the_encounter_in_one_change(panel, campaign):
    before = len(campaign.history())
    press(panel.monster, "Send")
    press(panel.monster, "Send")
    [ogre] = campaign.roster
    assert (ogre.name, campaign.read(ENCOUNTER).value.count_of(ogre.id)) == ("Ogre", 2)
    assert len(campaign.history()) - before == 2


def test_a_conversion_with_no_text_is_opened_tuned_and_saved_under_its_own_id(panel, page, campaign):
    bare = Conversion("bundled-lout", evolve(block(), text=""))
    panel.act(lambda: panel.take_up(bare))
    assert (panel.paste.widget.value, page(ConverterPanel).creature.name) == ("", "Lout")
    enter(panel.tuner.slider, 5)
    press(panel.monster, "Save")
    assert [(one.id, one.dr) for one in campaign.roster] == [("bundled-lout", 5)]
    for _ in range(2):
        press(panel.monster, "Undo")
    assert panel.paste.widget.value == OGRE


def test_a_bundled_foe_is_opened_and_its_tuning_takes_its_place_in_the_campaign(panel, campaign):
    owlbear = sm.foe("owlbear")
    panel.act(lambda: panel.take_up(owlbear.build))
    assert panel.creature == owlbear
    enter(panel.tuner.slider, 9)
    press(panel.monster, "Save")
    assert [(one.id, one.dr) for one in campaign.roster] == [(owlbear.id, 9)]


def test_a_line_is_filled_in_where_its_problem_is(panel, page):
    enter(panel.paste, TORN)
    [line] = texts(panel.monster, ".sm-cv-line:has(.sm-cv-problem)")
    assert line.startswith("Hit Points not read")
    change(panel.monster, "Fill in Hit Points", "many")
    assert "must be a whole number" in shown(panel.message)
    change(panel.monster, "Fill in Hit Points", "45")
    assert (texts(panel.monster, ".sm-cv-problem"), page(ConverterPanel).creature.max_hp) == ([], 15)
    press(panel.monster, "Go back")
    assert panel.creature is None


def test_what_was_filled_in_never_hides_a_corrected_paste(panel):
    enter(panel.paste, TORN)
    change(panel.monster, "Fill in Hit Points", "45")
    enter(panel.paste, TORN.replace("?", "90"))
    assert panel.creature.max_hp == 30


def test_an_attack_is_reworded_where_its_problem_is(panel):
    enter(panel.paste, block_text(actions=f"{CLUB}\nBite. Melee Weapon Attack: it bites hard."))
    [problem] = texts(panel.monster, ".sm-cv-problem")
    assert problem.startswith("Bite could not be read")
    press(panel.monster, "Reword Bite", text="Melee Weapon Attack: +7 to hit, reach 5 ft. Hit: 2d4 piercing damage.")
    assert "Bite. +7 to hit, 2d4 piercing." in shown(panel.monster)
    assert texts(panel.monster, ".sm-cv-problem") == []


def test_what_the_engine_cannot_apply_is_the_gms_to_run(panel):
    enter(panel.paste, block_text(actions=f"{CLUB}\nWhistle. It calls the dogs."))
    assert "The GM’s to run not counted in the odds Whistle. It calls the dogs." in shown(panel.monster)


def test_a_book_is_sorted_searched_and_found_again_after_a_reload(panel, page):
    upload(panel, book=BOOK.encode("utf-16"))
    assert (shown(panel.message), names(panel)) == ("Read 3 monsters, 1 with problems.", ["Ogre", "Rat", "Torn"])
    press(panel.table.surface, "Sort by HP")
    assert names(panel) == ["Rat", "Ogre", "Torn"]
    press(panel.table.surface, "Sort by HP")
    assert names(panel) == ["Ogre", "Rat", "Torn"]
    change(panel.table.surface, "Find", "BEAST")
    assert names(page(ConverterPanel)) == ["Rat", "Torn"]
    change(panel.table.surface, "Only the 1", True)
    assert names(panel) == ["Torn"]


def test_a_long_paste_becomes_a_book_of_pages(panel):
    enter(panel.paste, "".join(block_text(name=f"Lout {n}") for n in range(230)))
    assert (panel.paste.widget.value, len(names(panel))) == ("", 50)
    change(panel.table.surface, "Page", "4")
    assert names(panel) == [f"Lout {n}" for n in range(200, 230)]


def test_a_whole_book_goes_into_the_bestiary_and_out_with_its_adjustments(panel, campaign):
    upload(panel, book=BOOK.encode())
    change(panel.monster, "DR", "6")
    press(panel.table.surface, "Rat")
    change(panel.monster, "DR", "1")
    press(panel.table.surface, "Add 2")
    assert {one.name: one.dr for one in campaign.roster} == {"Ogre": 6, "Rat": 1}
    press(panel.table.surface, "Remove 2")
    assert campaign.roster == []
    press(panel.table.surface, "Add Ogre")
    assert [one.dr for one in campaign.roster] == [6]


def test_one_bad_file_is_named_and_the_others_are_read(panel):
    upload(panel, ogre=OGRE.encode(), notes=b"buy milk", rat=RAT.encode())
    assert names(panel) == ["Ogre", "Rat"]
    assert "“notes”" in shown(panel.message)


@pytest.mark.parametrize(("size", "said"), [(20_000_001, "over the limit of 20 MB"), (9, "could not be uploaded")])
def test_an_upload_that_is_too_large_or_cut_short_loses_nothing(panel, size, said):
    panel.inputs.files.receive({"files": [{"name": "tome.json", "size": size}]})
    assert shown(panel.message).startswith("“tome.json”")
    assert said in shown(panel.message)
    assert panel.creature.name == "Ogre"


def test_a_path_is_opened_as_a_file_manager_quotes_it(panel, page, tmp_path):
    (file := tmp_path / "my book.md").write_text(BOOK)
    for typed, said in (("", "Type the path"), (tmp_path, "is not a file"), (tmp_path / "x", "cannot be opened")):
        press(panel.inputs.path, "Open", path=str(typed))
        assert said in shown(panel.message)
    press(panel.inputs.path, "Open", path=f'"{file}"')
    file.unlink()
    assert names(page(ConverterPanel)) == ["Ogre", "Rat", "Torn"]


def test_a_download_has_the_rows_found_and_reads_back(panel, monkeypatch):
    saved = {}
    monkeypatch.setattr(panel.inputs.files, "save", saved.__setitem__)
    upload(panel, fen=BOOK.encode())
    change(panel.monster, "DR", "6")
    press(panel.table.surface, "Sort by HP")
    press(panel.table.surface, "JSON")
    assert "leaves out 1" in shown(panel.message)
    [(name, data)] = saved.items()
    assert (name, [(one["name"], one["dr"]) for one in json.loads(data)]) == (
        "fen-steelmud.json",
        [("Rat", 0), ("Ogre", 6)],
    )
    upload(panel, again=data)
    press(panel.table.surface, "JSON")
    assert saved["again-steelmud.json"] == data


def test_the_slider_sets_dr_without_fighting_again_and_one_drag_is_one_undo(panel):
    panel.tuner.backstage.wait()
    odds = panel.tuner.odds
    for dr in (3, 4, 9):
        enter(panel.tuner.slider, dr)
    assert (figures(panel)[2], panel.tuner.odds is odds) == ("9", True)
    assert texts(panel.tuner.fares, "th[aria-current]") == texts(panel.tuner.weapons, "th[aria-current]") == ["9"]
    assert odds.at[9].win == sm.forecast(sm.ready_made(), [panel.creature] * 3, fights=30, seed=1).win
    press(panel.monster, "Undo")
    assert panel.tuner.slider.widget.value == 2
    change(panel.monster, "DR", "20")
    assert panel.tuner.slider.widget.low <= panel.tuner.slider.widget.value == 20 <= panel.tuner.slider.widget.high


def test_the_test_fight_rests_while_another_tab_is_open(panel):
    with panel.desk.lock:
        change(panel.tuner.sides, "Foes in the test fight", "1")
        panel.desk.front = "another tab"
    sleep(0.3)
    assert panel.tuner.odds is None
    panel.desk.front = panel
    panel.tuner.backstage.wait()
    assert panel.tuner.odds.fights == 30


def test_the_test_fight_takes_the_gms_own_party_and_any_number_of_foes(panel, campaign):
    campaign.add(ann := person("Longsword"))
    panel.desk.refresh()
    change(panel.tuner.sides, "Foes in the test fight", "1")
    panel.tuner.backstage.wait()
    assert panel.tuner.odds.at[2].down == sm.forecast([ann], [panel.creature], fights=30, seed=1).down
    assert {row.wielder for row in panel.tuner.swings.rows} == {"Ann"}
    change(panel.tuner.sides, "Ann", False)
    assert (shown(panel.tuner.weapons), panel.tuner.odds) == ("Tick someone to fight it.", None)
