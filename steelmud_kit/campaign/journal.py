"""What happened, day by day. Every change to a purse or to Renown is in it, so the ledgers are drawn from it."""

from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from steelmud_kit.campaign.campaigns import Campaign


@frozen
class Entry:
    topic: str
    text: str
    who: str = ""  # a survivor's id
    copper: int = 0  # into their purse
    renown: int = 0


def record(campaign: Campaign, *entries: Entry) -> None:
    """Put these in today's journal, as part of the edit that is open. Money that none explains gets its own entry."""
    with campaign.edit("the journal"):
        assert campaign.outermost
        campaign.outermost.remarks += entries
