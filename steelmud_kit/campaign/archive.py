"""A campaign's past, and its copies."""

from steelmud_kit.campaign.keeper import Keeper


class Archive(Keeper):
    pass
