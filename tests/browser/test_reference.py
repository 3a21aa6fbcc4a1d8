from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.server import open_screen, running, tab
from tests.kit import person


def test_look_up_roll_and_revel_and_come_back(page, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign, running(tmp_path) as address:
        campaign.add(person(perks=["Soft Diplomacy", "Debt of Renown", "Legendary Revelry"]))
        page.set_viewport_size({"width": 820, "height": 900})
        open_screen(page, address)
        rules = tab(page, "Rules")
        search, dice = rules.get_by_label("Look up a rule"), rules.get_by_label("Dice, such as")
        search.clear()
        search.press_sequentially("oportunity atack", delay=20)
        expect(rules.locator(".sm-lore h4").first).to_have_text("Opportunity Attack")

        dice.fill("9999999d9999999")
        dice.press("Enter")
        expect(rules.get_by_role("alert")).to_contain_text("1 to 100 sides")
        expect(dice).to_have_value("9999999d9999999")
        dice.fill("2d4")
        rules.get_by_role("button", name="Roll the dice").click()
        expect(rules.locator(".sm-throw .sm-total")).to_be_visible()
        expect(rules.locator(".barlayer .point")).to_have_count(7)

        rules.get_by_role("button", name="Legendary Revelry", exact=True).click()
        expect(rules).to_contain_text("which leaves 3 Stamina")
        assert page.evaluate("document.documentElement.scrollWidth") <= 820

        open_screen(page, address)
        expect(search).to_have_value("oportunity atack")
        expect(dice).to_have_value("2d4")
        rules.get_by_role("button", name="Undo Legendary Revelry").click()
        expect(rules.get_by_role("img", name="5 of 5 Stamina")).to_be_visible()
