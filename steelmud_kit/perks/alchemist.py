"""Path of the Alchemist. Occult Scholar needs only its row in `tables/perks.csv`."""

from functools import lru_cache

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, spares_doer
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer, puts_to_save, strikes
from steelmud_kit.rules.arms import GRIPPED, Grip, hands_of
from steelmud_kit.rules.attacks import Damage
from steelmud_kit.rules.blow import HITTING, Blow
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.effects import inflict, lift, relieve
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.gear import Weapon
from steelmud_kit.rules.vitality import SOAKING, Harm


@perk("Flash Powder", OFFERED)
def flash_powder(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: puts_to_save(d, row), "enemy")


@perk("Numbing Draught", OFFERED)
def numbing_draught(menu: Menu, row: Perk) -> None:
    def play(doing: Doing) -> None:
        relieve(doing.target, "Numbed")
        inflict(doing.fight, doing.target, Effect("Numbed", amount=row.amount))

    offer(menu, row, play, "friend")


@borne("Numbed", SOAKING)
def numbed(harm: Harm, effect: Effect) -> None:
    left = effect.amount or PERKS["Numbing Draught"].amount
    ignored = min(harm.amount, left)
    harm.amount -= ignored
    harm.scene.note(harm.fighter, effect.condition, f"ignores {ignored}")
    lift(harm.fighter, effect, amount=left - ignored)


@lru_cache(maxsize=64)
def _vial(creature: Creature, row: Perk) -> Swing:
    vial = Weapon(
        name=row.name,
        kind="thrown",
        damage=row.dice,
        type=row.type,
        cost_sp=0,
        short_range=row.feet,
        long_range=row.up_to,
    )
    return hands_of(creature).wield(row.name, vial, ranged=True)


@perk("Corrosive Vial", GRIPPED)
def lobbed(grip: Grip, row: Perk) -> None:
    if grip.weapon.name == row.name:
        grip.to_hit, grip.damage = grip.best("dex", row.by), ""


@perk("Corrosive Vial", OFFERED)
def corrosive_vial(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: strikes(d, sure_dents=row.amount), "enemy", swing=_vial(menu.doer.creature, row))


@perk("Toxicologist", HITTING)
def toxicologist(blow: Blow, row: Perk) -> None:
    if blow.has("Bodkin") and blow.scene.once_a_turn(blow.attacker, row.name):
        blow.add_damage([Damage(row.dice, row.type)], row.name)


@perk("Dragon's Breath", OFFERED)
def dragons_breath(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: puts_to_save(d, row, half=True), "area", vet=spares_doer, catches=row.amount)
