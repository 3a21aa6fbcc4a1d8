"""Men-at-arms: one die a round, which every hit on either side adds to its damage."""

from steelmud_kit.combat.fight import ROUND_STARTED, Fight
from steelmud_kit.dice import Dice
from steelmud_kit.optional.combat_figures import COMBAT_FIGURES
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import HITTING, Blow
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.switches import OptionalRule, optional

RULE, SIDES = "Frenzy Die", COMBAT_FIGURES["frenzy_die"]


def _show(scene: Scene, face: int) -> None:
    scene.kept = with_amount(scene.kept, RULE, face)


def _roll(scene: Scene, roller: Fighter) -> int:
    _show(scene, face := scene.dice.die(SIDES, RULE, roller.name))
    scene.note(roller, RULE, f"+{face} damage this round")
    return face


@optional(RULE, ROUND_STARTED)
def each_round(fight: Fight, _row: OptionalRule) -> None:
    """In its own book only players roll, so the first of the party who stands does."""
    _roll(fight, next((one for one in fight.fighters if one.state == UP), fight.fighters[0]))


@optional(RULE, HITTING)
def frenzied(blow: Blow, _row: OptionalRule) -> None:
    """With no round to have rolled it, as in exact odds, it is rolled here."""
    if blow.scene.in_combat and blow.swing.damage:
        face = amount_of(blow.scene.kept, RULE) or _roll(blow.scene, blow.attacker)
        blow.add_damage([Damage(Dice(bonus=face))], RULE)


@optional(RULE, GAUGED)
def on_the_actor(gauging: Gauging, _row: OptionalRule) -> None:
    fight = gauging.scene
    if isinstance(fight, Fight) and fight.order and gauging.fighter.index == fight.actor.index:
        face = amount_of(fight.kept, RULE)
        gauging.gauges.append(Gauge("Frenzy", face, SIDES, put=lambda face: _show(fight, face), ill=True, quiet=True))
