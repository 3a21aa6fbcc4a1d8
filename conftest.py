"""Settings that the tests and the notebooks share."""

import os
import tempfile
from pathlib import Path

from hypothesis import settings

from steelmud_kit.campaign import CAMPAIGN_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """The notebooks' panels get a campaign of their own, so that a test never touches a GM's."""
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ[CAMPAIGN_VARIABLE] = str(Path(folder.name) / "campaign.sqlite")
