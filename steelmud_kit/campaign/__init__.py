"""A campaign, and the one file in which it is kept."""

from steelmud_kit.campaign.campaigns import Campaign, Edit
from steelmud_kit.campaign.slots import Saved, Slot

__all__ = ["Campaign", "Edit", "Saved", "Slot"]
