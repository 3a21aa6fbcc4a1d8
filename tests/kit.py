"""Creatures, scenes and fights for tests to script."""

from contextlib import contextmanager

import steelmud_kit as sm
from steelmud_kit.combat.muster import Muster
from steelmud_kit.dice import Scripted
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.house import STANDARD
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import strike

LIGHT = ["Padded Cap", "Gambeson", "Leather Sleeves", "Leather Chausses"]
MAIL = ["Open-Faced Helm", "Mail Hauberk", "Mail Bracers", "Mail Leggings"]
PLATE = ["Visored Great Helm", "Plate Breastplate", "Plate Pauldrons", "Plate Greaves"]
CLUB = "Club. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) bludgeoning damage."


def person(*gear, name="Ann", path="Knight", abilities=(16, 12, 14, 10, 10, 10), **more):
    """By default +3 Str, +1 Dex and +2 Con: 14 HP, 5 Stamina and AC 11."""
    return sm.survivor(name, path=path, abilities=abilities, gear=gear, **more)


def maud():
    perks = ["Armor Mastery", "Hardened Vitality"]
    gear = [*PLATE, "Longsword", "Heater Shield", "Warhorse"]
    skills = ["Athletics", "Animal Handling"]
    return person(*gear, name="Ser Maud", abilities=(16, 10, 14, 8, 12, 13), perks=perks, skills=skills)


def hob(**more):
    perks = ["Armor Mastery", "Hardened Vitality"]
    gear = ["Padded Cap", "Mail Hauberk", "Leather Sleeves", "Leather Chausses", "Mule"]
    return person(
        *gear, name="Hob", abilities=(15, 12, 14, 10, 10, 10), perks=perks, skills=["Animal Handling"], **more
    )


def block_text(
    name="Lout",
    kind="Medium humanoid",
    ac="10",
    hp=30,
    scores=(10, 10, 10, 10, 10, 10),
    more="",
    actions=CLUB,
    speed=30,
):
    row = " ".join(f"{score} ({(score - 10) // 2:+})" for score in scores)
    return (
        f"{name}\n{kind}, unaligned\nArmor Class {ac}\nHit Points {hp}\nSpeed {speed} ft.\n"
        f"STR DEX CON INT WIS CHA\n{row}\n{more}\nActions\n{actions}\n"
    )


def block(**parts):
    [read] = sm.read_statblocks(block_text(**parts))
    return read


def foe(hp=40, ac=10, dr=0, morale=12, named=False, rules=None, **parts):
    """By default so tough that no single test blow calls for a Trauma Check."""
    return sm.convert(block(**parts), hp=hp, ac=ac, dr=dr, morale=morale, named=named, rules=rules)


def body(creature, *conditions, **state):
    fighter = creature if isinstance(creature, Fighter) else Fighter.fresh(creature)
    for condition in conditions:
        inflict(Scene(Scripted()), fighter, Effect(condition))
    for name, value in state.items():
        setattr(fighter, name, value)
    return fighter


@contextmanager
def rolling(*answers, on=None, rules=STANDARD):
    """A scene, or the fight given, in which exactly these dice must be asked for."""
    scene = on or Scene(Scripted(), rules, [])
    scene.dice = Scripted(answers)
    yield scene
    assert not scene.dice.answers, "some dice were never rolled"


def swing(creature, name=None):
    attacks = getattr(creature, "creature", creature).attacks
    return next(one for one in attacks if name in {None, one.name})


def hit(attacker, target, *answers, using=None, **moment):
    """One whole attack with these dice."""
    attacker, target = body(attacker), body(target)
    with rolling(*answers, rules=attacker.creature.rules) as scene:
        return strike(Blow(scene, attacker, swing(attacker, using), target, **moment))


def arena(party, foes, distance=30, engaged=False, leader=None):
    """A fight whose order is the order given, at the start of its first turn."""
    fight = Muster([party, foes], party[0].rules, distance, leader).fight(Scripted(), [])
    fight.order, fight.round = tuple(range(len(fight.fighters))), 0
    fight.place, fight.actor = fight.order[-1], fight.fighters[-1]
    fight.next_turn()
    for ally in fight.fighters[: len(party)] if engaged else ():
        ally.at = distance - 5
        fight.engage(ally, fight.fighters[len(party)])
    return fight
