"""Gritty No Magic: Stress between fights. Its short rest is a night's sleep here, and its long rest a week in town."""

from attrs import frozen

from steelmud_kit.optional import health_rests
from steelmud_kit.optional.fallout import BY_HAND, ease, gain, suffer
from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.optional.sanity import AFFLICTION, FELT, INSANITY, STRESS, TRAUMA
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.kept import amount_of, items_of
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Cost, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.resting import DAY_PASSED, RESTED, RESTORED, WEEK_RESTED, Camp
from steelmud_kit.town.dates import WEEK

NIGHT_TERRORS = "Night Terrors"
# For each Trauma, the days of therapy that it has had and the secret number that it needs.
THERAPY, THERAPY_NEEDED = "Therapy", "Therapy needed"
UNRESTED = "In therapy"  # counts down the days for which a week in town would hold a day of it


@frozen(kw_only=True)
class Vice(Named):
    cp: int
    hp: int
    summary: str


VICES = catalogue("vice", "vices", Vice)


def _lift(one: Interlude, amount: int, cause: str) -> None:
    if amount and one.amount(STRESS):
        with one.in_play() as (scene, fighter):
            ease(scene, fighter, amount, cause)


def _shed_afflictions(one: Interlude) -> None:
    for name in () if one.amount(STRESS) else items_of(one.survivor.toll.kept, AFFLICTION):
        one.keep(AFFLICTION, 0, name)
        one.note(name, "has passed")


def _sleep(one: Interlude, relief: int, cause: str) -> None:
    _lift(one, 0 if one.amount(FELT, NIGHT_TERRORS) else relief, cause)
    _shed_afflictions(one)


def _rest_well(one: Interlude, relief: int) -> None:
    _lift(one, relief, "A week's rest")
    _shed_afflictions(one)
    for name in items_of(one.survivor.toll.kept, FELT):
        if not one.amount(INSANITY, name):
            one.keep(FELT, 0, name)
            one.note(name, "lies quiet")


@optional(STRESS, RESTED)
def a_night(camp: Camp, _row: OptionalRule) -> None:
    """Where there are dice to spend in the night, it is they that lift Stress."""
    for one in camp.each() if camp.length == "long" else ():
        diced = health_rests.RULE in one.survivor.rules.optional
        _sleep(one, 0 if diced else MIND_FIGURES["night_relief"], "A night's sleep")


@optional(STRESS, health_rests.EASED)
def a_die_spent(one: Interlude, _row: OptionalRule) -> None:
    _sleep(one, MIND_FIGURES["die_relief"], f"A {health_rests.DIE}")


@optional(STRESS, RESTORED)
def as_if_rested(one: Interlude, _row: OptionalRule) -> None:
    _rest_well(one, one.amount(STRESS))


@optional(STRESS, DAY_PASSED)
def a_day(camp: Camp, _row: OptionalRule) -> None:
    for one in camp.each():
        if left := one.amount(UNRESTED):
            one.keep(UNRESTED, left - 1)
        if nights := one.survivor.toll.sleepless:
            with one.in_play() as (scene, fighter):
                gain(scene, fighter, nights, "A night without rest")


@optional(STRESS, WEEK_RESTED)
def a_week(camp: Camp, _row: OptionalRule) -> None:
    for one in camp.each():
        if one.amount(UNRESTED):
            one.keep(UNRESTED, 0)
            one.note("A week's rest", "lifts no Stress, because it was spent in therapy")
        else:
            _rest_well(one, MIND_FIGURES["week_relief"])


def _suffer(one: Interlude, cause: str) -> None:
    with one.in_play() as (scene, fighter):
        suffer(scene, fighter, cause)


def _indulge(one: Interlude, vice: str) -> None:
    with one.in_play() as (scene, fighter):
        face = scene.dice.die(MIND_FIGURES["vice_die"], vice, fighter.name)
        scene.note(fighter, vice, f"rolled {face}")
        fighter.hp -= VICES[vice].hp
        ease(scene, fighter, (face + 1) // 2, vice)


def _forget(one: Interlude, name: str) -> None:
    for kind in (AFFLICTION, TRAUMA, FELT, INSANITY, THERAPY, THERAPY_NEEDED):
        one.keep(kind, 0, name)
    one.note(name, "is gone")


def _treat(one: Interlude, name: str) -> None:
    """The length is rolled on the first day, and no note gives it away."""
    if not one.amount(THERAPY_NEEDED, name):
        more = one.dice.die(MIND_FIGURES["therapy_die"], "Days of therapy", "The GM")
        one.keep(THERAPY_NEEDED, MIND_FIGURES["therapy_days"] + more, name)
    one.keep(THERAPY, days := one.amount(THERAPY, name) + 1, name)
    one.keep(UNRESTED, WEEK + 1)
    one.note("Therapy", f"day {days} for {name}")
    if days >= one.amount(THERAPY_NEEDED, name):
        _forget(one, name)


@optional(STRESS, ERRANDS)
def errands_of_the_mind(agenda: Agenda, _row: OptionalRule) -> None:
    survivor, kept = agenda.survivor, agenda.survivor.toll.kept
    traumas = list(items_of(kept, TRAUMA))
    vices = (
        Choice(
            row.name,
            row.summary,
            Cost(copper=row.cp, other=f"{row.hp} HP" if row.hp else ""),
            f"{survivor.name} is too badly hurt." if survivor.hp <= row.hp else "",
        )
        for row in VICES
    )
    agenda.errands += [
        Errand(
            name="Suffer Stress",
            rule=STRESS,
            summary="For what only the GM can see. Any Fallout is rolled with it.",
            run=_suffer,
            choices=tuple(Choice(row.name, row.summary, Cost(other=str(row.dice))) for row in BY_HAND),
            rolls="the Stress, then any Fallout",
            quick=True,
        ),
        Errand(
            name="Indulge a vice",
            rule=STRESS,
            summary="On a d4, a 1 or a 2 lifts 1 Stress, and a 3 or a 4 lifts 2.",
            run=_indulge,
            choices=tuple(vices),
            barred="" if amount_of(kept, STRESS) else f"{survivor.name} has no Stress.",
            slots=1,
            rolls="d4",
            quick=True,
        ),
    ]
    if traumas:
        therapy = Errand(
            name="Take therapy",
            rule=STRESS,
            summary="A day with a professional, of the 6 + 1d4 that a cure takes. That week's rest lifts no Stress.",
            run=_treat,
            choices=tuple(Choice(name, f"Days so far: {amount_of(kept, THERAPY, name)}.") for name in traumas),
            cost=Cost(copper=MIND_FIGURES["therapy_cp"]),
            slots=2,
        )
        agenda.errands.append(therapy)
    if burdens := [*items_of(kept, AFFLICTION), *traumas]:
        correction = Errand(
            name="Strike off",
            rule=STRESS,
            summary="The GM removes an Affliction or a Trauma, with no rest or therapy.",
            run=_forget,
            choices=tuple(Choice(name, CONDITIONS[name].summary) for name in burdens),
            quick=True,
        )
        agenda.errands.append(correction)
