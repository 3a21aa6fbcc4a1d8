import json

import pytest
from attrs import evolve
from bs4 import BeautifulSoup

import steelmud_kit as sm
from steelmud_kit.display.pages import _environment
from steelmud_kit.panels import FightPanel, ReferencePanel
from tests.kit import block, person
from tests.reading import change, enter, press, shown
from tests.tracker.playing import staged


@pytest.fixture
def fight(page, campaign):
    campaign.add(ann := person())
    campaign.add(person(name="Annis"))
    campaign.keep(staged([ann], [sm.foe("ogre")]))
    return page(FightPanel)


def found(panel, typed):
    change(panel.board, "Who joins", typed)
    return [one.text for one in BeautifulSoup(panel.board.value, "html.parser").select(".sm-fs-name")]


def test_typing_owlbear_brings_one_in(fight):
    assert found(fight, "owlbear") == ["Owlbear SRD 5.1"]
    press(fight.board, "Join")
    assert (fight.state["Owlbear"].hp, fight.state["Owlbear"].side) == (20, fight.state["Ogre"].side)


def test_namesakes_show_their_source(fight):
    assert found(fight, "dire wolf") == ["Dire Wolf Field Manual", "Dire Wolf SRD 5.1"]


def test_more_of_the_same_come_first_and_no_survivor_joins_twice(fight):
    assert found(fight, "")[0] == "Ogre SRD 5.1"
    assert [name for name in found(fight, "ann") if "party" in name] == ["Annis Your party"]


def test_a_human_joins_the_foes(fight):
    found(fight, "sellsword")
    press(fight.board, "Join")
    assert fight.state["Sellsword"].side == fight.state["Ogre"].side


def test_what_is_typed_and_what_is_named_stay_text(fight, campaign):
    assert found(fight, '"><zzz>') == []
    assert 'Nothing is called “"><zzz>”' in shown(fight.board)
    campaign.add(sm.convert(evolve(block(), name="<b>Grendel")))
    fight.desk.refresh()
    assert found(fight, "grendel") == ["<b>Grendel Yours"]


def test_the_reference_shows_a_foes_card(page):
    panel = page(ReferencePanel)
    enter(panel.finder.query, "troll")
    assert all(words in shown(panel.finder.entries) for words in ("SRD 5.1", "Regeneration", "2d6+4"))


def test_the_search_macro_gives_each_find_a_button(campaign):
    macros = _environment().get_template("foe_search.html").module
    markup = macros.foe_search(campaign.foes().finds("bandit", limit=2), "find", "add")
    acts = [json.loads(one["data-act"]) for one in BeautifulSoup(markup, "html.parser").select("[data-act]")]
    assert acts == [["find"], ["add", "human-bandit"], ["add", "srd-bandit"]]
    assert "And 2 more" in markup
