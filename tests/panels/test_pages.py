"""Several pages on one campaign."""

from threading import Event

import pytest

import steelmud_kit as sm
from steelmud_kit.panels import ConverterPanel, Screen, TravelPanel
from steelmud_kit.travel import Journey
from tests.reading import enter, press, shown


def test_each_page_sees_the_others_changes(page):
    here, there, seen = page(TravelPanel), page(TravelPanel), Event()
    there.desk.listeners.append(seen.set)
    press(here.board, "Play day")
    assert seen.wait(30)
    assert there.state == here.state


def test_a_stale_click_plays_no_second_day(page):
    here, there = page(TravelPanel), page(TravelPanel)
    with there.desk.lock:  # which keeps it from hearing of the change
        press(here.board, "Play day")
        press(there.board, "Play day")
    assert "Another page changed the journey first" in shown(there.message)
    assert (len(there.state.days), there.state) == (1, here.state)


def test_a_stale_paste_stays_in_its_box_and_overwrites_nothing(page):
    here, there = page(ConverterPanel), page(ConverterPanel)
    with there.desk.lock:
        enter(here.paste, "newer")
        enter(there.paste, "older")
    assert (there.paste.widget.value, there.state.text) == ("older", "newer")


def test_the_screen_comes_back_on_its_tab(page):
    page(Screen).tabs.selected_index = 2
    assert page(Screen).tabs.selected_index == 2


def test_running_a_cell_again_gives_the_same_panel(campaign):
    panel = sm.tilt_panel(campaign)
    assert sm.tilt_panel(str(campaign.path)) is panel
    panel.desk.close()


def test_a_fault_in_the_toolkit_is_a_sentence_and_is_not_hidden(page, monkeypatch):
    panel = page(TravelPanel)
    monkeypatch.setattr(Journey, "play_day", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        press(panel.board, "Play day")
    assert shown(panel.message).startswith("The toolkit failed at that")
