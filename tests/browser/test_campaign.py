import json

from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.campaign.calendar import pass_day
from tests.browser.server import STARTUP_MS, open_screen, tab
from tests.kit import foe, person


def button(panel, name):
    return panel.get_by_role("button", name=name, exact=True)


def test_going_back_restoring_exporting_and_switching(context, page, address, folder):
    with sm.Folder(folder).open() as campaign:
        campaign.add(person(name="Old Wat"))
        pass_day(campaign)
        campaign.add(late := person(name="Latecomer"))
        campaign.keep(sm.fight([late], [foe(name="Toll Keeper")], seed=1).begin())
        pass_day(campaign)
    open_screen(page, address)
    players = context.new_page()
    players.goto(address.replace("screen.ipynb", "players.ipynb"))
    expect(players.get_by_text("Toll Keeper").first).to_be_visible(timeout=STARTUP_MS)

    panel = tab(page, "Campaign")
    panel.get_by_label("Day, 1 to 2").fill("1")
    button(panel, "Go back").click()
    expect(panel).to_contain_text("Day 1 ·")
    expect(button(panel, "Restore Latecomer")).to_be_visible()
    expect(tab(page, "Party")).not_to_contain_text("Latecomer")
    button(tab(page, "Campaign"), "Undo going back to day 1").click()
    expect(panel).to_contain_text("Day 3 ·")

    with page.expect_download() as download:
        button(panel, "Export as JSON").click()
    assert json.loads(download.value.path().read_bytes())["documents"]["calendar"]["value"]["day"] == 3
    panel.locator("input[type=file]").set_input_files(download.value.path())
    expect(button(panel, "Open campaign 2")).to_be_visible()

    panel.get_by_label("A new campaign").fill("The Winter War")
    page.keyboard.press("Enter")
    expect(page.locator(".sm-masthead")).to_contain_text("The Winter War", timeout=STARTUP_MS)
    expect(panel).to_contain_text("Day 1 ·")
    expect(players.get_by_text("Toll Keeper")).to_have_count(0)
    party = tab(page, "Party")
    expect(party).not_to_contain_text("Old Wat")
    party.get_by_role("button", name="Roll a random survivor").click()
    expect(party.get_by_role("button", name="Undo")).to_be_enabled()
    with sm.Folder(folder).open("campaign") as first, sm.Folder(folder).open() as second:
        assert (second.name, len(second.roster), len(first.roster)) == ("The Winter War", 1, 2)


def test_a_damaged_campaign_says_so_and_offers_the_others(page, address, folder):
    campaigns = sm.Folder(folder)
    file = campaigns.file(campaigns.switch(campaigns.create("Spoilt")))
    file.write_bytes(before := file.read_bytes()[:9000])
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("it is damaged", timeout=STARTUP_MS)
    button(page, "Open campaign").click()
    expect(page.get_by_role("tab", name="Converter")).to_be_visible(timeout=STARTUP_MS)
    assert file.read_bytes() == before
