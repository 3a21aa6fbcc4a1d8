"""Players' survivors: making one, the life that follows, and the four who come ready made."""

from steelmud_kit.survivors.build import Survivor, survivor
from steelmud_kit.survivors.careers import Career, career, hand_over
from steelmud_kit.survivors.ready import ready_made
from steelmud_kit.survivors.recruits import Recruit, recruit
from steelmud_kit.survivors.resting import Rest, long_rest, short_rest, week_rest
from steelmud_kit.survivors.smithing import Forging, Work, forge, forgeable
from steelmud_kit.survivors.strangers import random_recruit, random_survivor

__all__ = [
    "Career",
    "Forging",
    "Recruit",
    "Rest",
    "Survivor",
    "Work",
    "career",
    "forge",
    "forgeable",
    "hand_over",
    "long_rest",
    "random_recruit",
    "random_survivor",
    "ready_made",
    "recruit",
    "short_rest",
    "survivor",
    "week_rest",
]
