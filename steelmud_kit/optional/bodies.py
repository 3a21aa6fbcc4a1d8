"""What the optional rules of the body share: their figures, each path's die, and the physical states."""

from typing import Literal

from attrs import field, frozen

from steelmud_kit.perks import PATHS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.tables import Provenance, figures_in, known, load
from steelmud_kit.survivors.careers import career
from steelmud_kit.survivors.interludes import Interlude


@frozen
class PathDie:
    path: str = field(validator=known(PATHS))
    die: int
    later: int  # the Vigour that each die after the first gives, before the Constitution modifier
    source: Provenance


@frozen
class PhysicalState:
    name: str
    pool: Literal["Vigour", "Health"]
    lost: Literal["any", "half"]
    severity: int

    def holds_for(self, one: Fighter) -> bool:
        left, most = (one.hp, one.max_hp) if self.pool == "Health" else (one.cushion, one.creature.max_cushion)
        return left < most and (self.lost == "any" or 2 * left <= most)


BODY = figures_in("body_figures")
PATH_DICE = {row.path: row for row in load("path_dice", PathDie)}
STATES = load("physical_states", PhysicalState)


def state_of(fighter: Fighter) -> PhysicalState | None:
    """The worst that it has reached."""
    return next((row for row in reversed(STATES) if row.holds_for(fighter)), None)


def die_of(survivor: Creature) -> int:
    return PATH_DICE[career(survivor).build.path].die


def roll_recovery(interlude: Interlude, label: str) -> tuple[int, str]:
    """A survivor's die plus their Constitution modifier, which is at least 1, and the sum in words."""
    one = interlude.survivor
    face, con = interlude.dice.die(die_of(one), label, one.name), one.modifiers["con"]
    return max(1, face + con), f"{face} on a d{die_of(one)}" + f" {'−' if con < 0 else '+'} {abs(con)} Con" * bool(con)
