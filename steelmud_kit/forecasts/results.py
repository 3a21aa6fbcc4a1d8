"""What a run of fights came to."""

from collections import Counter
from math import sqrt
from typing import TYPE_CHECKING

from attrs import Factory, asdict, define, frozen

from steelmud_kit.combat.fight import Fight
from steelmud_kit.rules.injuries import INJURIES

if TYPE_CHECKING:
    import pandas as pd

Z_95 = 1.96
PERMANENT = frozenset(row.name for row in INJURIES if row.recovery == "Permanent")


@define
class Tally:
    """Counts that can be added up in any order. Its size does not grow with the number of fights."""

    fights: int = 0
    events: Counter[str] = Factory(Counter)
    fates: Counter[tuple[int, str]] = Factory(Counter)
    rounds: Counter[int] = Factory(Counter)

    def count_ending(self, fight: Fight) -> None:
        """Count a fight as it stands after its last blow."""
        self.fights += 1
        self.rounds[fight.round] += 1
        winner = fight.winner
        self.events["unfinished" if winner is None else "loss" if winner else "win"] += 1

    def count_fates(self, fight: Fight, fresh: Fight) -> None:
        """Count what became of the first side once its fallen were seen to."""
        down = dead = False
        for index in fight.sides[0].members:
            fighter, before = fight.fighters[index], fresh.fighters[index].creature
            if 2 * fighter.lowest_hp > before.max_hp:
                continue
            self.fates[index, "wounded"] += 1
            if not fighter.lowest_hp:
                down = True
                self.fates[index, "down"] += 1
                if fighter.state == "dead":
                    dead = True
                    self.fates[index, "dead"] += 1
                elif PERMANENT.intersection(fighter.creature.injuries[len(before.injuries) :]):
                    self.fates[index, "maimed"] += 1
        self.events["down"] += down
        self.events["death"] += dead

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.fights + other.fights,
            self.events + other.events,
            self.fates + other.fates,
            self.rounds + other.rounds,
        )


@frozen
class Fate:
    """One fighter's chances. Whoever goes down was also Wounded, and the dead also went down."""

    name: str
    wounded: float
    down: float
    maimed: float  # lives, with a permanent injury
    dead: float


@frozen(kw_only=True)
class Forecast:
    """Shares of the fights played, as seen by the first side."""

    fights: int
    seed: int
    win: float
    loss: float
    unfinished: float
    down: float  # at least one of them drops to 0 HP
    death: float  # at least one of them dies
    rounds: float  # the mean
    fates: tuple[Fate, ...]
    unused: tuple[str, ...]  # for each creature that has any, the abilities that the fights did not apply

    def margin(self, share: float) -> float:
        """The 95% margin of error of a share, by Wilson's interval."""
        spread = share * (1 - share) / self.fights + (Z_95 / (2 * self.fights)) ** 2
        return Z_95 * sqrt(spread) / (1 + Z_95**2 / self.fights)

    def table(self) -> "pd.DataFrame":
        """Each fighter's chances, a row each."""
        import pandas as pd

        return pd.DataFrame([asdict(fate) for fate in self.fates]).set_index("name")
