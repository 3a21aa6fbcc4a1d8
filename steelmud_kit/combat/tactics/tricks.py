"""Choosing perks from the menu, and paying their Stamina, when they gain enough."""

from steelmud_kit.combat import holds
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu, perform
from steelmud_kit.combat.economy import Time
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.tactics.plans import MOST_KEPT
from steelmud_kit.combat.tactics.sparring import AT_FOES, Bout, Trick, tricks_of
from steelmud_kit.combat.tempers import TEMPER_OF
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import STRUCK
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import PRONE
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.switches import announce

DENTS_APART = 3  # perks are weighed again each time that a foe has taken this many more
GUARDED = 5  # times dearer is Stamina to someone who can spend it on turning a hit

_KNOWN: dict[tuple[object, ...], tuple[Trick, ...]] = {}


def play_best(fight: Fight, me: Fighter, target: Fighter, *, closing: bool = False) -> Time | None:
    """Play the best perk that is worth its price, if there is one, and say what time it took."""
    temper = TEMPER_OF[fight.sides[me.side].temper]
    stage = holds.stage_of(me, target) if me.marks else ""
    dents = target.dents - target.dents % DENTS_APART
    engaged, prone = target.index in me.contacts, PRONE in target.effects
    key = me.creature.serial, target.creature.serial, engaged, stage, prone, dents, me.spent, closing
    if (known := _KNOWN.get(key)) is None:
        if len(_KNOWN) > MOST_KEPT:
            _KNOWN.clear()
        bout = Bout(me.creature, target.creature, engaged, stage, prone, dents, me.spent)
        known = _KNOWN[key] = tricks_of(bout, closing)
    for trick in known:
        dear = trick.stamina and trick.stamina + temper.reserve > me.stamina
        price = trick.forgone + trick.stamina * temper.price / 100 * (GUARDED if STRUCK in me.creature.hooks else 1)
        if dear or trick.worth * trick.catches <= price or (trick.time == "Bonus Action" and not fight.bonus_action):
            continue
        trick.offer(menu := Menu(fight, me))
        for deed in menu.deeds:
            if deed.name == trick.name:
                targets = _targets(fight, me, target, deed)
                if trick.worth * (len(targets) or 1) > price and _attempt(fight, me, deed, targets):
                    return trick.time
    return None


def better_attack(fight: Fight, me: Fighter, swing: Swing, target: Fighter) -> bool:
    """In place of a plain attack, play a deed that is sure to do as much and more."""
    return any(_attempt(fight, me, deed, (target,)) for deed in _sure(fight, me, "attack") if deed.swing is swing)


def use_spare(fight: Fight, me: Fighter, time: Time) -> None:
    """Play each sure deed that takes this time, for as long as it can be paid."""
    for deed in _sure(fight, me, time):
        foes = fight.within(me, deed.feet, hostile=True) if deed.aim in AT_FOES else []
        for targets in [(foe,) for foe in foes] if deed.aim in AT_FOES else [_targets(fight, me, me, deed)]:
            if fight.over or _attempt(fight, me, deed, targets):
                break


def _sure(fight: Fight, me: Fighter, time: Time) -> list[Deed]:
    if OFFERED not in me.creature.hooks or me.state != UP:
        return []
    announce(fight.rules, OFFERED, menu := Menu(fight, me))
    return [deed for deed in menu.deeds if deed.sure and deed.time == time]


def aid(fight: Fight, me: Fighter, patient: Fighter) -> bool:
    """Use any perk that can be used on a dying comrade."""
    fight.fire(me, OFFERED, menu := Menu(fight, me))
    return any(_attempt(fight, me, deed, (patient,)) for deed in menu.deeds if deed.aim in {"ally", "anyone"})


def _targets(fight: Fight, me: Fighter, target: Fighter, deed: Deed) -> tuple[Fighter, ...]:
    if deed.several:
        return tuple(fight.within(me, deed.feet, hostile=True)[: deed.catches])
    return (target,) if deed.aim in AT_FOES else (me,) if deed.aim == "friend" else ()


def _attempt(fight: Fight, me: Fighter, deed: Deed, targets: tuple[Fighter, ...]) -> bool:
    try:
        perform(Doing(deed, fight, me, targets))
    except IllegalActionError:
        return me.state != UP
    record(fight, me, deed.name)
    return True


def record(fight: Fight, me: Fighter, name: str) -> None:
    if (me.index, name) not in fight.shown:
        fight.shown += ((me.index, name),)
