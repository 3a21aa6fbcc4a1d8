"""A plotly chart that follows the theme and its box. plotly.js comes from the kernel, once a page."""

from importlib.resources import files
from typing import Any

import anywidget
import traitlets


class Chart(anywidget.AnyWidget):
    _esm = files(__package__).joinpath("chart.js").read_text(encoding="utf-8")
    figure: Any = traitlets.Dict().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)

    def __init__(self, label: str) -> None:
        super().__init__(label=label)
        self.on_msg(self._send_plotly)

    def _send_plotly(self, _widget: object, content: object, _buffers: object) -> None:
        if content == "plotly?":
            self.send("plotly", [files("plotly").joinpath("package_data/plotly.min.js").read_bytes()])
