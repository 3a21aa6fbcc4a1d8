"""The ledger panel: coin, Renown, favours, holdings and the journal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steelmud_kit.campaign.ledgers import LEDGERS, Kept
from steelmud_kit.display import ledgers as views
from steelmud_kit.display.charts import THEMED, purse
from steelmud_kit.entries import MINUS_SIGNS, fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.panels.chart import Chart
from steelmud_kit.panels.controls import heading, row, stack
from steelmud_kit.panels.far_reaching import FarReaching
from steelmud_kit.panels.files import Files
from steelmud_kit.panels.surface import Surface
from steelmud_kit.town.accounts import TABLES

Form = dict[str, str]
DAYS_A_PAGE = 10


def _signed(sign: str, typed: str) -> str:
    """The form says which way it goes, so a minus as well would be ambiguous."""
    if (text := typed.translate(MINUS_SIGNS).strip()).startswith("-"):
        raise SteelMudError("Give the amount with no minus. The form itself says which way it goes.")
    return sign + text.removeprefix("+") if text else ""


class LedgerPanel(FarReaching[Kept]):
    slot = LEDGERS

    def build(self) -> list[Any]:
        ledger = self.campaign.ledger
        writing: dict[str, Callable[..., None]] = {
            "pay": self._pay,
            "owe": self._owe,
            "settle": ledger.settle,
            "describe": ledger.describe,
            "strike": ledger.strike,
            "hold": lambda form: ledger.hold(form["name"], form["keeper"], form["weekly"].strip()),
            "note": lambda form: ledger.note(form["text"]),
        }
        reading: dict[str, Callable[..., None]] = {
            "journal": lambda: self._save("journal.md", views.journal_markdown(self.campaign).encode()),
            "csv": self._save_csv,
            "seek": self._seek,
            "turn": self._turn,
        }
        handlers = self.guarded(writing) | reading
        self.bar, self.coin, self.claims, self.journal = (Surface(self, handlers) for _ in range(4))
        self.chart, self.files = Chart("The party's purse, day by day"), Files(self, lambda _uploads: None)
        self._sought, self._page = "", 0
        return [
            self.bar,
            row(
                self.coin, stack(heading("The party’s purse"), self.chart, classes="sheet"), classes="columns lg-halves"
            ),
            row(self.claims, self.journal, classes="columns lg-halves"),
            stack(self.files, classes="hidden"),
        ]

    def example(self) -> Kept:
        return Kept()

    def look(self) -> object:
        return self.campaign.store.revision()

    def paint(self) -> None:
        accounts = self.campaign.ledger.accounts()
        part, words = partial(views.part, accounts=accounts), [fold(word) for word in self._sought.split()]
        found = [e for e in accounts.entries if not words or all(word in fold(e.topic + e.text) for word in words)]
        days = sorted({entry.day for entry in found}, reverse=True)
        self._page = max(0, min(self._page, (len(days) - 1) // DAYS_A_PAGE))
        shown = set(days[self._page * DAYS_A_PAGE :][:DAYS_A_PAGE])
        paging: dict[str, Any] = {
            "sought": self._sought,
            "page": self._page,
            "more": bool(days) and days[-1] not in shown,
        }
        self.bar.show(part("bar", undoes=self.saved.undoes, tables=TABLES))
        self.coin.show(part("coin"))
        self.claims.show(part("claims"))
        self.journal.show(part("journal", entries=[entry for entry in found if entry.day in shown], **paging))
        self.chart.figure = purse(accounts, THEMED)

    def _pay(self, form: Form) -> None:
        sign = "-" if form["way"] == "out" else ""
        silver, renown = _signed(sign, form["silver"]), _signed(sign, form["renown"])
        self.campaign.ledger.pay(form["who"] or list(self.campaign.party()), silver, renown=renown, why=form["why"])

    def _owe(self, form: Form) -> None:
        kind, sign = form["kind"].split()
        self.campaign.ledger.owe(form["faction"], kind, _signed(sign, form["amount"].strip() or "1"))

    def _save_csv(self, form: Form) -> None:
        self._save(f"{form['ledger']}.csv", views.ledger_csv(self.campaign, form["ledger"]).encode("utf-8-sig"))

    def _save(self, name: str, data: bytes) -> None:
        self.files.save(f"{self.campaign.path.stem} {name}", data)

    def _seek(self, words: str) -> None:
        self._sought, self._page = words[:200], 0

    def _turn(self, pages: int) -> None:
        self._page += pages
