"""A campaign, and the one file in which it is kept."""

from steelmud_kit.campaign.campaigns import Campaign
from steelmud_kit.campaign.slots import Saved, Slot

CAMPAIGN_FILE = "campaign.sqlite"  # in the GM's folder
CAMPAIGN_VARIABLE = "STEELMUD_CAMPAIGN"  # names the file that panels open when they are given none

__all__ = ["CAMPAIGN_FILE", "CAMPAIGN_VARIABLE", "Campaign", "Saved", "Slot"]
