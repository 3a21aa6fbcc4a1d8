"""A deed is one thing that a fighter can choose to do. Perks add theirs to the menu through a moment."""

from collections.abc import Callable
from typing import Literal

from attrs import Factory, define

from steelmud_kit.combat import moving
from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.economy import Time, must_afford
from steelmud_kit.combat.field import gap, in_sight
from steelmud_kit.combat.fight import CHOOSING, Fight
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import relieve
from steelmud_kit.rules.fighter import PRESENT, Fighter
from steelmud_kit.rules.hooks import Moment

# A friend is an ally or the doer. An area takes in any number, of any side.
Aim = Literal["nobody", "enemy", "ally", "friend", "anyone", "enemies", "area"]
Group = Literal["Attack", "Wrestle", "Perks", "Items", "Move", "Other"]


@define(kw_only=True, eq=False)
class Deed:
    """`play` pays and acts. It keeps no fight or fighter of its own, so it can be tried on a copy."""

    name: str
    group: Group
    time: Time
    play: Callable[[Doing], object]
    vet: Callable[[Doing], object] = lambda _: None  # may refuse, before anything is walked, spent or rolled
    aim: Aim = "nobody"
    feet: int = 0  # 0 if distance does not matter
    stamina: int = 0
    swing: Swing | None = None
    subject: str = ""  # the weapon or the condition that it is about
    catches: int = 1  # the most enemies that it can be aimed at, or the creatures that an area takes in as a rule
    summary: str = ""
    sure: bool = False  # tactics need not weigh it: it outdoes a plain attack with its swing, or uses time to spare

    @property
    def several(self) -> bool:
        return self.aim in {"enemies", "area"}


@define
class Doing:
    """A deed in hand."""

    deed: Deed
    fight: Fight
    doer: Fighter
    targets: tuple[Fighter, ...] = ()
    feet: int = 0  # for a move; 0 is as far as can be

    @property
    def target(self) -> Fighter:
        return self.targets[0]

    @property
    def swing(self) -> Swing:
        assert self.deed.swing
        return self.deed.swing


@define
class Menu:
    fight: Fight
    doer: Fighter
    deeds: list[Deed] = Factory(list)


OFFERED: Moment[Menu] = CHOOSING
PREPARING: Moment[Menu] = Moment("a fight is about to begin")


def perform(doing: Doing) -> None:
    """Do a deed, first walking up to a lone target who is too far off. What befalls on the way can end it."""
    deed, fight, doer = doing.deed, doing.fight, doing.doer
    _vet(doing)
    for target in doing.targets:
        if deed.feet and target is not doer and (short := gap(doer, target) - deed.feet) > 0:
            if deed.several or deed.time == "Reaction" or moving.stride(fight, target, deed.feet)[0] < short:
                raise IllegalActionError(f"{target.name} is {gap(doer, target)} feet off, too far for {deed.name}.")
            require(not doer.status.winded, f"{doer.name} has the breath to move or to act, and not both.")
            moving.approach(fight, target, deed.feet)
            if gap(doer, target) > deed.feet or not _is_still_open(doing):
                return
    deed.play(doing)
    if deed.feet and deed.aim in {"enemy", "enemies", "area"}:
        relieve(doer, "Hidden")


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise IllegalActionError(otherwise)


def spares_doer(doing: Doing) -> None:
    """Vets an area that spreads outward from its maker."""
    require(all(one is not doing.doer for one in doing.targets), f"{doing.deed.name} does not catch its maker.")


def at_the_dying(doing: Doing) -> None:
    require(doing.target.state == "dying", f"{doing.target.name} is not dying.")


def suits(deed: Deed, doer: Fighter, target: Fighter) -> bool:
    """Whether someone is the right kind of target, at whatever distance."""
    if target.state not in PRESENT or (target is doer and deed.aim not in {"friend", "area"}):
        return False
    if deed.aim in {"enemy", "enemies"}:
        return target.side != doer.side and (not deed.feet or in_sight(doer, target))
    return deed.aim in {"anyone", "area"} or (deed.aim != "nobody" and target.side == doer.side)


def _is_still_open(doing: Doing) -> bool:
    try:
        _vet(doing)
    except IllegalActionError:
        return False
    return True


def _vet(doing: Doing) -> None:
    deed, count = doing.deed, len(doing.targets)
    most = {"nobody": 0, "area": count}.get(deed.aim, deed.catches)
    if not count and deed.aim != "nobody":
        raise IllegalActionError(f"{deed.name} needs a target.")
    if count > most or len({target.index for target in doing.targets}) < count:
        raise IllegalActionError(f"{deed.name} takes {most} at most, each of them once.")
    for target in doing.targets:
        if not suits(deed, doing.doer, target) or (deed.swing and not usable(doing.doer, deed.swing, target)):
            raise IllegalActionError(f"{doing.doer.name} cannot use {deed.name} on {target.name}.")
    must_afford(doing.fight, doing.doer, deed.time, deed.swing)
    deed.vet(doing)
