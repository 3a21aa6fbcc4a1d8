from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from tests.browser.server import STARTUP_MS, running
from tests.men_at_arms.making import begun, lout, man


def test_a_blow_with_real_dice_is_drawn_on_the_body_and_kept(page, tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.keep_company(maa.company(hob := man("Axe")), begun(hob, lout(), 5, frenzy=2))
        with running(tmp_path) as address:
            page.goto(address.replace("screen.ipynb", "men_at_arms.ipynb"))
            panel = page.locator(".sm-panel")
            expect(panel).to_contain_text("Hob’s turn", timeout=STARTUP_MS)
            panel.get_by_label("Real dice").check()
            expect(panel.get_by_role("button", name="Undo the change of dice")).to_be_visible()
            panel.get_by_role("button", name="Attack Lout").click()
            expect(panel.get_by_label("Or type each die")).to_be_focused()
            page.keyboard.type("4 1\n")
            expect(panel.get_by_role("img", name="Head 0 of 6, injured")).to_be_visible()
            expect(page.locator(".sm-output .sm-ma-named")).to_have_count(1)
        assert campaign.skirmish["Lout"].man.injuries == 1
        assert campaign.company.men == (hob,)
