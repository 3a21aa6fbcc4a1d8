"""Labelled controls that forward a change to their panel, and the boxes that hold them."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import ipywidgets as widgets

from steelmud_kit.combat.muster import numbered
from steelmud_kit.panels.panel import Action, Panel, flag, styled
from steelmud_kit.rules.creature import Creature

Handler = Callable[[Any], str | None]


class Control:
    def __init__(self, panel: Panel[Any], widget: Any, handle: Handler) -> None:
        self.panel, self.widget = panel, widget
        self._typed = isinstance(widget, widgets.Text | widgets.Textarea)
        typed = widget if self._typed else None
        widget.observe(lambda change: panel.act(lambda: handle(change.new), typed), "value")

    def show(self, value: object, options: Iterable[object] | None = None) -> None:
        """Show the campaign's value, unless that would wipe out text which was turned down."""
        if options is not None and (options := tuple(options)) != self.widget.options:
            self.widget.options = options
        if self.widget is not self.panel.refused:
            self.widget.value = str(value) if self._typed else value


def text(panel: Panel[Any], label: str, handle: Handler, classes: str = "", placeholder: str = "") -> Control:
    widget = widgets.Text(description=label, placeholder=placeholder or "\u200b", continuous_update=False)
    return Control(panel, styled(widget, f"field {classes}"), handle)


def number(panel: Panel[Any], label: str, handle: Handler, classes: str = "", placeholder: str = "") -> Control:
    """A text box, because a numeric one would silently change what was typed."""
    return text(panel, label, handle, f"number {classes}", placeholder)


def select(
    panel: Panel[Any], label: str, handle: Handler, options: Iterable[object] = (), classes: str = ""
) -> Control:
    return Control(
        panel, styled(widgets.Dropdown(description=label, options=tuple(options)), f"field {classes}"), handle
    )


def tick(panel: Panel[Any], label: str, handle: Handler, tooltip: str | None = None) -> Control:
    return Control(panel, widgets.Checkbox(description=label, indent=False, tooltip=tooltip), handle)


def button(panel: Panel[Any], label: str, action: Action, classes: str = "") -> Any:
    widget = styled(widgets.Button(description=label), classes)
    widget.on_click(lambda _: panel.act(action))
    return widget


def html(classes: str = "", value: str = "") -> Any:
    return styled(widgets.HTML(value), classes)


def heading(words: str) -> Any:
    return html(value=f"<h3>{escape(words)}</h3>")


def labelled(creatures: dict[str, Creature]) -> dict[str, str]:
    """By id, names that tell namesakes apart."""
    return dict(zip(creatures, numbered([one.name for one in creatures.values()]), strict=True))


def _widgets(parts: Iterable[Any]) -> list[Any]:
    return [part if isinstance(part, widgets.Widget) else part.widget for part in parts]


def row(*parts: Any, classes: str = "row") -> Any:
    return styled(widgets.HBox(_widgets(parts)), classes)


def stack(*parts: Any, classes: str = "stack") -> Any:
    return styled(widgets.VBox(_widgets(parts)), classes)


class Fold:
    """Detail that stays out of the way until its button is pressed."""

    def __init__(self, title: str, *parts: Any) -> None:
        self.body = stack(*parts, classes="stack hidden")
        self.toggle = styled(widgets.ToggleButton(description=title, tooltip="Show or hide"), "fold")
        self.toggle.observe(lambda change: flag(self.body, "hidden", not change.new), "value")
        self.widget = stack(self.toggle, self.body, classes="sheet")
