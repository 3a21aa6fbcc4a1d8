"""A Smith makes arms and armour."""

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import Index, fold, listed, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.carried import GEAR_FIGURES, Carried, Make, trade_name
from steelmud_kit.rules.checks import best_of, try_at
from steelmud_kit.rules.creature import TRAINED, Creature, Part, alive, derive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.forging import commission
from steelmud_kit.rules.gear import GEAR, Armour, Item, Shield, Weapon
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.sums import d20_sum
from steelmud_kit.rules.tables import load
from steelmud_kit.survivors import packs
from steelmud_kit.survivors.build import Parcel
from steelmud_kit.survivors.careers import career
from steelmud_kit.survivors.money import coins
from steelmud_kit.survivors.shop import price_of

SMITHING = "Smithing"


@frozen(kw_only=True)
class Grade:
    tier: int
    dearest_sp: int | None = None  # of its weapons and shields
    dc: int


GRADES = {row.tier: row for row in load("smithing", Grade)}


@frozen(kw_only=True)
class Work:
    """One thing that a smith can make."""

    item: str
    tier: int
    copper: int  # for the materials
    slots: int  # of activity, two to a day
    dc: int
    improvements: tuple[str, ...]  # of which one may be added
    legendary_on: int  # the face of the crafting roll; 0 for none


@frozen
class Forging:
    smith: Creature  # as they are afterwards
    item: str  # blank if the work failed
    notes: tuple[Note, ...]


def tier_of(row: Weapon | Armour | Shield) -> int:
    if isinstance(row, Armour):
        return row.tier
    return next(tier for tier, grade in GRADES.items() if grade.dearest_sp is None or row.cost_sp <= grade.dearest_sp)


def _work(smith: Creature, row: Item) -> Work | None:
    if not isinstance(row, Weapon | Armour | Shield) or not (asked := commission(smith, row, tier_of(row))).craft:
        return None
    return Work(
        item=trade_name(row),
        tier=asked.tier,
        copper=price_of(row) // GEAR_FIGURES["materials_share"],
        slots=max(1, -(-row.cost_sp // GEAR_FIGURES["silver_a_slot"])),
        dc=GRADES[asked.tier].dc,
        improvements=asked.improvements,
        legendary_on=asked.legendary_on,
    )


def forgeable(smith: Creature, *, wares: Index[Item] = GEAR) -> list[Work]:
    """All that a survivor has the craft to make, whether or not they can pay. `wares` is a campaign's `tables.gear`."""
    one = career(smith).creature
    return [work for row in wares if (work := _work(one, row))]


def forge(
    smith: Creature,
    item: str,
    *,
    improvement: str = "",
    wares: Index[Item] = GEAR,
    dice: Source | None = None,
    seed: int | None = None,
) -> Forging:
    """Pay for the materials and make the crafting roll. A piece for a place that is taken is carried as a spare."""
    build, row = career(smith).build, wares[item]
    work = _checked(alive(smith), row)
    chosen = _chosen(work, improvement)
    face, made, note = _roll(smith, work, chosen_dice(dice, seed))
    paid = work.copper if made else work.copper // GEAR_FIGURES["waste_share"]
    build, name = evolve(build, copper=build.copper - paid), ""
    if made:
        make = Make(improvement=chosen, legendary=face == work.legendary_on)
        piece = Carried(make.title(work.item), row, make)
        spares = len(build.spare)
        build = packs.receiving(build, Parcel(piece))
        stowed = len(build.spare) > spares
        name = piece.name if stowed else build.gear[-1]
        outcome = Note(smith.name, name, "made" + ", and carried as a spare" * stowed, f"{coins(paid)} in materials")
    else:
        outcome = Note(smith.name, work.item, "spoilt", f"{coins(paid)} in materials wasted")
    return Forging(derive(build, smith.rules, smith.injuries), name, (note, outcome))


def _checked(smith: Creature, row: Item) -> Work:
    if not isinstance(row, Weapon | Armour | Shield):
        raise SteelMudError(f"A Smith makes weapons, armour and shields, and the {trade_name(row)} is none of those.")
    if not (work := _work(smith, row)):
        raise SteelMudError(f"The {trade_name(row)} is Tier {tier_of(row)} work, and {smith.name} lacks that craft.")
    if work.copper > (purse := career(smith).build.copper):
        raise SteelMudError(
            f"The {work.item} takes {coins(work.copper)} in materials, and the purse holds {coins(purse)}."
        )
    return work


def _chosen(work: Work, improvement: str) -> str:
    chosen = next((name for name in work.improvements if fold(name) == fold(str(improvement))), "")
    if improvement and not chosen:
        others = f" Choose {listed(work.improvements, 'or')}." if work.improvements else ""
        raise SteelMudError(f"This smith cannot add {quoted(improvement)} to the {work.item}.{others}")
    return chosen


def _roll(smith: Creature, work: Work, dice: Source) -> tuple[int, bool, Note]:
    """A Strength or an Intelligence check, whichever is the better, with the Proficiency Bonus."""
    scene, fighter = Scene(dice, smith.rules, []), Fighter.fresh(smith)
    trial = best_of(fighter, check_of("Strength"), check_of("Intelligence"))
    attempt = try_at(scene, fighter, trial, more=(Part(smith.rules.proficiency, TRAINED),))
    face = dice.d20(SMITHING, smith.name, attempt.edge)
    made = face + attempt.bonus >= work.dc
    worked = d20_sum(face, attempt.edge, attempt.parts, f"against DC {work.dc}")
    return face, made, Note(smith.name, SMITHING, "passed" if made else "failed", worked)
