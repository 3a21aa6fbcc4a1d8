import json
from threading import Event

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import CAMPAIGN_VARIABLE
from steelmud_kit.campaign.calendar import pass_day, today
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from steelmud_kit.panels import EncounterPanel, PartyPanel
from steelmud_kit.panels.campaign import CampaignPanel
from steelmud_kit.panels.desk import Desk
from tests.campaign.keeping import names, run_sql, save
from tests.kit import person
from tests.reading import change, press, shown


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(CAMPAIGN_VARIABLE, str(tmp_path))
    monkeypatch.setattr(Desk, "_open", {})
    monkeypatch.setattr("steelmud_kit.panels.desk.GLANCE", 0.05)
    yield sm.Folder()
    for desk in list(Desk._open.values()):
        desk.close()


def test_going_back_and_undoing_it_on_another_page(page, campaign):
    for _ in range(3):
        pass_day(campaign)
    here = page(CampaignPanel)
    press(here.past, "Go back", day="9")
    assert "not an earlier day" in shown(here.message)
    press(here.past, "Go back")
    press(here.past, "Go back", day="1")
    there = page(CampaignPanel)
    with here.desk.lock:  # which keeps it from hearing of the change
        press(there.head, "Undo going back to day 1")
        press(here.head, "Undo going back to day 1")
    assert ("Another page" in shown(here.message), today(campaign).day) == (True, 3)


def test_the_history_is_paged_and_searched_and_names_stay_text(page, campaign):
    for name in ["<img src=x>", *(f"Ann {number}" for number in range(12))]:
        campaign.add(person(name=name))
    panel = page(CampaignPanel)
    assert "img" not in shown(panel.past)
    press(panel.past, "Older")
    assert "Add <img src=x>" in shown(panel.past)
    change(panel.past, "Find a change", "ann 0")
    press(panel.past, "Go back to before change 2")
    assert names(campaign) == ["<img src=x>"]
    press(panel.removed, "Show more")
    press(panel.removed, "Restore Ann 0")
    assert names(campaign) == ["<img src=x>", "Ann 0"]


def test_an_encounter_whose_whole_party_has_gone_still_opens(page, campaign):
    pass_day(campaign)
    campaign.add(ann := person())
    save(campaign, ENCOUNTER, InHand((ann.id,), (("beast-adder", 1),), wounds=((ann.id, 2),)))
    campaign.go_back(1)
    panel = page(EncounterPanel)
    assert (shown(panel.message), panel.state.party) == ("", (ann.id,))


def test_a_switch_moves_its_own_page_and_no_other(page, folder):
    here, there = page(CampaignPanel), page(PartyPanel)
    old = here.desk.panel(PartyPanel)
    frame = old.widget
    press(here.campaigns, "Create", name="Winter")
    new = sm.party_panel()
    assert (new.campaign.name, frame.children[1]) == ("Winter", new.bare)
    for panel in (old, there, new, new):
        press(panel.surface, "Roll a random survivor")
    assert (len(there.campaign.roster), len(new.campaign.roster)) == (1, 2)
    press(sm.campaign_panel().campaigns, "Open campaign")
    assert (frame.children[1], sm.party_panel().campaign.roster) == (sm.party_panel().bare, there.campaign.roster)


def moved(panel):
    """The desk that a panel's own is about to give way to."""
    assert panel.desk.closed.wait(30)
    return Desk.of(None)


def test_the_players_view_follows_a_switch(folder):
    view = sm.players_view()
    folder.switch(folder.create("Winter"))
    assert moved(view).campaign.name == "Winter"


def test_other_pages_follow_a_renaming_and_a_refused_name_changes_nothing(page, folder):
    here, there = page(CampaignPanel), page(PartyPanel)
    press(here.campaigns, "Rename", name="a/b")
    assert "no file can be called" in shown(here.message)
    here.campaign.add(person())
    press(here.campaigns, "Rename", name="Spring")
    assert (names(moved(there).campaign), folder.campaigns) == (["Ann"], ["Spring"])


def test_a_page_whose_campaign_is_deleted_says_so_and_can_bring_it_back(page, folder):
    panel, told = page(CampaignPanel), Event()
    with panel.desk.lock:
        panel.desk.listeners.append(told.set)
        folder.delete("campaign")
    assert told.wait(30)
    assert "renamed, moved or deleted" in shown(panel.message)
    press(panel.campaigns, "Bring back campaign")
    panel.campaign.add(person())
    assert folder.campaigns == ["campaign"]


def test_copy_delete_export_and_import(page, campaign, folder, monkeypatch):
    campaign.add(person())
    panel, saved = page(CampaignPanel), {}
    monkeypatch.setattr(panel.files, "save", saved.__setitem__)
    for words in ("Copy campaign", "Delete campaign copy"):
        press(panel.campaigns, words)
    press(panel.exports, "Export as JSON")
    data = saved["campaign, day 1.json"]
    assert len(json.loads(data)["history"]["changes"]) == 1
    panel.files.receive({"at": 0}, [data, b"{"])
    panel.files.receive({"files": [{"name": "good.json", "size": len(data)}, {"name": "bad.json", "size": 1}]})
    assert "Imported “campaign 2”. Click Open to play. “bad.json” cannot be imported" in shown(panel.message)
    assert (folder.campaigns, folder.deleted) == (["campaign", "campaign 2"], ["campaign copy"])


def test_a_full_disk_is_a_sentence_on_the_screen(page):
    panel = page(PartyPanel)
    panel.campaign.store._run("PRAGMA max_page_count = 1")
    for _ in range(5):
        press(panel.surface, "Roll a random survivor")
    assert "the disk is full" in shown(panel.message)


def test_a_newer_file_is_a_page_that_offers_the_other_campaigns(folder):
    run_sql(folder.file(folder.switch(folder.create("Newer"))), "PRAGMA user_version = 99")
    folder.create("Winter")
    refusal = sm.players_view()
    refusal.buttons["Newer"].click()
    assert "saved by a newer" in shown(refusal.reason)
    refusal.buttons["Winter"].click()
    assert (folder.current, refusal.widget.children[1]) == ("Winter", sm.players_view().bare)
