"""Gritty No Magic: Poorcraft, Finecraft and Mastercraft arms and armour."""

from typing import Literal

from attrs import evolve, frozen

from steelmud_kit.optional.suits import SUIT_FIGURES, is_suit
from steelmud_kit.rules.arms import Keenness
from steelmud_kit.rules.blow import FOLLOWED, HITTING, Blow
from steelmud_kit.rules.carried import APPRAISED, STOCKED, Appraisal, Carried, Stall, piece_of, rows_of
from steelmud_kit.rules.gear import Armour, Weapon
from steelmud_kit.rules.injuries import DRAWN, Lot
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import load


@frozen(kw_only=True)
class Craft:
    """The table gives the figures for a bonus of 1. `resistant` and `severity` do not grow with the bonus."""

    name: str
    fits: tuple[Literal["weapons", "armour"], ...]
    percent: int  # added to the price
    to_hit: int
    damage: int
    dr: int
    resistant: int
    charisma: int
    severity: int

    def times(self, bonus: int) -> Craft:
        grown = {key: bonus * getattr(self, key) for key in ("percent", "to_hit", "damage", "dr", "charisma")}
        return evolve(self, name=self.name.format(bonus), **grown)

    @property
    def grade(self) -> str:
        return self.name.split()[0]


RULE = "Craftsmanship"
CRAFTS = {
    row.name.format(bonus): row.times(bonus)
    for row in load("crafts", Craft)
    for bonus in range(1, SUIT_FIGURES["best_craft"] + 1)
}


def craft_of(piece: Carried) -> Craft | None:
    return next((CRAFTS[name] for name in piece.make.marked(RULE)), None)


@optional(RULE, STOCKED)
def on_sale(stall: Stall, _row: OptionalRule) -> None:
    piece = stall.piece
    kind = "weapons" if isinstance(piece.row, Weapon) else "armour" if is_suit(piece.row) else ""
    for name, craft in () if craft_of(piece) else CRAFTS.items():
        if kind in craft.fits:
            stall.makes[name] = evolve(piece.marked(RULE, name), name=f"{piece.name} ({name})")


@optional(RULE, APPRAISED)
def as_it_is_made(one: Appraisal, _row: OptionalRule) -> None:
    if craft := craft_of(one.piece):
        one.percent += craft.percent
        if isinstance(one.item, Armour):
            one.item = evolve(one.item, dr=max(0, one.item.dr + craft.dr + craft.resistant))


@optional(RULE, DRAWN_UP)
def on_the_sheet(sheet: Sheet, _row: OptionalRule) -> None:
    in_use = dict(sheet.items)
    made = [(one.name, craft) for one in rows_of(sheet.build) if one.name in in_use and (craft := craft_of(one))]
    sheet.keenness += [Keenness(name, craft.to_hit, craft.damage, craft.grade) for name, craft in made]
    best = max((craft for _, craft in made), key=lambda craft: craft.charisma, default=None)
    if best and best.charisma:
        sheet.add("cha checks", best.charisma, best.grade)


def _cut_deep(blow: Blow, deep: bool) -> None:
    """While the blow does its harm, the scene keeps the severity that it adds."""
    rows = rows_of(blow.attacker.creature)
    if blow.scene.in_combat and any(one.name == blow.swing.base for one in rows):
        craft = craft_of(piece_of(blow.swing.base, rows))
        severity = craft.severity if craft and deep else 0
        blow.scene.kept = with_amount(blow.scene.kept, RULE, severity, str(blow.target.index))


@optional(RULE, HITTING)
def the_blow_falls(blow: Blow, _row: OptionalRule) -> None:
    _cut_deep(blow, True)


@optional(RULE, FOLLOWED)
def the_blow_is_spent(blow: Blow, _row: OptionalRule) -> None:
    _cut_deep(blow, False)


@optional(RULE, DRAWN)
def a_worse_injury(lot: Lot, _row: OptionalRule) -> None:
    """The lower rows are the worse."""
    if severity := amount_of(lot.scene.kept, RULE, str(lot.fighter.index)):
        lot.scene.note(lot.fighter, "Mastercraft", f"takes {severity} from the injury's roll of {lot.face}")
        lot.face = max(1, lot.face - severity)
