"""The vials that are used in a fight, and the conditions that they leave. The Healer's Draught waits for a rest."""

from collections.abc import Callable, Iterator
from functools import partial

from steelmud_kit.combat.deeds import Aim, Deed, Doing
from steelmud_kit.combat.economy import quickest, spend
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.combat.moving import REACHED
from steelmud_kit.dice import Dice
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.blow import AIMING, ARMS_LENGTH, HITTING, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.damage import TOUCHED, Element
from steelmud_kit.rules.effects import inflict, lift, relieve
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.gear import VIALS, Vial
from steelmud_kit.rules.harm import afflict
from steelmud_kit.rules.tables import FIGURES

POISON, CALTROPS, OIL, STINKPOT = (VIALS[name] for name in ("Basic Poison", "Caltrops", "Oil Flask", "Stinkpot"))
FLAMES = Rider(damage=(Damage(Dice.parse(f"1d{FIGURES['burning_die']}"), "fire"),))

Use = Callable[[Vial, Doing], object]


def rider_of(vial: Vial) -> Rider:
    damage = (Damage(vial.dice, vial.type),) if vial.dice else ()
    turns = vial.rounds if vial.inflicts else None
    return Rider(ability=vial.save, dc=vial.dc, damage=damage, conditions=vial.inflicts, turns=turns)


def deeds(fight: Fight) -> Iterator[Deed]:
    doer, time = fight.actor, quickest(fight, "quick item")

    def deed(vial: Vial, use: Use, how: str = "", aim: Aim = "nobody") -> Deed:
        def play(doing: Doing) -> None:
            spend(doing.fight, time)
            doing.doer.spent += (vial.name,)
            doing.fight.note(doing.doer, name, f"{doing.doer.left_of(vial)} left")
            use(vial, doing)

        name = vial.short_name + how
        feet, catches = vial.feet or ARMS_LENGTH, vial.catches or 1
        return Deed(
            name=name, group="Items", time=time, play=play, aim=aim, feet=feet, catches=catches, summary=vial.summary
        )

    for vial in (vial for vial in VIALS if doer.creature.gear and doer.left_of(vial) > 0):
        if vial.catches:
            yield deed(vial, _burst, aim="area")
        elif vial is POISON:
            for swing in {one.base: one for one in reversed(doer.creature.attacks) if _takes_poison(one)}.values():
                yield deed(vial, partial(_coat, swing), f" on {swing.base}")
        elif vial is CALTROPS:
            yield deed(vial, lambda _, d: inflict(d.fight, d.doer, Effect("Behind Caltrops")))
        elif vial is OIL:
            yield deed(vial, _give, " over a foe", "enemy")
            yield deed(vial, lambda _, d: inflict(d.fight, d.target, Effect("Behind Oil")), " on the ground", "friend")
        elif vial.inflicts:
            yield deed(vial, _give, aim="friend")


def _give(vial: Vial, doing: Doing) -> None:
    afflict(doing.fight, doing.doer, doing.targets, rider_of(vial))


def _burst(vial: Vial, doing: Doing) -> None:
    fleeing = [
        one for one in doing.targets if vial is STINKPOT and one.creature.beast and one.state == UP and one.speed
    ]
    staying = [one for one in doing.targets if all(one is not beast for beast in fleeing)]
    afflict(doing.fight, doing.doer, staying, rider_of(vial))
    for beast in fleeing:
        doing.fight.step_back(beast, doing.doer, vial.amount)
        doing.fight.note(beast, vial.name, f"shies {vial.amount} feet out of the cloud")


def _takes_poison(swing: Swing) -> bool:
    return bool(swing.weapon and swing.weapon.type != "bludgeoning")


def _coat(swing: Swing, vial: Vial, doing: Doing) -> None:
    doses = vial.amount if swing.draws else 1
    inflict(doing.fight, doing.doer, Effect("Envenomed", vial.rounds, at_start=True, amount=doses, item=swing.base))


@borne("Envenomed", AIMING)
def _poisoned_shaft(blow: Blow, effect: Effect) -> None:
    """A shaft or a thrown blade takes its dose with it, hit or miss."""
    if effect.item == blow.swing.base and blow.swing.ranged and not blow.coated:
        blow.coated = rider_of(POISON)
        lift(blow.attacker, effect, amount=effect.amount - 1)


@borne("Envenomed", HITTING)
def _poisoned_blade(blow: Blow, effect: Effect) -> None:
    if effect.item == blow.swing.base and not blow.swing.ranged and rider_of(POISON) not in blow.further:
        blow.add_rider(rider_of(POISON))
        lift(blow.attacker, effect)


@borne("Behind Caltrops", REACHED)
def _caltrops(reached: tuple[Fight, Fighter], _effect: Effect) -> None:
    fight, guarded = reached
    afflict(fight, guarded, [fight.actor], rider_of(CALTROPS))


@borne("Oiled", TOUCHED)
def _oil(element: Element, _effect: Effect) -> None:
    scene, target, pools = element.scene, element.target, element.part.dice.pools
    if element.part.type == "fire":
        relieve(target, "Oiled")
        if pools:
            element.rolled += (face := scene.dice.die(pools[0].sides, "Burning oil", element.by.name))
            scene.note(target, "Burning oil", f"adds {face}")
        inflict(scene, target, Effect("Burning"))


@borne("Burning", TURN_STARTED)
def _burn(fight: Fight, _effect: Effect) -> None:
    afflict(fight, fight.actor, [fight.actor], FLAMES)
