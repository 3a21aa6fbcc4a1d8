"""Blades! Serrations! Spikes! Oil!: seven ways to alter a suit of armour or a shield."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve, frozen

from steelmud_kit.combat.fight import TURN_ENDING, Fight
from steelmud_kit.combat.holds import holders_of, victim_of
from steelmud_kit.dice import ADVANTAGE, Dice
from steelmud_kit.optional.suits import is_suit
from steelmud_kit.rules.abilities import SKILLS
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.carried import APPRAISED, Appraisal, Carried, rows_of
from steelmud_kit.rules.checks import TRYING, Attempt
from steelmud_kit.rules.damage import TOUCHED, Element
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import Armour, Item, Shield
from steelmud_kit.rules.harm import afflict
from steelmud_kit.rules.kept import items_of
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.survivors import career, packs
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.money import SILVER
from steelmud_kit.survivors.resting import DAY_PASSED, Camp
from steelmud_kit.town.dates import days


@frozen(kw_only=True)
class Modification(Named):
    light_sp: int | None = None  # None where it cannot be had
    medium_sp: int | None = None
    heavy_sp: int | None = None
    shield_sp: int | None = None
    slots: int  # that the piece fills
    room: int  # slots that its wearer gains
    dr: int
    dex_skills: int
    fire: int  # off each roll of fire damage
    spikes: Dice | None = None
    days: int  # of wear that it lasts; 0 is for good
    summary: str

    def price_on(self, item: Item) -> int | None:
        if is_suit(item):
            return (self.light_sp, self.medium_sp, self.heavy_sp)[item.tier - 1]
        return self.shield_sp if isinstance(item, Shield) else None


RULE = "Armour Modifications"
MODIFICATIONS = catalogue("armour modification", "modifications", Modification)
OIL = MODIFICATIONS["Thief's Oil"]


def fitted(piece: Carried) -> list[Modification]:
    return [MODIFICATIONS[name] for name in piece.make.marked(RULE)]


def _in_use(fighter: Fighter) -> Iterator[Modification]:
    for piece in rows_of(fighter.creature):
        if fighter.has_shield or not isinstance(piece.row, Shield):
            yield from fitted(piece)


def _spikes(fighter: Fighter) -> Dice | None:
    return next((row.spikes for row in _in_use(fighter) if row.spikes), None)


@optional(RULE, APPRAISED)
def as_it_is_altered(one: Appraisal, _row: OptionalRule) -> None:
    for row in fitted(one.piece):
        one.more_sp += row.price_on(one.piece.row) or 0
        one.notes.append(row.name)
        if isinstance(one.item, Armour):
            one.item = evolve(one.item, dr=one.item.dr + row.dr)
    one.notes += [f"{OIL.name}, {days(kept.amount)} left" for kept in one.kept if kept.name == OIL.name]


@optional(RULE, DRAWN_UP)
def on_the_sheet(sheet: Sheet, _row: OptionalRule) -> None:
    if items_of(sheet.toll.kept, OIL.name):
        sheet.muffled = True
        return
    for row in (row for piece in rows_of(sheet.build) for row in fitted(piece) if row.dex_skills):
        for skill in (skill for skill in SKILLS if skill.ability == "dex"):
            sheet.add(skill.name, row.dex_skills, row.name)


@optional(RULE, TOUCHED)
def against_fire(element: Element, _row: OptionalRule) -> None:
    for row in _in_use(element.target) if element.part.type == "fire" else ():
        if row.fire:
            element.rolled -= row.fire
            element.scene.note(element.target, row.name, f"stops {row.fire} fire")


@optional(RULE, TRYING)
def easily_caught(attempt: Attempt, _row: OptionalRule) -> None:
    if attempt.against and "grappling" in attempt.trial.tags and _spikes(attempt.against):
        attempt.edge |= ADVANTAGE


@optional(RULE, TURN_ENDING)
def in_a_hold(fight: Fight, _row: OptionalRule) -> None:
    wearer = fight.actor
    if (wearer.marks or wearer.effects) and wearer.state == UP and not fight.blunted and (dice := _spikes(wearer)):
        held = {one.index: one for one in (victim_of(fight, wearer), *holders_of(fight, wearer)) if one}
        if held:
            fight.note(wearer, "Spikes", "dig in")
            afflict(fight, wearer, held.values(), Rider(damage=(Damage(dice, "piercing"),)))


@optional(RULE, DAY_PASSED)
def oil_wears_off(camp: Camp, _row: OptionalRule) -> None:
    """A spare is not in use, and keeps its oil."""
    for one in camp.each():
        for name, left in items_of(one.survivor.toll.kept, OIL.name).items():
            one.keep(OIL.name, left - 1, name)
            if left == 1:
                one.note(OIL.name, f"has worn off the {name}")


def _modify(name: str, interlude: Interlude, choice: str) -> None:
    row, build = MODIFICATIONS[choice], career(interlude.survivor).build
    if row.days:
        interlude.keep(row.name, row.days, name)
    else:
        interlude.survivor = interlude.survivor.rebuilt(
            rows=packs.altered(build, build.piece(name).marked(RULE, row.name)).rows
        )
    interlude.note(name, row.name, row.summary)


@optional(RULE, ERRANDS)
def at_the_armourers(agenda: Agenda, _row: OptionalRule) -> None:
    build = career(agenda.survivor).build
    for piece in map(build.piece, dict.fromkeys(build.gear)):
        choices = tuple(
            Choice(row.name, row.summary, Cost(copper=price * SILVER), "It has that already." * (row in fitted(piece)))
            for row in MODIFICATIONS
            if (price := row.price_on(piece.row)) is not None
        )
        if choices:
            errand = Errand(
                name=f"Modify the {piece.name}",
                rule=RULE,
                summary="The work stays with the piece, whoever wears it.",
                run=partial(_modify, piece.name),
                choices=choices,
            )
            agenda.errands.append(errand)
