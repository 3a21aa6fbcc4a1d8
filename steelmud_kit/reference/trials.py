"""The rolls that a GM can call for, and the circumstances that bear on one survivor's."""

from collections.abc import Iterable

from attrs import frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.entries import several, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.abilities import CIRCUMSTANCES, Circumstance, Trial, check_of, save_of
from steelmud_kit.rules.calls import TRIALS, chosen_dc, trial_under
from steelmud_kit.rules.checks import check, total_of, try_at
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.talents import hindrance


def _in_force(creature: Creature, row: Circumstance) -> bool:
    """False if only Active perks make anything of a circumstance, and their holder can use none."""
    held = [perk for remark in creature.remarks if (perk := PERKS.get(remark.name))]
    kinds = {perk.kind for perk in held if row.name in (*perk.advantage, *perk.trains, *perk.adds_to)}
    return not hindrance(Fighter.fresh(creature), active=kinds == {"Active"})


def circumstances_for(creature: Creature, roll: str) -> list[Circumstance]:
    """Those that can be part of this roll, and would change it for this creature."""
    return [
        row
        for row in CIRCUMSTANCES
        if set(row.applies_to) & set(TRIALS[roll].tags)
        and (row.name in creature.edges or row.name in creature.why)
        and _in_force(creature, row)
    ]


@frozen
class Call:
    """A roll that the GM has called for."""

    creature: Creature
    trial: Trial
    dc: int | None
    edge: int

    @staticmethod
    def of(
        survivor: Creature,
        roll: str,
        dc: int | None,
        advantage: bool,
        disadvantage: bool,
        circumstances: Iterable[str],
        rules: Rules | None,
    ) -> Call:
        [creature], _ = agreed([survivor], rules)
        if reason := hindrance(Fighter.fresh(creature)):
            raise IllegalActionError(reason)
        plain, rows = trial_under(roll, creature.rules), [CIRCUMSTANCES[name] for name in several(circumstances)]
        for row in rows:
            if set(row.applies_to).isdisjoint(plain.tags):
                raise IllegalActionError(f"The circumstance “{row.name}” has no bearing on {plain.name}.")
            if not _in_force(creature, row):
                raise IllegalActionError(hindrance(Fighter.fresh(creature), active=True))
        tags = sorted({row.name for row in rows})
        trial = save_of(plain.ability, *tags) if "saves" in plain.tags else check_of(plain.name, "", *tags)
        edge = ADVANTAGE * yes_or_no(advantage, "Advantage") | DISADVANTAGE * yes_or_no(disadvantage, "Disadvantage")
        return Call(creature, trial, chosen_dc(dc), edge)

    def total(self, scene: Scene, fighter: Fighter) -> int:
        return total_of(scene, try_at(scene, fighter, self.trial, self.edge))

    def passes(self, scene: Scene, fighter: Fighter, dc: int) -> bool:
        return check(scene, fighter, self.trial, dc, edge=self.edge)
