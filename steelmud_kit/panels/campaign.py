"""The campaign panel: the folder's campaigns, going back, the history, what was removed, and exports."""

from typing import Any

from steelmud_kit.campaign import porting, timeline
from steelmud_kit.display import campaigns as views
from steelmud_kit.entries import listed, quoted
from steelmud_kit.errors import StaleError, SteelMudError
from steelmud_kit.panels.controls import row, stack
from steelmud_kit.panels.files import Files, Uploads
from steelmud_kit.panels.own_tables import OwnTables
from steelmud_kit.panels.surface import Handlers, Surface
from steelmud_kit.panels.unhurried import Unhurried

TAB = "Campaign"
CHANGES_ON_A_PAGE = 12
REMOVED_AT_FIRST = 6
LONGEST_SEARCH = 200

Form = dict[str, str]


class CampaignPanel(Unhurried[int]):
    slot = timeline.GONE_BACK
    _painted = True  # reading a long past must not hold up a screen that opens on another tab

    def build(self) -> list[Any]:
        self._page, self._text, self._listed = 0, "", REMOVED_AT_FIRST
        self._shelf: object = None
        folder = self.desk.folder
        handlers: Handlers = {
            "switch": self._switch,
            "create": lambda form: self._switch(folder.create(form["name"])),
            "rename": self._rename,
            "copy": lambda name: f"The copy is called {quoted(folder.copy(name))}.",
            "delete": self._delete,
            "bring_back": lambda name: f"{quoted(folder.bring_back(name))} is back.",
            "go_back": self._go_back,
            "before": self._go_back_before,
            "undo": self._undo,
            "turn": self._turn,
            "find": self._find,
            "restore": self._restore,
            "more": self._more,
            "export": self._export,
        }
        self.head, self.campaigns, self.exports, self.past, self.removed = (Surface(self, handlers) for _ in range(5))
        self.files = Files(
            self,
            self._import,
            label="Import…",
            hint="or drop an export here. It becomes a new campaign, and overwrites nothing.",
            limit=porting.MOST_MEGABYTES * 1_000_000,
        )
        self.own_tables = OwnTables(self)
        copies = stack(self.exports, self.files, classes="sheet")
        left = stack(self.campaigns, self.removed, copies, classes="ca-column")
        return [self.head, row(left, self.past, classes="columns narrow-first"), self.own_tables.widget]

    def example(self) -> int:
        return 0

    def refresh(self, force: bool = False) -> None:
        """The list of campaigns is the way out of one that cannot be read, so it is drawn first."""
        shelf = self.desk.folder.campaigns, self.desk.folder.deleted
        if shelf != self._shelf:
            self._shelf = shelf
            self.campaigns.show(views.folder(self.desk.folder, self.campaign.path))
        super().refresh(force)

    def look(self) -> object:
        return self.campaign.store.revision(), self.own_tables.look()

    def paint(self) -> None:
        campaign, store = self.campaign, self.campaign.store
        self.campaigns.show(views.folder(self.desk.folder, campaign.path))
        self.own_tables.draw()
        self.exports.show(views.part("exports"))
        with campaign.moment():
            undoes = self.saved.undoes if self.saved.value else ""
            today, played = timeline.day_now(store), bool(undoes) and timeline.played_since(store)
            self.head.show(views.part("head", name=campaign.name, today=today, undoes=undoes, played=played))
            found = timeline.moments(store, CHANGES_ON_A_PAGE + 1, self._page * CHANGES_ON_A_PAGE, self._text)
            paging = {"page": self._page, "older": len(found) > CHANGES_ON_A_PAGE, "text": self._text}
            self.past.show(views.part("past", today=today, moments=found[:CHANGES_ON_A_PAGE], **paging))
            self._removed = campaign.removed(self._listed + 1)
        more = len(self._removed) > self._listed
        self.removed.show(views.part("removed", removed=self._removed[: self._listed], more=more))

    def _switch(self, name: str) -> None:
        self._move(self.desk.folder.switch(name), "{} is open.")

    def _rename(self, form: Form) -> None:
        if form["name"].strip() != self.campaign.name:
            with self.campaign.store.released():
                name = self.desk.folder.rename(self.campaign.name, form["name"])
            self._move(name, "The campaign is now called {}.")

    def _move(self, name: str, news: str) -> None:
        desk = self.desk.move(self.desk.folder.file(name))
        with desk.lock:
            if desk.turn_to:
                desk.turn_to(TAB)
            panel = desk.panel(type(self))
            panel.act(lambda: news.format(quoted(name)))

    def _delete(self, name: str) -> str:
        if self.desk.folder.file(name) == self.campaign.path:
            raise SteelMudError("Open another campaign first, and then delete this one.")
        self.desk.folder.delete(name)
        return f"{quoted(name)} is among the deleted campaigns, and can be brought back."

    def _go_back(self, form: Form) -> str:
        self.campaign.go_back(form["day"])
        self._page = 0
        return f"It is the end of day {timeline.day_now(self.campaign.store)} again. Your preparation is as it was."

    def _go_back_before(self, number: int) -> str:
        self.campaign.go_back_before(number)
        self._page = 0
        return f"Play stands as it did before change {number}."

    def _undo(self) -> None:
        with self.campaign.together():
            if self.campaign.read(self.slot).version != self.saved.version:
                raise StaleError("Another page has gone back, or undone that, first. Look again.")
            self.campaign.undo_going_back()

    def _turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)

    def _find(self, typed: str) -> None:
        self._page, self._text = 0, typed[:LONGEST_SEARCH].encode(errors="replace").decode()

    def _more(self) -> None:
        self._listed *= 4

    def _restore(self, version: int) -> str:
        if not (wanted := next((one for one in self._removed if one.version == version), None)):
            raise StaleError("That has been restored already.")
        self.campaign.restore(wanted)
        return f"{quoted(wanted.name)} is back."

    def _export(self, form: Form) -> str:
        name = f"{self.campaign.name}, day {timeline.day_now(self.campaign.store)}.json"
        self.files.save(name, self.campaign.to_json(history="history" in form).encode())
        return f"“{name}” is in your downloads."

    def _import(self, uploads: Uploads) -> str:
        names, failures = [], []
        for name, data in uploads:
            try:
                names.append(quoted(self.desk.folder.import_json(data, called=name)))
            except SteelMudError as error:
                failures.append(str(error))
        news = [f"Imported {listed(names)}. Click Open to play."] * bool(names)
        if failures:
            raise SteelMudError(" ".join([*news, *failures[:1]]))
        return news[0]
