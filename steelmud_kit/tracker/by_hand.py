"""The GM outranks the engine: what can be set by hand. Each change is logged and undone as any action is."""

from collections.abc import Callable
from typing import cast, get_args

from steelmud_kit.combat import holds
from steelmud_kit.combat.field import APART
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import numbered
from steelmud_kit.entries import choices, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules import vitality
from steelmud_kit.rules.calls import TRIALS
from steelmud_kit.rules.checks import check, total
from steelmud_kit.rules.conditions import CONDITIONS, is_in_play
from steelmud_kit.rules.effects import PRONE, inflict, is_immune, lay, relieve
from steelmud_kit.rules.fighter import PRESENT, UP, Effect, Fighter, State
from steelmud_kit.rules.gauges import put_gauge
from steelmud_kit.rules.gear import COVERS
from steelmud_kit.rules.harm import deal
from steelmud_kit.tracker.orders import PARTY, Order, verb

MOST = 999
STATES = choices("state", get_args(State))
EARNED = {"Wounded": "HP", "Fatigued": "Stamina"}  # conditions that follow from a figure


@verb
def damage(fight: Fight, order: Order) -> None:
    deal(fight, None, _present(fight, order), order.amount, "By hand")


@verb
def heal(fight: Fight, order: Order) -> None:
    vitality.heal(fight, fighter := _present(fight, order), order.amount)
    fight.note(fighter, "By hand", f"back to {fighter.hp} HP")


@verb
def call_for(fight: Fight, order: Order) -> None:
    """A check or a save, against the DC in `amount` if there is one."""
    fighter, trial = _present(fight, order), TRIALS[order.name]
    check(fight, fighter, trial, order.amount) if order.amount else total(fight, fighter, trial)


def _present(fight: Fight, order: Order) -> Fighter:
    fighter = fight.fighters[order.who]
    if fighter.state not in PRESENT:
        raise IllegalActionError(f"{fighter.name} is out of the fight. Change their state first.")
    return fighter


@verb
def add_condition(fight: Fight, order: Order) -> None:
    """`amount` counts the bearer's turns, and the one target is whoever caused it."""
    fighter, name = _present(fight, order), order.name
    by = fight.fighters[order.targets[0]] if order.targets else None
    if name in EARNED:
        raise IllegalActionError(f"{name} follows from {EARNED[name]}, so set that.")
    if not is_in_play(name, fight.rules):
        raise IllegalActionError(f"{name} belongs to the optional rule {CONDITIONS[name].rule}, which is off.")
    if is_immune(fighter, name):
        raise IllegalActionError(f"{fighter.name} cannot be {name}.")
    if "held" not in CONDITIONS[name].flags:
        effect = Effect(name, order.amount or CONDITIONS[name].turns, of=by.index if by else None)
        inflict(fight, fighter, PRONE if name == PRONE.condition else effect)
    elif by and by.side != fighter.side and by.state == fighter.state == UP:
        _engage(fight, by, fighter)
        if name in holds.NEEDS:
            holds.hold(fight, by, fighter, name)
        else:
            lay(fight, by, fighter, Effect(name, order.amount or None))
    else:
        raise IllegalActionError(f"To be {name}, {fighter.name} must be up, and held by an enemy who is. Say which.")
    fighter.hp = min(fighter.hp, fighter.max_hp)
    if fighter.status.fatal:
        vitality.die(fight, fighter)


@verb
def remove_condition(fight: Fight, order: Order) -> None:
    fighter = fight.fighters[order.who]
    if order.name not in fighter.status.names:
        raise IllegalActionError(f"{fighter.name} is not {order.name}.")
    if order.name == vitality.UNCONSCIOUS.condition and not fighter.hp:
        raise IllegalActionError(f"{fighter.name} is at 0 HP. Heal them to wake them.")
    relieve(fighter, order.name)
    fight.note(fighter, "By hand", f"no longer {order.name}")


@verb
def join(fight: Fight, order: Order) -> None:
    """`who` is their side, `amount` their number, and `value` the feet from the nearest of the other side."""
    assert order.creature
    names = numbered([order.creature.name] * order.amount, (one.name for one in fight.fighters))
    lines = [one.at for one in fight.fighters if one.side != order.who and one.state == UP] or [0]
    feet = whole_number(order.value, "The distance in feet", APART, MOST)
    for name in names:
        at = min(lines) - feet if order.who == PARTY else max(lines) + feet
        newcomer = fight.join(order.creature, name, order.who, at)
        fight.note(newcomer, "By hand", "joins")
        if order.name:
            inflict(fight, newcomer, Effect(order.name))


@verb
def set_figure(fight: Fight, order: Order) -> None:
    fighter = fight.fighters[order.who]
    fight.note(fighter, "By hand", f"{label_of(order.name)}: {order.value}")
    FIGURES[order.name](fight, fighter, order.value)


@verb
def set_gauge(fight: Fight, order: Order) -> None:
    fighter = fight.fighters[order.who]
    fight.note(fighter, "By hand", f"{order.name}: {order.value}")
    put_gauge(fight, fighter, order.name, order.value)


def label_of(figure: str) -> str:
    return figure.upper() if figure in {"hp", "ac", "dr"} else figure.title()


def _engage(fight: Fight, mover: Fighter, other: Fighter) -> None:
    if other.index not in mover.contacts:
        mover.at = other.at
        fight.engage(mover, other)


def _hp(fight: Fight, fighter: Fighter, typed: str) -> None:
    """A correction, so it calls for no check and no injury."""
    hp = whole_number(typed, "HP", 0, fighter.max_hp)
    if hp and not fighter.hp:
        _state(fight, fighter, UP)
    elif fighter.hp and not hp:
        _state(fight, fighter, "yielded" if fight.blunted else "dying" if fighter.creature.named else "dead")
    fighter.hp = hp


def _state(fight: Fight, fighter: Fighter, typed: str) -> None:
    fighter.state = state = cast(State, STATES[typed])
    fighter.saves_passed = fighter.saves_failed = 0
    if state == UP:
        if not fighter.hp:
            fighter.hp = 1
            relieve(fighter, vitality.UNCONSCIOUS.condition)
        fight.risen(fighter)
        return
    if state in {"dying", "stable", "dead"}:
        fighter.hp = fighter.lowest_hp = 0
    if state in PRESENT:
        inflict(fight, fighter, vitality.UNCONSCIOUS)
        inflict(fight, fighter, PRONE)
    fight.fallen(fighter)


def _ac(_fight: Fight, fighter: Fighter, typed: str) -> None:
    fighter.ac_shift += whole_number(typed, "AC", 0, 99) - fighter.ac


def _dr(_fight: Fight, fighter: Fighter, typed: str) -> None:
    fighter.dr_shift = whole_number(typed, "DR", 0, 99) + fighter.dents - fighter.creature.dr


def _initiative(fight: Fight, fighter: Fighter, typed: str) -> None:
    if not fight.order:
        raise IllegalActionError("Roll Initiative first.")
    fighter.initiative = whole_number(typed, "Initiative", -99, 99)
    fight.reorder()


def _leader(fight: Fight, fighter: Fighter, typed: str) -> None:
    side = fight.sides[fighter.side]
    side.leader = fighter.index if yes_or_no(typed) else None if side.leader == fighter.index else side.leader


def _engaged(fight: Fight, fighter: Fighter, typed: str) -> None:
    """With the enemy of this name, as well as any others, or with nobody."""
    enemies = {one.name: one for one in fight.fighters if one.side != fighter.side and one.state == UP}
    if (name := choices("standing enemy", ["nobody", *enemies])[typed]) not in enemies:
        fight.break_off(fighter)
    elif fighter.state == UP:
        _engage(fight, fighter, enemies[name])
    else:
        raise IllegalActionError(f"{fighter.name} is not up.")


def _turn(fight: Fight, fighter: Fighter, _typed: str) -> None:
    """Give someone a whole turn now. The order goes on from them."""
    if not fight.order or fighter.state != UP:
        raise IllegalActionError("Only someone who is up, in a fight that has begun, can be given the turn.")
    fight.hand_turn_to(fighter)


def _field(name: str, read: Callable[[Fighter, str], object]) -> Callable[[Fight, Fighter, str], None]:
    return lambda _, fighter, typed: setattr(fighter, name, read(fighter, typed))


FIGURES: dict[str, Callable[[Fight, Fighter, str], None]] = {
    "hp": _hp,
    "stamina": _field("stamina", lambda one, typed: whole_number(typed, "Stamina", 0, one.creature.max_stamina)),
    "ac": _ac,
    "dr": _dr,
    "dents": _field("dents", lambda one, typed: whole_number(typed, "Dents", 0, one.creature.worn_dr)),
    "shots": _field("shots", lambda _, typed: whole_number(typed, "Shots", 0, MOST)),
    "initiative": _initiative,
    "position": lambda fight, one, typed: fight.relocate(one, whole_number(typed, "The position", -9999, 9999)),
    "cover": _field("cover", lambda _, typed: COVERS[typed]),
    "mounted": _field("mounted", lambda _, typed: yes_or_no(typed, "Mounted")),
    "reaction": _field("reaction", lambda _, typed: yes_or_no(typed, "Reaction")),
    "state": _state,
    "leader": _leader,
    "engaged": _engaged,
    "turn": _turn,
}
