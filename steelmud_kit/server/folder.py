"""Stocks the GM's folder. Nothing that is already in it is ever overwritten."""

from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from steelmud_kit.campaign import CAMPAIGN_FILE, Campaign
from steelmud_kit.errors import SteelMudError


def stock(folder: Path) -> Path:
    """Copy in each notebook that is missing, and return the path of a campaign that opens."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in files("steelmud_kit.notebooks").iterdir():
            if notebook.name.endswith(".ipynb"):
                with suppress(FileExistsError), (folder / notebook.name).open("xb") as copy:
                    copy.write(notebook.read_bytes())
    except OSError as error:
        raise SteelMudError(f"“{folder}” cannot be used as the GM's folder: {error.strerror}.") from None
    with Campaign.open(folder / CAMPAIGN_FILE) as campaign:
        return campaign.path
