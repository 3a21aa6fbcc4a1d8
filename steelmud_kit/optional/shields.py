"""Modified fifth edition: a shield can be readied for more AC, and struck with."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, field, frozen

from steelmud_kit.combat.blows import aim, deliver
from steelmud_kit.combat.deeds import OFFERED, Deed, Doing, Menu
from steelmud_kit.combat.economy import spend
from steelmud_kit.dice import ADVANTAGE, Dice
from steelmud_kit.optional.swings import unmodified
from steelmud_kit.rules.abilities import KEYS, modifier
from steelmud_kit.rules.attacks import Attack, Damage
from steelmud_kit.rules.blow import ARMS_LENGTH, TARGETED, Blow
from steelmud_kit.rules.checks import TRYING, Attempt
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.gear import SHIELDS
from steelmud_kit.rules.sheet import DRAWN_UP, Sheet
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.rules.tables import known, load


@frozen
class Readiable:
    shield: str = field(validator=known(SHIELDS))
    counts_as: str  # in the book
    most_strength: int
    bash: Dice
    nimble: bool  # its bash is Finesse and Light, and it helps a feint


RULE, READIED, BASH = "Readied Shields", "Shield Readied", "Shield Strike"
ROWS = {row.shield: row for row in load("readied_shields", Readiable)}


def _carried(gear: Iterable[str]) -> Readiable | None:
    return next((ROWS[shield.name] for name in gear if (shield := SHIELDS.get(name))), None)


@lru_cache(maxsize=1024)
def _row_of(creature: Creature) -> Readiable:
    """A foe's shield that is only a figure counts as the lightest that gives as much."""
    alike = (row for row in ROWS.values() if SHIELDS[row.shield].ac >= creature.shield_ac)
    return _carried(creature.gear) or next(alike, [*ROWS.values()][-1])


def _bonus(fighter: Fighter) -> int:
    creature = fighter.creature
    return max(0, min(creature.modifiers["str"], _row_of(creature).most_strength)) if fighter.has_shield else 0


@optional(RULE, DRAWN_UP)
def bash(sheet: Sheet, _row: OptionalRule) -> None:
    row = _carried(sheet.gear)
    if row and sheet.knacks.isdisjoint({"one-handed", "no shield"}):
        scores = dict(zip(KEYS, sheet.abilities, strict=True))
        keys = ("str", "dex") if row.nimble else ("str",)
        bonus = max(modifier(scores[key] + sum(part.amount for part in sheet.parts.get(key, ()))) for key in keys)
        strike = Attack(
            name=BASH,
            to_hit=bonus + sheet.rules.proficiency,
            damage=(Damage(row.bash + bonus, "bludgeoning"),),
            reach=ARMS_LENGTH,
            properties=("Finesse", "Light") if row.nimble else (),
        )
        sheet.attacks = (*sheet.attacks, strike)


@lru_cache(maxsize=256)
def _off_hand(swing: Swing) -> Swing:
    return evolve(unmodified(swing), name=f"{BASH} (off hand)")


@optional(RULE, OFFERED)
def bash_with_the_off_hand(menu: Menu, _row: OptionalRule) -> None:
    def play(doing: Doing) -> None:
        blow = aim(doing.fight, doing.doer, doing.swing, doing.target)
        spend(doing.fight, "Bonus Action")
        deliver(doing.fight, blow)

    doer = menu.doer
    if not (doer.has_shield and menu.fight.made):
        return
    light = {swing.name: swing for swing in doer.creature.attacks if "Light" in swing.properties and not swing.ranged}
    if BASH in light and any(made.swing in light and made.swing != BASH for made in menu.fight.made):
        swing = _off_hand(light[BASH])
        deed = Deed(
            name=swing.name,
            group="Attack",
            time="Bonus Action",
            aim="enemy",
            feet=swing.reach,
            swing=swing,
            play=play,
            sure=True,
        )
        menu.deeds.append(deed)


@optional(RULE, OFFERED)
def ready(menu: Menu, _row: OptionalRule) -> None:
    def play(doing: Doing) -> None:
        spend(doing.fight, "Bonus Action")
        inflict(doing.fight, doing.doer, Effect(READIED, turns=1, at_start=True, item=f"+{_bonus(doing.doer)} AC"))

    if (bonus := _bonus(menu.doer)) and READIED not in menu.doer.status.names:
        summary = f"+{bonus} AC until the next turn."
        menu.deeds.append(
            Deed(name="Ready the shield", group="Items", time="Bonus Action", play=play, sure=True, summary=summary)
        )


@optional(RULE, TARGETED)
def behind_it(blow: Blow, _row: OptionalRule) -> None:
    if READIED in blow.target.status.names and not blow.target.status.helpless:
        blow.ac += _bonus(blow.target)


@optional(RULE, TRYING)
def feint_behind_a_buckler(attempt: Attempt, _row: OptionalRule) -> None:
    """In a fight, Deception is contested only in a feint."""
    feints = attempt.trial.name == "Deception" and attempt.against and attempt.scene.in_combat
    if feints and attempt.fighter.has_shield and _row_of(attempt.fighter.creature).nimble:
        attempt.edge |= ADVANTAGE
