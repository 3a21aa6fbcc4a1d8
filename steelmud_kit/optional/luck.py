"""Men-at-arms: points that turn a failed roll away from the fight. What is kept is the points that are gone."""

from attrs import evolve, frozen

from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.reference.table_dice import Attended
from steelmud_kit.rules.checks import TRIED, Result
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import GAUGED, Gauge, Gauging
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.kept import Keeping, amount_of, with_amount, with_more
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.rules.weariness import LEVELS
from steelmud_kit.survivors import Survivor, career
from steelmud_kit.survivors.errands import ERRANDS, Agenda, Choice, Errand
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.money import coins
from steelmud_kit.survivors.resting import DAY_PASSED, Camp

LUCK, POOL, SPENT, MISFORTUNE = "Luck", "Luck pool", "Luck spent", "Misfortune"
SIDES = MIND_FIGURES["luck_die"]


@frozen(kw_only=True)
class Misfortune(Named):
    purse_percent: int
    injures: bool
    exhaustion: int
    summary: str


MISFORTUNES = catalogue("misfortune", "misfortunes", Misfortune)


def _dice(creature: Creature) -> int:
    return max(1, min(MIND_FIGURES["most_luck_dice"], MIND_FIGURES["luck_dice"] + creature.modifiers["int"]))


def _pool(creature: Creature, kept: Keeping) -> int:
    """Until it is rolled, it is the average."""
    return amount_of(kept, POOL) or _dice(creature) * (SIDES + 1) // 2


def _left(fighter: Fighter) -> int:
    return max(0, _pool(fighter.creature, fighter.kept) - amount_of(fighter.kept, SPENT))


def _leave(scene: Scene, fighter: Fighter, left: int) -> None:
    if _left(fighter) and not left:
        fighter.kept = with_more(fighter.kept, MISFORTUNE, 1)
        scene.note(fighter, LUCK, "has run out, and a grave misfortune is due")
    fighter.kept = with_amount(fighter.kept, SPENT, _pool(fighter.creature, fighter.kept) - left)


def _held_back(result: Result) -> int:
    """Where no player is asked, the last point is never spent, and half the pool is held back for saves."""
    if isinstance(result.scene.dice, Attended):
        return 0
    return 1 if "saves" in result.trial.tags else max(1, _pool(result.fighter.creature, result.fighter.kept) // 2)


@optional(LUCK, TRIED)
def a_point_for_each_point_short(result: Result, _row: OptionalRule) -> None:
    scene, fighter, cost = result.scene, result.fighter, -result.margin
    if result.passed or not (isinstance(scene, Everyday) and isinstance(fighter.creature.build, Survivor)):
        return
    left = _left(fighter) - cost
    if left >= _held_back(result) and scene.dice.agrees(LUCK, fighter.name, cost):
        result.passed = True
        scene.note(fighter, LUCK, f"{cost} spent to pass {result.label}, which leaves {left}")
        _leave(scene, fighter, left)


@optional(LUCK, DAY_PASSED)
def dawn(camp: Camp, _row: OptionalRule) -> None:
    for one in camp.each():
        pool = _pool(one.survivor, one.survivor.toll.kept)
        if spent := min(pool, one.amount(SPENT)):
            face = one.dice.die(MIND_FIGURES["dawn_die"], "Luck at dawn", one.survivor.name)
            back = min(spent, face)
            one.keep(SPENT, spent - back)
            one.note("Dawn", f"+{back} Luck", f"rolled {face}, to {pool - spent + back} of {pool}")


@optional(LUCK, GAUGED)
def gauged(gauging: Gauging, _row: OptionalRule) -> None:
    scene, fighter = gauging.scene, gauging.fighter
    if not scene.in_combat and isinstance(fighter.creature.build, Survivor):
        state = "Misfortune due" if amount_of(fighter.kept, MISFORTUNE) else ""
        pool = _pool(fighter.creature, fighter.kept)
        gauging.gauges.append(Gauge(LUCK, _left(fighter), pool, state, lambda left: _leave(scene, fighter, left)))


def _roll_pool(one: Interlude, _choice: str) -> None:
    faces = [one.dice.die(SIDES, "Starting Luck", one.survivor.name) for _ in range(_dice(one.survivor))]
    one.keep(POOL, sum(faces))
    one.keep(SPENT, min(one.amount(SPENT), sum(faces) - 1))
    one.note("Starting Luck", str(sum(faces)), " + ".join(map(str, faces)))


def _befall(one: Interlude, name: str) -> None:
    row = MISFORTUNES[name]
    one.keep(MISFORTUNE, one.amount(MISFORTUNE) - 1)
    one.note(MISFORTUNE, row.name)
    build = career(one.survivor).build
    if lost := build.copper * row.purse_percent // 100:
        one.survivor = one.survivor.rebuilt(copper=build.copper - lost)
        one.note("Purse", f"{coins(lost)} lost")
    if row.exhaustion:
        level = min(len(LEVELS) - 1, build.toll.exhaustion + row.exhaustion)
        one.survivor = one.survivor.rebuilt(toll=evolve(build.toll, exhaustion=level))
        one.note("Condition", LEVELS[level - 1])
    if row.injures:
        with one.in_play() as (scene, fighter):
            roll_injury(scene, fighter)


@optional(LUCK, ERRANDS)
def errands_of_fortune(agenda: Agenda, _row: OptionalRule) -> None:
    survivor, kept = agenda.survivor, agenda.survivor.toll.kept
    if not amount_of(kept, POOL):
        dice = f"{_dice(survivor)}d{SIDES}"
        summary = f"It is {dice}, rolled once. Until then the pool is the average, {_pool(survivor, kept)}."
        agenda.errands.append(Errand(name="Roll starting Luck", rule=LUCK, summary=summary, run=_roll_pool, rolls=dice))
    if amount_of(kept, MISFORTUNE):
        errand = Errand(
            name="Suffer the misfortune",
            rule=LUCK,
            summary="Their Luck ran out, and the GM chooses what befalls them.",
            run=_befall,
            choices=tuple(Choice(row.name, row.summary) for row in MISFORTUNES),
            rolls="a d20 for any injury",
        )
        agenda.errands.append(errand)
