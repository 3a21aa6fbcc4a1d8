"""The HTML of a GM's own tables."""

from pathlib import Path
from typing import NamedTuple

from steelmud_kit.bestiary import listings
from steelmud_kit.bestiary.own_foes import OwnFoe
from steelmud_kit.bestiary.own_rows import LAYOUTS, OwnRow
from steelmud_kit.bestiary.own_tables import FILES, Tables, replaced_by
from steelmud_kit.display.pages import fill
from steelmud_kit.display.survivors import what_it_is

MOST_SAID = 12  # problems or remarks on one file


class Line(NamedTuple):
    name: str
    figures: str
    replaces: bool


def _line(row: OwnRow) -> Line:
    if isinstance(row, OwnFoe):
        return Line(row.name, f"HP {row.hp}, AC {row.ac}, DR {row.dr}", row.id in listings())
    return Line(row.name, f"{what_it_is(row)} · {row.cost_sp} SP", bool(replaced_by(row)))


def section(tables: Tables, folder: Path, live: bool = True) -> str:
    """`live` is with the button, for a panel."""
    present = {FILES[file.name.lower()] for file in tables.files}
    return fill(
        "own_tables",
        folder=folder,
        files=[(file, list(map(_line, file.rows))) for file in tables.files],
        missing=[layout.files[0] for layout in LAYOUTS if layout not in present],
        most=MOST_SAID,
        live=live,
    )


def summary(tables: Tables) -> str:
    return section(tables, tables.folder, live=False)
