"""Path of the Occultist. Cold-Blooded needs only its row in `tables/perks.csv`."""

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu
from steelmud_kit.combat.fight import KILLED, Fight
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import offer, rider_of, takes_up
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import AIMING, FOLLOWED, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.checks import contest
from steelmud_kit.rules.effects import impose, inflict, lift
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.harm import afflict, deal
from steelmud_kit.rules.vitality import regain_stamina


@perk("The Hex", OFFERED)
def the_hex(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        fight, doer, target = doing.fight, doing.doer, doing.target
        if contest(fight, doer, check_of("Insight"), target, check_of("Intimidation")) is doer:
            impose(fight, doer, target, rider_of(row, doer, clock="attacker", at_start=True))

    offer(menu, row, play, "enemy")


@perk("Adrenaline Surge", OFFERED)
def adrenaline_surge(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        regain_stamina(doing.doer, row.amount)
        deal(doing.fight, None, doing.doer, row.dice.bonus, row.name)

    if menu.doer.stamina < menu.doer.creature.max_stamina:
        offer(menu, row, play)


@perk("Nerve Strike", FOLLOWED)
def nerve_strike(blow: Blow, row: Perk) -> None:
    target, fine = blow.target, blow.has("Light") or blow.has("Precise")
    fresh = target.state == UP and "Nerve-Struck" not in target.status.names
    if fine and fresh and takes_up(blow.scene, blow.attacker, row):
        inflict(blow.scene, target, Effect("Nerve-Struck"))


@borne("Nerve-Struck", AIMING)
def nerve_struck(blow: Blow, effect: Effect) -> None:
    if not blow.swing.ranged:
        blow.halvings += (effect.condition,)
        lift(blow.attacker, effect)


@perk("The Death Knell", KILLED)
def death_knell(kill: tuple[Fight, Fighter], row: Perk) -> None:
    fight, killer = kill
    if (witnesses := fight.within(killer, row.feet, hostile=True)) and takes_up(fight, killer, row):
        afflict(fight, killer, witnesses, rider_of(row, killer, at_start=True, fearsome=True))


@perk("Anatomical Mastery", AIMING)
def anatomical_mastery(blow: Blow, row: Perk) -> None:
    if blow.has("Precise") or blow.has("Bodkin"):
        blow.critical_from -= row.amount
