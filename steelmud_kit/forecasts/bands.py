"""The ways of making a band from a pool of foes, and a rough measure of each one's strength."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import log
from statistics import fmean

from attrs import frozen

from steelmud_kit.combat.tactics.plans import plan_against
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter

MOST_EACH = 5  # of the rank and file, for each survivor
FOR_A_SHOOTER = 3  # of the rank and file
LEAST = 0.05  # damage a turn, so that nothing divides by nothing
STIFFENS = 1.3  # how much stronger than the rank and file their best is
LEADS = 2.0  # and how much, to be their leader


@frozen(eq=False)
class Kind:
    creature: Creature
    harm: float  # the damage that it can expect to do in a turn
    turns: float  # that one survivor needs to bring it down
    shoots: bool

    @property
    def might(self) -> float:
        return self.harm * self.turns

    @staticmethod
    def of(foe: Creature, party: Sequence[Creature]) -> Kind:
        """Armour is taken to be half Dented, as it is in the middle of a fight."""
        one, survivors = Fighter.fresh(foe), [Fighter.fresh(survivor) for survivor in party]
        for fighter in one, *survivors:
            fighter.dents = min(fighter.creature.worn_dr // 2, 2)
        plans = [plan_against(one, survivor) for survivor in survivors]
        taken = fmean(plan_against(survivor, one).worth for survivor in survivors)
        shoots = 2 * sum(plan.shoots for plan in plans) > len(plans)
        return Kind(foe, max(LEAST, fmean(plan.worth for plan in plans)), foe.staying_power / max(LEAST, taken), shoots)


@frozen
class Band:
    ranks: tuple[tuple[Kind, int], ...]  # the rank and file, and then any shooters and any who is stronger
    leader: Creature | None

    @property
    def foes(self) -> tuple[Creature, ...]:
        return tuple(kind.creature for kind, count in self.ranks for _ in range(count))

    @property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(kind for kind, _ in self.ranks)

    @property
    def strength(self) -> float:
        """The logarithm of the harm that it does before it is cut down. It only guides the search."""
        return log(sum(k.harm * n for k, n in self.ranks) * sum(max(1, k.turns) * n for k, n in self.ranks))


def bands(pool: Sequence[Creature], party: Sequence[Creature]) -> Iterator[Band]:
    """Some rank and file, with or without a few who shoot, and with or without one who is stronger."""
    kinds = [Kind.of(foe, party) for foe in pool]
    shooters = [kind for kind in kinds if kind.shoots]
    most = min(MOST_EACH * len(party), MOST_ON_A_SIDE // 2)
    for rank in [kind for kind in kinds if not kind.shoots] or kinds:
        betters = [kind for kind in kinds if not kind.shoots and kind.might > STIFFENS * rank.might]
        for shooter, best in product([None, *(kind for kind in shooters if kind is not rank)], [None, *betters]):
            leader = best.creature if best and best.might > LEADS * rank.might else None
            for count in range(1, most + 1):
                others = ((shooter, max(1, count // FOR_A_SHOOTER)), (best, 1))
                yield Band(((rank, count), *((k, n) for k, n in others if k)), leader)
