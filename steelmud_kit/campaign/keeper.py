"""Keeps typed values in the store's slots. A write names the version that it has seen, so a stale one is refused."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from steelmud_kit.campaign.codec import codec
from steelmud_kit.campaign.slots import JOURNALLED, VIEWS, Saved, Slot
from steelmud_kit.campaign.store import Store, Version
from steelmud_kit.errors import StaleError, SteelMudError, StoreError
from steelmud_kit.rules.house import STANDARD, Rules

RULES = Slot("rules", Rules, "the house rules")
UNREADABLE = (ExceptionGroup, SteelMudError, LookupError, ValueError, TypeError, AttributeError, RecursionError)


class Keeper:
    """Every read is of the file as it is now. A value is decoded again only when it or the rules have changed."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.decoded: dict[str, tuple[Rules, Saved[Any]]] = {}
        self.outermost: Edit | None = None  # the edit that is open, and that all those inside it are part of
        self._listed: dict[str, tuple[Rules, object, list[Saved[Any]]]] = {}
        store.on_rollback = self.forget

    def forget(self) -> None:
        """Decode everything afresh when it is next read."""
        self.decoded.clear()
        self._listed.clear()

    @contextmanager
    def moment(self) -> Iterator[None]:
        """Reads inside see the campaign as it stood at one moment."""
        with self.store.transaction(writing=False):
            yield

    def rules_now(self) -> Rules:
        return self.read(RULES).value or STANDARD

    def read[T](self, slot: Slot[T]) -> Saved[T]:
        with self.moment():
            return self._at(slot, self.store.head(slot.key), STANDARD if slot.key == RULES.key else self.rules_now())

    def read_all[T](self, prefix: str, slot_of: Callable[[str], Slot[T]]) -> list[Saved[T]]:
        """Every slot whose key starts so, in the order in which they were first written."""
        with self.moment():
            rules, heads = self.rules_now(), self.store.heads(prefix)
            under, listed, found = self._listed.get(prefix, (None, None, []))
            if listed is not heads or under is not rules:
                found = [self._at(slot_of(key.removeprefix(prefix)), head, rules) for key, head in heads]
                self._listed[prefix] = rules, heads, found
            return found.copy()

    def read_past[T](self, slot: Slot[T], version: int) -> T | None:
        """What a slot once held, under today's rules."""
        with self.moment():
            return self._decode(slot, self.store.version(version), self.rules_now()).value

    def _at[T](self, slot: Slot[T], head: int, rules: Rules) -> Saved[T]:
        under, known = self.decoded.get(slot.key, (None, None))
        if not (known and known.version == head and (under is rules or under == rules)):
            known = self._decode(slot, self.store.version(head), rules)
            self.decoded[slot.key] = rules, known
        return known

    def _decode[T](self, slot: Slot[T], version: Version, rules: Rules) -> Saved[T]:
        entries = self.store.entries(version.last_entry) if slot.log else []
        try:
            data = json.loads(version.body or "null")
            if data and slot.log:
                pieces = [json.loads(body) for _, body in entries]
                data[slot.log] = "".join(pieces) if data[slot.log] == "" else pieces
            value = None if data is None else codec(rules).structure(data, slot.kind)
        except UNREADABLE as error:
            raise StoreError(f"“{self.store.path.name}” is damaged: {slot.title} cannot be read.") from error
        return Saved(slot, value, version.id, version.undoes, tuple(number for number, _ in entries))

    @contextmanager
    def edit(self, label: str) -> Iterator[Edit]:
        """Change any number of slots, whole or not at all. With the edits inside it, it is one change in history."""
        with self.together():
            edit = Edit(self, label)
            if whole := self.outermost:
                change, replaced, remarks = whole._change, len(whole.replaced), len(whole.remarks)
                try:
                    yield edit
                except BaseException:  # the edit outside may carry on without this part
                    whole._change = change
                    del whole.replaced[replaced:], whole.remarks[remarks:]
                    raise
                return
            self.outermost = edit
            try:
                yield edit
                self.closing(edit)
            finally:
                self.outermost = None

    def must_be_current(self, seen: Saved[Any]) -> None:
        """Refuse to go on if the slot has changed since it was read."""
        if self.store.head(seen.slot.key) != seen.version:
            raise StaleError(
                f"Another page changed {seen.slot.title} first, so this change was not made. Look again, and repeat it."
            )

    def closing(self, edit: Edit) -> None:
        """Told when a change is complete, while more can still be made part of it."""

    @contextmanager
    def together(self) -> Iterator[None]:
        """Make several changes, all or none. They are on disk when the block ends."""
        with self.store.transaction():
            yield


class Edit:
    def __init__(self, keeper: Keeper, label: str) -> None:
        self._keeper, self._store, self.label = keeper, keeper.store, label
        self._whole: Edit = keeper.outermost or self
        self._change = 0
        self.replaced: list[tuple[Saved[Any], Any]] = []  # in the outermost edit: all that was put, and over what
        self.remarks: list[Any] = []  # in the outermost edit: what the journal is to say of it

    def put[T](self, seen: Saved[T], value: T | None, *, typing: bool = False) -> None:
        """Write over what was `seen`, unless someone else has changed it since.

        With `typing`, this takes the place in history of an edit of the same label just before it.
        """
        current = self._current(seen)
        if value == seen.value:
            return
        slot, rules = seen.slot, self._keeper.rules_now()
        converter, body = codec(rules), None
        entries = self._log(seen, value) if slot.log and value is not None else ()
        if value is not None:
            bare = evolve(value, **{slot.log: getattr(value, slot.log)[:0]}) if slot.log else value  # type: ignore[misc]
            body = json.dumps(converter.unstructure(bare, slot.kind), separators=(",", ":"))
        merged = typing and current.undoes == self.label
        undo_to = current.undo_to if merged else current.id
        # History must still show how things stood at any other change, so only an unbroken run is dropped.
        dropped = merged and (slot.key in VIEWS or self._store.revision() == current.made_in)
        last = entries[-1] if entries else None
        number = self.write(slot.key, Version(0, body, last, undo_to, self.label, self._number()))
        self._whole.replaced.append((seen, value))
        if dropped:
            self._store.forget(current.id)
        if slot.log and getattr(value, "rules", None) == rules:  # spares decoding a long log again
            self._keeper.decoded[slot.key] = rules, Saved(slot, value, number, self.label, entries)

    def undo(self, seen: Saved[Any]) -> None:
        """Bring back what the slot held before its last change. History keeps both."""
        current = self._current(seen)
        if current.undo_to is None:
            raise SteelMudError("There is nothing to undo.")
        self.write(seen.slot.key, self._store.version(current.undo_to))

    def undo_whole(self, seen: Saved[Any]) -> None:
        """Take back the slot's last change in every slot that it touched, unless one of those has changed since."""
        store, current = self._store, self._current(seen)
        if current.undo_to is None:
            raise SteelMudError("There is nothing to undo.")
        for key, first, last in store.written_in(current.made_in):
            now, was = store.version(store.head(key)), store.before(key, first)
            if key == seen.slot.key:  # which the change may have written more than once, or in a run of typing
                self.write(key, store.version(store.version(first).undo_to or 0))
            elif now.holds_same(store.version(last)):
                self.write(key, was)
            elif key.startswith(JOURNALLED) or (key not in VIEWS and not now.holds_same(was)):
                raise StaleError(
                    f"More has happened since {current.undoes}, and undoing it would lose that. "
                    "Undo the later change first, or go back to an earlier day on the Campaign tab."
                )

    def _current(self, seen: Saved[Any]) -> Version:
        self._keeper.must_be_current(seen)
        return self._store.version(seen.version)

    def _log[T](self, seen: Saved[T], value: T) -> tuple[int, ...]:
        """Store the entries that are new, and return the ids of all."""
        logs = getattr(seen.value, seen.slot.log, ()), getattr(value, seen.slot.log)
        old, new = ((log,) if isinstance(log, str) else log for log in logs)
        kept = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b and a != b), len(new))
        ids = list(seen.entries[:kept])
        for entry in new[len(ids) :]:
            ids.append(self._store.add_entry(ids[-1] if ids else None, codec(STANDARD).dumps(entry)))
        return tuple(ids)

    def write(self, key: str, version: Version) -> int:
        """Make a version a key's present one, unchecked and unseen by the journal."""
        return self._store.add_version(self._number(), key, version)

    def _number(self) -> int:
        whole = self._whole
        whole._change = whole._change or self._store.add_change(whole.label)
        return whole._change
