"""A campaign's past, and its copies."""

from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, cast

from steelmud_kit.campaign.keeper import Keeper
from steelmud_kit.campaign.store import Change
from steelmud_kit.entries import file_path, whole_number
lazy from steelmud_kit.campaign import porting, removals, timeline

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign


class Archive(Keeper):
    @property
    def name(self) -> str:
        """Its file's name, less the ending."""
        return self.store.path.stem

    def earlier_days(self) -> list[int]:
        """The days that `go_back` can return to."""
        return list(timeline.days(self.store))

    def go_back(self, day: int | str) -> None:
        """Put play back as it stood at the last moment of an earlier day, and keep all preparation."""
        timeline.go_back(self, day)

    def go_back_before(self, change: Change | int | str) -> None:
        """Put play back as it stood just before a change in `history()`, with any preparation that it changed."""
        timeline.go_back_before(self, change.number if isinstance(change, Change) else change)

    def undo_going_back(self) -> None:
        """Return to where play stood before the last going back. What was played since stays in the history."""
        timeline.undo_going_back(self)

    @cached_property
    def _removals(self) -> removals.Removals:
        return removals.Removals(cast("Campaign", self))

    def forget(self) -> None:
        super().forget()
        vars(self).pop("_removals", None)

    def removed(self, limit: int | None = None) -> list[removals.Removed]:
        """What has been deleted or written over, the latest first."""
        most = None if limit is None else whole_number(limit, "The limit", 0, 1_000_000)
        with self.moment():
            return list(islice(self._removals, most))

    def restore(self, removed: removals.Removed | str) -> None:
        """Bring back one of `removed()`, or the latest of that name. Whatever it displaces joins that list."""
        self._removals.restore(removed)

    def to_json(self, *, history: bool = True) -> str:
        """The whole campaign as indented JSON, which `Folder.import_json` reads."""
        return porting.exported(self.store, history)

    def export(self, path: str | PathLike[str], *, history: bool = True) -> Path:
        """Write `to_json()` to a new file. One that is already there is never overwritten."""
        return porting.write_new(file_path(path), self.to_json(history=history))
