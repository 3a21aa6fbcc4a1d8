"""Path of the Bulwark. Iron Sentinel needs only its row in `tables/perks.csv`."""

from steelmud_kit.combat import holds
from steelmud_kit.combat.deeds import OFFERED, Doing, Menu
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.fight import Fight
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import offer, puts_to_save, takes_up
from steelmud_kit.rules.blow import ARMS_LENGTH, HIT, STRUCK, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.effects import PRONE, inflict, lay
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet


@perk("Shield Bash", OFFERED)
def shield_bash(menu: Menu, row: Perk) -> None:
    if menu.fight.routines and menu.doer.has_shield and not holds.is_wrestling(menu.fight, menu.doer):
        offer(menu, row, lambda d: puts_to_save(d, row, conditions=(PRONE.condition,)), "enemy", "floor")
        offer(menu, row, lambda d: puts_to_save(d, row, push=row.amount), "enemy", "shove")


@perk("Brace for Impact", STRUCK)
def brace_for_impact(blow: Blow, row: Perk) -> None:
    stoppable = blow.verdict and blow.swing.physical and not (blow.harmless or blow.merciless)
    if stoppable and takes_up(blow.scene, blow.target, row):
        blow.braced = Part(row.amount, row.name)


@perk("Mocking Clatter", OFFERED)
def mocking_clatter(menu: Menu, row: Perk) -> None:
    if menu.doer.has_shield:
        offer(menu, row, lambda d: puts_to_save(d, row), "enemy")


@perk("Phalanx Stand", OFFERED)
def phalanx_stand(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        fight, doer = doing.fight, doing.doer
        inflict(fight, doer, Effect("Phalanx", turns=1, at_start=True))
        for ally in fight.within(doer, row.feet, hostile=False):
            lay(fight, doer, ally, Effect("Shielded", turns=1, at_start=True))

    if PRONE not in menu.doer.effects:
        offer(menu, row, play)


@borne("Shielded", STRUCK)
def take_the_hit(blow: Blow, effect: Effect) -> None:
    fight, ward = blow.scene, blow.target
    if isinstance(fight, Fight) and effect.by is not None and effect in ward.effects:
        guard = fight.fighters[effect.by]
        able = fight.can_react(guard) and gap(guard, ward) <= ARMS_LENGTH
        if able and fight.dice.agrees(f"Take the hit meant for {ward.name}", guard.name):
            guard.reaction, blow.target = False, guard
            if blow.face < blow.critical_from:  # it was critical only against the helpless
                blow.verdict = HIT
            fight.note(guard, "Reaction", f"takes the hit for {ward.name}")


@perk("Bulwark Mastery", DRAWN_UP)
def bulwark_mastery(sheet: Sheet, row: Perk) -> None:
    sheet.add("shield", 2 * sheet.rules.proficiency, row.name)
