"""What the GM has in hand on each panel, and the worked example that each starts from."""

from steelmud_kit.campaign.slots import Slot
from steelmud_kit.rules.house import Rules
from steelmud_kit.survivors import ready_made
from steelmud_kit.travel import Journey, Leg, journey

JOURNEY = Slot("journey", Journey, "the journey", log="days")


def example_journey(rules: Rules) -> Journey:
    route = [
        Leg("Edgecombe", 40, "Farmland", road=True, inn=True),
        Leg("Whitewater Ford", 55, "Forest", danger="Uneasy"),
        Leg("Thornby Lists", 50, "Hills", danger="Uneasy"),
    ]
    return journey(ready_made(rules=rules), route, supply=20, mules=1)
