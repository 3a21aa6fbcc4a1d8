"""Gritty No Magic: a quick, clean slaughter brings no Stress, and may lift some."""

from steelmud_kit.combat.fight import BEGINNING, Fight
from steelmud_kit.optional.fallout import ease
from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.optional.sanity import STRESS
from steelmud_kit.optional.stress import RECKONED, Reckoning
from steelmud_kit.rules.abilities import save_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.kept import amount_of, with_amount
from steelmud_kit.rules.switches import OptionalRule, optional
from steelmud_kit.tracker.orders import FOES, PARTY

RULE, OLD_INJURIES = "Elation of Slaughter", "Old injuries"


@optional(RULE, BEGINNING)
def count_old_injuries(fight: Fight, _row: OptionalRule) -> None:
    for one in fight.fighters:
        if one.creature.injuries:
            fight.kept = with_amount(fight.kept, OLD_INJURIES, len(one.creature.injuries), one.name)


def _badly_hurt(fight: Fight, one: Fighter) -> bool:
    return (
        one.wounded or not one.lowest_hp or len(one.creature.injuries) > amount_of(fight.kept, OLD_INJURIES, one.name)
    )


@optional(RULE, RECKONED)
def elated(reckoning: Reckoning, _row: OptionalRule) -> None:
    fight = reckoning.fight
    slain = fight.winner == PARTY and any(one.side == FOES and not one.hp for one in fight.fighters)
    clean = not any(_badly_hurt(fight, one) for one in reckoning.party)
    if slain and clean and fight.round <= MIND_FIGURES["elation_rounds"]:
        reckoning.cause = ""
        for one in reckoning.party:
            if not amount_of(one.kept, STRESS):
                fight.note(one, RULE, "no Stress from this fight")
            elif check(fight, one, save_of("cha"), MIND_FIGURES["elation_dc"], RULE):
                ease(fight, one, MIND_FIGURES["elation_relief"], RULE)
