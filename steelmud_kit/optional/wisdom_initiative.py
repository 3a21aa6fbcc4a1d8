"""Blades! Serrations! Spikes! Oil!: Initiative is a roll of Wisdom."""

from steelmud_kit.rules.abilities import INITIATIVE, Trial, check_of
from steelmud_kit.rules.initiative import ALERTED, Readiness
from steelmud_kit.rules.switches import OptionalRule, optional

BY_WISDOM = Trial(INITIATIVE.name, "wis", ("initiative", *check_of("wis").tags))


@optional("Wisdom Initiative", ALERTED)
def by_wisdom(readiness: Readiness, _row: OptionalRule) -> None:
    readiness.trial = BY_WISDOM
