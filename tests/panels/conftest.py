import ipywidgets
import pytest

import steelmud_kit as sm
from steelmud_kit.forecasts import running
from steelmud_kit.panels import converter_tuning
from steelmud_kit.panels.desk import Desk
from steelmud_kit.tourney import chances
from steelmud_kit.town import departures
from steelmud_kit.travel import odds


@pytest.fixture(autouse=True)
def loud_clicks(monkeypatch):
    """ipywidgets logs an error in a click's handler and carries on. Here it must fail the test."""
    monkeypatch.setattr(
        ipywidgets.CallbackDispatcher, "__call__", lambda self, *args: [act(*args) for act in self.callbacks]
    )
    monkeypatch.setattr(running, "FIGHTS", 200)
    monkeypatch.setattr(odds, "JOURNEYS", 20)
    monkeypatch.setattr(converter_tuning, "FIGHTS", 30)
    monkeypatch.setattr(departures, "EACH", 5)
    monkeypatch.setattr(chances, "MOST_RUNS", 20)
    monkeypatch.setattr(chances, "FEWEST_RUNS", 5)


@pytest.fixture
def page(tmp_path):
    """Opens another page on the one campaign, as a new kernel would."""
    desks = []

    def open_page(kind):
        desks.append(Desk(tmp_path / "campaign.sqlite"))
        return desks[-1].panel(kind)

    yield open_page
    for desk in desks:
        desk.close()


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        yield opened
