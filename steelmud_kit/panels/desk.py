"""What the panels of one kernel share: the campaign, a lock, and news of other pages' changes."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any, ClassVar

from steelmud_kit.campaign import CAMPAIGN_FILE, CAMPAIGN_VARIABLE, Campaign
from steelmud_kit.entries import file_path
from steelmud_kit.errors import StoreError

GLANCE = 0.4  # seconds between looks at the file


class Desk:
    """Jupyter may call widgets back on any thread, so all that touches a panel holds `lock`."""

    _open: ClassVar[dict[Path, Desk]] = {}

    def __init__(self, path: Path) -> None:
        self.campaign = Campaign.open(path)
        self.lock = RLock()
        self.closed = Event()
        self.listeners: list[Callable[[], None]] = []
        self.turn_to: Callable[[str], None] | None = None  # opens a tab, if the panels are on the GM screen
        self.front: object = None  # on the GM screen, the panel that was last opened or used
        self._panels: dict[object, Any] = {}
        self._revision = self.campaign.store.revision()
        Thread(target=self._watch, daemon=True).start()

    @classmethod
    def of(cls, campaign: Campaign | str | PathLike[str] | None) -> Desk:
        where = campaign.path if isinstance(campaign, Campaign) else campaign
        path = file_path(where or os.environ.get(CAMPAIGN_VARIABLE, CAMPAIGN_FILE))
        if path not in cls._open:
            cls._open[path] = cls(path)
        return cls._open[path]

    def panel[W](self, kind: Callable[[Desk], W]) -> W:
        """The desk's one panel of a kind, so that running a cell again builds nothing twice."""
        with self.lock:
            if kind not in self._panels:
                self._panels[kind] = kind(self)
            panel: W = self._panels[kind]
            return panel

    def refresh(self) -> None:
        """Have every panel show the campaign as it is now."""
        with self.lock:
            with suppress(StoreError):  # each panel reports that for itself
                self._revision = self.campaign.store.revision()
            for listener in self.listeners:
                listener()

    def close(self) -> None:
        with self.lock:
            self.closed.set()
            self._open.pop(self.campaign.path, None)
            self.campaign.close()

    def _watch(self) -> None:
        while not self.closed.wait(GLANCE):
            try:
                with self.lock, suppress(StoreError):
                    if not self.closed.is_set() and self.campaign.store.revision() != self._revision:
                        self.refresh()
            except Exception:  # the panel has shown it, and the next change must still be seen
                logging.exception("A panel could not be drawn")
