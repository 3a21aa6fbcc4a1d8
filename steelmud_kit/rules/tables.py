"""Loads the CSV tables into typed rows. A bad cell is named by file, row and column."""

import csv
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, Literal, Protocol, get_args, get_origin

import attrs
import cattrs

from steelmud_kit.dice import Dice
from steelmud_kit.entries import Index, listed, quoted
from steelmud_kit.errors import SteelMudError

Provenance = Literal["printed", "inferred", "supplied"]


def _origin(kind: object) -> object:
    return get_origin(kind)


def _one_of(cell: str, options: tuple[str, ...]) -> str:
    if cell not in options:
        raise SteelMudError(f"It must be {listed(options, 'or')}.")
    return cell


def _items(cell: str, kind: Any) -> tuple[Any, ...]:
    return tuple(CELLS.structure(item.strip(), get_args(kind)[0]) for item in cell.split(";"))


CELLS = cattrs.BaseConverter()
CELLS.register_structure_hook(bool, lambda cell, _: _one_of(cell, ("yes", "no")) == "yes")
CELLS.register_structure_hook(Dice, lambda cell, _: Dice.parse(cell))
CELLS.register_structure_hook_func(lambda kind: _origin(kind) is tuple, _items)
CELLS.register_structure_hook_func(
    lambda kind: _origin(kind) is Literal, lambda cell, kind: _one_of(cell, get_args(kind))
)


def load[R](name: str, row_type: type[R]) -> tuple[R, ...]:
    """The rows of a bundled table."""
    text = files("steelmud_kit.tables").joinpath(f"{name}.csv").read_text(encoding="utf-8-sig")
    return parse(f"{name}.csv", text, row_type)


def parse[R](file: str, text: str, row_type: type[R]) -> tuple[R, ...]:
    """Each column fills the field of its name. A blank cell takes the field's default."""
    fields = attrs.fields_dict(row_type)  # type: ignore[arg-type]
    reader = csv.DictReader(text.splitlines())
    rows = []
    for cells in reader:
        values = {}
        for column, cell in cells.items():
            place = f"{file}, row {reader.line_num}"
            if column not in fields:
                raise SteelMudError(f"{place} has a column, {quoted(column)}, that the table does not take.")
            if cell := (cell or "").strip():
                values[column] = _value(cell, fields[column], f"{place}, column {column}")
        for column, field in fields.items():
            if column not in values and field.default is attrs.NOTHING:
                raise SteelMudError(f"{file}, row {reader.line_num}, column {column} is blank.")
        rows.append(row_type(**values))
    return tuple(rows)


def _value(cell: str, field: attrs.Attribute[Any], place: str) -> Any:
    try:
        value: Any = CELLS.structure(cell, field.type)  # type: ignore[arg-type]
        if field.validator:
            field.validator(None, field, value)
    except SteelMudError as error:
        raise SteelMudError(f"{place} cannot be {quoted(cell)}. {error}") from None
    except ValueError:
        raise SteelMudError(f"{place} must be a whole number, not {quoted(cell)}.") from None
    return value


def known(index: Index[Any]) -> Any:
    """A field's validator: its name, or each of its names, is in the index, spelled as it is there."""

    def check(_row: object, _field: object, value: str | tuple[str, ...]) -> None:
        for name in [value] if isinstance(value, str) else value:
            if name and index.spelling(name) != name:
                raise SteelMudError(f"It is written “{index.spelling(name)}”.")

    return check


@attrs.frozen(kw_only=True)
class Named:
    """A row that answers to each name in "Heater / Round Shield" or "Warhorse (Destrier)"."""

    name: str
    also: tuple[str, ...] = ()

    @property
    def short_name(self) -> str:
        return self.name.partition(" (")[0].partition(" / ")[0]

    def names(self) -> list[str]:
        return [*self.also, *(part.partition(" (")[0] for part in self.name.split(" / ")), self.name]


def catalogue[N: Named](what: str, name: str, row_type: type[N]) -> Index[N]:
    """A bundled table whose rows are found by name."""
    return Index(what, load(name, row_type), row_type.names)


class Ranged(Protocol):
    @property
    def low(self) -> int: ...
    @property
    def high(self) -> int: ...


def row_for[B: Ranged](rows: Iterable[B], roll: int) -> B:
    """The row of a roll table on which this roll falls."""
    return next(row for row in rows if row.low <= roll <= row.high)


@attrs.frozen
class Figure:
    name: str
    value: int
    source: Provenance
    meaning: str


def figures_in(name: str) -> dict[str, int]:
    """A bundled table of figures, by name."""
    return {row.name: row.value for row in load(name, Figure)}


FIGURES = figures_in("figures")
