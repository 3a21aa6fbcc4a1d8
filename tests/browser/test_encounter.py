from playwright.sync_api import expect

from tests.browser.server import STARTUP_MS, open_screen, tab


def test_a_fight_is_built_named_replayed_kept_and_run(page, address):
    open_screen(page, address)
    panel = tab(page, "Encounter")
    panel.get_by_label("Danger").select_option("Walkover")
    panel.get_by_label("From", exact=True).select_option("A mob")
    panel.get_by_role("button", name="Propose three").click()
    expect(panel.locator(".sm-en-proposal")).to_have_count(3, timeout=STARTUP_MS)
    panel.locator(".sm-en-proposal button").first.click()
    expect(panel.get_by_role("status")).to_contain_text("kept in the list")

    panel.get_by_label("Add a foe").press_sequentially("owlbear")
    panel.get_by_role("button", name="Owlbear").click()
    expect(panel.get_by_label("Number of Owlbear")).to_have_value("1")
    panel.get_by_label("Name", exact=True).fill("The <riot>")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("How to crack Owlbear", timeout=STARTUP_MS)
    panel.get_by_role("button", name="A typical fight").click()
    expect(panel.get_by_role("log")).to_contain_text("Round 1")

    page.reload()
    expect(panel.get_by_label("Name", exact=True)).to_have_value("The <riot>", timeout=STARTUP_MS)
    expect(panel.get_by_label("Open another encounter")).to_contain_text("Dire Wolf ×3")
    expect(panel.locator(".sm-headline")).to_be_visible()
    expect(panel.locator(".sm-stale")).to_have_count(0)
    panel.get_by_role("button", name="Run this fight").click()
    expect(tab(page, "Fight")).to_contain_text("The <riot>")
