"""What a fighter can do now. Each deed is tried on a copy of the fight as far as its first roll.

So a deed is offered exactly when the rules allow it, and its chance is that of the very roll that it would make.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from attrs import evolve, fields, frozen

from steelmud_kit.combat.deeds import Deed, Doing, Group, perform, suits
from steelmud_kit.combat.economy import Time
from steelmud_kit.combat.field import gap, in_sight
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.menu import deeds_of
from steelmud_kit.combat.moving import ARRIVED, REACHED, SETTING_OFF
from steelmud_kit.dice import Dice, Source, outcomes
from steelmud_kit.dice.sources import Verdicts
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Try
from steelmud_kit.rules.vitality import EXERTED

ALLIES_TRIED = 4


@frozen(kw_only=True)
class Option:
    name: str
    by: str
    targets: tuple[str, ...]
    group: Group
    time: Time
    stamina: int
    feet: int  # that it walks, first or as the deed itself
    provokes: bool  # an Opportunity Attack
    chance: float | None = None  # that its attack hits, its check is won or its target fails the save
    edge: int = 0  # of the doer's roll
    attack: Swing | None = None  # if that roll is one
    within: tuple[str, ...] = ()  # all who can be chosen, if it takes several targets
    summary: str = ""

    @property
    def readies(self) -> bool:
        return self.group == "Other" and self.name.startswith("Ready ")

    def __repr__(self) -> str:
        aimed = f" at {', '.join(self.targets)}" if self.targets else ""
        chance = "" if self.chance is None else f", {self.chance:.1%}"
        return f"<{self.name}{aimed}: {self.time}" + f", {self.stamina} Stamina" * bool(self.stamina) + f"{chance}>"


class _Foreseen(Exception):
    def __init__(self, who: str = "", label: str = "", edge: int = 0, chance: Fraction | None = None) -> None:
        self.who, self.label, self.edge, self.chance = who, label, edge, chance


@lru_cache(maxsize=1024)
def _success(edge: int, verdicts: Verdicts) -> Fraction:
    return outcomes(lambda dice: verdicts[dice.d20("", "", edge, verdicts)]).chance(bool)


@lru_cache(maxsize=1024)
def _lead(bonus: int, edge: int, other_edge: int) -> Fraction:
    leads = outcomes(lambda dice: dice.d20("", "", edge) + bonus - dice.d20("", "", other_edge))
    return leads.chance(lambda lead: lead > 0)


class _NoDice(Source):
    def die(self, sides: int, label: str, who: str) -> int:
        raise _Foreseen

    def agrees(self, offer: str, who: str, cost: int = 0) -> bool:
        raise _Foreseen

    def total(self, dice: Dice, label: str, who: str) -> int:
        raise _Foreseen

    def d20(self, label: str, who: str, edge: int = 0, verdicts: Verdicts | None = None) -> int:
        raise _Foreseen(who, label, edge, _success(edge, verdicts) if verdicts else None)


class _Trial(Fight):
    """A copy in which nothing interrupts the deed."""

    walked = 0
    waylaid = False  # its move would draw an attack other than an Opportunity Attack

    @staticmethod
    def of(fight: Fight) -> _Trial:
        kept = {field.name: getattr(fight, field.name) for field in fields(Fight) if field.init}
        fighters, sides = [one.copy() for one in fight.fighters], [evolve(side) for side in fight.sides]
        kept.update(dice=_NoDice(), log=None, disengaged=True, readied=(), fighters=fighters, sides=sides)
        trial = _Trial(**kept)
        trial.actor = fighters[fight.actor.index]
        return trial

    def fire(self, owner: Fighter, moment: Moment[Any], event: Any) -> None:
        if moment is SETTING_OFF or moment is ARRIVED:
            try:
                super().fire(owner, moment, event)
            except _Foreseen:
                self.waylaid = True
        elif moment is not EXERTED and moment is not REACHED:
            super().fire(owner, moment, event)

    def contested(self, first: Try, second: Try) -> None:
        raise _Foreseen(first.fighter.name, "", first.edge, _lead(first.bonus - second.bonus, first.edge, second.edge))

    def relocate(self, fighter: Fighter, at: int) -> None:
        self.walked += max(1, abs(at - fighter.at)) * (fighter is self.actor)
        super().relocate(fighter, at)


def foresee(fight: Fight, deed: Deed, doer: Fighter, targets: Sequence[Fighter], feet: int = 0) -> Option:
    """Raises IllegalActionError if the deed cannot be done."""
    trial, seen = _Trial.of(fight), _Foreseen()
    try:
        aimed = tuple(trial.fighters[target.index] for target in targets)
        perform(Doing(deed, trial, trial.fighters[doer.index], aimed, feet))
    except _Foreseen as roll:
        seen = roll
    own = seen.who == doer.name
    watched = not fight.disengaged and any(fight.can_react(fight.fighters[index]) for index in doer.contacts)
    return Option(
        name=deed.name,
        by=doer.name,
        targets=tuple(target.name for target in targets),
        group=deed.group,
        time=deed.time,
        stamina=deed.stamina,
        feet=fight.movement - trial.movement if trial.walked else 0,
        provokes=trial.waylaid or (bool(trial.walked) and watched),
        chance=None if seen.chance is None else float(seen.chance if own else 1 - seen.chance),
        edge=seen.edge if own else 0,
        attack=deed.swing if deed.swing and seen.label == deed.swing.name else None,
        summary=deed.summary,
    )


def likeliest_foe(fight: Fight, doer: Fighter) -> Fighter | None:
    """Whoever it holds or last attacked, or else the nearest enemy that it can see."""
    last = fight.made[-1].target if fight.made and doer is fight.actor else None

    def rank(one: Fighter) -> tuple[object, ...]:
        held = any(effect.by == doer.index for effect in one.effects if effect.condition in one.status.held)
        return not held, one.index != last, not in_sight(doer, one), one.status.unseen, gap(doer, one)

    return min((one for one in fight.fighters if one.side != doer.side and one.state == UP), key=rank, default=None)


def options_of(fight: Fight, doer: Fighter, chosen: Fighter | None) -> list[Option]:
    """Each legal deed, aimed at the chosen fighter if that suits it, and otherwise at whoever is likeliest."""
    foe = chosen if chosen and chosen.side != doer.side else likeliest_foe(fight, doer)
    options = []
    for deed in deeds_of(fight, doer):
        for targets in _aims(fight, deed, doer, chosen, foe):
            try:
                option = foresee(fight, deed, doer, targets)
            except IllegalActionError:
                continue
            options.append(_widened(option, fight, deed, doer, targets) if deed.several else option)
            break
    return options


def _in_range(fight: Fight, deed: Deed, doer: Fighter) -> list[Fighter]:
    return [one for one in fight.fighters if suits(deed, doer, one) and gap(doer, one) <= deed.feet]


def _aims(
    fight: Fight, deed: Deed, doer: Fighter, chosen: Fighter | None, foe: Fighter | None
) -> Iterator[Sequence[Fighter]]:
    if deed.aim == "nobody":
        yield ()
    elif deed.several:
        near = sorted(_in_range(fight, deed, doer), key=lambda one: (one is not foe, gap(foe or doer, one)))
        yield [one for one in near if one.side != doer.side and one.state == UP][: deed.catches]
        yield from ([one] for one in near[:2])
    elif deed.aim == "enemy" or deed.group == "Move":
        target = chosen if chosen and chosen is not doer and deed.group == "Move" else foe
        yield [target] if target else []
    else:
        allies = [one for one in fight.fighters if one.side == doer.side and suits(deed, doer, one)]
        allies.sort(key=lambda one: (one is not doer, one.state != "dying", not one.effects, one.hp / one.max_hp))
        yield from ([one] for one in ([chosen] if chosen and suits(deed, doer, chosen) else []) + allies[:ALLIES_TRIED])


def _widened(option: Option, fight: Fight, deed: Deed, doer: Fighter, targets: Sequence[Fighter]) -> Option:
    """With all who can be chosen. Nobody of the doer's own side is suggested."""
    within = tuple(one.name for one in _in_range(fight, deed, doer))
    if targets[0].side == doer.side:
        return evolve(option, within=within, targets=(), chance=None)
    return evolve(option, within=within)
