"""How the toolkit rides: a stance drawn blind, and every perk taken that the Stamina allows."""

from collections.abc import Sequence
from zlib import crc32

from attrs import field, frozen

from steelmud_kit.dice import Seeded, Source
from steelmud_kit.rules.tables import Named, catalogue, known
from steelmud_kit.tourney.favours import Favour
from steelmud_kit.tourney.joust import Joust
from steelmud_kit.tourney.tilt import STANCES


@frozen(kw_only=True)
class Temperament(Named):
    summary: str
    favours: tuple[str, ...] = field(validator=known(STANCES))  # each entry is as likely as another

    def stance(self, dice: Source, who: str) -> str:
        return self.favours[dice.pick(len(self.favours), "a stance", who)]


TEMPERAMENTS = catalogue("temperament", "temperaments", Temperament)
EVEN_TEMPER = next(iter(TEMPERAMENTS))


def temperament_of(name: str) -> str:
    """The same for one name on any day."""
    return list(TEMPERAMENTS)[crc32(name.encode()) % len(TEMPERAMENTS)].name


def answer_to(_place: int, seen: str) -> str:
    return STANCES[seen].answer


def ride_out(match: Joust, tempers: Sequence[Temperament], favours: Sequence[Favour] = ()) -> Joust:
    """Ride to the end with no log. Any favours are spent on the first pass."""
    dice = Seeded(match.seed, len(match.passes))
    while not match.result:
        stances = [temper.stance(dice, name) for temper, name in zip(tempers, match.names, strict=True)]
        match, favours = match.ridden(stances, dice, None, answer_to, favours), ()
    return match
