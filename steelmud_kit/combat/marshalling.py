"""The rules of the lists: The Press, Singled Out, the count of blows, yielding and the marshal's calls."""

from typing import NamedTuple

from attrs import evolve

from steelmud_kit.combat import aftermath, holds
from steelmud_kit.combat.customs import Customs, Touch
from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH, Blow
from steelmud_kit.rules.effects import relieve
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.tables import FIGURES

MARSHAL = "The marshal"


class Before(NamedTuple):
    """The target of a blow, and the length of the count, as the blow began."""

    target: Fighter
    touches: int


def customs_of(fight: Fight) -> Customs:
    assert fight.customs
    return fight.customs


def watch(fight: Fight, blow: Blow, unwieldy: bool) -> Before:
    """Give a blow the edge that the crowd of a Grand Melee lends it."""
    customs, attacker, target = customs_of(fight), blow.attacker, blow.target
    if not customs.count:
        beside = [index for index in target.contacts if index != attacker.index]
        crowd = {*attacker.contacts, *(beside if blow.feet <= ARMS_LENGTH else ())}
        if unwieldy and len(crowd) >= FIGURES["the_press"]:
            blow.edge |= DISADVANTAGE
            fight.note(attacker, "The Press", "no room to swing")
        if not blow.swing.ranged and any(not fight.fighters[index].status.helpless for index in beside):
            blow.edge |= ADVANTAGE
            fight.note(attacker, "Singled Out", f"Advantage against {target.name}")
    return Before(target.copy(), len(customs.touches))


def score(fight: Fight, blow: Blow, before: Before) -> None:
    """Mark a hit. It goes into the count ahead of any riposte that it drew."""
    customs, attacker, target, was = customs_of(fight), blow.attacker, blow.target, before.target
    if blow.harmless or was.state != UP:
        return
    unhorsed = was.index == target.index and was.mounted and not (target.mounted and target.state == UP)
    fight.customs = evolve(customs, thrown=customs.thrown + ((was.index, attacker.index),) * unhorsed)
    _claim(fight, target, attacker)
    if customs.count:
        touch = Touch(attacker.index, 2 if 2 * target.hp < target.max_hp <= 2 * was.hp else 1)
        earlier, later = customs.touches[: before.touches], customs.touches[before.touches :]
        _recount(fight, attacker, (*earlier, touch, *later), "a telling blow" if touch.worth > 1 else "a clean hit")


def _claim(fight: Fight, captive: Fighter, captor: Fighter) -> None:
    customs = customs_of(fight)
    fight.customs = evolve(customs, captors=tuple((dict(customs.captors) | {captive.index: captor.index}).items()))


def _recount(fight: Fight, fighter: Fighter, touches: tuple[Touch, ...], call: str) -> None:
    """Whoever first reached the count has won, and a loser whom the count no longer beats is back in the bout."""
    customs = evolve(customs_of(fight), touches=touches)
    fight.note(fighter, MARSHAL, call, f"{customs.blows_of(fighter.index)} of {customs.count}")
    if customs.outcounted is not None and (restored := fight.fighters[customs.outcounted]).hp:
        restored.state = UP
        fight.risen(restored)
    fight.customs, tally = evolve(customs, outcounted=None), [0, 0]
    for touch in touches:
        tally[touch.by] += touch.worth
        if tally[touch.by] >= customs.count:
            if (loser := fight.fighters[1 - touch.by]).state == UP:
                fight.customs = evolve(customs, outcounted=loser.index)
                give_up(fight, loser, "is beaten on the count")
            return


def give_up(fight: Fight, fighter: Fighter, words: str = "yields") -> None:
    if fighter.state != UP:
        raise IllegalActionError(f"{fighter.name} is out of the fight already.")
    if holders := holds.holders_of(fight, fighter):
        _claim(fight, fighter, holders[0])
    fighter.state = "yielded"
    fight.note(fighter, "Yielding", words)
    fight.fallen(fighter)


def award(fight: Fight, fighter: Fighter) -> None:
    _recount(fight, fighter, (*customs_of(fight).touches, Touch(fighter.index)), "a blow awarded")


def disallow(fight: Fight, fighter: Fighter) -> None:
    """Strike someone's last blow from the count. Its wound stays."""
    touches = customs_of(fight).touches
    if not (places := [place for place, touch in enumerate(touches) if touch.by == fighter.index]):
        raise IllegalActionError(f"{fighter.name} has landed no blow to disallow.")
    _recount(fight, fighter, touches[: places[-1]] + touches[places[-1] + 1 :], "a blow disallowed")


def disgrace(fight: Fight, fighter: Fighter) -> None:
    """A cheat loses their blows and the bout, even one that they had won."""
    if customs_of(fight).disgraced is not None:
        raise IllegalActionError("The marshal has already named a cheat.")
    kept = tuple(touch for touch in customs_of(fight).touches if touch.by != fighter.index)
    _recount(fight, fighter, kept, "disgraced, and their name barred")
    fight.customs = evolve(customs_of(fight), disgraced=fighter.index)
    if fighter.state == UP:
        give_up(fight, fighter, "is put out of the lists")


def _ruled_out(fight: Fight) -> int | None:
    """Who has lost a Pas d'Armes as a cheat or on the count, whatever has become of the other."""
    customs = customs_of(fight)
    if customs.disgraced is not None:
        return customs.disgraced
    loser = customs.outcounted
    return None if loser is None or fight.fighters[loser].state == UP else loser  # the GM can put them back by hand


def victors(fight: Fight) -> int | None:
    """The side that has won, if any has."""
    customs = customs_of(fight)
    if fight.ended:
        return customs.victors
    return fight.winner if (loser := _ruled_out(fight)) is None else 1 - loser


def beaten(fight: Fight) -> tuple[int, ...]:
    customs = customs_of(fight)
    if fight.ended:
        return customs.beaten
    if (loser := _ruled_out(fight)) is not None:
        return (loser,)
    return tuple(one.index for one in fight.fighters if one.state != UP)


def close(fight: Fight) -> None:
    """Fix the result, and then see to the fallen. Only sharp steel wears armour."""
    fight.customs = evolve(customs_of(fight), victors=victors(fight), beaten=beaten(fight))
    aftermath.see_to_the_fallen(fight, fight.fighters)
    for one in fight.fighters:
        relieve(one, "Disarmed")  # nothing is lost on a field that has marshals
        if one.state == "yielded" and not one.hp:
            roll_injury(fight, one)
        if not fight.blunted and one.state != "dead" and (piece := aftermath.wear_and_tear(fight, one)):
            one.worn += (piece,)
