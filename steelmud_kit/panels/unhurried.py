"""A panel that is slow to draw, and so waits for its tab."""

from abc import abstractmethod
from functools import cached_property

from steelmud_kit.panels.backstage import Backstage
from steelmud_kit.panels.panel import Panel


class Unhurried[T](Panel[T]):
    """While the GM is on another tab, a change there costs this panel nothing. It is never left blank."""

    _painted = False

    @abstractmethod
    def paint(self) -> None:
        """Show `self.state`, now that it will be seen."""

    @cached_property
    def wings(self) -> Backstage[None]:
        return Backstage(self, lambda _answer, last: self.refresh(force=True) if last else None)

    def draw(self) -> None:
        in_view = self.desk.front in {None, self} or not self._painted
        self.wings.start(None if in_view else (one for one in [None]))
        if in_view:
            self.paint()
            self._painted = True
