"""Blades! Serrations! Spikes! Oil!: more than a step through difficult ground draws free attacks."""

from steelmud_kit.combat.blows import best_reply, strike_back
from steelmud_kit.combat.field import sees
from steelmud_kit.combat.moving import ARRIVED, SETTING_OFF, Move
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.switches import OptionalRule, optional

RULE, MIRED, STEPPED = "Difficult Ground", "Mired", "a step through the mire"


def _flounders(move: Move) -> bool:
    fight, mover = move.fight, move.fight.actor
    return MIRED in mover.status.names and (move.feet > ARMS_LENGTH or (mover.index, STEPPED) in fight.this_turn)


def _free_attacks(move: Move) -> None:
    """Each enemy has one in a turn, and it takes no Reaction."""
    fight, mover = move.fight, move.fight.actor
    for enemy in [fight.fighters[index] for index in mover.contacts]:
        able = enemy.index in mover.contacts and not enemy.status.helpless and sees(enemy, mover)
        armed = able and (enemy.index, RULE) not in fight.this_turn and best_reply(enemy, mover)
        if armed and fight.dice.agrees(f"A free attack on {mover.name}", enemy.name):
            fight.once_a_turn(enemy, RULE)
            fight.note(enemy, RULE, f"a free attack on {mover.name}")
            strike_back(fight, enemy, mover)


@optional(RULE, SETTING_OFF)
def wading_out(move: Move, _row: OptionalRule) -> None:
    if _flounders(move):
        move.provokes = False
        _free_attacks(move)


@optional(RULE, ARRIVED)
def wading_in(move: Move, _row: OptionalRule) -> None:
    if _flounders(move):
        _free_attacks(move)
    elif MIRED in move.fight.actor.status.names:
        move.fight.once_a_turn(move.fight.actor, STEPPED)
