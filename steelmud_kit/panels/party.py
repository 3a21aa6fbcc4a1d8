"""The party: making survivors, and all that befalls them between fights."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from attrs import evolve

from steelmud_kit.campaign.companions import companions_of
from steelmud_kit.campaign.own_tables import tables_of
from steelmud_kit.campaign.party import (
    CAMP,
    PARTY,
    PLACE,
    RECRUIT,
    Deed,
    PartyBook,
    Place,
    Replacement,
    record,
    take_back,
)
from steelmud_kit.display import party
from steelmud_kit.display.sheets import character_sheet
from steelmud_kit.errors import StaleError, StoreError
from steelmud_kit.panels.controls import labelled
from steelmud_kit.panels.other_books import OtherBooks
from steelmud_kit.panels.panel import Panel
from steelmud_kit.panels.party_actions import PartyActions
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import Recruit


class PartyPanel(Panel[PartyBook]):
    """It opens on the page that was last in use. Pages that are already open keep their own."""

    slot = PARTY

    def build(self) -> list[Any]:
        self.place = Place()
        with self.reporting():
            self.place = self.campaign.read(PLACE).value or Place()
        looking: Handlers = {"open": self._open, "turn": self._turn, "browse": self._browse, "print": self._print}
        self.surface = Surface(self, {**looking, "undo": self._undo, **PartyActions(self).handlers()})
        self.other_books = OtherBooks(self, lambda label, old, new: self.commit(label, [(old, new)]))
        return [self.surface, self.other_books.widget]

    def example(self) -> PartyBook:
        return PartyBook()

    def look(self) -> object:
        self.members, self.retired = self.campaign.survivors(), self.campaign.retired()
        self.foes, self.companions = self.campaign.foes(), companions_of(self.campaign)
        self.tables = tables_of(self.campaign)
        return self.members, self.retired, self.foes, self.tables

    def draw(self) -> None:
        names = labelled(self.members) | labelled(self.retired)
        self.company = party.Company(
            self.state,
            self.members,
            self.retired,
            names,
            self.saved.undoes,
            self.companions,
            self.foes,
            self.tables.gear,
        )
        self.surface.show(party.page(self.company, self.place, self.rules))
        _, one = self.company.opened(self.place.who)
        self.other_books.draw(
            one.creature if one and self.place.page == party.OTHER_BOOKS in party.pages_of(one) else None
        )

    @property
    def recruit(self) -> Recruit:
        if not self.state.recruit:
            raise StaleError("The recruit has been finished or discarded on another page.")
        return self.state.recruit

    def member(self, who: str) -> Creature:
        if who not in self.members:
            raise StaleError("That survivor has left the party on another page.")
        return self.members[who]

    def companion(self, which: str) -> Creature:
        if which not in self.companions:
            raise StaleError("That companion has been released on another page.")
        return self.companions[which]

    def commit(
        self,
        label: str,
        replacements: Iterable[Replacement] = (),
        *,
        retired: tuple[str, ...] = (),
        recalled: tuple[str, ...] = (),
        **changes: Any,
    ) -> None:
        """Save one change that Undo can take back. `changes` are to the panel's own state."""
        here = evolve(self.place, who=self.company.opened(self.place.who)[0])
        deed = Deed(here, retired=retired, recalled=recalled)
        record(self.campaign, self.saved, label, evolve(self.state, **changes), deed, replacements)

    def go(self, place: Place) -> None:
        self.place = place
        with suppress(StoreError), self.campaign.edit("a turn of the party's pages") as edit:
            edit.put(self.campaign.read(PLACE), place, typing=True)

    def _open(self, who: str) -> None:
        """Going from one survivor to another stays on the same page."""
        self.go(
            evolve(
                self.place, who=who, path="", page="" if {who, self.place.who} & {RECRUIT, CAMP} else self.place.page
            )
        )

    def _turn(self, page: str) -> None:
        self.go(evolve(self.place, page=page))

    def _browse(self, what: str, name: str) -> None:
        self.go(evolve(self.place, **{what: name}))

    def _print(self, *who: str) -> None:
        self.surface.print(character_sheet(map(self.member, who)).html)

    def _undo(self) -> None:
        self.go(take_back(self.campaign, self.saved))
