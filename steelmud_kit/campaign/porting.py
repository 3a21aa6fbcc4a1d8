"""A campaign as JSON, and back. The present is indented for reading, and the history follows, one row to a line."""

import json
import zlib
from base64 import b64decode
from datetime import datetime
from pathlib import Path
from types import NoneType
from typing import Any

from attrs import frozen
from cattrs import transform_error

from steelmud_kit.campaign import catalogue
from steelmud_kit.campaign.database import FORMAT_VERSION, refuse_newer
from steelmud_kit.campaign.keeper import Edit, Keeper
from steelmud_kit.campaign.slots import Slot
from steelmud_kit.campaign.store import Change, Link, Store, Version, Written
from steelmud_kit.entries import quoted
from steelmud_kit.errors import SteelMudError, StoreError

KIND = "Steel & Mud campaign"
MOST_MEGABYTES = 400
LARGEST_NUMBER = 10**15
IMPORT = "the import"

Document = dict[str, Any]  # its "value", and its "log" if it has one
OPTIONAL = (int, NoneType)
COLUMNS: dict[str, dict[str, tuple[type, ...]]] = {  # an empty tuple takes any JSON
    "changes": {"number": (int,), "at": (str,), "label": (str,)},
    "versions": {
        "id": (int,),
        "change": (int,),
        "key": (str,),
        "body": (),
        "last_entry": OPTIONAL,
        "undo_to": OPTIONAL,
        "undoes": (str,),
        "made_in": (int,),
    },
    "entries": {"id": (int,), "previous": OPTIONAL, "body": ()},
}
_compact = json.JSONEncoder(separators=(",", ":")).encode
_line = json.JSONEncoder(ensure_ascii=False).encode


def _document(store: Store, number: int) -> Document | None:
    version = store.version(number)
    if version.body is None:
        return None
    log = [json.loads(body) for _, body in store.entries(version.last_entry)]
    return {"value": json.loads(version.body)} | ({"log": log} if log else {})


def _documents(store: Store) -> dict[str, Document]:
    return {key: found for key, head in store.heads("") if (found := _document(store, head))}


def _lines(rows: Any) -> str:
    def line(row: dict[str, Any]) -> str:
        if not (body := row.get("body")):
            return _line(row)
        json.loads(body)  # it is written as it is stored, so it must be sound
        del row["body"]
        return f'{_line(row).removesuffix("}")}, "body": {body}}}'

    return ",".join(f"\n      {line(row._asdict())}" for row in rows)


def exported(store: Store, history: bool) -> str:
    try:
        with store.transaction(writing=False):
            whole = {"kind": KIND, "format": FORMAT_VERSION, "name": store.path.stem, "documents": _documents(store)}
            tables = store.dump() if history else None
        text = json.dumps(whole, indent=2, ensure_ascii=False)
        if tables:
            parts = (f'    "{name}": [{_lines(rows)}\n    ]' for name, rows in zip(COLUMNS, tables, strict=True))
            text = f'{text.removesuffix("\n}")},\n  "history": {{\n{",\n".join(parts)}\n  }}\n}}'
    except (ValueError, RecursionError) as error:
        hint = " If the damage is in its past, an export without the history will work." * history
        raise StoreError(f"“{store.path.name}” is damaged: one of its documents cannot be read.{hint}") from error
    data = f"{text}\n".encode(errors="backslashreplace")  # half a surrogate pair is written as its JSON escape
    if len(data) > MOST_MEGABYTES * 1_000_000:
        raise SteelMudError(
            f"That export would be over {MOST_MEGABYTES} MB, and could not be imported. "
            "Leave out the history, or copy the campaign instead."
        )
    return data.decode()


def write_new(path: Path, text: str) -> Path:
    try:
        file = path.open("xb")
        try:
            with file:
                file.write(text.encode())
        except OSError:
            path.unlink()
            raise
    except FileExistsError:
        raise SteelMudError(f"“{path.name}” is already there, and was not overwritten. Choose another name.") from None
    except OSError as error:
        raise SteelMudError(f"“{path.name}” cannot be written: {error.strerror}.") from None
    return path


class _FaultError(Exception):
    """What is wrong with an export, as the end of a sentence."""


@frozen
class Export:
    """An export whose shape is sound. Its documents are checked as they are written."""

    source: str
    name: str
    documents: dict[str, Document]
    changes: list[Change]
    versions: list[Written]
    entries: list[Link]

    @staticmethod
    def read(given: Path | bytes, source: str) -> Export:
        most = MOST_MEGABYTES * 1_000_000
        try:
            if isinstance(given, Path):
                if given.exists() and not given.is_file():
                    raise _FaultError("it is not a file")
                given = given.read_bytes() if given.stat().st_size <= most else None  # type: ignore[assignment]
            if not isinstance(given, bytes) or len(given) > most:
                raise _FaultError(f"it is over the limit of {MOST_MEGABYTES} MB")
            return Export._of(_parsed(given), source)
        except OSError as error:
            raise _refusal(source, error.strerror) from None
        except _FaultError as fault:
            raise _refusal(source, fault) from None

    @staticmethod
    def _of(whole: Any, source: str) -> Export:
        if not isinstance(whole, dict) or whole.get("kind") != KIND:
            raise _FaultError("it is not an export of a campaign")
        if type(whole.get("format")) is not int:
            raise _FaultError(f"its “format” should be a whole number, such as {FORMAT_VERSION}")
        refuse_newer(source, whole["format"])
        if not isinstance(documents := whole.get("documents"), dict):
            raise _FaultError("it has no “documents”")
        for key, one in documents.items():
            if not isinstance(one, dict) or one.get("value") is None or not isinstance(one.get("log", []), list):
                raise _FaultError(f"the document {quoted(key)} needs a “value”, and any “log” must be a list")
        history = whole.get("history", {name: [] for name in COLUMNS})
        name = whole.get("name")
        export = Export(
            source,
            name if isinstance(name, str) else "",
            documents,
            [Change(*row) for row in _rows(history, "changes")],
            [Written(*row) for row in _rows(history, "versions")],
            [Link(*row) for row in _rows(history, "entries")],
        )
        export._check_links()
        return export

    def _check_links(self) -> None:
        changes, latest = {one.number for one in self.changes}, 0
        entries: set[int | None] = {None}
        keys: dict[int, str] = {}
        for change in self.changes:
            try:
                datetime.fromisoformat(change.at).astimezone()
            except ValueError, OverflowError:
                raise _FaultError(f"change {change.number} has {quoted(change.at)} for its time") from None
        for entry in self.entries:
            if entry.previous not in entries or entry.body is None:
                raise _FaultError(f"entry {entry.id} of its history is empty, or follows one that is missing")
            entries.add(entry.id)
        for one in self.versions:
            if one.change not in changes or one.change < latest or one.last_entry not in entries:
                raise _FaultError(f"version {one.id} of its history names a change or an entry that is missing")
            if one.undo_to and keys.get(one.undo_to) != one.key:
                raise _FaultError(f"version {one.id} of its history undoes to one that is missing")
            keys[one.id], latest = one.key, one.change

    def write(self, path: Path) -> None:
        """Make a new file of it. Where the documents differ from the history's last word, they win, as one change."""
        keeper = Keeper(store := Store(path))
        try:
            with keeper.edit(IMPORT) as edit:
                store.load(self.changes, self.versions, self.entries)
                past = _documents(store)
                for key in self.documents | past:
                    if self.documents.get(key) != past.get(key):
                        _put(store, edit, key, self.documents.get(key, {}))
                for key in sorted(self.documents, key=lambda key: key != "rules"):
                    _check(keeper, key)
        except _FaultError as fault:
            raise _refusal(self.source, fault) from None
        except UnicodeError:
            raise _refusal(self.source, "some of its text is not Unicode") from None
        finally:
            store.close()


def _refusal(source: str, cause: object) -> SteelMudError:
    return SteelMudError(f"{quoted(source)} cannot be imported: {cause}. Nothing was changed.")


def _parsed(data: bytes) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise _FaultError(f"it stops being JSON at line {error.lineno}, column {error.colno}") from None
    except UnicodeError:
        raise _FaultError("it is not JSON saved as UTF-8") from None
    except ValueError, RecursionError:
        raise _FaultError("it holds a number that is too long, or is nested too deeply") from None


def _rows(history: Any, table: str) -> list[list[Any]]:
    """In the order of the table's columns, with bodies as the store keeps them."""
    if not isinstance(history, dict) or not isinstance(history.get(table), list):
        raise _FaultError(f"its history has no list of “{table}”")
    rows, last = [], 0
    for place, given in enumerate(history[table], 1):
        row: list[Any] = []
        for column, kinds in COLUMNS[table].items():
            cell = given.get(column, ...) if isinstance(given, dict) else ...
            fits = type(cell) in kinds and (type(cell) is not int or 0 <= cell < LARGEST_NUMBER)
            if cell is ... or (kinds and not fits):
                raise _FaultError(f"row {place} of its history's “{table}” has no proper “{column}”")
            row.append(cell if kinds or cell is None else _compact(cell))
        if row[0] <= last:
            raise _FaultError(f"row {place} of its history's “{table}” is out of order")
        rows.append(row)
        last = row[0]
    return rows


def _put(store: Store, edit: Edit, key: str, document: Document) -> None:
    last = None
    for entry in document.get("log", ()):
        last = store.add_entry(last, _compact(entry))
    edit.write(key, Version(0, _compact(document["value"]) if document else None, last, None, ""))


def _check(keeper: Keeper, key: str) -> None:
    try:
        catalogue.check(keeper, key)
        if key.startswith(catalogue.BOOKS):
            book = zlib.decompressobj()
            book.decompress(b64decode(keeper.read(Slot(key, str, "")).value or ""), MOST_MEGABYTES * 1_000_000)
            if not book.eof:
                raise _FaultError(f"the book {quoted(key)} is cut short, or unpacks to over {MOST_MEGABYTES} MB")
    except (StoreError, zlib.error, ValueError) as error:
        raise _FaultError(f"the document “{key[:80]}” cannot be read{_detail(error.__cause__)}") from None


def _detail(cause: BaseException | None) -> str:
    if isinstance(cause, SteelMudError):
        return f" ({str(cause).rstrip('.')})"
    return f" ({transform_error(cause, 'value')[0][:120]})" if isinstance(cause, ExceptionGroup) else ""
