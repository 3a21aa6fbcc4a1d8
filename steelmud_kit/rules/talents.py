"""Perks that are used away from the fight. The engine makes the roll, and the GM narrates what comes of it."""

from collections.abc import Callable
from typing import Literal, Protocol

from attrs import Factory, define, frozen

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.rules.vitality import spend_stamina

Detail = Literal["middling", "against", "animal", "damage", "dc", "die"]  # what a talent may need from the GM


@frozen(kw_only=True)
class Difficulty(Named):
    dc: int


DIFFICULTIES = catalogue("difficulty", "difficulties", Difficulty)
USUAL_DC = DIFFICULTIES["Moderate"].dc


@frozen
class Venture:
    """One use of a talent, with what the GM has said of it."""

    scene: Scene
    fighter: Fighter
    against: Creature | int = 0  # the other party, or only their bonus
    middling: bool = False  # the other party is of middling rank
    damage: int = 0  # taken in the fight that led to this
    dc: int = USUAL_DC


@frozen
class Cue:
    """What came of a talent, and what the GM is to make of it."""

    result: str
    prompt: str
    success: bool | None = None  # None if there was nothing to win or lose


@frozen
class Talent:
    name: str
    summary: str
    active: bool
    stamina: int
    details: tuple[Detail, ...]
    play: Callable[[Venture], Cue]


@define
class Overture:
    """A bid for strangers' goodwill, before its die is rolled."""

    middling: bool
    bonuses: list[Part] = Factory(list)


TALENTS_LISTED: Moment[list[Talent]] = Moment("a survivor's talents are listed")
COURTING: Moment[Overture] = Moment("goodwill is sought")


class Row(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def summary(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def stamina(self) -> int: ...


def narrated[R: Row](*details: Detail) -> Callable[[Callable[[Venture, R], Cue]], Callable[[list[Talent], R], None]]:
    """Turns what a perk does into a hook that offers it."""

    def hook_of(play: Callable[[Venture, R], Cue]) -> Callable[[list[Talent], R], None]:
        def offer(talents: list[Talent], row: R) -> None:
            active = "Active" in row.kind
            talents.append(Talent(row.name, row.summary, active, row.stamina, details, lambda one: play(one, row)))

        return offer

    return hook_of


def talents_of(creature: Creature) -> list[Talent]:
    talents: list[Talent] = []
    for hook in creature.hooks.get(TALENTS_LISTED, ()):
        hook(talents)
    return talents


def hindrance(fighter: Fighter, active: bool = False, stamina: int = 0) -> str:
    """Why someone cannot make a roll, or use a perk of this kind and cost. Blank if they can."""
    if fighter.creature.toll.dead:
        return f"{fighter.name} is dead."
    if active and fighter.status.dazed:
        return f"{fighter.name} is Dazed, and can use no Active perk."
    if stamina > fighter.stamina:
        return f"That costs {stamina} Stamina, and {fighter.name} has {fighter.stamina}."
    return ""


def use(talent: Talent, venture: Venture) -> Cue:
    if reason := hindrance(venture.fighter, talent.active, talent.stamina):
        raise IllegalActionError(reason)
    cue = talent.play(venture)
    if talent.stamina:
        spend_stamina(venture.scene, venture.fighter, talent.stamina)
    return cue
