"""A man-at-arms, a hireling or a foe: six scores, all that follows from them, and what is carried."""

from functools import lru_cache
from math import ceil

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import whole_number
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.men_at_arms.lists import DAMAGE_BONUSES, FIGURES, FISTS, ITEMS, KITS, SAVES, ZONES, Item, Size
from steelmud_kit.rules.tables import row_for

MOST_COIN = 9999
SEGMENTS = FIGURES["clock_segments"]
HEAD = ZONES["Head"].face - 1


def changed(numbers: tuple[int, ...], place: int, number: int) -> tuple[int, ...]:
    return (*numbers[:place], number, *numbers[place + 1 :])


@frozen
class Figures:
    """What the scores and the gear come to."""

    saves: dict[str, int]
    damage_bonus: int
    weapons: tuple[Item, ...]
    armour: Item | None
    shield: Item | None
    mount: Item | None
    slots_used: int


@lru_cache(maxsize=1024)
def _figures(scores: tuple[int, ...], gear: tuple[str, ...]) -> Figures:
    saves = {save: sum(scores[zone.face - 1] for zone in ZONES if zone.save == save) for save in SAVES}
    items = [ITEMS[name] for name in gear]
    armour, shield, mount = (
        max((item for item in items if item.kind == kind), key=lambda item: item.reduction, default=None)
        for kind in ("armour", "shield", "mount")
    )
    bundles = ceil(sum(item.small for item in items) / FIGURES["small_items_per_slot"])
    slots = bundles + sum(item.slots for item in items if not item.small)
    weapons = tuple(dict.fromkeys(item for item in items if item.reach))
    return Figures(saves, row_for(DAMAGE_BONUSES, saves["Strength"]).bonus, weapons, armour, shield, mount, slots)


@frozen(kw_only=True)
class Man:
    """`scores` and `points` run Head, Trunk, Left Arm, Right Arm, Left Leg, Right Leg."""

    name: str
    scores: tuple[int, ...]
    points: tuple[int, ...]  # what damage has left of each score
    gear: tuple[str, ...] = ()  # the first weapon is the one in hand
    calling: str = ""  # a hireling's row
    luck_dice: tuple[int, ...] = ()
    luck: int = 0
    coin: int = 0
    injuries: int = 0
    clock: int = 0
    dead: bool = False
    size: Size = "medium"
    blow: int = 0  # a foe's fixed damage
    hide: int = 0

    @property
    def figures(self) -> Figures:
        return _figures(self.scores, self.gear)

    @property
    def saves(self) -> dict[str, int]:
        return dict(self.figures.saves)

    @property
    def injury_maximum(self) -> int:
        return FIGURES["injuries_per_constitution"] * self.figures.saves["Constitution"]

    @property
    def damage_bonus(self) -> int:
        return self.figures.damage_bonus

    @property
    def pace(self) -> int:
        return self.figures.saves["Speed"]

    @property
    def slots(self) -> int:
        return self.figures.saves["Strength"]

    @property
    def slots_used(self) -> int:
        return self.figures.slots_used

    @property
    def most_luck(self) -> int:
        return sum(self.luck_dice)

    @property
    def weapon(self) -> Item:
        return next(iter(self.figures.weapons), FISTS)

    def living(self) -> Man:
        if self.dead:
            raise IllegalActionError(f"{self.name} is dead.")
        return self

    def with_coin(self, coin: int) -> Man:
        return evolve(self, coin=whole_number(coin, f"{self.name}'s Coin", 0, MOST_COIN))

    def pay(self, price: int, what: str) -> Man:
        if price > self.coin:
            raise IllegalActionError(f"{what} costs {price} Coin, and {self.name} has {self.coin}.")
        return evolve(self.living(), coin=self.coin - price)

    def has_room_for(self, item: Item) -> bool:
        second_mount = item.kind == "mount" and self.figures.mount
        return not second_mount and _figures(self.scores, (*self.gear, item.name)).slots_used <= self.slots

    def take(self, *items: str) -> Man:
        """Pick things up for nothing, if there are slots for them."""
        man = self.living()
        for item in (ITEMS[name] for name in items):
            if not item.sold:
                raise IllegalActionError(f"{item.name} cannot be bought or carried.")
            if not man.has_room_for(item):
                full = f"{man.slots_used} of {man.slots} slots are full" if item.slots else "one mount is the most"
                raise IllegalActionError(f"{man.name} has no room for the {item.name}: {full}.")
            man = evolve(man, gear=(*man.gear, item.name))
        return man

    def buy(self, *items: str) -> Man:
        man = self
        for item in (ITEMS[name] for name in items):
            man = man.pay(item.price, f"The {item.name}").take(item.name)
        return man

    def drop(self, item: str) -> Man:
        if (name := ITEMS[item].name) not in self.gear:
            raise IllegalActionError(f"{self.name} has no {name}.")
        place = self.gear.index(name)
        return evolve(self, gear=self.gear[:place] + self.gear[place + 1 :])

    def sell(self, item: str) -> Man:
        """For half its price, rounded down."""
        return self.drop(item).with_coin(self.coin + ITEMS[item].price // 2)

    def wield(self, weapon: str) -> Man:
        if not (item := ITEMS[weapon]).reach:
            raise IllegalActionError(f"The {item.name} is not a weapon.")
        return evolve(self, gear=(item.name, *self.drop(weapon).gear))

    def outfitted(self) -> Man:
        """Buy the usual kit for this much Coin, leaving out what cannot be paid for or carried."""
        man = self
        for item in (ITEMS[name] for name in row_for(KITS, self.coin).gear):
            if item.name not in man.gear and item.price <= man.coin and man.has_room_for(item):
                man = man.buy(item.name)
        return man

    def survived(self) -> Man:
        return self if self.dead else evolve(self, clock=min(SEGMENTS, self.clock + 1))

    def _erase(self, segments: int, what: str) -> Man:
        if self.living().clock < segments:
            raise IllegalActionError(
                f"{what} erases {segments} of the Survival Clock, and {self.name} has {self.clock}."
            )
        return evolve(self, clock=self.clock - segments)

    def short_rest(self) -> Man:
        """Erase a segment to overcome one injury."""
        if not self.injuries:
            raise IllegalActionError(f"{self.name} has no injury to overcome.")
        return evolve(self._erase(1, "A rest"), injuries=self.injuries - 1)

    def long_rest(self) -> Man:
        """Erase a segment to recover a point in every zone."""
        if self.points == self.scores:
            raise IllegalActionError(f"{self.name} has no point to recover.")
        points = tuple(min(score, left + 1) for score, left in zip(self.scores, self.points, strict=True))
        return evolve(self._erase(1, "A rest"), points=points)

    def at_dawn(self, dice: Source) -> Man:
        if self.dead or self.luck >= self.most_luck:
            return self
        found = dice.die(FIGURES["luck_recovery_die"], "Luck at dawn", self.name)
        return evolve(self, luck=min(self.most_luck, self.luck + found))

    def advance(self, zone: str, *, dice: Source | None = None, seed: int | None = None) -> Man:
        """Erase a full clock to raise one zone. A point of Head brings a die of Luck."""
        place, man = ZONES[zone].face - 1, self._erase(SEGMENTS, "Advancing")
        if self.scores[place] >= FIGURES["highest_score"]:
            raise IllegalActionError(f"{self.name}'s {ZONES[zone].name} is {self.scores[place]}, which is the most.")
        if place == HEAD and self.luck_dice:
            face = chosen_dice(dice, seed).die(FIGURES["luck_die"], "more Luck", self.name)
            man = evolve(man, luck_dice=(*self.luck_dice, face), luck=self.luck + face)
        scores, points = (changed(each, place, each[place] + 1) for each in (self.scores, self.points))
        return evolve(man, scores=scores, points=points)

    def maimed(self, place: int, lost: int) -> Man:
        """Lose points of a score for good, though never the last. A point of Head takes its die of Luck along."""
        scores = changed(self.scores, place, max(1, self.scores[place] - lost))
        luck_dice = self.luck_dice[: scores[HEAD]]
        return evolve(self, scores=scores, luck_dice=luck_dice, luck=min(self.luck, sum(luck_dice)))
