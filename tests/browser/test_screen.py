import os
import re
import sys
from urllib.parse import urlsplit

from playwright.sync_api import expect

import steelmud_kit as sm
from steelmud_kit.display.phrasing import percent
from tests.browser.server import TABS, open_screen, running, tab
from tests.kit import block_text

OGRE = block_text(name="Ogre", kind="Large giant", ac="11 (hide armor)", hp=59, scores=(19, 8, 16, 5, 7, 7))


def button(panel, name):
    return panel.get_by_role("button", name=name)


def test_the_main_job_survives_a_reload_and_shows_on_a_second_page(context, page, address):
    open_screen(page, address)
    expect(page.get_by_text("import steelmud_kit")).to_have_count(0)

    converter = tab(page, "Converter")
    converter.get_by_label("Paste a 5e stat block").fill(OGRE)
    expect(converter.get_by_label("HP", exact=True)).to_have_value("20")
    converter.get_by_label("DR", exact=True).fill("lots")
    page.keyboard.press("Enter")
    expect(converter.get_by_role("alert")).to_contain_text("DR must be a whole number")
    expect(converter.get_by_label("DR", exact=True)).to_have_value("lots")
    converter.get_by_label("DR", exact=True).fill("3")
    button(converter, "Send to the encounter").click()
    expect(converter.get_by_role("status")).to_contain_text("the encounter now has 1")

    encounter = tab(page, "Encounter")
    expect(encounter).to_contain_text("HP 20 · AC 9 · DR 3")
    encounter.get_by_label("Number of Ogre").fill("4")
    page.keyboard.press("Enter")
    forecast = sm.forecast(sm.ready_made(), [sm.convert(sm.read_statblocks(OGRE)[0], dr=3)] * 4, seed=1)
    odds = re.compile(".*".join(map(percent, (forecast.win, forecast.down, forecast.death))), re.S)
    expect(encounter).to_contain_text("From 10,000 fights", timeout=120_000)
    expect(encounter.locator(".sm-headline")).to_have_text(odds)
    expect(encounter.locator(".sm-en-fates th[scope=row]")).to_have_count(4)

    tilt = tab(page, "Tilt")
    tilt.get_by_label("First rider’s stances").select_option("Fearless")
    for number in range(1, 100):
        button(tilt, f"Ride pass {number}").click()
        expect(button(tilt, f"Undo pass {number}")).to_be_enabled()
        if tilt.locator(".sm-verdict").count():
            break
    verdict = tilt.locator(".sm-verdict").inner_text()

    travel = tab(page, "Travel")
    button(travel, "Play day 1").click()
    expect(travel.get_by_label("Supply at the end").locator(".scatterlayer .point")).to_have_count(2)
    log = travel.locator(".sm-log").text_content()

    page.reload()
    expect(travel.locator(".sm-log")).to_be_visible(timeout=60_000)
    expect(travel.locator(".sm-log")).to_have_text(log)
    expect(tab(page, "Tilt").locator(".sm-verdict")).to_have_text(verdict)
    expect(tab(page, "Encounter").locator(".sm-headline")).to_have_text(odds, timeout=120_000)
    expect(tab(page, "Converter").get_by_label("Paste a 5e stat block")).to_have_value(OGRE)
    expect(converter.get_by_label("DR", exact=True)).to_have_value("3")

    second = context.new_page()
    open_screen(second, address)
    button(tab(second, "Travel"), "Undo day 1").click()
    expect(button(tab(page, "Travel"), "Play day 1")).to_be_visible()


def test_it_fits_820_pixels_follows_the_theme_and_explains_terms(page, address):
    page.set_viewport_size({"width": 820, "height": 900})
    page.emulate_media(color_scheme="dark")
    open_screen(page, address)
    for name in TABS:
        for fold in tab(page, name).locator(".sm-fold").all():
            fold.click()
            expect(fold).to_have_class(re.compile("mod-active"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 820

    ticks = tab(page, "Travel").locator(".xtick text").first
    expect(ticks).to_have_css("fill", "rgb(233, 229, 223)")
    button(page, "Light").click()
    expect(ticks).to_have_css("fill", "rgb(0, 0, 0)")

    term = tab(page, "Tilt").locator(".sm-term", has_text="Brace").first
    term.focus()
    expect(term.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
    expect(term.get_by_role("tooltip")).to_contain_text("Animal Handling")


def test_the_tabs_and_a_panel_work_by_keyboard(page, address):
    open_screen(page, address)
    before = TABS[TABS.index("Travel") - 1]
    tab(page, before)
    page.get_by_role("tab", name=before).focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    play = button(page, re.compile("Play day"))
    day = play.inner_text().split()[-1]
    play.focus()
    page.keyboard.press("Enter")
    expect(button(page, f"Undo day {day}")).to_be_enabled()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(button(page, f"Play day {day}")).to_be_visible()


def test_the_command_opens_a_browser_on_the_screen(browser, page, tmp_path):
    opened = tmp_path / "opened.txt"
    recorder = f"{sys.executable} -c \"import sys; open(sys.argv[1], 'w').write(sys.argv[2])\" {opened} %s"
    with running(tmp_path, open_browser=True, env=os.environ | {"BROWSER": recorder}):
        for _ in range(300):
            if opened.exists() and opened.read_text():
                break
            page.wait_for_timeout(100)
        open_screen(page, opened.read_text())


def test_the_server_is_on_loopback_and_wants_its_token(page, address):
    parts = urlsplit(address)
    files = f"http://{parts.netloc}/api/contents"
    assert (parts.hostname, page.request.get(files).status) == ("127.0.0.1", 403)
    assert page.request.get(f"http://{parts.netloc}{parts.path}", max_redirects=0).status == 302
    assert page.request.get(f"{files}?{parts.query}").status == 200


def test_leaving_the_page_ends_its_kernel(page, address):
    page.context.unroute_all()  # a request that is made on leaving does not outlive a route

    def kernels():
        return {
            one["id"] for one in page.request.get(address.replace("voila/render/screen.ipynb", "api/kernels")).json()
        }

    before = kernels()
    open_screen(page, address)
    [own] = kernels() - before
    page.goto("about:blank")
    for _ in range(100):
        if own not in kernels():
            return
        page.wait_for_timeout(200)
    raise AssertionError("The kernel is still there.")
