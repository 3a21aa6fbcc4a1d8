"""A fight's history. Each step keeps the whole state after it, so any can be returned to."""

from collections.abc import Collection

from attrs import frozen

from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import Source
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Note
from steelmud_kit.tracker import by_hand as by_hand  # which files its verbs
from steelmud_kit.tracker.orders import UNATTENDED, VERBS, Order
from steelmud_kit.tracker.table_dice import Answer, Prompt, TableDice, Waiting


@frozen
class Step:
    label: str
    round: int  # in which it started; 0 before Initiative
    notes: tuple[Note, ...]
    snapshot: str
    joined: tuple[tuple[Creature, int], ...] = ()  # each creature that it brought in, and how many


@frozen
class Pending:
    """An order that waits on a roll or a choice, with the answers so far."""

    order: Order
    answers: tuple[Answer, ...] = ()


@frozen
class Run:
    """How far an order has got."""

    fight: Fight
    notes: tuple[Note, ...] = ()
    prompt: Prompt | None = None
    answered: int = 0


def run(fight: Fight, pending: Pending, own: Source, typed: Collection[int], momentous: bool) -> Run:
    """Carry out an order on a fight, until it is done or needs another answer."""
    dice, order = TableDice(own, pending.answers), pending.order
    fight.dice, fight.log = dice, dice.log
    if order.verb not in UNATTENDED:
        dice.momentous = momentous
        dice.rolling = {one.name for one in fight.fighters if one.index in typed}
        automatic = order.verb in {"take_turn", "take_foes_turns"}
        dice.choosing = {one.name for one in fight.fighters if not automatic or fight.is_played(one)}
    try:
        VERBS[order.verb](fight, order)
    except Waiting as waiting:
        return Run(fight, dice.notes(), waiting.prompt, waiting.answered)
    return Run(fight, dice.notes())
