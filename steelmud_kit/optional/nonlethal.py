"""Blades! Serrations! Spikes! Oil!: blows that knock out and never kill. The fight keeps the count of them."""

from attrs import field, frozen

from steelmud_kit.combat import attacking
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu
from steelmud_kit.combat.fight import TURN_ENDING, Fight
from steelmud_kit.optional.combat_figures import COMBAT_FIGURES
from steelmud_kit.rules.arms import FIST
from steelmud_kit.rules.blow import HITTING, Blow
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import known, load
from steelmud_kit.rules.vitality import (
    FALLING,
    HARMED,
    SLIPPING,
    SOAKING,
    WAKING,
    Fall,
    Harm,
    Slip,
    Waking,
    heal,
    spend_stamina,
)


@frozen
class BluntWeapon:
    name: str = field(validator=known(WEAPONS))


RULE, NONLETHAL, KNOCKED_OUT = "Nonlethal Damage", "Nonlethal", "Knocked out"
BLUNT = {row.name for row in load("nonlethal_weapons", BluntWeapon)}


def _count(scene: Scene, fighter: Fighter) -> int:
    """Healing mends the real wounds first."""
    return min(amount_of(scene.kept, NONLETHAL, fighter.name), fighter.max_hp - fighter.hp)


def _mark(scene: Scene, fighter: Fighter, name: str, amount: int) -> None:
    scene.kept = with_amount(scene.kept, name, amount, fighter.name)


@optional(RULE, HITTING)
def fists(blow: Blow, _row: OptionalRule) -> None:
    if blow.swing.weapon is FIST and blow.scene.in_combat:
        blow.tags += (NONLETHAL,)


@optional(RULE, OFFERED)
def subdue(menu: Menu, _row: OptionalRule) -> None:
    def play(doing: Doing) -> None:
        attacking.attack(doing.fight, doing.swing, doing.target, (NONLETHAL,))

    menu.deeds += [
        Deed(
            name=f"Subdue with {swing.name}",
            group="Attack",
            time="attack",
            aim="enemy",
            feet=swing.reach,
            swing=swing,
            play=play,
            summary="Its damage is nonlethal, so it can knock out and cannot kill.",
        )
        for swing in menu.doer.creature.attacks
        if swing.weapon and swing.weapon.name in BLUNT
    ]


@optional(RULE, SOAKING)
def spares_the_fallen(harm: Harm, _row: OptionalRule) -> None:
    if NONLETHAL in harm.types and harm.fighter.state != UP:
        harm.amount = 0


@optional(RULE, HARMED)
def counted(harm: Harm, _row: OptionalRule) -> None:
    scene, fighter = harm.scene, harm.fighter
    lost = fighter.hp - harm.left if NONLETHAL in harm.types else 0
    _mark(scene, fighter, NONLETHAL, _count(scene, fighter) + lost)


@optional(RULE, FALLING)
def knocked_out(fall: Fall, _row: OptionalRule) -> None:
    if senseless := NONLETHAL in fall.types and fall.state != "yielded":
        fall.state = "stable"
    _mark(fall.scene, fall.fighter, KNOCKED_OUT, senseless)


@optional(RULE, SLIPPING)
def hurt_in_earnest(slip: Slip, _row: OptionalRule) -> None:
    _mark(slip.scene, slip.fighter, KNOCKED_OUT, 0)


@optional(RULE, WAKING)
def none_the_worse(waking: Waking, _row: OptionalRule) -> None:
    if amount_of(waking.scene.kept, KNOCKED_OUT, waking.fighter.name):
        waking.injured = False
        _mark(waking.scene, waking.fighter, KNOCKED_OUT, 0)


@optional(RULE, TURN_ENDING)
def shake_it_off(fight: Fight, _row: OptionalRule) -> None:
    actor, cost = fight.actor, COMBAT_FIGURES["shaking_off_stamina"]
    able = actor.state == UP and not actor.status.helpless and actor.stamina >= cost and not fight.made
    if able and (count := _count(fight, actor)) and fight.dice.agrees("Shake off nonlethal damage", actor.name, cost):
        face = fight.dice.die(COMBAT_FIGURES["shaken_off_die"], RULE, actor.name)
        heal(fight, actor, back := min(count, face))
        _mark(fight, actor, NONLETHAL, count - back)
        fight.note(actor, RULE, f"shakes off {back} for {cost} Stamina", f"rolled {face}")
        spend_stamina(fight, actor, cost)


@optional(RULE, GAUGED)
def share_of_the_wounds(gauging: Gauging, _row: OptionalRule) -> None:
    scene, fighter = gauging.scene, gauging.fighter

    def put(amount: int) -> None:
        _mark(scene, fighter, NONLETHAL, amount)

    if scene.in_combat and (lost := fighter.max_hp - fighter.hp):
        gauging.gauges.append(Gauge(NONLETHAL, _count(scene, fighter), lost, put=put, ill=True, quiet=True))
