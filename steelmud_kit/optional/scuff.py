"""Gritty No Magic: armour or a shield is given up, to turn a critical hit into a plain one."""

from steelmud_kit.optional.item_conditions import BROKEN, degrade, in_earnest, put, state_of
from steelmud_kit.optional.suits import SUIT_FIGURES, shield_of, suit_of
from steelmud_kit.rules.blow import CRITICAL, HIT, LANDED, STRUCK, Blow
from steelmud_kit.rules.switches import OptionalRule, optional

RULE, SCUFF, SPLINTER = "Scuff and Splinter", "Scuff", "Splinter"


@optional(RULE, STRUCK)
def turn_the_blow(blow: Blow, _row: OptionalRule) -> None:
    scene, target = blow.scene, blow.target
    if blow.verdict != CRITICAL or blow.harmless or target.status.helpless or not in_earnest(blow):
        return
    suit, shield = suit_of(target.creature), shield_of(target.creature)
    sturdy = suit and suit[1].tier >= SUIT_FIGURES["scuff_tier"] and state_of(target, suit[0]) < BROKEN
    if suit and sturdy and scene.dice.agrees(f"{SCUFF} the {suit[0]}", target.name):
        way = SCUFF
    elif target.has_shield and scene.dice.agrees(f"{SPLINTER} the {shield}", target.name):
        way = SPLINTER
    else:
        return
    blow.verdict, blow.tags = HIT, (*blow.tags, way)
    scene.note(target, way, "makes it a plain hit")


@optional(RULE, LANDED)
def pay_for_it(blow: Blow, _row: OptionalRule) -> None:
    """The armour meets this blow with all its DR."""
    scene, target = blow.scene, blow.target
    if SCUFF in blow.tags and (suit := suit_of(target.creature)):
        degrade(scene, target, suit[0], SCUFF)
    elif SPLINTER in blow.tags:
        scene.note(target, shield := shield_of(target.creature), "Broken", SPLINTER)
        put(scene, target, shield, BROKEN)
