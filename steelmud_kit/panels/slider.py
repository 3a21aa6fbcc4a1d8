"""The DR slider. Unlike a field on a `Surface`, it reports while it is being dragged."""

from importlib.resources import files

import anywidget
import traitlets


class Slider(anywidget.AnyWidget):
    _esm = files(__package__).joinpath("slider.js").read_text(encoding="utf-8")
    value = traitlets.Int().tag(sync=True)
    low = traitlets.Int().tag(sync=True)
    high = traitlets.Int().tag(sync=True)
