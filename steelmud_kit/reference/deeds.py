"""What a survivor does away from the fight: a check, a save, or a perk for the GM to narrate."""

from collections.abc import Iterable

from attrs import evolve, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import listed, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.perks import PERKS
from steelmud_kit.reference.table_dice import AtTable
from steelmud_kit.reference.throws import Face
from steelmud_kit.reference.trials import Call
from steelmud_kit.rules.calls import chosen_dc
from steelmud_kit.rules.creature import Creature, agreed
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.talents import USUAL_DC, Cue, Venture, talents_of, use

GREATEST_BONUS = 30
MOST_DAMAGE = 999


@frozen(kw_only=True)
class Deed:
    what: str
    result: str
    success: bool | None  # None if there was nothing to win or lose
    total: int | None  # of a roll with no DC
    prompt: str  # for the GM
    faces: tuple[Face, ...]
    notes: tuple[Note, ...]
    before: Creature
    survivor: Creature  # as it leaves them


class Stage:
    """One survivor, the dice and a log."""

    def __init__(self, creature: Creature, dice: AtTable) -> None:
        self._creature, self._dice = creature, dice
        self.scene, self.fighter = Everyday(dice, creature.rules, []), Fighter.fresh(creature)

    def deed(self, what: str, cue: Cue, total: int | None = None) -> Deed:
        before, fighter = self._creature, self.fighter
        toll = evolve(
            before.toll,
            hp_lost=before.toll.hp_lost + before.hp - fighter.hp,
            stamina_lost=before.toll.stamina_lost + before.stamina - fighter.stamina,
            used=fighter.used,
            kept=fighter.kept,
        )
        return Deed(
            what=what,
            result=cue.result,
            success=cue.success,
            total=total,
            prompt=cue.prompt,
            faces=self._dice.faces,
            notes=tuple(self.scene.log or ()),
            before=before,
            survivor=before if toll == before.toll else before.rebuilt(toll=toll),
        )


def roll_check(
    survivor: Creature,
    roll: str,
    *,
    dc: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    circumstances: Iterable[str] = (),
    die: int | None = None,
    spend: bool | Iterable[bool] = False,
    dice: Source | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Deed:
    """Make a roll such as "Persuasion", "Strength" or "Con save". `die` is the real d20 that counts.

    `spend` says whether to pay for a perk, or a rule, that would mend the roll. A list answers each offer in turn.
    """
    call = Call.of(survivor, roll, dc, advantage, disadvantage, circumstances, rules)
    stage = Stage(call.creature, AtTable(chosen_dice(dice, seed), die, spend))
    if call.dc is None:
        total = call.total(stage.scene, stage.fighter)
        return stage.deed(call.trial.name, Cue(f"A total of {total}", ""), total)
    passed = call.passes(stage.scene, stage.fighter, call.dc)
    return stage.deed(call.trial.name, Cue("Passed" if passed else "Failed", "", passed))


def use_perk(
    survivor: Creature,
    perk: str,
    *,
    against: Creature | int = 0,
    middling: bool = False,
    damage: int = 0,
    dc: int | None = None,
    die: int | None = None,
    spend: bool | Iterable[bool] = False,
    dice: Source | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Deed:
    """Use a perk whose result the GM narrates. `against` is the other creature, or only its bonus."""
    [creature], _ = agreed([survivor], rules)
    name, held = PERKS[perk].name, {talent.name: talent for talent in talents_of(creature)}
    if name not in held:
        raise IllegalActionError(
            f"{creature.name} cannot use {name} here, and has {listed(held) or 'no perk'} to narrate."
        )
    stage = Stage(creature, AtTable(chosen_dice(dice, seed), die, spend))
    venture = Venture(
        stage.scene,
        stage.fighter,
        against.under(creature.rules)
        if isinstance(against, Creature)
        else whole_number(against, "Their bonus", -GREATEST_BONUS, GREATEST_BONUS),
        yes_or_no(middling, "Middling rank"),
        whole_number(damage, "The damage taken", 0, MOST_DAMAGE),
        chosen_dc(dc) or USUAL_DC,
    )
    return stage.deed(name, use(held[name], venture))
