"""One carried item with figures of its own: a GM's row, or a smith's work. Its bearer's build stores it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from attrs import Factory, define, evolve, field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.rules.gear import GEAR, PROPERTIES, Armour, Item, Weapon
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.rules.kept import Keeping
from steelmud_kit.rules.switches import announce
from steelmud_kit.rules.tables import Named, catalogue, figures_in, known

GEAR_FIGURES = figures_in("gear_figures")


@frozen(kw_only=True)
class Improvement(Named):
    fits: Literal["weapon", "melee", "one-handed", "armour", "demanding"]
    property: str = field(default="", validator=known(PROPERTIES))
    reach: int = 0
    short_range: int = 0
    long_range: int = 0
    dr: int = 0
    strength: int = 0  # off the requirement

    def suits(self, row: Item) -> bool:
        if self.fits == "demanding":
            return isinstance(row, Weapon | Armour) and row.strength > 0
        if not isinstance(row, Weapon):
            return isinstance(row, Armour) and self.fits == "armour"
        one_handed = row.kind == "melee" and "Two-Handed" not in row.properties
        fitting = {"weapon": True, "melee": row.reach > 0, "one-handed": one_handed}
        return fitting.get(self.fits, False) and self.property not in row.properties

    def on(self, row: Weapon | Armour) -> Weapon | Armour:
        row = evolve(row, strength=max(0, row.strength - self.strength))
        if isinstance(row, Armour):
            return evolve(row, dr=row.dr + self.dr)
        return evolve(
            row,
            properties=tuple(sorted({*row.properties, self.property} - {""})),
            versatile=_larger(row.damage) if self.property == "Versatile" else row.versatile,
            reach=max(row.reach, self.reach),
            short_range=max(row.short_range, self.short_range),
            long_range=max(row.long_range, self.long_range),
        )


def _larger(dice: Dice) -> Dice:
    pools = (evolve(pool, sides=pool.sides + GEAR_FIGURES["versatile_sides"]) for pool in dice.pools)
    return Dice(tuple(pools), dice.bonus)


IMPROVEMENTS = catalogue("improvement", "improvements", Improvement)


class Mark(NamedTuple):
    """What an optional rule has made of one item. It stays while the rule is off, and does nothing."""

    rule: str
    name: str


@frozen(kw_only=True)
class Make:
    """How one item differs from its row. Its marks take effect when it is appraised."""

    improvement: str = ""
    legendary: bool = False
    marks: tuple[Mark, ...] = ()

    def marked(self, rule: str) -> list[str]:
        return [mark.name for mark in self.marks if mark.rule == rule]

    def on(self, row: Item) -> Item:
        if not isinstance(row, Weapon | Armour):
            return row
        if self.improvement and IMPROVEMENTS[self.improvement].suits(row):
            row = IMPROVEMENTS[self.improvement].on(row)
        if not self.legendary:
            return row
        if isinstance(row, Armour):
            return evolve(row, dr=2 * row.dr)
        return evolve(row, damage=row.damage.doubled(), versatile=row.versatile and row.versatile.doubled())

    def title(self, name: str) -> str:
        return "Legendary " * self.legendary + name + (self.improvement and f" ({self.improvement})")


PLAIN = Make()


@frozen
class Carried:
    """All that one bearer carries under one name is alike, so an item that differs has a name of its own."""

    name: str
    row: Item
    make: Make = PLAIN

    @property
    def item(self) -> Item:
        """Its figures as they stand. They keep the row's name."""
        return self.row if self.make == PLAIN else self.make.on(self.row)

    @property
    def bundled(self) -> bool:
        """Its name alone tells all about it."""
        return self.make == PLAIN and GEAR.get(self.name) == self.row

    def like(self, other: Carried) -> bool:
        return (self.row, self.make) == (other.row, other.make)

    def marked(self, rule: str, name: str) -> Carried:
        return evolve(self, make=evolve(self.make, marks=tuple(sorted({*self.make.marks, Mark(rule, name)}))))


@define
class Appraisal:
    """One item, as the optional rules that are on have it."""

    piece: Carried
    item: Item
    rules: Rules
    kept: Keeping = ()  # about it, by its bearer
    percent: int = 100  # of its price
    more_sp: int = 0  # on top of that
    unsaleable: bool = False
    notes: list[str] = Factory(list)


@define
class Stall:
    """The makes in which one row is sold, besides the plain one."""

    piece: Carried
    makes: dict[str, Carried] = Factory(dict)


APPRAISED: Moment[Appraisal] = Moment("an item is appraised")
STOCKED: Moment[Stall] = Moment("an item is put on sale")


def appraised(piece: Carried, rules: Rules, kept: Keeping = ()) -> Appraisal:
    announce(rules, APPRAISED, appraisal := Appraisal(piece, piece.item, rules, kept))
    return appraisal


def item_under(piece: Carried, rules: Rules) -> Item:
    return appraised(piece, rules).item if piece.make.marks else piece.item


Ware = str | Item | Carried  # a bundled name, or a row from any table


def trade_name(item: Item) -> str:
    """The one name that a row such as "Heater / Round Shield" is sold under."""
    if not (bundled := GEAR.get(item.name)) or bundled.name != item.name:
        return item.name
    first = item.names()[len(item.also)]
    return next((name for name in item.also if name.startswith(f"{first} ")), first)


def piece_of(ware: Ware, rows: Iterable[Carried] = ()) -> Carried:
    """A name is looked for among a bearer's own `rows`, and then in the bundled tables."""
    if isinstance(ware, Carried):
        return ware
    if isinstance(ware, Item):
        return Carried(trade_name(ware), ware)
    return next((one for one in rows if one.name == ware), None) or Carried(GEAR.spelling(ware), GEAR[ware])


def rows_of(bearer: object) -> tuple[Carried, ...]:
    """The rows that a creature or a build stores. One that wraps another holds it as `own` or `build`."""
    inner = getattr(bearer, "own", None) or getattr(bearer, "build", None)
    return rows_of(inner) if inner else getattr(bearer, "rows", ())


def item_of(bearer: object, name: str) -> Item:
    """The figures of something in a creature's gear, under its rules."""
    return item_under(piece_of(name, rows_of(bearer)), getattr(bearer, "rules", STANDARD))
