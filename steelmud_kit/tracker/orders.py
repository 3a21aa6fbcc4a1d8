"""An order is one thing that the GM asks for, as plain data. Carrying it out is one step of the fight."""

from collections.abc import Callable
from contextlib import suppress

from attrs import frozen

from steelmud_kit.combat import aftermath, tactics
from steelmud_kit.combat.deeds import Deed, Doing, perform
from steelmud_kit.combat.fight import ENDING, Fight
from steelmud_kit.combat.menu import deeds_of
from steelmud_kit.entries import Index
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.switches import announce

PARTY, FOES = 0, 1
UNATTENDED = {"play_out", "play_round", "play_the_end"}  # the verbs that ask nobody anything


@frozen
class Order:
    verb: str
    label: str  # as the log and Undo name it
    who: int = 0
    targets: tuple[int, ...] = ()
    name: str = ""  # of the deed, the figure or the condition
    value: str = ""
    amount: int = 0
    creature: Creature | None = None  # who joins


Verb = Callable[[Fight, Order], object]
VERBS: dict[str, Verb] = {}


def verb(act: Verb) -> Verb:
    VERBS[act.__name__] = act
    return act


def deed_called(fight: Fight, doer: Fighter, name: str) -> Deed:
    if not (deeds := deeds_of(fight, doer)):
        raise IllegalActionError(f"{doer.name} can do nothing now.")
    return Index(f"action open to {doer.name}", deeds, lambda deed: [deed.name])[name]


@verb
def begin(fight: Fight, _order: Order) -> None:
    fight.begin()
    _find_someone_able(fight)


@verb
def do(fight: Fight, order: Order) -> None:
    """The deed was legal when it was ordered. If a Reaction has since made it impossible, it ends there."""
    doer, targets = fight.fighters[order.who], tuple(fight.fighters[index] for index in order.targets)
    deed = deed_called(fight, doer, order.name)
    with suppress(IllegalActionError):
        perform(Doing(deed, fight, doer, targets, order.amount))


@verb
def end_turn(fight: Fight, _order: Order) -> None:
    if not fight.over:
        fight.next_turn()
        _find_someone_able(fight)


@verb
def take_turn(fight: Fight, order: Order) -> None:
    tactics.take_turn(fight)
    end_turn(fight, order)


@verb
def take_foes_turns(fight: Fight, order: Order) -> None:
    while not (fight.is_played(fight.actor) or fight.over):
        tactics.take_turn(fight)
        end_turn(fight, order)


@verb
def play_out(fight: Fight, _order: Order) -> None:
    tactics.play_out(fight if fight.order else fight.begin())


@verb
def play_round(fight: Fight, _order: Order) -> None:
    """Before the first, there is only Initiative to roll."""
    this = fight.round if fight.order else fight.begin().round - 1
    while fight.round == this and not fight.over:
        tactics.take_turn(fight)
        if not fight.over:
            fight.next_turn()


@verb
def end(fight: Fight, _order: Order) -> None:
    fight.routed = loser(fight)
    party = [one for one in fight.fighters if one.side == PARTY]
    aftermath.see_to_the_fallen(fight, party)
    for one in party:
        if one.state != "dead" and (piece := aftermath.wear_and_tear(fight, one)):
            one.worn += (piece,)
    announce(fight.rules, ENDING, fight)
    fight.ended = True


@verb
def play_the_end(fight: Fight, order: Order) -> None:
    end(fight, order)


def loser(fight: Fight) -> int | None:
    return next((number for number, side in enumerate(fight.sides) if not side.standing), None)


def _find_someone_able(fight: Fight) -> None:
    while not fight.over and (fight.actor.state != UP or fight.actor.status.helpless):
        if fight.actor.state == UP:
            fight.note(fight.actor, "Turn", "lost")
        fight.next_turn()
