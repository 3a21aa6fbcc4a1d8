"""What each perk on a fighter's menu is worth against one foe. No perk is named: each is tried in the ring.

A deed is worth the damage that it does, and what it adds to the fighter's next Action and takes from the foe's.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from attrs import frozen

from steelmud_kit.combat import attacking
from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu, perform
from steelmud_kit.combat.economy import Time
from steelmud_kit.combat.fight import Fight, Made
from steelmud_kit.combat.odds import Effects, mean_damage
from steelmud_kit.combat.tactics.plans import plan_against
from steelmud_kit.combat.tactics.ring import ring
from steelmud_kit.dice import DISADVANTAGE, Scripted, Source, outcomes
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.effects import PRONE, inflict, relieve
from steelmud_kit.rules.fighter import Fighter

AT_FOES = {"enemy", "enemies", "area"}


class Bout(NamedTuple):
    """All that the worth of a perk is taken to depend on."""

    one: Creature
    other: Creature
    engaged: bool
    stage: str  # at which the one holds the other
    prone: bool  # the other is
    dents: int  # the other's
    spent: tuple[str, ...]

    def set_out(self, dice: Source, closing: bool) -> Fight:
        """At the start of the turn or, if `closing`, after an attack that has hit."""
        fight = ring(dice, self.one, self.other, engaged=self.engaged, stage=self.stage)
        me, foe = fight.fighters
        me.spent, foe.dents = self.spent, self.dents
        if self.prone:
            inflict(fight, foe, PRONE)
        if closing:
            fight.action, fight.routines = False, ((),)
            fight.made = tuple(Made(swing.name, foe.index, True) for swing in self.one.attacks)
        return fight


@frozen
class Trick:
    name: str
    offer: Callable[[Menu], None]  # the hook that puts it on a menu
    time: Time
    stamina: int
    worth: float  # against each foe that it catches
    forgone: float  # the worth of the attacks that it takes the place of
    catches: int


def tricks_of(bout: Bout, closing: bool) -> tuple[Trick, ...]:
    """Those that can gain anything, the best first. Those for `closing` are the ones that only an attack opens."""
    fight = bout.set_out(Scripted(), closing)
    earlier = {deed.name for _, deed in _offers(bout.set_out(Scripted(), False))} if closing else ()
    idle = _worth(bout, closing, lambda _: None)
    tricks = []
    for offer, deed in _offers(fight):
        if deed.name not in earlier and deed.aim not in {"ally", "anyone"} and not deed.sure:
            try:
                worth = _worth(bout, closing, partial(_try, deed)) - idle
            except IllegalActionError:
                continue
            forgone = 0 if closing else _forgone(bout, deed.time, idle)
            if worth * deed.catches > forgone:
                tricks.append(Trick(deed.name, offer, deed.time, deed.stamina, worth, forgone, deed.catches))
    return tuple(sorted(tricks, key=lambda trick: trick.forgone - trick.worth * min(trick.catches, 2)))


def _offers(fight: Fight) -> Iterator[tuple[Callable[[Menu], None], Deed]]:
    for offer in fight.actor.creature.hooks[OFFERED]:
        offer(menu := Menu(fight, fight.actor))
        yield from ((offer, deed) for deed in menu.deeds)


def _try(deed: Deed, fight: Fight) -> None:
    me, foe = fight.fighters
    perform(Doing(deed, fight, me, (foe,) if deed.aim in AT_FOES else (me,) if deed.aim == "friend" else ()))


@lru_cache(maxsize=1024)
def _forgone(bout: Bout, time: Time, idle: float) -> float:
    me, foe = bout.set_out(Scripted(), False).fighters
    plan = plan_against(me, foe)
    if not (swings := (plan.engaged if bout.engaged else plan.ranged).swings):
        return 0
    if time not in {"attack", "Action"}:
        second = bout.one.off_hands.get(swings[0].base) if time == "Bonus Action" and bout.engaged else None
        return mean_damage(bout.one, second, bout.other, 0, bout.dents) if second else 0
    try:
        one = _worth(bout, False, lambda fight: attacking.attack(fight, swings[0], fight.fighters[1])) - idle
    except IllegalActionError:  # it does not carry across the ring
        return 0
    return one * len(swings) if time == "Action" else one


def _worth(bout: Bout, closing: bool, act: Callable[[Fight], object]) -> float:
    def play(dice: Source) -> float:
        fight = bout.set_out(dice, closing)
        me, foe = fight.fighters
        act(fight)
        mine = _next_action(me, foe, bout.engaged)
        fight.hand_turn_to(foe)
        if foe.speed:
            relieve(foe, PRONE.condition)
        return me.hp - foe.hp + mine - _next_action(foe, me, bout.engaged)

    found = outcomes(play)
    return sum(worth * ways for worth, ways in found.weights.items()) / found.ways


def _next_action(one: Fighter, other: Fighter, engaged: bool) -> float:
    if one.status.helpless:
        return 0
    own, borne = (_seen_by(one, fighter.effects) for fighter in (one, other))
    means = (
        mean_damage(one.creature, s, other.creature, DISADVANTAGE * (engaged and s.ranged), other.dents, own, borne)
        for s in one.creature.attacks
        if usable(one, s, other) and (engaged or s.ranged or one.index)  # the foe may close
    )
    return max(means, default=0) * len(one.creature.routines[-1])


def _seen_by(one: Fighter, effects: Effects) -> Effects:
    """Exact odds number the striker 0 and the struck 1."""
    return tuple(e._replace(turns=None, by=None, of=None if e.of is None else e.of ^ one.index) for e in effects)
