"""From a click on the GM screen to the redrawn page. Run with `uv run python -m tests.benchmarks.clicks`."""

import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect

from tests.benchmarks import large
from tests.browser.server import chromium, open_screen, running, tab

REPEATS = 9
# Clicks, waits for the watched part to change, and then waits for the next frame.
TIMED = """([button, watched]) => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  }).observe(watched, { childList: true, characterData: true, subtree: true });
  button.click();
})"""


def timed(panel, watched, *buttons):
    """The median for the first button. Any others put things back."""
    times = []
    for _ in range(REPEATS):
        for name in buttons:
            button = panel.locator("button, label:has(input)", has_text=re.compile(name)).first
            handles = [button.element_handle(), panel.locator(watched).first.element_handle()]
            times.append(panel.page.evaluate(TIMED, handles))
            panel.page.wait_for_timeout(250)
    return f"{median(times[:: len(buttons)]):.0f} ms"


def measure(folder, browser):
    start = perf_counter()
    with running(folder) as address:
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        open_screen(page, address)
        print(f"  From the command to the screen: {perf_counter() - start:.1f} s")
        expect(tab(page, "Encounter").locator(".sm-headline")).to_be_attached(timeout=60_000)
        tab(page, "Tilt").get_by_label("First rider’s stances").select_option("Steady")
        expect(page.get_by_role("button", name="Ride pass 1")).to_be_enabled()
        print("  Ride a pass:", timed(tab(page, "Tilt"), ".sm-surface", "Ride", "Undo"))
        print("  Play a day:", timed(tab(page, "Travel"), ".sm-rd-log", "Play day", "Undo"))
        print("  Adjust a conversion:", timed(tab(page, "Converter"), ".sm-cv-cards", "Humanoid"))
        converter = tab(page, "Converter")
        page.context.grant_permissions(["clipboard-write"])
        page.evaluate("(text) => navigator.clipboard.writeText(text)", large.book(330))
        for keys in ("ControlOrMeta+A", "ControlOrMeta+V"):
            converter.get_by_label("Paste a 5e stat block").press(keys)
        expect(converter).to_contain_text("330 monsters")
        print("  Sort a book of 330:", timed(converter, ".sm-sheet:has(.sm-cv-book)", "^HP$"))
        print("  Open one of them:", timed(converter, ".sm-cv-tiles >> xpath=..", "^Lout 1$", "^Lout 2$"))
        print("  First odds:", timed(tab(page, "Encounter"), ".sm-en-answer", r"\+", "−"))
        page.close()


if __name__ == "__main__":
    with chromium() as browser, TemporaryDirectory() as small, TemporaryDirectory() as big:
        print("A new campaign")
        measure(small, browser)
        large.fill(Path(big) / "campaign.sqlite")
        print("A large campaign")
        measure(big, browser)
