"""The rows of a CSV file or a workbook, however a spreadsheet saved them."""

import csv
import io
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
lazy from zipfile import ZipFile

from attrs import frozen
lazy from openpyxl import load_workbook

from steelmud_kit.errors import SteelMudError

DEEPEST_HEADER = 30  # rows; a title and notes may come above it
MOST_ROWS, MOST_COLUMNS = 20_000, 200
MOST_UNPACKED = 100_000_000  # bytes

IsHeader = Callable[[Sequence[str]], bool]


@frozen
class Row:
    number: int  # as a spreadsheet counts them
    cells: tuple[tuple[str, str], ...]  # each heading, and the text under it
    surplus: bool  # it has cells beyond the last column, so the others may have slipped


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def text_rows(text: str, is_header: IsHeader) -> list[Row] | None:
    """The rows under the first line that `is_header` accepts. None if it accepts none."""
    for line in islice(io.StringIO(text, newline=None), DEEPEST_HEADER):
        if not (delimiter := _delimiter(line[:2000])):
            continue
        try:
            if is_header(_tidy(next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True)))):
                return _rows(_table(text, delimiter), is_header)
        except csv.Error:
            raise SteelMudError("A quotation mark in the sheet is never closed, or a cell is far too long.") from None
    return None


def _table(text: str, delimiter: str) -> Iterator[list[str]]:
    """An open quotation mark would take in every row below it, and the last mark with them."""
    cells: list[str] = []
    for cells in csv.reader(io.StringIO(f"{text}\n-", newline=None), delimiter=delimiter, skipinitialspace=True):
        yield cells
    if cells != ["-"]:
        raise csv.Error


def _delimiter(line: str) -> str:
    try:
        return csv.Sniffer().sniff(line.replace('"', ""), delimiters=",;\t|").delimiter
    except csv.Error:
        return ""


def workbook_rows(data: bytes, is_header: IsHeader) -> list[Row] | None:
    """The same, from each visible sheet of an xlsx file that has such a line."""
    found = []
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise SteelMudError(f"The workbook unpacks to over {MOST_UNPACKED // 1_000_000} MB, which is the limit.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    found.append(_rows(sheet.iter_rows(values_only=True), is_header))
    except SteelMudError:
        raise
    except Exception:  # openpyxl has no error of its own, and lets a dozen kinds through
        raise SteelMudError("The file is damaged, or is not an xlsx workbook. Save it as xlsx or CSV.") from None
    return [row for rows in found for row in rows or ()] if any(rows is not None for rows in found) else None


def _rows(table: Iterable[Sequence[object]], is_header: IsHeader) -> list[Row] | None:
    lines: Iterator[tuple[int, list[str]]] = enumerate(map(_tidy, table), 1)
    header = next((cells for _, cells in islice(lines, DEEPEST_HEADER) if is_header(cells)), None)
    if header is None:
        return None
    rows = []
    for number, cells in lines:
        if cells != header and any(cell.strip("-:") for cell in cells):
            rows.append(Row(number, tuple(zip(header, cells, strict=False)), any(cells[len(header) :])))
        if len(rows) > MOST_ROWS:
            raise SteelMudError(f"The sheet has over {MOST_ROWS:,} rows, which is the limit.")
    return rows


def _tidy(cells: Sequence[object]) -> list[str]:
    return [_text(cell) for cell in cells[:MOST_COLUMNS]]


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        return f"{cell:.12g}"
    return "" if cell is None else str(cell).strip()
