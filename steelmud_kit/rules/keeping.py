"""The moment at which a keeper's care of their animals is reckoned."""

from attrs import define

from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.hooks import Moment

UNRAISED = Part(0, "")


@define
class Keeping:
    raised: Part = UNRAISED  # the per cent by which a companion's figures rise


KEPT: Moment[Keeping] = Moment("a companion is kept")


def raising_of(keeper: Creature) -> Part:
    keeping = Keeping()
    for hook in keeper.hooks.get(KEPT, ()):
        hook(keeping)
    return keeping.raised
