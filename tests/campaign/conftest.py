import pytest

import steelmud_kit as sm


@pytest.fixture
def path(tmp_path):
    return tmp_path / "our game.sqlite"


@pytest.fixture
def campaign(path):
    with sm.Campaign.open(path) as opened:
        yield opened


@pytest.fixture
def other(path):
    """The same campaign, as another page or a restart finds it."""
    with sm.Campaign.open(path) as opened:
        yield opened


@pytest.fixture
def folder(tmp_path):
    return sm.Folder(tmp_path)
