"""The orders that only a fight in the lists takes."""

from steelmud_kit.combat import marshalling
from steelmud_kit.combat.fight import Fight
from steelmud_kit.tracker.orders import Order, end_turn, verb

CALLS = {"award": marshalling.award, "disallow": marshalling.disallow, "disgrace": marshalling.disgrace}


@verb
def give_up(fight: Fight, order: Order) -> None:
    marshalling.give_up(fight, fighter := fight.fighters[order.who])
    if fight.order and fighter is fight.actor:
        end_turn(fight, order)


@verb
def marshal(fight: Fight, order: Order) -> None:
    CALLS[order.name](fight, fight.fighters[order.who])


@verb
def close(fight: Fight, _order: Order) -> None:
    marshalling.close(fight)
    fight.ended = True
