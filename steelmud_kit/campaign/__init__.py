"""A campaign, the one file in which it is kept, and the folder of such files."""

from steelmud_kit.campaign.campaigns import Campaign
from steelmud_kit.campaign.folders import CAMPAIGN_FILE, CAMPAIGN_VARIABLE, Folder
from steelmud_kit.campaign.slots import Saved, Slot

__all__ = ["CAMPAIGN_FILE", "CAMPAIGN_VARIABLE", "Campaign", "Folder", "Saved", "Slot"]
