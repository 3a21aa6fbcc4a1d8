"""A block of HTML whose controls call the panel back. It redraws a long list far faster than widgets do."""

import json
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from steelmud_kit.panels.panel import Panel

Handlers = Mapping[str, Callable[..., str | None]]


class Surface(anywidget.AnyWidget):
    """A control names its handler, and that handler's first arguments, with `act(...)` in its template.

    A button adds nothing to them. A field adds its value when that changes, and a form adds a dict of its fields, in
    which a name that ends in `[]` holds a list. A button or form of a page that has been redrawn since is ignored, so a
    double click does nothing twice. Mark one `data-again` if it means the same on any page. A redraw that a field's own
    change brought does not count, because clicking a button straight after typing sends both from one page.
    A text box that is marked `data-live` also sends its value at each pause in the typing.
    """

    _esm = files(__package__).joinpath("surface.js").read_text(encoding="utf-8")
    value = traitlets.Unicode().tag(sync=True)
    edition = traitlets.Int().tag(sync=True)

    def __init__(self, panel: Panel[Any], handlers: Handlers) -> None:
        super().__init__()
        self._panel, self._handlers = panel, handlers
        self._oldest = 0  # the first edition whose buttons still count
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def show(self, markup: str) -> None:
        if markup != self.value:
            with self.hold_sync():
                self.value, self.edition = markup, self.edition + 1
                self._oldest = self.edition

    def print(self, page: str) -> None:
        """Have the browser in which the GM has just clicked print a whole HTML page."""
        self.send({"print": page})

    def receive(self, message: dict[str, Any]) -> None:
        with self._panel.desk.lock:
            if (oldest := self._oldest) <= message.get("edition", self.edition):
                name, *arguments = json.loads(message["act"])
                taken = self._panel.act(lambda: self._handlers[name](*arguments, *message["values"]))
                if message["values"] and not isinstance(message["values"][0], dict):
                    self._oldest = oldest
                self.send({"act": message["act"], "taken": taken})
