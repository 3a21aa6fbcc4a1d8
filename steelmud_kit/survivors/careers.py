"""A survivor after creation: Renown, silver, gear, wounds and death."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import quoted, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks.catalogue import Perk
from steelmud_kit.rules.abilities import ABILITIES, KEYS, scores
from steelmud_kit.rules.carried import Ware
from steelmud_kit.rules.creature import Creature, agreed, alive, derive
from steelmud_kit.rules.gear import Armour, uses_of
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.tables import row_for
from steelmud_kit.survivors import packs, shop
from steelmud_kit.survivors.build import Survivor, spelled
from steelmud_kit.survivors.money import SILVER, coins, copper_in
from steelmud_kit.survivors.subjects import Subject

MOST_RENOWN = 999
MOST_COPPER = 1_000_000 * SILVER


@frozen
class Career(Subject):
    """`creature` is the survivor as the changes so far have left them."""

    def with_abilities(self, abilities: Sequence[int | str]) -> Self:
        """Set all six scores by hand, Strength first."""
        return self._with(abilities=scores(abilities))

    def with_score(self, ability: str, score: int | str) -> Self:
        key = ABILITIES[ability].key
        return self.with_abilities([score if k == key else n for k, n in zip(KEYS, self.build.abilities, strict=True)])

    def with_renown(self, renown: int | str) -> Self:
        return self._with(renown=whole_number(renown, "Renown", 0, MOST_RENOWN))

    def with_purse(self, silver: float | str) -> Self:
        """A number is silver. Text may name its coins, as in "12 SP 5 CP"."""
        return self._with_copper(copper_in(silver, "The purse"))

    def award(self, *, renown: int | str = 0, silver: float | str = 0) -> Self:
        """Give Renown and silver or, with a minus, take them."""
        total = self.build.renown + whole_number(renown, "Renown", -MOST_RENOWN, MOST_RENOWN)
        if total < 0:
            raise SteelMudError(f"{self.build.name} has only {self.build.renown} Renown to take.")
        return self.with_renown(total)._with_copper(self.build.copper + copper_in(silver, "Silver"))

    def _with_copper(self, copper: int) -> Self:
        if copper < 0:
            raise SteelMudError(f"That would leave {self.build.name} {coins(-copper)} short.")
        if copper > MOST_COPPER:
            raise SteelMudError(f"A purse holds up to {MOST_COPPER // SILVER:,} SP.")
        return self._with(copper=copper)

    def _short_of(self, perk: Perk) -> str:
        left = self.build.renown
        return f"{perk.name} costs {perk.tier} Renown, and they have {left}." if perk.tier > left else ""

    def _holding_perks(self, perks: tuple[str, ...], spent: int) -> Self:
        return self._with(perks=perks, renown=self.build.renown - spent)

    def cost_of(self, item: Ware) -> int:
        old = shop.displaced(self.build, item)
        return shop.price_of(item) - (shop.resale(self.build, old) if old else 0)

    def buy(self, item: Ware) -> Self:
        """A piece for a slot that is taken replaces what is there, which is sold."""
        return self.give(self._for_sale(item))._with_copper(self.build.copper - self.cost_of(item))

    def sell(self, item: str, spare: bool = False) -> Self:
        """Sell one, for half its price."""
        _, parcel = packs.parting(self.build, item, spare)
        return self.take(item, spare)._with_copper(self.build.copper + shop.worth(parcel))

    def give(self, item: Ware) -> Self:
        """Hand them an item for nothing. A piece that it replaces is gone."""
        return self._as(shop.holding(self.build, item))

    def take(self, item: str, spare: bool = False) -> Self:
        """Take one away, for nothing."""
        if spare:
            return self._as(packs.parting(self.build, item, spare)[0])
        return self._as(shop.without(self.build, shop.carried(self.build, item)))

    def stow(self, piece: str) -> Self:
        """Take off a piece of armour or a shield, and carry it as a spare."""
        return self._as(packs.stowing(self.build, piece))

    def wear(self, spare: str) -> Self:
        """Put on a spare. What was in its place becomes one."""
        return self._as(packs.wearing(self.build, spare))

    def with_uses(self, item: str, left: int | str) -> Self:
        """Set the shots left in their quivers, or the uses left in their Healer's Kits."""
        name = shop.carried(self.build, item)
        if (row := self.build.item(name)).name not in shop.COUNTED:
            raise SteelMudError(f"The {name} has no uses to count.")
        count = whole_number(left, f"What is left of the {name}", 0, uses_of(row, self.build.gear))
        return self._with(toll=shop.counting(self.build, row, count))

    def with_wear(self, piece: str, lost: int | str) -> Self:
        """Set the DR that a piece of armour has lost."""
        name = shop.carried(self.build, piece)
        if not isinstance(row := self.build.item(name), Armour):
            raise SteelMudError(f"Only armour wears, and the {name} is not armour.")
        count = whole_number(lost, f"Wear on the {name}", 0, row.dr)
        return self._tolled(worn=(*(other for other in self.build.toll.worn if other != name), *[name] * count))

    def repair(self, piece: str, party: Iterable[Creature] = ()) -> Self:
        """Pay to make a worn piece whole. It costs half if they, or one of `party`, are a living Smith of its tier."""
        name = shop.carried(self.build, piece)
        if name not in self.build.toll.worn:
            raise SteelMudError(f"The {name} needs no repair.")
        cost = shop.repair_of(self.build.item(name), [self.creature, *agreed(party, self.creature.rules)[0]]).copper
        return self._with_copper(self.build.copper - cost).with_wear(name, 0)

    def with_hp(self, hp: int | str) -> Self:
        """Between fights, a living survivor has at least 1."""
        if self.build.toll.dead:
            raise SteelMudError(f"{self.build.name} is dead, and has no HP to set.")
        return self._tolled(hp_lost=self.creature.max_hp - whole_number(hp, "HP", 1, self.creature.max_hp))

    def with_stamina(self, stamina: int | str) -> Self:
        most = self.creature.max_stamina
        return self._tolled(stamina_lost=most - whole_number(stamina, "Stamina", 0, most))

    def with_death(self, dead: bool = True) -> Self:
        return self._tolled(dead=yes_or_no(dead, "Death"))

    def refreshed(self) -> Self:
        """With every feature that waits for a long rest ready again."""
        return self._tolled(used=())

    def injure(self, injury: str = "", *, dice: Source | None = None, seed: int | None = None) -> Self:
        """Add a Lingering Injury. With none named, a d20 chooses."""
        name = injury or row_for(INJURIES, chosen_dice(dice, seed).die(20, "Lingering Injury", self.build.name)).name
        return self._bearing(spelled(INJURIES, [*self.creature.injuries, name]))

    def cure(self, injury: str) -> Self:
        if (name := INJURIES.spelling(injury)) not in self.creature.injuries:
            raise SteelMudError(f"{self.build.name} has no {name}.")
        clocks = self.build.mending
        if len(own := [one for one in clocks if one.name == name]) >= self.creature.injuries.count(name):
            place = clocks.index(min(own, key=lambda one: one.left))
            clocks = clocks[:place] + clocks[place + 1 :]
        return self._with(mending=clocks)._bearing(shop.less_one(self.creature.injuries, name))

    def _bearing(self, injuries: tuple[str, ...]) -> Self:
        """An injury moves a maximum. What they have now stays, unless it is over that."""
        was, now = self.with_death(False).creature, derive(self.build, self.creature.rules, injuries)
        lost = {"hp_lost": max(0, now.max_hp - was.hp), "stamina_lost": max(0, now.max_stamina - was.stamina)}
        return evolve(self, creature=now)._tolled(**lost)

    def _tolled(self, **changes: Any) -> Self:
        return self._with(toll=evolve(self.build.toll, **changes))


def career(survivor: Creature) -> Career:
    """Take up a survivor, to spend their Renown, shop for them or mark their wounds."""
    if not (isinstance(survivor, Creature) and isinstance(survivor.build, Survivor)):
        raise SteelMudError(
            f"{quoted(getattr(survivor, 'name', survivor))} is not a survivor. "
            "Make one with survivor(), random_survivor() or recruit().finish()."
        )
    return Career(survivor)


def hand_over(
    giver: Creature, taker: Creature, item: str = "", *, silver: float | str = 0, spare: bool = False
) -> tuple[Creature, Creature]:
    """Both survivors, once an item, silver or both have passed from the first to the second.

    The item keeps its figures, its wear and its days until it spoils. `spare` means the giver's spare of that name.
    """
    first, second, copper = career(giver), career(taker), copper_in(silver, "Silver")
    if giver.id == taker.id:
        raise SteelMudError(f"{giver.name} cannot hand anything to themselves.")
    if copper < 0 or not (item or copper):
        raise SteelMudError("Name an item to hand over, or a sum above nothing.")
    alive(taker)
    if item:
        lighter, parcel = packs.parting(first.build, item, spare)
        first, second = first._as(lighter), second._as(packs.receiving(second.build, parcel))
    first, second = first._with_copper(first.build.copper - copper), second._with_copper(second.build.copper + copper)
    return first.creature, second.creature
