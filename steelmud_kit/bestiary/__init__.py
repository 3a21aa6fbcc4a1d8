"""The foes that come with the toolkit, and finding them."""

from steelmud_kit.bestiary.finding import foe, search
from steelmud_kit.bestiary.listing import Listing, bundled, listing_of, listings
from steelmud_kit.bestiary.manual import Beast, beast, beasts
from steelmud_kit.bestiary.people import Human, humans
from steelmud_kit.bestiary.table import foe_table

__all__ = [
    "Beast",
    "Human",
    "Listing",
    "beast",
    "beasts",
    "bundled",
    "foe",
    "foe_table",
    "humans",
    "listing_of",
    "listings",
    "search",
]
