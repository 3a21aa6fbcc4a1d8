"""The exact odds of a survivor's check or save, found by playing it with every face."""

from collections.abc import Iterable

from attrs import field, frozen

from steelmud_kit.dice import Distribution, Source, outcomes
from steelmud_kit.perks import PERKS
from steelmud_kit.reference.table_dice import Willing
from steelmud_kit.reference.trials import Call
from steelmud_kit.rules.conditions import bearing
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Scene


@frozen
class CheckOdds:
    who: str
    roll: str
    dc: int | None
    why: tuple[Part, ...]  # the terms of the bonus
    edge: int  # from all sources
    totals: Distribution[int] = field(repr=False)
    chance: float | None  # of passing, with nothing spent; None with no DC
    chance_spending: float | None
    offers: tuple[str, ...]  # the perks that Stamina would be spent on, and any rule with points of its own

    @property
    def bonus(self) -> int:
        return sum(part.amount for part in self.why)

    @property
    def spending(self) -> str:
        """What `chance_spending` supposes, as a clause."""
        perks = [name for name in self.offers if PERKS.get(name)]
        stamina = [f"Stamina is spent on {' and '.join(perks)}"] if perks else []
        return ", and ".join([*stamina, *(f"{name} is spent" for name in self.offers if name not in perks)])

    def reaches(self, dc: int) -> float:
        return float(self.totals.chance(lambda total: total >= dc))


def check_odds(
    survivor: Creature,
    roll: str,
    *,
    dc: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    circumstances: Iterable[str] = (),
    rules: Rules | None = None,
) -> CheckOdds:
    """The exact odds of a roll such as "Persuasion", "Strength" or "Con save"."""
    call = Call.of(survivor, roll, dc, advantage, disadvantage, circumstances, rules)
    creature, trial = call.creature, call.trial
    offers: set[str] = set()

    def stage(dice: Source) -> tuple[Scene, Fighter]:
        return Everyday(dice, creature.rules), Fighter.fresh(creature)

    chance = spending = None
    if (need := call.dc) is not None:
        chance = float(outcomes(lambda dice: call.passes(*stage(dice), need)).chance(bool))
        spending = float(outcomes(lambda dice: call.passes(*stage(Willing(dice, offers)), need)).chance(bool))
    edge = call.edge | creature.aptitudes[trial][1] | bearing(Fighter.fresh(creature).full_status, trial)[0]
    totals = outcomes(lambda dice: call.total(*stage(dice)))
    why = creature.why_roll(trial)
    return CheckOdds(creature.name, trial.name, call.dc, why, edge, totals, chance, spending, tuple(sorted(offers)))
