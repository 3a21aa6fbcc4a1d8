"""Counts of what fights came to. They add up in any order, and do not grow with the number of fights."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from attrs import Factory, define

from steelmud_kit.combat.fight import Fight
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.injuries import INJURIES

PERMANENT = frozenset(row.name for row in INJURIES if row.recovery == "Permanent")


class Shape(NamedTuple):
    """How one fight went for the first side."""

    ending: str  # win, rout, defeat or unfinished
    dead: int
    down: int
    rounds: int


@define
class Tally:
    fights: int = 0
    shapes: Counter[Shape] = Factory(Counter)
    examples: dict[Shape, int] = Factory(dict)  # the lowest-numbered fight of each shape
    fates: Counter[tuple[int, str]] = Factory(Counter)
    breaks: Counter[int] = Factory(Counter)  # by the round in which the first foe fled
    shown: set[tuple[int, str]] = Factory(set)  # who has used which perk or breath

    def count(self, fight: Fight, number: int, winner: int | None, before: Sequence[Fighter]) -> None:
        """Count a fight whose fallen have been seen to."""
        down = dead = 0
        for index in fight.sides[0].members:
            fighter, fresh = fight.fighters[index], before[index].creature
            if 2 * fighter.lowest_hp <= fresh.max_hp:
                self.fates[index, "wounded"] += 1
            if not fighter.lowest_hp:
                down += 1
                self.fates[index, "down"] += 1
                if fighter.state == "dead":
                    dead += 1
                    self.fates[index, "dead"] += 1
            if fighter.creature is not fresh and fighter.state != "dead":
                gained = fighter.creature.injuries[len(fresh.injuries) :]
                if PERMANENT.intersection(gained):
                    self.fates[index, "maimed"] += 1
        if broke := fight.sides[1].broke:
            self.breaks[broke] += 1
        ending = "unfinished" if winner is None else "defeat" if winner else "rout" if broke else "win"
        shape = Shape(ending, dead, down, fight.round)
        self.fights += 1
        self.shapes[shape] += 1
        self.examples.setdefault(shape, number)
        self.shown.update(fight.shown)

    def __add__(self, other: Tally) -> Tally:
        examples = self.examples | {
            shape: min(number, self.examples.get(shape, number)) for shape, number in other.examples.items()
        }
        return Tally(
            self.fights + other.fights,
            self.shapes + other.shapes,
            examples,
            self.fates + other.fates,
            self.breaks + other.breaks,
            self.shown | other.shown,
        )


@define
class Tallies:
    """One tally for each of several fights that are played together."""

    each: tuple[Tally, ...]

    @property
    def fights(self) -> int:
        return self.each[0].fights

    def __add__(self, other: Tallies) -> Tallies:
        return Tallies(tuple(mine + theirs for mine, theirs in zip(self.each, other.each, strict=True)))
