"""What a page shows in place of its panels when the campaign will not open."""

from collections.abc import Callable
from os import PathLike
from typing import Any

import ipywidgets as widgets

from steelmud_kit.campaign import Campaign, Folder
from steelmud_kit.campaign.folders import default_place
from steelmud_kit.display.pages import fill
from steelmud_kit.errors import SteelMudError, StoreError
from steelmud_kit.panels.controls import html, row
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.panel import Shown, style


class Refusal(Shown):
    """It gives the reason, and offers each campaign in the folder."""

    def __init__(self, kind: Any, error: StoreError) -> None:
        self._kind, self._folder = kind, Folder()
        self.reason = html(value=fill("campaign/refusal", reason=str(error)))
        self.buttons = {name: widgets.Button(description=f"Open {name}") for name in self._folder.campaigns}
        for name, button in self.buttons.items():
            button.on_click(lambda _, name=name: self._open(name))
        page = widgets.VBox(
            [self.reason, row(*self.buttons.values())], _dom_classes=["sm", "sm-panel", "sm-ca-refusal"]
        )
        self.widget = widgets.VBox([style(), page], _dom_classes=["sm"])

    def _open(self, name: str) -> None:
        try:
            self._folder.switch(name)
            desk = Desk.of(None if default_place().is_dir() else self._folder.file(name))
            desk.adopt([(self._kind, self.widget)])
            self.widget._dom_classes = desk.panel(self._kind).widget._dom_classes
        except SteelMudError as error:
            self.reason.value = fill("campaign/refusal", reason=str(error))


def or_refusal[W](campaign: Campaign | str | PathLike[str] | None, kind: Callable[[Desk], W]) -> W | Refusal:
    """For a page with no code showing, on which an exception would say nothing."""
    try:
        return Desk.of(campaign).panel(kind)
    except StoreError as error:
        if campaign:
            raise
        return Refusal(kind, error)
