"""The roll that sets the order of turns."""

from attrs import define

from steelmud_kit.rules.abilities import INITIATIVE, Trial
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.hooks import Moment


@define
class Readiness:
    trial: Trial = INITIATIVE


ALERTED: Moment[Readiness] = Moment("the roll for Initiative is chosen")


def initiative_of(creature: Creature) -> Trial:
    readiness = Readiness()
    for hook in creature.hooks.get(ALERTED, ()):
        hook(readiness)
    return readiness.trial
