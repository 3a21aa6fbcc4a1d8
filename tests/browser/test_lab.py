from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.server import STARTUP_MS, run_all_cells, running


def test_a_notebook_runs_in_jupyterlab(page, tmp_path):
    with running("lab", tmp_path) as address:
        page.goto(address.replace("converter", "travel"))
        run_all_cells(page)
        panel = page.locator(".sm-panel")
        expect(panel).to_have_count(1, timeout=STARTUP_MS)
        panel.get_by_role("button", name="Play day 1").click()
        expect(panel.get_by_label("Supply at the end").locator(".scatterlayer .point")).to_have_count(
            2, timeout=STARTUP_MS
        )
        expect(page.locator(".sm-output .sm-road")).to_have_count(1)

        panel.get_by_label("Leg 3 miles").fill("far")
        page.keyboard.press("Enter")
        expect(panel.get_by_role("alert")).to_be_in_viewport(ratio=1)

        run_all_cells(page)
        expect(page.get_by_text("[6]:").first).to_be_attached()
        expect(panel.get_by_role("button", name="Play day 2")).to_be_visible()
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        assert [change.label for change in campaign.history()] == ["day 1"]
