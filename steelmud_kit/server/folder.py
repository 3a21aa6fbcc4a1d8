"""Stocks the GM's folder. Nothing that is already in it is ever overwritten."""

from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from steelmud_kit.campaign import Folder
from steelmud_kit.entries import listed, quoted
from steelmud_kit.errors import SteelMudError, StoreError


def stock(folder: Path, name: str | None = None) -> Path:
    """Copy in each notebook that is missing, switch to any campaign named, and return the current one's path."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in files("steelmud_kit.notebooks").iterdir():
            if notebook.name.endswith(".ipynb"):
                with suppress(FileExistsError), (folder / notebook.name).open("xb") as copy:
                    copy.write(notebook.read_bytes())
    except OSError as error:
        raise SteelMudError(f"“{folder}” cannot be used as the GM's folder: {error.strerror}.") from None
    campaigns = Folder(folder)
    if name is not None:
        campaigns.switch(name)
    try:
        with campaigns.open() as campaign:
            return campaign.path
    except StoreError as error:
        if others := [quoted(one) for one in campaigns.campaigns if one != campaigns.current]:
            raise StoreError(f"{error} To open {listed(others, 'or')} instead, name it with --campaign.") from error
        raise
