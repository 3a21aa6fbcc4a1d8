"""Runs the `steelmud` command and a Chromium for it."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
STEELMUD = [sys.executable, "-c", "from steelmud_kit.cli import main; main()"]
TABS = [
    "Converter",
    "Encounter",
    "Party",
    "Fight",
    "Tilt",
    "Tourney",
    "Events",
    "Travel",
    "Town",
    "Ledger",
    "Rules",
    "Campaign",
]
STARTUP_MS = 60_000


@contextmanager
def running(*arguments, command=STEELMUD, open_browser=False, **options):
    """Yields the address that the command announces."""
    line = [*command, *map(str, arguments), "--browser" if open_browser else "--no-browser", "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True, **options) as server:
        try:
            yield next(found[0] for said in server.stdout if (found := re.search(r"http://\S+", said)))
        finally:
            server.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


def open_screen(page, address):
    page.goto(address)
    expect(page.get_by_role("tab", name="Converter")).to_be_visible(timeout=STARTUP_MS)


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    panel = page.locator(f".sm-tab-{name.lower()} .sm-panel")
    expect(panel).to_be_visible()
    return panel


def run_all_cells(page):
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=STARTUP_MS)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
