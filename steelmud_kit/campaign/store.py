"""The campaign file: versions of named JSON documents in SQLite. Nothing in it is updated in place."""

import json
import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from steelmud_kit.errors import StoreError

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"StMd")
PATIENCE = 15  # seconds to wait for another writer
CHECKED_ON_OPENING = 16_000_000  # bytes. A larger file is read through only by `check`.
SMALLEST_PAGE = 512

DAMAGED = "it is damaged. Open a copy of it, or import an export"
MOVED = "it has been renamed, moved or deleted. Reload the page, or open it again"
CAUSES = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a database",
    sqlite3.SQLITE_FULL: "the disk is full. Make some room, and try again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Make some room, and try again",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only. Allow writing, or work on a copy",
    sqlite3.SQLITE_BUSY: f"another program has held it for {PATIENCE} seconds. Try again",
}

SCHEMA = (
    "CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, label TEXT NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, previous INTEGER, body TEXT NOT NULL)",
    """CREATE TABLE versions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, change INTEGER NOT NULL, key TEXT NOT NULL,
        body TEXT, last_entry INTEGER, undo_to INTEGER, undoes TEXT NOT NULL, made_in INTEGER)""",
    "CREATE INDEX versions_by_change ON versions (change)",
    "CREATE INDEX versions_by_key ON versions (key)",
    "CREATE INDEX versions_by_entry ON versions (last_entry)",
    "CREATE TABLE heads (key TEXT PRIMARY KEY, version INTEGER NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
MIGRATIONS = {  # by the format that each leads from
    1: (
        "ALTER TABLE versions ADD COLUMN made_in INTEGER",
        "UPDATE versions SET made_in = change",
        "CREATE INDEX versions_by_key ON versions (key)",
    ),
}


class Version(NamedTuple):
    id: int  # 0 if the document has never been written
    body: str | None  # None if there is no such document
    last_entry: int | None  # the end of its log, a chain that versions share
    undo_to: int | None  # the version that Undo brings back; 0 for the unwritten one
    undoes: str  # the label of the change that Undo takes back
    made_in: int = 0  # that change. A version that Undo has brought back keeps the number that it first had.

    def holds_same(self, other: Version) -> bool:
        return (self.body, self.last_entry) == (other.body, other.last_entry)


UNWRITTEN = Version(0, None, None, None, "")


class Change(NamedTuple):
    number: int
    at: str
    label: str


class Written(NamedTuple):
    """A row of `versions`, whole."""

    id: int
    change: int
    key: str
    body: str | None
    last_entry: int | None
    undo_to: int | None
    undoes: str
    made_in: int


class Link(NamedTuple):
    """A row of `entries`."""

    id: int
    previous: int | None
    body: str


def refuse_newer(name: str, version: int) -> None:
    if version > FORMAT_VERSION:
        raise StoreError(
            f"“{name}” was saved by a newer Steel & Mud Kit, in format {version}. "
            f"This one reads format {FORMAT_VERSION}. Upgrade to open it."
        )


class Store:
    """The journal is a rollback one, so that between changes the one file is the whole campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_rollback: Callable[[], None] = lambda: None  # the versions that were lost give their numbers to others
        self._lock = RLock()
        self._depth = 0  # of transactions
        self._damaged = False
        self._data_version = 0  # which SQLite changes when another connection has written
        self._heads: dict[str, int] = {}
        self._families: dict[str, list[tuple[str, int]]] = {}
        with self._guard():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = self._connect()
            self._file = path.stat()
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
        db.setconfig(sqlite3.SQLITE_DBCONFIG_TRUSTED_SCHEMA, False)
        return db

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let go of the file, since Windows renames none that is open. It is taken up again if it is still there."""
        with self._lock:
            self.close()
            try:
                yield
            finally:
                if self.is_at(self.path):
                    self._db, self._data_version = self._connect(), 0

    def _prepare(self) -> None:
        with self.transaction(writing=False), self._guard():
            empty, size = self._is_empty(), self.path.stat().st_size
        if size % SMALLEST_PAGE:  # SQLite would take the missing bytes for zeros
            raise self._refusal(DAMAGED)
        if empty:
            with self.transaction():
                for statement in SCHEMA if self._is_empty() else ():
                    self._run(statement)
        version = self._one("PRAGMA user_version")
        if self._one("PRAGMA application_id") != APPLICATION_ID or version < 1:
            raise StoreError(f"“{self.path.name}” is some other program's database, not a campaign.")
        refuse_newer(self.path.name, version)
        if size <= CHECKED_ON_OPENING or version < FORMAT_VERSION:
            self.check()
        if version < FORMAT_VERSION:
            with self.transaction():
                for step in range(self._one("PRAGMA user_version"), FORMAT_VERSION):
                    for statement in (*MIGRATIONS[step], f"PRAGMA user_version = {step + 1}"):
                        self._run(statement)

    def _is_empty(self) -> bool:
        return not self._one("SELECT count(*) FROM sqlite_schema")

    def check(self) -> None:
        """Read every page. Once damage has been found, by this or any read, nothing more is written."""
        with self.transaction(writing=False), self._guard():
            whole = self._one("PRAGMA quick_check(1)") == "ok"
            if not whole or self.path.stat().st_size % self._one("PRAGMA page_size"):
                self._damaged = True
                raise self._refusal(DAMAGED)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def is_at(self, path: Path) -> bool:
        """Whether the file that was opened now has this path."""
        try:
            return os.path.samestat(self._file, path.stat())
        except OSError:
            return False

    def _refusal(self, cause: object) -> StoreError:
        return StoreError(f"The campaign “{self.path.name}” cannot be used: {cause}. It was not changed.")

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except OSError as error:
                raise self._refusal(error.strerror) from error
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                self._damaged |= code in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
                raise self._refusal(CAUSES.get(code, str(error).rstrip("."))) from error

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[None]:
        """All that is read inside is of one moment, and all that is written lands together or not at all.

        One that fails inside another takes back only its own part.
        """
        with self._lock:
            inner = self._depth > 0
            if inner and not writing:
                yield
                return
            if writing and self._damaged:
                raise self._refusal(DAMAGED)
            self._run("SAVEPOINT part" if inner else "BEGIN IMMEDIATE" if writing else "BEGIN")
            self._depth, written = self._depth + 1, self._db.total_changes
            try:
                if not inner and (now := self._one("PRAGMA data_version")) != self._data_version:
                    self._data_version, self._heads, self._families = now, {}, {}
                yield
                self._run("RELEASE part" if inner else "COMMIT")
            except BaseException:
                if written != self._db.total_changes or not self.busy:
                    self._heads, self._families = {}, {}
                    self.on_rollback()
                for statement in (("ROLLBACK TO part", "RELEASE part") if inner else ("ROLLBACK",)) * self.busy:
                    self._run(statement)
                raise
            finally:
                self._depth -= 1

    @property
    def busy(self) -> bool:
        with self._guard():
            return self._db.in_transaction

    def _execute(self, sql: str, values: tuple[object, ...]) -> sqlite3.Cursor:
        if not self._db.in_transaction:
            if self._depth:  # SQLite has given the transaction up, and the rest of it must not land alone
                raise self._refusal("an earlier part of this change could not be saved")
            if not self.is_at(self.path):  # or it might play another file's journal into this one
                raise self._refusal(MOVED)
        return self._db.execute(sql, values)

    def _run(self, sql: str, *values: object) -> list[Any]:
        with self._guard():
            return self._execute(sql, values).fetchall()

    def _one(self, sql: str, *values: object) -> Any:
        return self._run(sql, *values)[0][0]

    def _insert(self, sql: str, *values: object) -> int:
        with self._guard():
            return self._execute(sql, values).lastrowid or 0

    def revision(self) -> int:
        """A number that grows with every change, whoever makes it."""
        return int(self._one("SELECT coalesce(max(id), 0) FROM changes"))

    def changes(self) -> list[Change]:
        return [Change(*row) for row in self._run("SELECT id, at, label FROM changes ORDER BY id")]

    def change(self, number: int) -> Change | None:
        return next((Change(*row) for row in self._run("SELECT id, at, label FROM changes WHERE id = ?", number)), None)

    def latest(self, count: int, skip: int, text: str, ignoring: Collection[str]) -> list[Change]:
        """The newest changes that have this text in their label, less those that wrote only the ignored keys."""
        rows = self._run(
            """SELECT id, at, label FROM changes WHERE instr(lower(label), lower(?)) AND EXISTS (
                SELECT 1 FROM versions WHERE change = changes.id AND key NOT IN (SELECT value FROM json_each(?)))
            ORDER BY id DESC LIMIT ? OFFSET ?""",
            text,
            json.dumps(list(ignoring)),
            count,
            skip,
        )
        return [Change(*row) for row in rows]

    def head(self, key: str) -> int:
        with self._lock:
            if not self._depth or key not in self._heads:
                self._heads[key] = self._one("SELECT coalesce(max(version), 0) FROM heads WHERE key = ?", key)
            return self._heads[key]

    def heads(self, prefix: str) -> list[tuple[str, int]]:
        """Keys with their present versions, in the order first written. It is the same list until one changes."""
        with self._lock:
            if not self._depth or prefix not in self._families:
                self._families[prefix] = self._run(
                    "SELECT key, version FROM heads WHERE key >= ?1 AND key < ?1 || char(0x10FFFF) ORDER BY rowid",
                    prefix,
                )
            return self._families[prefix]

    def version(self, number: int) -> Version:
        rows = self._run("SELECT id, body, last_entry, undo_to, undoes, made_in FROM versions WHERE id = ?", number)
        return Version(*rows[0]) if rows else UNWRITTEN

    def written_in(self, change: int) -> list[tuple[str, int, int]]:
        """Each key that a change wrote, with the first and the last version that it gave it."""
        return self._run("SELECT key, min(id), max(id) FROM versions WHERE change = ? GROUP BY key", change)

    def before(self, key: str, version: int) -> Version:
        """What a key held until this version was written."""
        return self.version(
            self._one("SELECT coalesce(max(id), 0) FROM versions WHERE key = ? AND id < ?", key, version)
        )

    def as_of(self, key: str, change: int) -> Version:
        """What a key held just before a change."""
        return self.before(key, self._first_version(change))

    def _first_version(self, change: int) -> int:
        rows = self._run("SELECT id FROM versions WHERE change >= ? ORDER BY change, id LIMIT 1", change)
        return int(rows[0][0] if rows else self._one("SELECT coalesce(max(id), 0) + 1 FROM versions"))

    def written_since(self, change: int) -> list[str]:
        """The keys that this change, or a later one, wrote."""
        rows = self._run("SELECT key FROM heads WHERE version >= ? ORDER BY rowid", self._first_version(change))
        return [key for (key,) in rows]

    def made_by(self, version: int) -> int:
        """The change that wrote a version."""
        return int(self._one("SELECT coalesce(max(change), 0) FROM versions WHERE id = ?", version))

    def ended_by(self, key: str, version: int) -> Change | None:
        """The change that wrote over a version."""
        return self.change(
            self.made_by(self._one("SELECT min(id) FROM versions WHERE key = ? AND id > ?", key, version))
        )

    def lineage(self, key: str, path: str) -> list[tuple[int, Any]]:
        """The versions that Undo would walk through, newest first: each one's change, and one field of it."""
        return self._run(
            """WITH RECURSIVE line (id, undo_to, made_in, body) AS (
                SELECT id, undo_to, made_in, body FROM versions WHERE id = ?
                UNION ALL
                SELECT v.id, v.undo_to, v.made_in, v.body
                FROM versions v JOIN line ON v.id = line.undo_to AND v.id < line.id)
            SELECT made_in, iif(json_valid(body), body ->> ?, NULL) FROM line ORDER BY id DESC""",
            self.head(key),
            path,
        )

    def occupants(self, key: str, path: str, after: int) -> list[tuple[Any, int]]:
        """Each value that one field has had in the versions after one, with the last version that had it."""
        return self._run(
            """SELECT iif(json_valid(body), body ->> ?, NULL) AS field, max(id) FROM versions
            WHERE key = ? AND id > ? GROUP BY field""",
            path,
            key,
            after,
        )

    def emptied(self, prefix: str) -> list[tuple[str, int]]:
        """Keys that hold nothing now, each with the last version in which it held something."""
        rows = self._run(
            """SELECT h.key, (SELECT id FROM versions WHERE key = h.key AND body NOTNULL ORDER BY id DESC LIMIT 1)
            FROM heads h JOIN versions v ON v.id = h.version
            WHERE h.key >= ?1 AND h.key < ?1 || char(0x10FFFF) AND v.body ISNULL""",
            prefix,
        )
        return [(key, version) for key, version in rows if version]

    def dump(self) -> tuple[list[Change], list[Written], list[Link]]:
        """Every row."""
        with self.transaction(writing=False):
            versions = self._run(f"SELECT {', '.join(Written._fields)} FROM versions ORDER BY id")
            entries = self._run("SELECT id, previous, body FROM entries ORDER BY id")
            return self.changes(), [Written(*row) for row in versions], [Link(*row) for row in entries]

    def load(self, changes: Iterable[Change], versions: Iterable[Written], entries: Iterable[Link]) -> None:
        """Fill a new file with what `dump` gave."""
        with self.transaction(), self._guard():
            self._db.executemany("INSERT INTO changes VALUES (?, ?, ?)", changes)
            self._db.executemany("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", versions)
            self._db.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
            self._run("INSERT INTO heads SELECT key, max(id) FROM versions GROUP BY key ORDER BY min(id)")
            self._heads, self._families = {}, {}

    def copy_to(self, path: Path) -> None:
        with self.transaction(writing=False), self._guard(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def entries(self, last: int | None) -> list[tuple[int, str]]:
        """A whole log, oldest first."""
        return self._run(
            """WITH RECURSIVE log (id, previous, body) AS (
                SELECT id, previous, body FROM entries WHERE id = ?
                UNION ALL
                SELECT e.id, e.previous, e.body FROM entries e JOIN log ON e.id = log.previous AND e.id < log.id)
            SELECT id, body FROM log ORDER BY id""",
            last,
        )

    def add_change(self, label: str) -> int:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return self._insert("INSERT INTO changes (at, label) VALUES (?, ?)", now, label)

    def add_entry(self, previous: int | None, body: str) -> int:
        return self._insert("INSERT INTO entries (previous, body) VALUES (?, ?)", previous, body)

    def add_version(self, change: int, key: str, version: Version) -> int:
        number = self._insert(
            """INSERT INTO versions (change, key, body, last_entry, undo_to, undoes, made_in)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            change,
            key,
            *version[1:],
        )
        self._run(
            "INSERT INTO heads VALUES (?, ?) ON CONFLICT DO UPDATE SET version = excluded.version",
            key,
            number,
        )
        self._heads[key] = number
        self._families = {prefix: heads for prefix, heads in self._families.items() if not key.startswith(prefix)}
        return number

    def forget(self, version: int) -> None:
        """Drop a version that only a keystroke separates from the next, with whatever only it used."""
        [(change, entry)] = self._run("DELETE FROM versions WHERE id = ? RETURNING change, last_entry", version)
        self._run(
            """DELETE FROM entries WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM versions WHERE last_entry = ?1)
            AND NOT EXISTS (SELECT 1 FROM entries WHERE id > ?1 AND previous = ?1)""",
            entry,
        )
        self._run(
            "DELETE FROM changes WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM versions WHERE change = ?1)",
            change,
        )
