"""The traits that came with the two bears of Gritty No Magic."""

from attrs import evolve

from steelmud_kit.combat.field import gap, in_sight
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.perks.catalogue import trait
from steelmud_kit.rules.attacks import Damage, Trait
from steelmud_kit.rules.blow import HITTING, Blow
from steelmud_kit.rules.creature import TRAINED
from steelmud_kit.rules.damage import escapes
from steelmud_kit.rules.effects import PRONE, impose
from steelmud_kit.rules.fighter import UP
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@trait("schooled", DRAWN_UP)
def schooled(sheet: Sheet, row: Trait) -> None:
    for tag in row.tags:
        sheet.add(tag, row.amount, TRAINED)


@trait("maul", HITTING)
def maul(blow: Blow, row: Trait) -> None:
    if PRONE.condition in blow.target.status.names and blow.swing.base in row.attacks:
        blow.add_damage([Damage(part.dice, "bludgeoning") for part in row.damage], row.name)


@trait("dreadful", TURN_STARTED)
def dreadful(fight: Fight, row: Trait) -> None:
    """Those near it save as its turn starts. It remembers who has passed."""
    actor = fight.actor
    assert row.rider
    rider = evolve(row.rider, turns=1)
    for other in fight.fighters if actor.state == UP else ():
        near = other.side != actor.side and other.state == UP and gap(actor, other) <= row.amount
        spared = f"{row.name}: {other.name}"
        if near and spared not in actor.used and in_sight(other, actor) and not other.status.blind:
            if escapes(fight, other, rider, actor):
                actor.used += (spared,)
            else:
                impose(fight, actor, other, rider)
