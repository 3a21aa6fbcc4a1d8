"""Path of the Saboteur. Its work is done before Initiative is rolled, once for each perk."""

from functools import partial

from attrs import define

from steelmud_kit.combat.deeds import PREPARING, Doing, Menu
from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer
from steelmud_kit.rules.blow import AIMING, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import TRYING, Attempt
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.effects import inflict, lay
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.hooks import Moment


@define
class Scheme:
    fight: Fight
    marked: Fighter
    victims: list[Fighter]


SCHEMING: Moment[Scheme] = Moment("a saboteur picks who will suffer")


def _prepare(menu: Menu, row: Perk, ways: dict[str, Effect], own_clock: bool) -> None:
    def play(effect: Effect, doing: Doing) -> None:
        fight, doer = doing.fight, doing.doer
        doer.used += (row.name,)
        fight.fire(doer, SCHEMING, scheme := Scheme(fight, doing.target, [doing.target]))
        for victim in scheme.victims:
            lay(fight, doer, victim, effect) if own_clock else inflict(fight, victim, effect)

    for how, effect in ways.items() if row.name not in menu.doer.used else ():
        offer(menu, row, partial(play, effect), "enemy", how, feet=0)


@perk("Foul Their Plans", PREPARING)
def foul_their_plans(menu: Menu, row: Perk) -> None:
    _prepare(menu, row, {"first turn": Effect("Sabotaged", 1), "whole fight": Effect("Undermined")}, own_clock=False)


@perk("Know Their Ways", PREPARING)
def know_their_ways(menu: Menu, row: Perk) -> None:
    _prepare(menu, row, {"first turn": Effect("Anticipated", 1), "whole fight": Effect("Studied")}, own_clock=True)


@perk("Group Sabotage", SCHEMING)
def group_sabotage(scheme: Scheme, _row: Perk) -> None:
    scheme.victims = [one for one in _side_of(scheme) if one.creature.id == scheme.marked.creature.id]


@perk("Grand Sabotage", SCHEMING)
def grand_sabotage(scheme: Scheme, _row: Perk) -> None:
    scheme.victims = _side_of(scheme)


def _side_of(scheme: Scheme) -> list[Fighter]:
    return [one for one in scheme.fight.fighters if one.side == scheme.marked.side and one.state == UP]


def _tilt(roll: Blow | Attempt, effect: Effect) -> None:
    """A first-turn effect is at work once its one turn has started."""
    perk_name = {"Undermined": "Foul Their Plans", "Studied": "Know Their Ways"}.get(effect.condition)
    if not perk_name:
        if not effect.turns:
            roll.edge |= DISADVANTAGE if effect.condition == "Sabotaged" else ADVANTAGE
    elif isinstance(roll, Blow):
        roll.to_hit += (Part(PERKS[perk_name].amount, effect.condition),)
    else:
        roll.more += (Part(PERKS[perk_name].amount, effect.condition),)


for _condition in ("Sabotaged", "Undermined"):
    borne(_condition, AIMING)(_tilt)
    borne(_condition, TRYING)(_tilt)


def _exploit(roll: Blow | Attempt, _row: Perk) -> None:
    saboteur, other = (roll.attacker, roll.target) if isinstance(roll, Blow) else (roll.fighter, roll.against)
    for effect in (*other.bearing("Anticipated"), *other.bearing("Studied")) if other else ():
        if effect.of == saboteur.index:
            _tilt(roll, effect)


perk("Know Their Ways", AIMING)(_exploit)
perk("Know Their Ways", TRYING)(_exploit)
