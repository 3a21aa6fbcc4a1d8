"""A GM's own tables: CSV files in one folder, laid over the bundled ones."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from importlib.resources import files
from os import PathLike
from pathlib import Path

from attrs import evolve, frozen
lazy from bs4 import UnicodeDammit

from steelmud_kit.bestiary.own_cells import Cells, column_of
from steelmud_kit.bestiary.own_foes import OwnFoe
from steelmud_kit.bestiary.own_rows import LAYOUTS, Layout, OwnRow
from steelmud_kit.bestiary.people import HUMANS, Human
from steelmud_kit.entries import Index, file_path, fold, listed, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.carried import trade_name
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.gear import GEAR, Item
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.spreadsheets import Row, text_rows
from steelmud_kit.statblocks.formats.sheet import SUMMARY
from steelmud_kit.survivors import Survivor
from steelmud_kit.survivors.packs import refitted

MOST_BYTES, MOST_ROWS = 1_000_000, 500  # in one file
FILES = {name: layout for layout in LAYOUTS for name in layout.files}


@frozen
class OwnFile:
    name: str
    rows: tuple[OwnRow, ...] = ()
    problems: tuple[str, ...] = ()  # each has cost a row, or the whole file
    remarks: tuple[str, ...] = ()  # on what was passed over


def replaced_by(row: Item) -> Item | None:
    """The bundled row that has this one's name. A mere other name, such as Brigandine, replaces nothing."""
    old = GEAR.get(row.name)
    return old if old and fold(row.name) in map(fold, (old.name, old.short_name, trade_name(old))) else None


@frozen(eq=False, repr=False)
class Tables:
    """What a folder held when it was read. The same object is given for as long as its files are unchanged."""

    folder: Path = Path()
    files: tuple[OwnFile, ...] = ()

    @property
    def problems(self) -> list[str]:
        return [problem for file in self.files for problem in file.problems]

    @cached_property
    def items(self) -> list[Item]:
        """The GM's rows of gear, less any that is a bundled one unchanged."""
        rows = (row for file in self.files for row in file.rows if not isinstance(row, OwnFoe))
        return [row for row in rows if row != GEAR.get(row.name)]

    @cached_property
    def gear(self) -> Index[Item]:
        """The whole price list by name, the GM's rows first."""
        gone = set(map(replaced_by, self.items))
        return Index("gear", [*self.items, *(row for row in GEAR if row not in gone)], _names)

    @cached_property
    def foes(self) -> Index[OwnFoe]:
        rows = (row for file in self.files for row in file.rows if isinstance(row, OwnFoe))
        return Index("foe in your tables", rows, lambda row: [row.name])

    def foe(self, name: str, *, rules: Rules | None = None) -> Creature:
        return derive(self.foes[name], chosen_rules(rules))

    def fitted(self, creature: Creature) -> Creature:
        """A survivor or a human foe, with these rows for what they carry.

        While a file has a problem, a missing row may be the bad one, so nothing goes back to its bundled figures.
        """
        known = Index("gear", self.items, _names) if self.problems else self.gear
        if isinstance(build := creature.build, Survivor) and (self.items or build.rows or build.spare):
            return derive(refitted(build, known), creature.rules, creature.injuries)
        if isinstance(build, Human) and self.items:
            return creature.rebuilt(rows=refitted(HUMANS[build.row].survivor(), known).rows)
        return creature

    def __repr__(self) -> str:
        counts = listed(f"{len(file.rows)} in {file.name}" for file in self.files) or "none"
        return "\n".join([f"<Your own rows: {counts}>", *self.problems])


def _names(row: Item) -> list[str]:
    """A "Longsword (fine)" does not answer for the Longsword."""
    if old := replaced_by(row):
        return old.names() if old == row else [row.name, *old.names(), *(n for n in row.also if not GEAR.get(n))]
    return [row.name, *(name for name in row.also if not GEAR.get(name))]


NO_TABLES = Tables()


def own_tables(folder: str | PathLike[str]) -> Tables:
    """Read weapons.csv, armour.csv, shields.csv and foes.csv. A bad row is left out, and is named in `problems`."""
    return tables_in(file_path(folder))


def tables_in(folder: Path) -> Tables:
    stamps = []
    try:
        with os.scandir(folder) as found:
            for entry in (entry for entry in found if entry.name.lower() in FILES and entry.is_file()):
                stat = entry.stat()
                stamps.append((entry.name, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
    except OSError as error:
        raise SteelMudError(f"The folder {quoted(folder.name)} cannot be read: {error.strerror}.") from None
    return _tables(folder, tuple(sorted(stamps))) if stamps else NO_TABLES


@lru_cache(maxsize=8)
def _tables(folder: Path, stamps: tuple[tuple[str, int, int, int], ...]) -> Tables:
    taken: dict[tuple[bool, str], str] = {}
    names = sorted((name for name, *_ in stamps), key=lambda name: list(FILES).index(name.lower()))
    return Tables(folder, tuple(_file(folder / name, FILES[name.lower()], taken) for name in names))


def _file(path: Path, layout: Layout, taken: dict[tuple[bool, str], str]) -> OwnFile:
    try:
        sheet = _sheet(path, layout)
    except SteelMudError as error:
        return OwnFile(path.name, problems=(f"{path.name} cannot be read. {error}",))
    rows, problems, remarks = [], [], list(_unread(path.name, sheet, layout))
    for line in sheet:
        place = f"{path.name}, row {line.number}"
        if sum(bool(text) for _, text in line.cells) < 2:
            remarks.append(f"{place} has only one cell, so it was taken for a caption.")
            continue
        if SUMMARY.fullmatch(line.cells[0][1].rstrip(":")):
            remarks.append(f"{place} was taken for a line of totals.")
            continue
        try:
            cells = _cells(place, line, layout)
            rows.append(_claimed(layout.read(cells), cells, taken))
        except SteelMudError as error:
            problems.append(str(error))
    return OwnFile(path.name, tuple(rows), tuple(problems), tuple(remarks))


def _sheet(path: Path, layout: Layout) -> list[Row]:
    def is_header(cells: Sequence[str]) -> bool:
        return set(map(column_of, layout.required)) <= set(map(column_of, cells))

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SteelMudError(f"{error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise SteelMudError(f"It is over {MOST_BYTES // 1_000_000} MB, which is the limit.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if (rows := text_rows(text, is_header)) is None:
        raise SteelMudError(f"It must be saved as CSV, with columns headed {listed(layout.required)}.")
    if len(rows) > MOST_ROWS:
        raise SteelMudError(f"It has over {MOST_ROWS} rows, which is the limit.")
    return rows


def _unread(file: str, sheet: Sequence[Row], layout: Layout) -> Iterator[str]:
    known = {*map(column_of, (*layout.required, *layout.optional)), "notes"}
    for heading in dict.fromkeys(heading for row in sheet for heading, text in row.cells if text):
        if column_of(heading) not in known:
            yield f"{file} has a column, {quoted(heading)}, that is not read."


def _cells(place: str, line: Row, layout: Layout) -> Cells:
    if line.surplus:
        raise SteelMudError(f"{place} has more cells than there are headings. Part a list with semicolons.")
    texts: dict[str, str] = {}
    known = set(map(column_of, (*layout.required, *layout.optional)))
    for heading, text in line.cells:
        if text and texts.setdefault(column_of(heading), text) != text and column_of(heading) in known:
            raise SteelMudError(f"{place}, column {heading}: Another column gives the same figure, and they differ.")
    return Cells(place, texts)


def _claimed(row: OwnRow, cells: Cells, taken: dict[tuple[bool, str], str]) -> OwnRow:
    """The row, if no other has its name. One that replaces a bundled row takes on its other names."""
    if isinstance(row, OwnFoe):
        key = row.id
    elif (old := GEAR.get(row.name)) and type(old) is not type(row):
        raise cells.fault("name", f"{quoted(row.name)} is already another kind of gear.")
    elif old := replaced_by(row):
        key = fold(old.name)
        row = evolve(row, name=old.name, also=tuple(dict.fromkeys([*old.also, *row.also])))
    else:
        key = fold(row.name)
    if (first := taken.setdefault((isinstance(row, OwnFoe), key), cells.place)) != cells.place:
        raise cells.fault("name", f"{quoted(row.name)} is already in {first}.")
    return row


def write_examples(folder: str | PathLike[str]) -> list[Path]:
    """Write an example of each table that the folder lacks, and return those that were written."""
    folder, written = file_path(folder), []
    present = {FILES[file.name.lower()] for file in tables_in(folder).files}
    for name in (layout.files[0] for layout in LAYOUTS if layout not in present):
        example = files("steelmud_kit.tables").joinpath(f"example_{name}").read_text(encoding="utf-8")
        try:
            with suppress(FileExistsError), (folder / name).open("x", encoding="utf-8-sig") as file:
                file.write(example)
                written.append(folder / name)
        except OSError as error:
            raise SteelMudError(f"{name} cannot be written: {error.strerror}.") from None
    return written
