"""Gritty No Magic: gaining Stress, and the Afflictions, Traumas and worse that come of it."""

from collections.abc import Container, Sequence

from attrs import define, frozen

from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.tactics.ring import Ring
from steelmud_kit.dice import Dice
from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.optional.sanity import (
    AFFLICTION,
    AFFLICTIONS,
    FELT,
    INSANITY,
    RUINED,
    STRESS,
    TRAUMA,
    TRAUMAS,
    Disorder,
    has_mind,
    personal_affliction,
    quiet_traumas,
    resolve,
    sanity,
    state_at,
    stress_of,
)
from steelmud_kit.rules.abilities import save_of
from steelmud_kit.rules.checks import check, passes
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.kept import amount_of, items_of, with_amount
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.tables import Named, Provenance, catalogue, row_for

SANITY_SAVE = "Sanity save"


@frozen(kw_only=True)
class Stressor(Named):
    dice: Dice
    by_hand: bool  # only the GM can tell that it has happened
    source: Provenance
    summary: str


STRESSORS = catalogue("cause of Stress", "stressors", Stressor)
BY_HAND = [row for row in STRESSORS if row.by_hand]


@define
class Cracking:
    """How a fighter will meet the Fallout that is coming."""

    fighter: Fighter
    first: bool  # it has only now reached its state
    resists: bool = True  # it saves against an Affliction or a Trauma
    personal: bool = False  # it takes its Personal Affliction with no roll
    sanity_saves: int = MIND_FIGURES["sanity_saves"]


CRACKING: Moment[Cracking] = Moment("Stress is about to bring Fallout")


def in_earnest(scene: Scene) -> bool:
    """Whether it is a real fight with sharp arms: not the tilt, nor a blow that tactics are only weighing."""
    return isinstance(scene, Fight) and not (scene.blunted or isinstance(scene, Ring))


def suffer(scene: Scene, fighter: Fighter, cause: str) -> None:
    """Gain the Stress of a row of the table."""
    if has_mind(fighter.creature):
        row = STRESSORS[cause]
        amount = scene.dice.total(row.dice, f"Stress from {row.name.lower()}", fighter.name)
        gain(scene, fighter, amount, row.name)


def gain(scene: Scene, fighter: Fighter, amount: int, cause: str) -> None:
    """Only the state in which it ends up brings Fallout."""
    creature = fighter.creature
    if amount <= 0 or fighter.state == "dead" or not has_mind(creature):
        return
    before = stress_of(creature, fighter.kept)
    now = min(sanity(creature), before + amount)
    state, jolted = state_at(creature, now), amount > resolve(creature)
    fighter.kept = with_amount(fighter.kept, STRESS, now)
    standing = f"to {now} of {sanity(creature)}" + (f", {state.name}" if state else "")
    scene.note(fighter, cause, f"+{amount} Stress", standing)
    for name in quiet_traumas(fighter.kept) if jolted else ():
        if not check(scene, fighter, save_of("int"), MIND_FIGURES["resurfacing_dc"], f"Int save against {name}"):
            _take_on(scene, fighter, name, FELT)
    if state and ((first := state is not state_at(creature, before)) or jolted):
        scene.fire(fighter, CRACKING, cracking := Cracking(fighter, first))
        if state.fallout == INSANITY:
            _on_the_brink(scene, cracking)
        elif not (cracking.resists and _withstands(scene, fighter, state.fallout)):
            _crack(scene, cracking, state.fallout)


def ease(scene: Scene, fighter: Fighter, amount: int, cause: str) -> None:
    before = stress_of(fighter.creature, fighter.kept)
    if lifted := min(before, amount):
        fighter.kept = with_amount(fighter.kept, STRESS, before - lifted)
        scene.note(fighter, cause, f"−{lifted} Stress", f"to {before - lifted} of {sanity(fighter.creature)}")


def _withstands(scene: Scene, fighter: Fighter, fallout: str) -> bool:
    return check(scene, fighter, save_of("wis"), MIND_FIGURES["fallout_dc"], f"Wis save against {fallout}")


def _take_on(scene: Scene, fighter: Fighter, condition: str, *kinds: str) -> None:
    for kind in kinds:
        fighter.kept = with_amount(fighter.kept, kind, 1, condition)
    inflict(scene, fighter, Effect(condition))


def _crack(scene: Scene, cracking: Cracking, fallout: str) -> None:
    fighter = cracking.fighter
    held, own = items_of(fighter.kept, fallout), personal_affliction(fighter.creature)
    if fallout != AFFLICTION:
        if name := _rolled(scene, fighter, fallout, TRAUMAS, held):
            _take_on(scene, fighter, name, TRAUMA, FELT, fallout)
    elif cracking.personal:
        _take_on(scene, fighter, own.name, AFFLICTION)
    else:
        table = (*AFFLICTIONS, Disorder(own.name, MIND_FIGURES["personal_from"], MIND_FIGURES["affliction_die"]))
        if name := _rolled(scene, fighter, fallout, table, held):
            _take_on(scene, fighter, name, AFFLICTION)


def _rolled(scene: Scene, fighter: Fighter, what: str, table: Sequence[Disorder], held: Container[str]) -> str:
    """One that it does not have. Blank if it has them all."""
    while any(row.name not in held for row in table):
        row = row_for(table, face := scene.dice.die(table[-1].high, what, fighter.name))
        scene.note(fighter, what, row.name + ", so it is rolled again" * (row.name in held), f"rolled {face}")
        if row.name not in held:
            return row.name
    return ""


def _on_the_brink(scene: Scene, cracking: Cracking) -> None:
    """Sanity saves add no bonus, like death saves, and are all rolled at once."""
    fighter, verdicts = cracking.fighter, passes(MIND_FIGURES["sanity_dc"])
    if amount_of(fighter.kept, AFFLICTION, RUINED):
        return
    tally = {True: 0, False: 0}
    while max(tally.values()) < cracking.sanity_saves:
        face = scene.dice.d20(SANITY_SAVE, fighter.name, 0, verdicts)
        scene.note(fighter, SANITY_SAVE, "passed" if verdicts[face] else "failed", f"rolled {face}")
        tally[verdicts[face]] += 1
    _crack(scene, cracking, INSANITY)
    if tally[False] > tally[True]:
        _take_on(scene, fighter, RUINED, AFFLICTION)
