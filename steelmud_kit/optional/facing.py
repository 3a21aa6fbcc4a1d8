"""Gritty No Magic: whoever is flanked faces one enemy, and the rest strike with Advantage."""

from steelmud_kit.combat.blows import best_reply
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu, require
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.combat.odds import mean_damage
from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.optional.combat_figures import COMBAT_FIGURES
from steelmud_kit.rules.blow import ARMS_LENGTH, TARGETED, Blow
from steelmud_kit.rules.effects import relieve
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.switches import OptionalRule, optional

FACING, OUTSTEPPED = "Facing", "Outstepped"


def flankers_of(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those who press it, can act and have not been outstepped. None if they are too few to flank it."""
    if len(fighter.contacts) < COMBAT_FIGURES["flankers"]:
        return []
    able = [one for index in fighter.contacts if not (one := fight.fighters[index]).status.helpless]
    flankers = [one for one in able if all(effect.of != fighter.index for effect in one.bearing(OUTSTEPPED))]
    return flankers if len(flankers) >= COMBAT_FIGURES["flankers"] else []


def _face(fight: Fight, fighter: Fighter, enemy: Fighter) -> None:
    relieve(fighter, FACING)
    fighter.bear((*fighter.effects, Effect(FACING, of=enemy.index, item=enemy.name)))
    fight.note(fighter, FACING, enemy.name)


def _threat(enemy: Fighter, fighter: Fighter) -> float:
    swing = best_reply(enemy, fighter)
    return mean_damage(enemy.creature, swing, fighter.creature) * len(enemy.creature.routines[0]) if swing else 0


@optional(FACING, TURN_STARTED)
def face_the_worst(fight: Fight, _row: OptionalRule) -> None:
    actor = fight.actor
    relieve(actor, FACING)
    if not actor.status.helpless and (flankers := flankers_of(fight, actor)):
        _face(fight, actor, max(flankers, key=lambda enemy: _threat(enemy, actor)))


@optional(FACING, OFFERED)
def face_another(menu: Menu, _row: OptionalRule) -> None:
    def vet(doing: Doing) -> None:
        flanks = any(one is doing.target for one in flankers_of(doing.fight, doing.doer))
        require(flanks, f"{doing.target.name} is not flanking {doing.doer.name}.")
        require(doing.doer.bearing(FACING)[0].of != doing.target.index, f"{doing.doer.name} faces them already.")

    fight = menu.fight
    if FACING in menu.doer.status.names and fight.action and fight.bonus_action and not fight.moved:
        deed = Deed(
            name="Face",
            group="Other",
            time="free",
            aim="enemy",
            feet=ARMS_LENGTH,
            vet=vet,
            play=lambda d: _face(d.fight, d.doer, d.target),
            summary="Turn to this flanker, before doing anything else.",
        )
        menu.deeds.append(deed)


@optional(FACING, TARGETED)
def from_behind(blow: Blow, _row: OptionalRule) -> None:
    """It lasts only while both the attacker and the one who is faced still flank."""
    if FACING in blow.target.status.names and isinstance(blow.scene, Fight) and not blow.swing.ranged:
        faced, flankers = blow.target.bearing(FACING)[0].of, [one.index for one in flankers_of(blow.scene, blow.target)]
        if faced != blow.attacker.index and faced in flankers and blow.attacker.index in flankers:
            blow.edge |= ADVANTAGE
