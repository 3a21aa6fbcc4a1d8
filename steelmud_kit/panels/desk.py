"""What the panels of one kernel share: the campaign, a lock, and news of other pages' changes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any, ClassVar

from steelmud_kit.campaign import Campaign, Folder
from steelmud_kit.campaign.folders import default_file
from steelmud_kit.entries import file_path
from steelmud_kit.errors import StoreError

GLANCE = 0.4  # seconds between looks at the file


class Desk:
    """Jupyter may call widgets back on any thread, so all that touches a panel holds `lock`.

    A desk has one campaign for life. To switch, its panels give their places on the page to another desk's, so nothing
    that was read from one campaign can be written to another.
    """

    _open: ClassVar[dict[Path, Desk]] = {}

    def __init__(self, path: Path) -> None:
        self.campaign = Campaign.open(path)
        self.folder = Folder(path.parent)
        self._asked_by_name: set[bool] = set()  # False for each call that wanted whichever campaign is current
        self.lock = RLock()
        self.closed = Event()
        self.listeners: list[Callable[[], None]] = []
        self.turn_to: Callable[[str], None] | None = None  # opens a tab, if the panels are on the GM screen
        self.front: object = None  # on the GM screen, the panel that was last opened or used
        self._panels: dict[object, Any] = {}
        self._frames: list[tuple[Any, Any]] = []  # places on the page that were handed on, each with its kind of panel
        self._seen = self._glance()
        try:
            self.campaign.store.check()
        except StoreError:
            self.campaign.close()
            raise
        Thread(target=self._watch, daemon=True).start()

    @classmethod
    def of(cls, campaign: Campaign | str | PathLike[str] | None) -> Desk:
        where = campaign.path if isinstance(campaign, Campaign) else campaign
        desk = cls._at(file_path(where) if where else default_file())
        desk._asked_by_name.add(bool(where))
        return desk

    @classmethod
    def _at(cls, path: Path) -> Desk:
        if path not in cls._open or not cls._open[path].campaign.store.is_at(path):
            cls._open[path] = cls(path)
        return cls._open[path]

    def panel[W](self, kind: Callable[[Desk], W]) -> W:
        """The desk's one panel of a kind, so that running a cell again builds nothing twice."""
        with self.lock:
            if kind not in self._panels:
                self._panels[kind] = kind(self)
            panel: W = self._panels[kind]
            return panel

    def adopt(self, frames: list[tuple[Any, Any]]) -> None:
        """Fill boxes that are on the page with this desk's panels, each with the kind that is named beside it."""
        with self.lock:
            for frame, panel in [(frame, self.panel(kind)) for kind, frame in frames]:
                frame.children = panel.widget.children
            self._frames += frames

    def move(self, path: Path) -> Desk:
        """Show another campaign wherever this one is shown, and close this desk."""
        with self.lock:
            if (desk := self._at(file_path(path))) is not self:
                shown = [(kind, one.widget) for kind, one in self._panels.items() if "widget" in vars(one)]
                desk.adopt([*self._frames, *shown])
                desk._asked_by_name |= self._asked_by_name
                self.close()
            return desk

    def refresh(self) -> None:
        """Have every panel show the campaign as it is now."""
        with self.lock:
            if not self.closed.is_set():
                with suppress(StoreError):  # each panel reports that for itself
                    self.campaign.take_up_tables()
                self._seen = self._glance()
                for listener in self.listeners:
                    listener()

    def close(self) -> None:
        with self.lock:
            self.closed.set()
            if self._open.get(self.campaign.path) is self:
                del self._open[self.campaign.path]
            self.campaign.close()

    def _glance(self) -> object:
        with suppress(StoreError):  # each panel reports that for itself
            return self.campaign.store.revision(), self.folder.campaigns, self.folder.deleted, self.campaign.tables
        return None

    def _elsewhere(self) -> Path | None:
        """The campaign under its new name or, for a page that only follows, the one that the GM has switched to."""
        store = self.campaign.store
        follows = {getattr(one, "follows", False) for one in self._panels.values()}
        if follows == {True} and self._asked_by_name == {False}:
            current = default_file()
            return current if current != store.path and current.exists() else None
        if store.is_at(store.path):
            return None
        return next(filter(store.is_at, map(self.folder.file, self.folder.campaigns)), None)

    def _watch(self) -> None:
        while not self.closed.wait(GLANCE):
            try:
                with self.lock, suppress(StoreError):
                    if self.closed.is_set():
                        return
                    if path := self._elsewhere():
                        self.move(path)
                    elif self._glance() != self._seen:
                        self.refresh()
            except Exception:  # the panel has shown it, and the next change must still be seen
                logging.exception("A panel could not be drawn")
