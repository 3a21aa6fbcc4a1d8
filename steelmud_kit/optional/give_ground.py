"""Gritty No Magic: a Reaction to step clear of an enemy who is coming round to flank."""

from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.holds import is_wrestling
from steelmud_kit.combat.moving import REACHED, feet_left
from steelmud_kit.optional.facing import OUTSTEPPED, flankers_of
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.checks import best_of, contest
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.switches import OptionalRule, optional


@optional("Give Ground", REACHED)
def give_ground(reached: tuple[Fight, Fighter], row: OptionalRule) -> None:
    """The step is aside, so it leaves no other enemy. A flanker with the movement left follows it."""
    fight, target = reached
    mover = fight.actor
    if not (any(one is mover for one in flankers_of(fight, target)) and fight.can_react(target)):
        return
    if not fight.dice.agrees(f"{row.name} before {mover.name}", target.name):
        return
    target.reaction = False
    closing = best_of(mover, check_of("Athletics"), check_of("Acrobatics"))
    if contest(fight, target, check_of("Perception"), mover, closing) is not target:
        fight.note(target, row.name, "too late")
        return
    fight.note(target, row.name, f"sees {mover.name} coming")
    inflict(fight, mover, Effect(OUTSTEPPED, turns=1, at_start=True, of=target.index))
    if target.speed and not is_wrestling(fight, target):
        if (left := feet_left(fight)) >= ARMS_LENGTH:
            fight.movement -= ARMS_LENGTH * (fight.movement // left)  # a crawl costs double
            fight.note(mover, "Move", f"{ARMS_LENGTH} feet after {target.name}")
        else:
            fight.part(mover, target)
            fight.note(target, "Move", f"{ARMS_LENGTH} feet from {mover.name}")
