"""Survivors in a campaign, and on paper."""

import pytest

import steelmud_kit as sm
from tests.kit import person
from tests.reading import text_of


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        yield opened


def test_the_retired_leave_the_lists_and_come_back_as_they_were(campaign):
    aldith = sm.ready_made()[0]
    hurt = campaign.replace(aldith, sm.career(aldith).with_hp(3).creature)
    campaign.retire(sm.ready_made())
    assert (campaign.survivors(), len(campaign.retired())) == ({}, 4)
    campaign.recall(aldith)
    assert campaign.survivors() == {aldith.id: hurt}


def test_a_stranger_cannot_retire(campaign):
    with pytest.raises(sm.SteelMudError, match="who is in this campaign"):
        campaign.retire(person())


def test_several_are_replaced_all_or_none(campaign):
    party = sm.ready_made()
    campaign.replace(party[3], sm.career(party[3]).with_hp(3).creature)
    with pytest.raises(sm.SteelMudError, match="Wren has changed since"):
        campaign.replace_all(party, [sm.career(one).award(renown=1).creature for one in party])
    assert [one.name for one in campaign.roster] == ["Wren"]


def test_a_sheet_holds_the_figures_and_escapes_the_name(tmp_path):
    one = person("Longsword", "Mail Hauberk", name="<b>Ann", perks=["Hardened Vitality"], skills=["Athletics"])
    page = sm.character_sheet(one).save(tmp_path / "ann.html").read_text(encoding="utf-8")
    assert "<b>Ann" not in page
    for words in ("<b>Ann", "HP 19 14 Constitution + 5 Hardened Vitality", "● Athletics +5", "+5 to hit, 1d10+3"):
        assert words in text_of(page)


def test_a_sheet_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(sm.SteelMudError, match="cannot be written"):
        sm.character_sheet(person()).save(tmp_path / "missing" / "ann.html")
