"""The campaign file: versions of named JSON documents in SQLite. Nothing in it is updated in place."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from steelmud_kit.errors import StoreError

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"StMd")
PATIENCE = 15  # seconds to wait for another writer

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


UNWRITTEN = Version(0, None, None, None, "")


class Change(NamedTuple):
    number: int
    at: str
    label: str


class Store:
    """The journal is a rollback one, so that between changes the one file is the whole campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        with self._guard():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def _prepare(self) -> None:
        if self._is_empty():
            with self.transaction():
                for statement in SCHEMA if self._is_empty() else ():
                    self._run(statement)
        if self._one("PRAGMA application_id") != APPLICATION_ID:
            raise StoreError(f"“{self.path.name}” is some other program's database, not a campaign.")
        if (version := self._one("PRAGMA user_version")) > FORMAT_VERSION:
            raise StoreError(
                f"“{self.path.name}” was saved by a newer Steel & Mud Kit, in format {version}. "
                f"This one reads format {FORMAT_VERSION}. Upgrade to open it."
            )
        if version < FORMAT_VERSION:
            with self.transaction():
                for step in range(self._one("PRAGMA user_version"), FORMAT_VERSION):
                    for statement in (*MIGRATIONS[step], f"PRAGMA user_version = {step + 1}"):
                        self._run(statement)

    def _is_empty(self) -> bool:
        return not self._one("SELECT count(*) FROM sqlite_schema")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise StoreError(
                    f"The campaign “{self.path.name}” cannot be used: {cause}. It was not changed."
                ) from error

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[None]:
        """All that is read inside is of one moment, and all that is written lands together or not at all."""
        with self._lock:
            if self.busy:
                yield
                return
            self._run("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self._run("COMMIT")
            finally:
                if self.busy:
                    self._run("ROLLBACK")

    @property
    def busy(self) -> bool:
        with self._guard():
            return self._db.in_transaction

    def _run(self, sql: str, *values: object) -> list[Any]:
        with self._guard():
            return self._db.execute(sql, values).fetchall()

    def _one(self, sql: str, *values: object) -> Any:
        return self._run(sql, *values)[0][0]

    def _insert(self, sql: str, *values: object) -> int:
        with self._guard():
            return self._db.execute(sql, values).lastrowid or 0

    def revision(self) -> int:
        """A number that grows with every change, whoever makes it."""
        return int(self._one("SELECT coalesce(max(id), 0) FROM changes"))

    def changes(self) -> list[Change]:
        return [Change(*row) for row in self._run("SELECT id, at, label FROM changes ORDER BY id")]

    def head(self, key: str) -> int:
        return int(self._one("SELECT coalesce(max(version), 0) FROM heads WHERE key = ?", key))

    def heads(self, prefix: str) -> list[tuple[str, int]]:
        """Keys with their present versions, in the order in which they were first written."""
        return self._run("SELECT key, version FROM heads WHERE key GLOB ? ORDER BY rowid", f"{prefix}*")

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
