"""What a day does to a survivor, wherever it is spent: injuries' clocks run, and vials spoil."""

from collections.abc import Collection, Iterable
from typing import Literal

from attrs import evolve, field, frozen

from steelmud_kit.dice import Dice
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import VIALS
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.tables import Provenance, figures_in, known, load
from steelmud_kit.survivors.build import Clock
from steelmud_kit.survivors.careers import career

Need = Literal["time", "rest", "bed rest", "checks"]


@frozen(kw_only=True)
class Recovery:
    name: str = field(validator=known(INJURIES))
    takes: Dice  # days, or passed checks
    needs: Need
    source: Provenance
    dc: int = 0


@frozen
class Recipe:
    name: str = field(validator=known(VIALS))
    dc: int
    volatile: bool


RECOVERIES = {row.name: row for row in load("recoveries", Recovery)}
RECIPES = {row.name: row for row in load("recipes", Recipe)}
TOWN = figures_in("town_figures")
VOLATILE = {name: row.name for row in VIALS if RECIPES[row.name].volatile for name in row.names()}


def _matched(names: Iterable[str], started: Iterable[Clock]) -> list[tuple[str, int | None]]:
    """Each name with what is left on its clock, if one has started. Of too many clocks, the longest are kept."""
    spare = sorted(started, key=lambda clock: -clock.left)
    pairs = []
    for name in names:
        if clock := next((one for one in spare if one.name == name), None):
            spare.remove(clock)
        pairs.append((name, clock.left if clock else None))
    return pairs


def clocks(survivor: Creature) -> list[tuple[str, int | None]]:
    """Each injury that will mend, with what it still takes. That is None until its die has been rolled."""
    matched = _matched((name for name in survivor.injuries if name in RECOVERIES), career(survivor).build.mending)
    return [
        (name, left or (None if RECOVERIES[name].takes.pools else RECOVERIES[name].takes.bonus))
        for name, left in matched
    ]


def vials(survivor: Creature) -> list[Clock]:
    """Each volatile vial that they carry, with the days that it has left."""
    carried = (VOLATILE[name] for name in survivor.gear if name in VOLATILE)
    return [
        Clock(name, left or TOWN["shelf_life"]) for name, left in _matched(carried, career(survivor).build.spoiling)
    ]


def with_clocks(survivor: Creature, left: Iterable[tuple[str, int | None]]) -> tuple[Creature, tuple[Note, ...]]:
    """Set every injury's clock. One that has run out is cured."""
    one, notes, running = career(survivor), [], []
    for name, count in left:
        if count == 0:
            one = one.cure(name)
            notes.append(Note(survivor.name, name, "has mended"))
        elif count:
            running.append(Clock(name, count))
    same = tuple(running) == one.build.mending
    return one.creature if same else one.creature.rebuilt(mending=tuple(running)), tuple(notes)


def ticked(survivor: Creature, given: Collection[Need]) -> tuple[Creature, tuple[Note, ...]]:
    """With one less on each clock that needs what was given."""
    running = clocks(survivor)
    return with_clocks(survivor, [(name, n - 1 if n and RECOVERIES[name].needs in given else n) for name, n in running])


def ages(survivor: Creature) -> bool:
    """Whether a day could change them."""
    toll = survivor.toll
    return not toll.dead and bool(
        survivor.injuries or toll.boon or toll.bled or not VOLATILE.keys().isdisjoint(survivor.gear)
    )


def a_day_older(survivor: Creature) -> tuple[Creature, tuple[Note, ...]]:
    """Vials spoil, the day's boon ends, and injuries that need no rest mend. If none applies, it is the same object."""
    if not ages(survivor):
        return survivor, ()
    survivor, notes = ticked(survivor, {"time"})
    one, held = career(survivor), vials(survivor)
    for vial in held:
        if vial.left == 1:
            one = one.take(vial.name)
            notes += (Note(survivor.name, VIALS[vial.name].short_name, "has spoiled"),)
    was, keeping = one.build.toll, tuple(Clock(vial.name, vial.left - 1) for vial in held if vial.left > 1)
    toll = evolve(was, boon="", bled=False, stamina_lost=max(0, was.stamina_lost - (was.boon == "stamina")))
    same = toll == was and keeping == one.build.spoiling
    return one.creature if same else one.creature.rebuilt(toll=toll, spoiling=keeping), notes
