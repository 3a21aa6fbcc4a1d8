"""Path of the Haft."""

from functools import partial

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require, spares_doer
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import is_melee, offer, opens_with_hit, puts_to_save, strikes, takes_up, weapons
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.blow import AIMING, ARMS_LENGTH, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.effects import PRONE, inflict, lay, lift
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.lists import SETTING, Setting


@perk("Hooking Strike", OFFERED)
def hooking_strike(menu: Menu, row: Perk) -> None:
    def play(rider: dict[str, object], doing: Doing) -> None:
        for hooked in opens_with_hit(doing, row, strikes(doing, harmless=True), **rider):
            lay(doing.fight, doing.doer, hooked, Effect("Exposed"))

    def vet(doing: Doing) -> None:
        require(doing.target.index not in doing.doer.contacts, f"{doing.target.name} is as near as can be.")

    for swing in weapons(menu.doer, is_melee):
        offer(menu, row, partial(play, {"conditions": (PRONE.condition,)}), "enemy", "floor", swing)
        if swing.reach > ARMS_LENGTH:
            offer(menu, row, partial(play, {"push": -row.amount}), "enemy", "drag", swing, vet=vet)


@perk("The Can-Opener", OFFERED)
def can_opener(menu: Menu, row: Perk) -> None:
    if "Wound Up" not in menu.doer.status.names:
        offer(menu, row, lambda d: inflict(d.fight, d.doer, Effect("Wound Up", item=row.name)))


@perk("The Can-Opener", SETTING)
def behind_the_lance(setting: Setting, row: Perk) -> None:
    if takes_up(setting.scene, setting.rider, row):
        inflict(setting.scene, setting.rider, Effect("Wound Up", item=row.name))


@borne("Wound Up", AIMING)
def wound_up(blow: Blow, effect: Effect) -> None:
    if not blow.harmless:
        blow.halves_dr = effect.item or effect.condition
        lift(blow.attacker, effect)


@perk("Earth-Shatter", OFFERED)
def earth_shatter(menu: Menu, row: Perk) -> None:
    if any(weapons(menu.doer, is_melee)) and PRONE not in menu.doer.effects:
        offer(menu, row, lambda d: puts_to_save(d, row), "area", vet=spares_doer, catches=len(menu.fight.fighters))


@perk("Haft Mastery", GRIPPED)
def haft_mastery(grip: Grip, _row: Perk) -> None:
    grip.mastered |= grip.weapon.family == "hafted"
