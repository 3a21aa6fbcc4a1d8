import csv
import html
import io
import json
import re
from contextlib import suppress

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from tests.kit import block, block_text, foe, maud

NAMES = ["<script>alert(1)</script>", "=1+1", "@SUM(A1)", "a;=1+1", "}} \\page **x** [a](b) $[c] :: ^d^", 'Größe, "Ó"']
BOOK = "".join(
    block_text(name=name, kind="Large beast", hp=hp, more=f"Challenge {challenge} (10 XP)")
    for name, hp, challenge in [("Ox", 30, "2"), ("Torn", "?", "10"), ("Ass", 9, "1/4"), ("elk", 90, "1/2")]
)


def named(name):
    return sm.convert(sm.mend(block(), actions={name: name}), name=name)


def test_a_book_has_a_row_for_every_block_and_a_card_for_each_whole_one():
    book = sm.convert_book(BOOK)
    assert ([one.name for one in book], len(book), book["ox"].max_hp) == (["Ox", "Ass", "elk"], 3, 10)
    assert [name for name, _ in book.problems] == ["Torn"]
    assert list(book.table()["challenge"]) == [2, 10, 0.25, 0.5]
    assert [one.name for one in book.matching("large EL")] == ["elk"]


@pytest.mark.parametrize(
    ("column", "reverse", "order"),
    [
        ("name", False, "Ass elk Ox Torn"),
        ("challenge", False, "Ass elk Ox Torn"),
        ("hp", False, "Ass Ox elk Torn"),
        ("HP", True, "elk Ox Ass Torn"),
    ],
)
def test_a_book_sorts_with_blanks_last(column, reverse, order):
    assert [row.name for row in sm.convert_book(BOOK).sorted(column, reverse).rows] == order.split()


@pytest.mark.parametrize("name", NAMES)
def test_any_name_stays_text_in_html_and_markdown(name):
    page = BeautifulSoup(sm.export(named(name), "html"), "html.parser")
    assert (page.h3.get_text(), page.script) == (name, None)
    brew = sm.export(named(name))
    heading = brew.splitlines()[1].removeprefix("## ")
    assert html.unescape(heading) == name
    assert not re.search(r"[<>{}\\*\[\]$^]|::", heading)
    assert (brew.count("}}"), "<" in brew, "\\page" in brew) == (1, False, False)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_is_a_formula_however_a_spreadsheet_splits_it(name, delimiter):
    sheet = sm.export(named(name), "csv")
    cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert next(csv.DictReader(io.StringIO(sheet)))["name"].replace("'", "") == name


def test_a_long_card_goes_on_in_the_next_column_and_loses_nothing():
    habits = {f"Habit {n}": "It has its ways. " * 12 for n in range(30)}
    brew = sm.export(sm.convert(sm.mend(block(), actions=habits)))
    breaks = re.findall(r"^\\(\w+)$", brew, re.M)
    assert breaks[:3] == ["column", "page", "column"]
    assert brew.count("{{monster,frame") == brew.count("\n}}\n") == brew.count("(continued)") + 1 == len(breaks) + 1
    assert brew.count("It has its ways.") == 360


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_reads_back_unchanged(encoding):
    mended = sm.convert(sm.mend(block(kind="Large beast", hp="?"), hp=45), dr=7, named=True)
    cards = [*map(named, NAMES), mended, foe(rules=sm.Rules(anti_armor=4)), *sm.convert_book(BOOK)]
    text = sm.export(cards, "json")
    back = list(sm.convert_book(text.encode(encoding)))
    assert (back, sm.export(back, "json")) == (cards, text)


def test_a_figure_changed_in_the_json_counts_and_a_damaged_card_stops_no_other():
    cards = json.loads(sm.export([foe(), foe(name="Torn"), foe(name="Later"), maud()], "json"))
    cards[0]["dr"] = 9
    cards[1]["steelmud"]["conversion"] = []
    cards[2]["steelmud"]["format"] = 99
    book = sm.convert_book(json.dumps(cards, indent=4))
    assert [one.dr for one in book] == [9]
    said = {name: " ".join(problem for who, problem in book.problems if who == name) for name, _ in book.problems}
    assert "damaged" in said["Torn"]
    assert "newer" in said["Later"]
    assert "not converted" in said["Ser Maud"]


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places(data[key])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 999), st.sampled_from([None, True, -1, 10**30, 1e999, "", "x", "\ud800", [], [[]], {}, {"a": 1}]))
def test_edited_json_gives_cards_or_a_sentence(place, value):
    mended = sm.mend(block(more="Saving Throws Con +3\nSkills Stealth +4"), hp=9, wording={"Club": ""})
    cards = json.loads(sm.export(sm.convert(mended, dr=2, rules=sm.Rules(anti_armor=4)), "json"))
    found = list(places(cards))
    holder, key = found[place % len(found)]
    holder[key] = value
    with suppress(sm.SteelMudError):
        book = sm.convert_book(json.dumps(cards))
        assert len(book) or book.problems
        assert all(sm.export(book, form) for form in ("markdown", "html", "csv", "json"))


@pytest.mark.parametrize("form", ["markdown", "csv"])
def test_cards_are_not_converted_twice(form):
    with pytest.raises(sm.SteelMudError, match="already converted"):
        sm.read_statblocks(sm.export(foe(), form))


@pytest.mark.parametrize("arguments", [([],), ([block()],), (foe(), "pdf")])
def test_an_export_that_makes_no_sense_is_refused(arguments):
    with pytest.raises(sm.SteelMudError):
        sm.export(*arguments)
