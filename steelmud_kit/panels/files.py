"""Files to and from the browser."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from io import BytesIO
from typing import Any

import anywidget
import traitlets

from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.panel import Panel
from steelmud_kit.statblocks.reading import MOST_MEGABYTES

Uploads = list[tuple[str, bytes]]


class Files(anywidget.AnyWidget):
    """The bytes come in pieces, and then the list of files. Of files over the limit, only the list is sent."""

    _esm = files(__package__).joinpath("files.js").read_text(encoding="utf-8")
    limit = traitlets.Int(MOST_MEGABYTES * 1_000_000).tag(sync=True)  # bytes
    label = traitlets.Unicode("Upload…").tag(sync=True)
    hint = traitlets.Unicode("or drop files here: one block or a whole book").tag(sync=True)

    def __init__(self, panel: Panel[Any], take: Callable[[Uploads], str | None], **traits: object) -> None:
        super().__init__(**traits)
        self._panel, self._take = panel, take
        self._pieces: list[bytes] = []
        self.on_msg(lambda _widget, message, buffers: self.receive(message, buffers))

    def save(self, name: str, data: bytes) -> None:
        """Have the browser download a file."""
        self.send({"save": name}, [data])

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        if "at" in message:
            self._pieces = [*(self._pieces if message["at"] else ()), *map(bytes, buffers)]
            return
        data, self._pieces = b"".join(self._pieces), []
        try:
            self._panel.act(lambda: self._take(_split(message["files"], data, self.limit)))
        finally:
            self.send({"done": True})


def _split(listed: list[dict[str, Any]], data: bytes, limit: int) -> Uploads:
    def hold_to_limit(what: str, size: int) -> None:
        if size > limit:
            raise SteelMudError(f"{what} is over the limit of {limit // 1_000_000} MB.")

    for file in listed:
        hold_to_limit(f"“{file['name']}”", file["size"])
    what = f"“{listed[0]['name']}”" + (f", with the other {len(listed) - 1:,}," if len(listed) > 1 else "")
    size = sum(file["size"] for file in listed)
    hold_to_limit(what, size)
    if size != len(data):
        raise SteelMudError(f"{what} could not be uploaded. Choose files, not a folder, and try again.")
    stream = BytesIO(data)
    return [(file["name"], stream.read(file["size"])) for file in listed]
