"""From a click on the party panel to the redrawn page. Run with `uv run python -m tests.benchmarks.party_clicks`."""

from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.benchmarks.clicks import REPEATS, TIMED
from tests.browser.server import chromium, open_screen, running, tab


def timed(panel, *buttons):
    """The median for the first button. The others put things back."""
    times = []
    for name in buttons * REPEATS:
        button = panel.get_by_role("button", name=name).first
        times.append(panel.page.evaluate(TIMED, [button.element_handle(), panel.element_handle()]))
        panel.page.wait_for_timeout(250)
    return f"{median(times[:: len(buttons)]):.0f} ms"


if __name__ == "__main__":
    with chromium() as browser, TemporaryDirectory() as folder, running(folder) as address:
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        open_screen(page, address)
        expect(tab(page, "Encounter")).to_contain_text("From 10,000 fights", timeout=60_000)
        party = tab(page, "Party")
        print("Open the shop:", timed(party, "Gear", "Perks"))
        print("Open a path:", timed(party, "Haft", "Blade"))
        print("Buy a perk:", timed(party, "Buy Pommel Strike", "Undo"))
        party.get_by_role("button", name="Gear").click()
        print("Buy a weapon:", timed(party, "Buy Spear", "Undo"))
        print("Roll a survivor:", timed(party, "Roll a random survivor", "Undo"))
