"""Path of the Marksman. Point-Blank needs only its row in `tables/perks.csv`."""

from steelmud_kit.combat.deeds import OFFERED, Menu
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer, opens_with_hit, rider_of, strikes, takes_up, weapons
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.blow import AIMING, HITTING, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.effects import inflict, lift
from steelmud_kit.rules.fighter import Effect


@perk("Aimed Shot", OFFERED)
def aimed_shot(menu: Menu, row: Perk) -> None:
    doer = menu.doer
    if not menu.fight.moved and "Aiming" not in doer.status.names and any(s.ranged for s in doer.creature.attacks):
        offer(menu, row, lambda d: inflict(d.fight, d.doer, Effect("Aiming")))


@borne("Aiming", AIMING)
def aiming(blow: Blow, effect: Effect) -> None:
    if blow.swing.ranged:
        row = PERKS["Aimed Shot"]
        blow.to_hit += (Part(row.amount, row.name),)
        lift(blow.attacker, effect)


@perk("Rapid Crank", OFFERED)
def rapid_crank(menu: Menu, row: Perk) -> None:
    if "Heavy Crossbow" in menu.doer.spent:
        offer(menu, row, lambda d: d.doer.regain("Heavy Crossbow"))


@perk("Pinning Shot", OFFERED)
def pinning_shot(menu: Menu, row: Perk) -> None:
    for swing in weapons(menu.doer, lambda swing: swing.draws):
        offer(menu, row, lambda d: opens_with_hit(d, row, strikes(d)), "enemy", swing=swing)


@perk("Through the Visor", HITTING)
def through_the_visor(blow: Blow, row: Perk) -> None:
    kind = blow.swing.weapon.kind if blow.swing.weapon else ""
    if kind in {"bow", "crossbow"} and takes_up(blow.scene, blow.attacker, row):
        blow.add_rider(rider_of(row, blow.attacker))
        if kind == "bow":
            blow.halves_dr = row.name
        else:
            blow.sure_dents = row.amount


@perk("Marksman Mastery", GRIPPED)
def marksman_mastery(grip: Grip, _row: Perk) -> None:
    grip.mastered |= grip.ranged
