"""Versions of named JSON documents, and the changes that wrote them. Nothing is updated in place."""

import json
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from steelmud_kit.campaign.database import Database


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


class Store(Database):
    def __init__(self, path: Path) -> None:
        self._heads: dict[str, int] = {}
        self._families: dict[str, list[tuple[str, int]]] = {}
        super().__init__(path)

    def _forget_reads(self) -> None:
        self._heads, self._families = {}, {}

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
            self._forget_reads()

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
