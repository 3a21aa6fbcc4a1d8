"""A panel whose changes reach beyond its own slot, to the party, the calendar and the journal."""

from collections.abc import Callable, Mapping
from functools import partial

from steelmud_kit.panels.unhurried import Unhurried

Handler = Callable[..., str | None]


class FarReaching[T](Unhurried[T]):
    """Its Undo takes a change back everywhere."""

    def guarded(self, actions: Mapping[str, Handler]) -> dict[str, Handler]:
        """Each is refused if another page has changed the panel's slot since this one was drawn."""
        return {name: partial(self._as_seen, action) for name, action in actions.items()} | {"undo": self._undo}

    def _as_seen(self, action: Handler, *arguments: object) -> str | None:
        with self.campaign.together():
            self.campaign.must_be_current(self.saved)
            return action(*arguments)

    def _undo(self) -> None:
        with self.campaign.edit(f"undo {self.saved.undoes}") as edit:
            edit.undo_whole(self.saved)
