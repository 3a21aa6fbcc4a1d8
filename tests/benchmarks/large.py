"""A campaign that has been played for a long time."""

import steelmud_kit as sm
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from steelmud_kit.campaign.road import JOURNEY
from tests.kit import CLUB, block_text, person

BITE = "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage"
ACTIONS = (
    "Multiattack. It makes one Bite attack and one Club attack.\n"
    f"{CLUB}\n{BITE}, and a DC 12 Constitution saving throw follows, for 3 (1d6) poison damage or half as much."
)
TRAITS = "Skills Stealth +4\nChallenge 2 (450 XP)\n" + "Old Habit. It has its ways, and it keeps to them.\n" * 8


def book(monsters):
    return "\n".join(
        block_text(name=f"Lout {n}", hp=10 + n % 90, more=TRAITS, actions=ACTIONS) for n in range(monsters)
    )


def fill(path):
    """330 conversions, 12 survivors, 60 foes in the encounter, and a journey of 100 days."""
    with sm.Campaign.open(path) as campaign:
        party = [person("Longsword", "Shortbow", "Mail Hauberk", name=f"Ann {n}") for n in range(12)]
        foes = [sm.convert(block) for block in sm.read_statblocks(book(330))]
        campaign.add([*party, *foes])
        journey = sm.journey(party, [sm.Leg("York", 2000)] * 3, supply=9000, orders="always", season="Summer", seed=1)
        for _ in range(100):
            journey = journey.play_day()
        encounter = InHand(tuple(one.id for one in party), tuple((one.id, 10) for one in foes[:6]))
        with campaign.edit("a long game") as edit:
            edit.put(campaign.read(JOURNEY), journey)
            edit.put(campaign.read(ENCOUNTER), encounter)
