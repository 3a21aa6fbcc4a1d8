"""Path of the Brawler."""

from steelmud_kit.combat import holds, wrestling
from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require
from steelmud_kit.combat.fight import TURN_STARTED, Fight
from steelmud_kit.combat.wrestling import RESISTED, SEIZED, Tussle
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer, puts_to_save, takes_up, weapons
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.harm import afflict, deal
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@perk("The Iron Tackle", SEIZED)
def iron_tackle(tussle: Tussle, row: Perk) -> None:
    _pin_at_once(tussle.fight, tussle.wrestler, tussle.target, row)


@perk("The Reversal", RESISTED)
def reversal(tussle: Tussle, row: Perk) -> None:
    if holds.PINNED not in tussle.target.status.names:
        _pin_at_once(tussle.fight, tussle.target, tussle.wrestler, row)


def _pin_at_once(fight: Fight, brawler: Fighter, victim: Fighter, row: Perk) -> None:
    able = victim.index in brawler.contacts and holds.can_hold(brawler, victim, holds.PINNED)
    if able and takes_up(fight, brawler, row):
        holds.hold(fight, brawler, victim, holds.PINNED)


@perk("Gore", OFFERED)
def gore(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        doer, target = doing.doer, doing.target
        locked = holds.stage_of(doer, target) or holds.stage_of(target, doer)
        require(locked, f"{doer.name} is not wrestling with {target.name}.")

    def play(doing: Doing) -> None:
        doer, target = doing.doer, doing.target
        butt = Damage(row.dice + doer.creature.modifiers["str"], row.type)
        afflict(doing.fight, doer, [target], Rider(damage=(butt,)))
        if target.state == UP:
            puts_to_save(doing, row, damage=(), clock="attacker", at_start=True)

    if holds.is_wrestling(menu.fight, menu.doer):
        offer(menu, row, play, "enemy", vet=vet)


@perk("Kidney Strike", OFFERED)
def kidney_strike(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        doer, target = doing.doer, doing.target
        require(holds.stage_of(doer, target) == holds.PINNED, f"{doer.name} does not have {target.name} Pinned.")

    def play(doing: Doing) -> None:
        inflict(doing.fight, doing.target, Effect("Bleeding", row.amount, of=doing.doer.index))

    if holds.victim_of(menu.fight, menu.doer, holds.PINNED) and any(weapons(menu.doer, wrestling.can_execute)):
        offer(menu, row, play, "enemy", vet=vet)


@borne("Bleeding", TURN_STARTED)
def bleeding(fight: Fight, effect: Effect) -> None:
    victim = fight.actor
    striker = victim if effect.of is None else fight.fighters[effect.of]
    dice = PERKS["Kidney Strike"].dice
    deal(fight, None, victim, fight.dice.total(dice, effect.condition, striker.name), effect.condition)


@perk("Brawler Mastery", DRAWN_UP)
def brawler_mastery(sheet: Sheet, _row: Perk) -> None:
    if "Athletics" in sheet.trained:
        sheet.trained.add("grappling")
        sheet.doubled.add("grappling")
