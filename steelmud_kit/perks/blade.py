"""Path of the Blade."""

from attrs import evolve

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import offer, puts_to_save, strikes, weapons
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import AIMING, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.effects import inflict, lift
from steelmud_kit.rules.fighter import Effect

LONG_SWORDS = {"Longsword", "Greatsword"}


def _is_sword(swing: Swing) -> bool:
    return swing.is_of("sword")


@perk("Pommel Strike", OFFERED)
def pommel_strike(menu: Menu, row: Perk) -> None:
    swords = {swing.name for swing in weapons(menu.doer, _is_sword)}
    cut = {made.target for made in menu.fight.made if made.hit and made.swing in swords}

    def play(doing: Doing) -> None:
        for reeling in puts_to_save(doing, row):
            inflict(doing.fight, reeling, Effect("Off Balance"))

    def vet(doing: Doing) -> None:
        require(doing.target.index in cut, f"{row.name} follows a sword hit on the same foe.")

    if cut:
        offer(menu, row, play, "enemy", vet=vet)


@borne("Off Balance", AIMING)
def off_balance(blow: Blow, effect: Effect) -> None:
    blow.edge |= DISADVANTAGE
    lift(blow.attacker, effect)


@perk("Half-Swording", OFFERED)
def half_swording(menu: Menu, row: Perk) -> None:
    if any(weapons(menu.doer, _is_sword)) and row.name not in menu.doer.status.names:
        offer(menu, row, lambda d: inflict(d.fight, d.doer, Effect(row.name, turns=1, at_start=True)))


@borne("Half-Swording", AIMING)
def choked_up(blow: Blow, _effect: Effect) -> None:
    if _is_sword(blow.swing):
        blow.gain("Anti-Armor")


@perk("The Mordhau", OFFERED)
def mordhau(menu: Menu, row: Perk) -> None:
    for swing in weapons(menu.doer, lambda swing: swing.base in LONG_SWORDS):
        hilt = Damage(swing.damage[0].dice, row.type)
        reversed_grip = evolve(swing, damage=(hilt,), physical=hilt)
        offer(menu, row, lambda d: strikes(d, halves_dr=row.name), "enemy", swing=reversed_grip)


@perk("Blade Mastery", GRIPPED)
def blade_mastery(grip: Grip, _row: Perk) -> None:
    grip.mastered |= grip.weapon.family == "sword"
