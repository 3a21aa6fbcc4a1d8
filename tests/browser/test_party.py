import re

import pytest
from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.display.party import PAGES, STEPS
from steelmud_kit.perks import PATHS, PERKS
from steelmud_kit.rules.gear import GOODS, MOUNTS, VIALS, WEAPONS
from steelmud_kit.rules.injuries import INJURIES
from tests.browser.party_steps import build_knight, button, turn_to
from tests.browser.server import STARTUP_MS, open_screen, run_all_cells, running, tab
from tests.kit import PLATE, person


def open_party(page, address, name):
    open_screen(page, address)
    panel = tab(page, "Party")
    panel.get_by_role("navigation", name="The party").get_by_role("button", name=name).click()
    expect(panel.get_by_role("heading", name=name)).to_be_visible()
    return panel


def test_a_knight_is_built_survives_a_reload_and_reaches_the_other_panels(page, address, folder):
    open_screen(page, address)
    panel = build_knight(page, "Ser <Maud>")
    with sm.Campaign.open(folder / "campaign.sqlite") as campaign:
        [maud] = [one for one in campaign.roster if one.name == "Ser <Maud>"]
    assert (maud.max_hp, maud.max_stamina, maud.ac, maud.dr, maud.build.copper) == (19, 5, 15, 5, 80)
    assert "Dagger" in maud.gear

    page.reload()
    expect(panel.get_by_role("heading", name="Ser <Maud>")).to_be_visible(timeout=STARTUP_MS)
    expect(tab(page, "Encounter").get_by_label("Ser <Maud>", exact=True)).to_be_visible()
    button(tab(page, "Party"), "Undo adding Ser <Maud>").click()
    expect(panel.get_by_label("Name", exact=True)).to_have_value("Ser <Maud>")
    turn_to(panel, "Origin")
    button(panel, "Discard the recruit").click()
    expect(button(panel, "New survivor")).to_be_visible()


def test_refused_text_stays_and_a_refused_tick_goes_back(page, address):
    panel = open_party(page, address, "Corvin")
    turn_to(panel, "Wounds")
    hp = panel.get_by_label("HP, of 13")
    hp.fill("lots")
    hp.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("HP must be a whole number from 1 to 13")
    expect(hp).to_have_value("lots")
    expect(hp).to_have_attribute("aria-invalid", "true")
    hp.fill("6")
    hp.press("Enter")
    expect(panel.locator(".sm-term", has_text="Wounded").first).to_be_visible()
    button(panel, "Undo the change of HP").click()
    expect(hp).to_have_value("13")

    turn_to(panel, "Details")
    panel.get_by_label("Stealth").click()
    expect(panel.get_by_role("alert")).to_contain_text("4 skills, not 5")
    expect(panel.get_by_label("Stealth")).not_to_be_checked()


def test_the_shop_and_the_tree_work_by_keyboard_and_a_double_click_buys_once(page, address):
    panel = open_party(page, address, "Wren")
    turn_to(panel, "Gear")
    button(panel, "Buy Spear").dblclick()
    expect(panel.get_by_label("Purse")).to_have_value("46 SP")
    button(panel, "Buy Club").press("Enter")
    expect(panel.get_by_label("Purse")).to_have_value("45 SP")
    expect(button(panel, "Buy Club")).to_be_focused()

    button(panel, "Perks").press("Space")
    panel.get_by_label("Renown to spend").fill("1")
    page.keyboard.press("Enter")
    button(panel, "Buy First to Draw").press("Enter")
    expect(button(panel, "Give back First to Draw")).to_be_focused()


def test_every_page_fits_820_pixels(page, address):
    page.set_viewport_size({"width": 820, "height": 900})
    panel, widths = open_party(page, address, "Ser Aldith"), set()
    for titles, then in ((PAGES, "New survivor"), (STEPS, "Rest and rewards")):
        for title in titles:
            turn_to(panel, title)
            widths.add(page.evaluate("document.documentElement.scrollWidth"))
        button(panel, then).click()
        expect(button(panel, "Next").or_(button(panel, "Take a long rest"))).to_be_visible()
    widths.add(page.evaluate("document.documentElement.scrollWidth"))
    button(panel, "Undo the new recruit").click()
    expect(button(panel, "New survivor")).to_be_visible()
    assert max(widths) <= 820


def test_print_hands_the_browser_the_sheet_alone(page, address):
    page.add_init_script("window.print = () => { top.printed = document.body.textContent; }")
    panel = open_party(page, address, "Piers of Thornby")
    button(panel, "Print sheet").click()
    printed = page.wait_for_function("window.printed").json_value()
    assert ("Piers of Thornby" in printed, "Wren" in printed) == (True, False)


def test_enter_sends_a_field_and_a_form_in_jupyterlab(page, tmp_path):
    with running("lab", tmp_path) as address:
        page.goto(address.replace("converter", "party"))
        run_all_cells(page)
        panel = page.locator(".sm-panel")
        expect(page.locator(".sm-pt-rested")).to_be_attached(timeout=STARTUP_MS)
        turn_to(panel, "Wounds")
        panel.get_by_label("HP, of 19").fill("7")
        page.keyboard.press("Enter")
        expect(button(panel, "Undo the change of HP")).to_be_visible()
        button(panel, "Rest and rewards").click()
        panel.get_by_label("Renown each").fill("2")
        page.keyboard.press("Enter")
        expect(panel.get_by_role("status")).to_contain_text("Rewarded")
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        assert [(one.hp, one.build.renown) for one in campaign.roster] == [(7, 3), (13, 3), (19, 2), (13, 2)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_is_one_page_however_long_the_career(page, paper):
    perks = [row.name for row in PERKS if row.path == "Knight" or PATHS[row.path].kind != "core"]
    arms, goods = [row.name for row in WEAPONS], [row.name for row in (*GOODS, *VIALS, *MOUNTS)]
    injuries = [row.name for row in INJURIES if row.name != "Maimed Hand"]
    party = [
        person(*PLATE, *arms[: count // 3], *goods[:count], perks=perks[:count], injuries=injuries[: count // 6])
        for count in (0, 8, 16, 24, 32, 48, len(perks))
    ]
    party.append(sm.career(party[-1]).named("W" * 120).driven_by("Mud. " * 80).creature)
    page.set_content(sm.character_sheet(party).html)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(party)
