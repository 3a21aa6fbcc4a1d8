"""The campaign file as a database: its format, its transactions, and what goes wrong with it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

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


def refuse_newer(name: str, version: int) -> None:
    if version > FORMAT_VERSION:
        raise StoreError(
            f"“{name}” was saved by a newer Steel & Mud Kit, in format {version}. "
            f"This one reads format {FORMAT_VERSION}. Upgrade to open it."
        )


class Database:
    """The journal is a rollback one, so that between changes the one file is the whole campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_rollback: Callable[[], None] = lambda: None  # the versions that were lost give their numbers to others
        self._lock = RLock()
        self._depth = 0  # of transactions
        self._damaged = False
        self._data_version = 0  # which SQLite changes when another connection has written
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

    def _forget_reads(self) -> None:
        """Told when whatever is remembered of the file may no longer be true."""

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
                    self._data_version = now
                    self._forget_reads()
                yield
                self._run("RELEASE part" if inner else "COMMIT")
            except BaseException:
                if written != self._db.total_changes or not self.busy:
                    self._forget_reads()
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

    def copy_to(self, path: Path) -> None:
        with self.transaction(writing=False), self._guard(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)
