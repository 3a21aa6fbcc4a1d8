"""The journal and the ledgers: on the page, as a chart, as Markdown and as CSV."""

from typing import Any

from steelmud_kit.campaign import Campaign
from steelmud_kit.campaign.ledgers import Ledger
from steelmud_kit.combat.muster import numbered
from steelmud_kit.display.crests import crest
from steelmud_kit.display.exports import csv_of
from steelmud_kit.display.homebrewery import literal
from steelmud_kit.display.pages import fill
from steelmud_kit.display.town import TONES, by_day
from steelmud_kit.entries import of_kind
from steelmud_kit.survivors.money import in_gold
from steelmud_kit.town.accounts import Accounts, favours, worth
from steelmud_kit.town.record import Entry

A_CAMPAIGN = "Give a campaign, from Campaign.open()"


def amounts(entry: Entry) -> str:
    coin = [("+" if entry.copper > 0 else "") + in_gold(entry.copper)] * bool(entry.copper)
    return ", ".join(coin + [f"{entry.renown:+} Renown".replace("-", "−")] * bool(entry.renown))


def part(template: str, accounts: Accounts, **values: Any) -> str:
    helpers = (crest, in_gold, by_day, amounts, favours, worth)
    names = dict(zip(accounts.party, numbered([accounts.name(who) for who in accounts.party]), strict=True))
    values |= {helper.__name__: helper for helper in helpers}
    return fill(f"ledger/{template}", accounts=accounts, names=names, TONES=TONES, **values)


def summary(ledger: Ledger) -> str:
    return part("purses", ledger.accounts())


def journal_markdown(campaign: Campaign) -> str:
    """The journal, with a heading for each day."""
    lines = [f"# {literal(of_kind(campaign, Campaign, A_CAMPAIGN).path.stem)}: the journal"]
    for day, told, lodging in reversed(by_day(campaign.ledger.journal)):
        lines += ["", f"## Day {day}", ""]
        for entry in told:
            sums = amounts(entry)
            lines.append(f"- **{literal(entry.topic)}.** {literal(entry.text)}" + (f" *({sums})*" if sums else ""))
        lines += [f"- **Lodging.** *({in_gold(-lodging)})*"] * bool(lodging)
    return "\n".join(lines) + "\n"


def ledger_csv(campaign: Campaign, name: str = "silver") -> str:
    """One of the ledgers "silver", "renown", "favours", "holdings" and "journal"."""
    return csv_of(*of_kind(campaign, Campaign, A_CAMPAIGN).ledger.accounts().table(name))
