"""Path of the Alchemist. Occult Scholar needs only its row in `tables/perks.csv`."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu
from steelmud_kit.perks.catalogue import PERKS, Perk, perk
from steelmud_kit.perks.using import offer, puts_to_save, strikes
from steelmud_kit.rules.arms import hands_of
from steelmud_kit.rules.attacks import Attack, Damage
from steelmud_kit.rules.blow import (
    HITTING,
    Blow,
)
from steelmud_kit.rules.borne import borne
from steelmud_kit.rules.creature import TRAINED, Creature, Part, Swing
from steelmud_kit.rules.effects import inflict, lift, relieve
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.vitality import (
    SOAKING,
    Harm,
)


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
    ability = max("dex", row.by, key=creature.modifiers.__getitem__)
    why = Part(creature.modifiers[ability], ability.title()), Part(creature.rules.proficiency, TRAINED)
    damage, to_hit = (Damage(row.dice, row.type),), sum(part.amount for part in why)
    attack = Attack(name=row.name, to_hit=to_hit, damage=damage, short_range=row.feet, long_range=row.up_to)
    return evolve(next(hands_of(creature).natural(attack)), why_to_hit=why)


@perk("Corrosive Vial", OFFERED)
def corrosive_vial(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: strikes(d, sure_dents=row.amount), "enemy", swing=_vial(menu.doer.creature, row))


@perk("Toxicologist", HITTING)
def toxicologist(blow: Blow, row: Perk) -> None:
    if blow.has("Bodkin") and blow.scene.once_a_turn(blow.attacker, row.name):
        blow.add_damage([Damage(row.dice, row.type)], row.name)


@perk("Dragon's Breath", OFFERED)
def dragons_breath(menu: Menu, row: Perk) -> None:
    offer(menu, row, lambda d: puts_to_save(d, row, half=True), "area", catches=row.amount)
