"""A campaign: its creatures, its house rules, and the state of each panel."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, fields_dict
from cattrs import BaseValidationError

from steelmud_kit.bestiary import beasts
from steelmud_kit.campaign.codec import codec
from steelmud_kit.campaign.slots import Saved, Slot
from steelmud_kit.campaign.store import Change, Store, Version
from steelmud_kit.entries import choices
from steelmud_kit.errors import StaleError, SteelMudError, StoreError
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.survivors import Survivor, ready_made

T = TypeVar("T")

RULES = Slot("rules", Rules, "the house rules")
CREATURES = "creature/"


def creature_slot(creature_id: str) -> Slot[Creature]:
    return Slot(f"{CREATURES}{creature_id}", Creature, "that creature")


class Campaign:
    """Every read is of the file as it is now, so several notebooks and pages can share one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, tuple[Rules, Saved[Any]]] = {}

    @classmethod
    def open(cls, path: str | PathLike[str]) -> "Campaign":
        """Open a campaign file, creating it if it is missing."""
        return cls(Store(Path(path).expanduser().absolute()))

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> "Campaign":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Campaign {self.path.name}>"

    @property
    def path(self) -> Path:
        return self._store.path

    @property
    def revision(self) -> int:
        """Grows with every change, whoever makes it."""
        return self._store.revision()

    def history(self) -> list[Change]:
        """Every change, oldest first: its number, its time in UTC and its label."""
        return self._store.changes()

    @property
    def rules(self) -> Rules:
        return self.read(RULES).value or STANDARD

    @rules.setter
    def rules(self, rules: Rules) -> None:
        if not isinstance(rules, Rules):
            raise SteelMudError("House rules are given as Rules(...).")
        with self.edit("house rules") as edit:
            edit.put(self.read(RULES), rules)

    def set_rules(self, **changes: Any) -> None:
        """Change some house rules and keep the others."""
        names = choices("house rule", fields_dict(Rules))
        with self._store.transaction():
            self.rules = evolve(self.rules, **{names.spelling(name): value for name, value in changes.items()})

    @property
    def roster(self) -> list[Creature]:
        """Every creature that has been added, in that order, under the campaign's rules."""
        with self.moment():
            rules = self.rules
            found = (self._saved(Slot(key, Creature, "that creature"), rules) for key in self._store.keys(CREATURES))
            return [saved.value for saved in found if saved.value]

    def survivors(self) -> dict[str, Creature]:
        """By id: the campaign's own survivors, and then the ready-made ones."""
        own = {one.id: one for one in self.roster if isinstance(one.build, Survivor)}
        return own | {one.id: one for one in ready_made(rules=self.rules) if one.id not in own}

    def foes(self) -> dict[str, Creature]:
        """By id: saved conversions, and then the manual's beasts."""
        own = {one.id: one for one in self.roster if not isinstance(one.build, Survivor)}
        return own | {one.id: one for one in beasts(rules=self.rules) if one.id not in own}

    def add(self, *creatures: Creature) -> None:
        """Add creatures to the roster, all or none. Adding one that is already there changes nothing."""
        added, _ = agreed(creatures, self.rules)
        with self.edit(f"add {', '.join(one.name for one in added)}") as edit:
            for creature in added:
                saved = self.read(creature_slot(creature.id))
                if saved.value not in {None, creature}:
                    raise StaleError(f"{creature.name} is already in the campaign, and differs. Use replace().")
                edit.put(saved, creature)

    def replace(self, old: Creature, new: Creature) -> Creature:
        """Put `new` in the place of `old`, wherever that is used, unless `old` has changed since it was read."""
        [new], _ = agreed([new], self.rules)
        new = new.known_as(old.id)
        with self.edit(f"change {old.name}") as edit:
            edit.put(self._holding(old), new)
        return new

    def remove(self, creature: Creature) -> None:
        """Take a creature off the roster. Its past versions stay in the file."""
        with self.edit(f"remove {creature.name}") as edit:
            edit.put(self._holding(creature), None)

    def _holding(self, creature: Creature) -> Saved[Creature]:
        [creature], _ = agreed([creature], self.rules)
        saved = self.read(creature_slot(creature.id))
        if not saved.value:
            raise SteelMudError(f"{creature.name} is not in this campaign.")
        if saved.value != creature:
            raise StaleError(f"{creature.name} has changed since. Take them from the roster again.")
        return saved

    @contextmanager
    def moment(self) -> Iterator[None]:
        """Reads inside see the campaign as it stood at one moment."""
        with self._store.transaction(writing=False):
            yield

    def read(self, slot: Slot[T]) -> Saved[T]:
        with self.moment():
            return self._saved(slot, STANDARD if slot is RULES else self.rules)

    def _saved(self, slot: Slot[T], rules: Rules) -> Saved[T]:
        head = self._store.head(slot.key)
        known_under, known = self._read.get(slot.key, (None, None))
        if known and known.version == head and known_under == rules:
            return known
        version = self._store.version(head)
        entries = self._store.entries(version.last_entry) if slot.log else []
        try:
            data = json.loads(version.body or "null")
            if data and slot.log:
                data[slot.log] = [json.loads(body) for _, body in entries]
            value = None if data is None else codec(rules).structure(data, slot.kind)
        except (BaseValidationError, SteelMudError, LookupError, ValueError, TypeError) as error:
            raise StoreError(f"“{self.path.name}” is damaged: {slot.title} cannot be read.") from error
        saved = Saved(slot, value, head, version.undoes, tuple(number for number, _ in entries))
        self._read[slot.key] = rules, saved
        return saved

    @contextmanager
    def edit(self, label: str) -> Iterator["Edit"]:
        """Change any number of slots, whole or not at all. It is on disk when the block ends."""
        try:
            with self._store.transaction():
                yield Edit(self, label)
        except BaseException:
            self._read.clear()
            raise


class Edit:
    def __init__(self, campaign: Campaign, label: str) -> None:
        self._campaign, self._store, self._label = campaign, campaign._store, label
        self._change = 0

    def put(self, seen: Saved[T], value: T | None, *, typing: bool = False) -> None:
        """Write over what was `seen`, unless someone else has changed it since.

        With `typing`, this takes the place in history of an edit of the same label just before it.
        """
        current = self._current(seen)
        if value == seen.value:
            return
        slot, rules = seen.slot, self._campaign.rules
        converter, body = codec(rules), None
        entries = self._log(seen, value) if slot.log and value is not None else ()
        if value is not None:
            bare = evolve(value, **{slot.log: ()}) if slot.log else value  # type: ignore[misc]
            body = json.dumps(converter.unstructure(bare, slot.kind), separators=(",", ":"))
        merged = typing and current.undoes == self._label
        undo_to = current.undo_to if merged else current.id
        number = self._write(slot, Version(0, body, entries[-1] if entries else None, undo_to, self._label))
        if merged:
            self._store.forget(current.id)
        if slot.log and getattr(value, "rules", None) == rules:  # spares decoding a long log again
            self._campaign._read[slot.key] = rules, Saved(slot, value, number, self._label, entries)

    def undo(self, seen: Saved[Any]) -> None:
        """Bring back what the slot held before its last change. History keeps both."""
        current = self._current(seen)
        if current.undo_to is None:
            raise SteelMudError("There is nothing to undo.")
        self._write(seen.slot, self._store.version(current.undo_to))

    def _current(self, seen: Saved[Any]) -> Version:
        if self._store.head(seen.slot.key) != seen.version:
            raise StaleError(
                f"Another page changed {seen.slot.title} first, so this change was not made. Look again, and repeat it."
            )
        return self._store.version(seen.version)

    def _log(self, seen: Saved[T], value: T) -> tuple[int, ...]:
        """Store the entries that are new, and return the ids of all."""
        old, new = getattr(seen.value, seen.slot.log, ()), getattr(value, seen.slot.log)
        kept = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b and a != b), len(new))
        ids = list(seen.entries[:kept])
        for entry in new[len(ids) :]:
            ids.append(self._store.add_entry(ids[-1] if ids else None, codec(STANDARD).dumps(entry)))
        return tuple(ids)

    def _write(self, slot: Slot[Any], version: Version) -> int:
        self._change = self._change or self._store.add_change(self._label)
        return self._store.add_version(self._change, slot.key, version)
