"""Path of the Thrower."""

from itertools import combinations

from steelmud_kit.combat.deeds import OFFERED, Doing, Menu, require, suits
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.odds import mean_damage
from steelmud_kit.perks.catalogue import Perk, perk
from steelmud_kit.perks.using import offer, opens_with_hit, strikes, weapons
from steelmud_kit.rules.arms import GRIPPED, Grip
from steelmud_kit.rules.blow import AIMING, Blow
from steelmud_kit.rules.creature import Part, Swing
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import UP, Effect


def _is_thrown(swing: Swing) -> bool:
    return swing.thrown


@perk("Quick Draw", OFFERED)
def quick_draw(menu: Menu, row: Perk) -> None:
    throws = {swing.name for swing in menu.doer.creature.attacks if swing.thrown}
    if any(made.swing in throws for made in menu.fight.made):
        for swing in weapons(menu.doer, _is_thrown):
            offer(menu, row, strikes, "enemy", swing=swing)


@perk("Deep Pockets", GRIPPED)
def deep_pockets(grip: Grip, _row: Perk) -> None:
    grip.endless = True


@perk("Fan of Blades", OFFERED)
def fan_of_blades(menu: Menu, row: Perk) -> None:
    def vet(doing: Doing) -> None:
        bunched = all(gap(*pair) <= row.feet for pair in combinations(doing.targets, 2))
        require(bunched, f"The targets of {row.name} must be within {row.feet} feet of each other.")

    def play(doing: Doing) -> None:
        doer = doing.doer
        for target in doing.targets:
            if suits(doing.deed, doer, target) and doer.state == UP and not doer.status.helpless:
                strikes(doing, target, to_hit=(Part(row.amount, row.name),))

    for swing in weapons(menu.doer, _is_thrown):
        left = swing.limit - menu.doer.spent.count(swing.base) if swing.spends else row.up_to
        offer(menu, row, play, "enemies", swing=swing, vet=vet, catches=min(left, row.up_to))


@perk("Ricochet", AIMING)
def ricochet(blow: Blow, _row: Perk) -> None:
    if blow.swing.thrown:
        blow.cover = 0


@perk("Pin the Card", OFFERED)
def pin_the_card(menu: Menu, row: Perk) -> None:
    def hand(doing: Doing) -> None:
        for target in opens_with_hit(doing, row, strikes(doing), conditions=("Goaded",)):
            held = weapons(target)
            if best := max(held, key=lambda s: mean_damage(target.creature, s, doing.doer.creature), default=None):
                inflict(doing.fight, target, Effect("Disarmed", item=best.base))

    for swing in weapons(menu.doer, _is_thrown):
        offer(menu, row, hand, "enemy", "hand", swing)
        offer(menu, row, lambda d: opens_with_hit(d, row, strikes(d), conditions=("Blinded",)), "enemy", "eye", swing)


@perk("Thrower Mastery", GRIPPED)
def thrower_mastery(grip: Grip, row: Perk) -> None:
    if grip.thrown:
        grip.mastered, grip.further = True, row.feet
