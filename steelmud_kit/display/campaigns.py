"""The parts of the campaign panel."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from steelmud_kit.campaign import CAMPAIGN_FILE, Folder
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError


def _local(at: str | datetime) -> str:
    time = (datetime.fromisoformat(at) if isinstance(at, str) else at).astimezone()
    year = f" {time.year}" * (time.year != datetime.now().year)
    return f"{time.day} {time:%b}{year}, {time:%H:%M}"


def part(template: str, **values: Any) -> str:
    return fill(f"campaign/{template}", local=_local, **values)


def folder(held: Folder, opened: Path) -> str:
    rows = []
    for name in held.campaigns:
        with suppress(OSError, SteelMudError):  # another page has just moved it
            facts = (file := held.file(name)).stat()
            saved, size = datetime.fromtimestamp(facts.st_mtime), max(0.1, facts.st_size / 1_000_000)
            rows.append({"name": name, "open": file == opened, "saved": saved, "size": f"{size:,.1f} MB"})
    return part("folder", rows=rows, deleted=held.deleted, path=held.path)


def masthead(opened: Path) -> str:
    """The screen's title, over the campaign's name once that has been given one."""
    return part("masthead", name="" if opened.name == CAMPAIGN_FILE else opened.stem)
