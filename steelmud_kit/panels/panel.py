"""What every panel does: draw the campaign's state, run an action, and say what went wrong."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from html import escape
from typing import Any

import ipywidgets as widgets

from steelmud_kit.campaign import Saved, Slot
from steelmud_kit.display.pages import stylesheet
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.desk import Desk

Action = Callable[[], str | None]  # may return news for the GM


def styled(widget: Any, classes: str) -> Any:
    widget._dom_classes = (*widget._dom_classes, *(f"sm-{name}" for name in classes.split()))
    return widget


def flag(widget: Any, name: str, on: object) -> None:
    (widget.add_class if on else widget.remove_class)(f"sm-{name}")


def style() -> Any:
    return styled(widgets.HTML(stylesheet()), "style")


class Shown:
    """Displays in a notebook as its widget does."""

    widget: Any

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {**self.widget._repr_mimebundle_(**options), "text/plain": f"<{type(self).__name__}>"}


class Panel[T](Shown, ABC):
    """A panel over one slot of the campaign. Until that is first changed, it shows a worked example."""

    slot: Slot[T]
    follows = False  # whether a page with only this on it moves to the campaign that another page switches to

    def __init__(self, desk: Desk) -> None:
        self.desk, self.campaign = desk, desk.campaign
        self.drawing = False  # while true, a control's change is not the GM's doing
        self.refused: Any = None  # the control whose text was last turned down, and is left as typed
        self.message = styled(widgets.HTML(), "message toast")
        self.undo = widgets.Button(description="Undo")
        self.undo.on_click(lambda _: self.act(self._undo))
        self._drawn: object = None
        self.bare = widgets.VBox([self.message, *self.build()], _dom_classes=["sm", "sm-panel"])  # with no stylesheet
        self.refresh()
        desk.listeners.append(self.refresh)

    @cached_property
    def widget(self) -> Any:
        return widgets.VBox([style(), self.bare], _dom_classes=["sm"])

    @abstractmethod
    def build(self) -> list[Any]:
        """Make the controls, once."""

    @abstractmethod
    def example(self) -> T:
        """What the panel opens on."""

    @abstractmethod
    def look(self) -> object:
        """Read whatever else the panel shows. It is drawn again only when this or its slot changes."""

    @abstractmethod
    def draw(self) -> None:
        """Show `self.state`. Nothing here may change the campaign."""

    def refresh(self, force: bool = False) -> None:
        with self.reporting():
            with self.campaign.moment():
                self.saved: Saved[T] = self.campaign.read(self.slot)
                self.rules = self.campaign.rules
                seen = (self.saved.version, self.rules, self.look())
            if force or seen != self._drawn:
                self._drawn, self.drawing = seen, True
                self.state = self.saved.value or self.example()
                try:
                    self.undo.disabled = not self.saved.undoes
                    self.undo.description = f"Undo {self.saved.undoes}".strip()
                    self.draw()
                finally:
                    self.drawing = False

    def act(self, action: Action, control: Any = None) -> bool:
        """Run something that the GM did, then show its result in every panel. False if it was refused."""
        with self.desk.lock:
            if self.drawing or self.desk.closed.is_set():
                return False
            taken, self.desk.front = False, self.desk.front and self
            if self.refused:
                flag(self.refused, "refused", False)
            self.refused = control
            with self.reporting():
                news = action() if self._drawn else None  # a panel that never drew has nothing to act on
                self.say(news or "", "status")
                self.refused, taken = None, True
            if self.refused:
                flag(self.refused, "refused", True)
            if not self.desk.closed.is_set():  # as it is after a switch of campaign
                self.refresh(force=True)
                self.desk.refresh()
            return taken

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show an error as a sentence. One that is not the GM's doing is raised as well, for logs and tests."""
        try:
            yield
        except SteelMudError as error:
            self.say(str(error), "alert")
        except Exception as error:
            self.say(f"The toolkit failed at that ({type(error).__name__}). The campaign is as it was.", "alert")
            raise

    def say(self, sentence: str, role: str) -> None:
        self.message.value = f'<p role="{role}">{escape(sentence)}</p>' if sentence else ""

    def save(self, label: str, value: T, typing: bool = False) -> None:
        if value != self.state:
            with self.campaign.edit(label) as edit:
                edit.put(self.saved, value, typing=typing)

    def _undo(self) -> None:
        with self.campaign.edit(f"undo {self.saved.undoes}") as edit:
            edit.undo(self.saved)
