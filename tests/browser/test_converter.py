import json
import re

import pytest
from playwright.sync_api import expect

import steelmud_kit as sm
from tests.browser.server import STARTUP_MS, open_screen, run_all_cells, running, tab
from tests.kit import block, block_text

ROGUE = "<script>window.ran=1</script>"
BOOK = block_text(name="Ogre", kind="Large giant", hp=59) + block_text(name="Torn", kind="Large beast", hp="?")


def upload(panel, data):
    panel.locator("input[type=file]").set_input_files({"name": "fen.txt", "mimeType": "text/plain", "buffer": data})


def download(panel, label):
    with panel.page.expect_download() as started:
        panel.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()


def test_a_book_is_uploaded_mended_tuned_and_taken_away(page, tmp_path):
    with running(tmp_path) as address:
        open_screen(page, address)
        panel = tab(page, "Converter")
        upload(panel, b" " * 20_000_001)
        expect(panel.get_by_role("alert")).to_have_text("“fen.txt” is over the limit of 20 MB.")
        upload(panel, (BOOK + " " * 2_500_000).encode())  # more than one piece
        names = panel.locator(".sm-cv-book tbody th")
        expect(names).to_have_text(["Ogre", "Torn"])

        panel.get_by_role("button", name="Torn", exact=True).click()
        for label, typed in (("Fill in Hit Points", "30"), ("Name", ROGUE)):
            panel.get_by_label(label, exact=True).fill(typed)
            page.keyboard.press("Enter")
            expect(panel.get_by_label("HP", exact=True)).to_have_value("10")
        panel.get_by_role("button", name="Sort by HP").click()
        expect(names).to_have_text([ROGUE, "Ogre"])

        panel.get_by_role("slider").focus()
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        expect(panel.get_by_label("DR", exact=True)).to_have_value("3")
        expect(panel.locator(".sm-cv-axis [aria-current]")).to_have_text(["3", "3"])
        expect(panel.locator(".sm-cv-fares .sm-win i")).to_have_count(15)

        cards = json.loads(download(panel, "JSON of these monsters"))
        assert [(card["name"], card["dr"]) for card in cards] == [(ROGUE, 3), ("Ogre", 0)]
        panel.get_by_role("button", name="Print these monsters").click()
        expect(page.frame_locator("#sm-print").locator("h3")).to_have_text([ROGUE, "Ogre"])
        assert [frame.evaluate("window.ran") for frame in page.frames] == [None, None]

        tab(page, "Rules")
        page.set_viewport_size({"width": 820, "height": 900})
        page.reload()
        expect(page.locator(".sm-tab-rules .sm-panel")).to_be_visible(timeout=STARTUP_MS)
        expect(tab(page, "Converter").locator(".sm-cv-tuning")).to_contain_text("The best to be bought")
        expect(names).to_have_text([ROGUE, "Ogre"])
        expect(panel.get_by_role("slider")).to_have_value("3")
        assert page.evaluate("document.documentElement.scrollWidth") <= 820


def test_files_go_in_and_out_in_jupyterlab(page, tmp_path):
    with running("lab", tmp_path) as address:
        page.goto(address)
        run_all_cells(page)
        panel = page.locator(".sm-panel")
        expect(panel.get_by_role("button", name="Upload")).to_be_attached(timeout=STARTUP_MS)
        upload(panel, BOOK.encode())
        expect(panel.locator(".sm-cv-book tbody th")).to_have_text(["Ogre", "Torn"], timeout=STARTUP_MS)
        assert b"\nOgre,Large giant,20," in download(panel, "CSV of this card")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_card_is_split_between_pages(page, paper):
    """Links are the one thing that a PDF keeps as plain text, so each card gets one at its head and its foot."""
    habits = [
        {f"Habit {n}": "It has its ways, and keeps them. " * 6 for n in range(count)} for count in range(0, 45, 2)
    ]
    cards = [sm.convert(sm.mend(block(), actions=some)) for some in habits]
    page.set_content(sm.export([*cards, *cards[::3], *cards[:4] * 3], "html"))
    count = page.locator(".sm-card").evaluate_all(
        """(cards) => cards.map((card, n) => {
          for (const end of [card.firstElementChild, card.lastElementChild])
            end.innerHTML = `<a href="https://card.invalid/${n}">${end.textContent}</a>`;
        }).length"""
    )
    objects = dict(re.findall(rb"(\d+) 0 obj\n(.*?)endobj", page.pdf(format=paper), re.S))
    links = [found[1] for body in objects.values() if (found := re.search(rb"/Annots \[(.*?)\]", body, re.S))]
    pages = [
        {int(re.search(rb"card.invalid/(\d+)", objects[link])[1]) for link in re.findall(rb"(\d+) 0 R", on_page)}
        for on_page in links
    ]
    assert len(pages) > 10
    assert sorted(card for cards in pages for card in cards) == list(range(count))
