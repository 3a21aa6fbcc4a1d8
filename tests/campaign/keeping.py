"""Writing to a campaign as a panel does, and meddling with its file."""

import sqlite3
from contextlib import closing
from pathlib import Path

FORMAT_1 = (Path(__file__).parent / "format_1.sql").read_text(encoding="utf-8")


def save(campaign, slot, value, label="a change", **options):
    with campaign.edit(label) as edit:
        edit.put(campaign.read(slot), value, **options)


def undo(campaign, slot):
    with campaign.edit("undo") as edit:
        edit.undo(campaign.read(slot))
    return campaign.read(slot).value


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def names(campaign):
    return [one.name for one in campaign.roster]
