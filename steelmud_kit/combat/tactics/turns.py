"""One fighter's turn: what comes first, where it goes, and what it does there."""

from contextlib import suppress

from steelmud_kit.combat import actions, attacking, holds, moving, wrestling
from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.deeds import OFFERED
from steelmud_kit.combat.economy import quickest
from steelmud_kit.combat.field import gap, snares
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.odds import mean_blast
from steelmud_kit.combat.tactics import targets, tricks
from steelmud_kit.combat.tactics.plans import Plan, Volley, mercy_weapon, plan_against
from steelmud_kit.combat.tactics.races import worth_wrestling
from steelmud_kit.combat.tempers import TEMPER_OF
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP, Fighter


def play_out(fight: Fight) -> None:
    while True:
        take_turn(fight)
        if not fight.over:
            fight.next_turn()
        if fight.over:
            return


def take_turn(fight: Fight) -> None:
    """A plan that events overtake, as when a riposte stuns its maker, ends there."""
    if not fight.action or fight.over:
        return
    me = fight.actor
    try:
        if (me.effects or me.marks) and _struggle(fight, me):
            return
        if fight.sides[me.side].dropped and _rescue(fight, me):
            return
        target = fight.fighters[me.contacts[0]] if len(me.contacts) == 1 else targets.choose(fight, me)
        plan = plan_against(me, target)
        if me.creature.blasts and _blast(fight, me, target, plan):
            return
        if plan.tricky and plan.empty and not me.contacts and tricks.play_best(fight, me, target):
            plan = plan_against(me, target)
        volley = plan.engaged if me.contacts else _take_position(fight, me, target, plan)
        if volley and not (plan.knife and len(me.contacts) == 1 and _wrestle(fight, me, target)):
            (_attack_with_perks if plan.tricky else _attack)(fight, me, target, volley.swings)
        if fight.action and not fight.over:
            _bide(fight, me, plan)
        if fight.rules.optional and fight.bonus_action:
            tricks.use_spare(fight, me, "Bonus Action")
        if not (fight.moved or (volley and volley.worth) or plan.empty_worth):
            fight.idle += 1
    except IllegalActionError:
        pass


def _struggle(fight: Fight, me: Fighter) -> bool:
    """Deal with a Pin or with flames, which come before anything else, or else get up. True if that is the turn."""
    if victim := holds.victim_of(fight, me, holds.PINNED):
        if knife := mercy_weapon(me, victim):
            wrestling.execute(fight, knife, victim)
            if OFFERED in me.creature.hooks and victim.state == UP:
                tricks.play_best(fight, me, victim)
    elif holds.PINNED in me.status.names and holds.holders_of(fight, me):
        wrestling.break_hold(fight)
    elif "Burning" in me.status.names:
        actions.shake_off(fight, "Burning", me)
    if fight.action and moving.can_rise(fight):
        moving.rise(fight)
    return not fight.action


def _wrestle(fight: Fight, me: Fighter, target: Fighter) -> bool:
    """Clinch or Pin a lone foe, if it would fall sooner so. Nobody goes to ground with a second enemy at hand."""
    temper = TEMPER_OF[fight.sides[me.side].temper]
    if me.contacts != (target.index,) or not temper.careful or me.stamina <= temper.reserve or not fight.action:
        return False
    clinched = bool(me.marks and holds.stage_of(me, target))
    worth = worth_wrestling(me.creature, target.creature, target.dents, clinched)
    if not worth or target.hp + target.cushion not in worth:
        return False
    if clinched:
        wrestling.pin(fight)
    elif not target.status.held:
        wrestling.clinch(fight, target)
    return not fight.action


def _take_position(fight: Fight, me: Fighter, target: Fighter, plan: Plan) -> Volley | None:
    """Move, and say what can be done from there."""
    melee, ranged = plan.melee, plan.ranged
    if plan.shoots:
        moving.approach(fight, target, ranged.swings[0].short_range)
        if _reaches(me, ranged.swings[0], target):
            return ranged
        _dash(fight, me, target, ranged.swings[0].short_range)
        return ranged if fight.action and _reaches(me, ranged.swings[0], target) else None
    distant = abs(me.at - target.at) > fight.movement + ARMS_LENGTH or not fight.movement
    if plan.empty and (distant or plan.empty_worth > melee.worth):
        return None
    if distant and _lets_them_come(fight, me, target):
        return ranged if ranged.swings and gap(me, target) <= ranged.swings[0].short_range else None
    moving.approach(fight, target)
    if not me.contacts and quickest(fight, "quick dash") != "Action" and fight.has_room(target):
        _dash(fight, me, target)
    if me.contacts:
        return plan.engaged
    if any(_reaches(me, swing, target) for swing in melee.swings):
        return melee
    if ranged.swings and gap(me, target) <= ranged.swings[0].short_range:
        return ranged
    if fight.has_room(target):
        _dash(fight, me, target)
    return None


def _lets_them_come(fight: Fight, me: Fighter, target: Fighter) -> bool:
    """Until the lines meet, the side that shoots better holds its ground. A crowd is judged by a sample."""
    if not TEMPER_OF[fight.sides[me.side].temper].careful:
        return False
    lead = 0.0
    for side in fight.sides:
        step = len(side.standing) // targets.WEIGHED + 1
        for index in side.standing[::step]:
            if (one := fight.fighters[index]).contacts:
                return False
            if not one.status.limp:
                plan = plan_against(one, target if one.side == me.side else me)
                worth = step * (plan.ranged.worth if plan.shoots else plan.empty_worth)
                lead += worth if one.side == me.side else -worth
    return lead > 0


def _dash(fight: Fight, me: Fighter, target: Fighter, within: int = ARMS_LENGTH) -> None:
    if me.speed:
        actions.dash(fight)
        moving.approach(fight, target, within)


def _attack_with_perks(fight: Fight, me: Fighter, target: Fighter, swings: tuple[Swing, ...]) -> None:
    time = tricks.play_best(fight, me, target)
    if fight.over:
        return
    _attack(fight, me, target, () if time == "Action" else swings[1:] if time == "attack" else swings)
    if fight.bonus_action and target.state == UP and not fight.over:
        tricks.play_best(fight, me, target, closing=True)


def _attack(fight: Fight, me: Fighter, target: Fighter, swings: tuple[Swing, ...]) -> None:
    for swing in swings:
        if target.index not in me.contacts and (target.state != UP or not _reaches(me, swing, target)):
            if fight.over:
                return
            target = _next_target(fight, me, swing, target)
            if not (_reaches(me, swing, target) and usable(me, swing, target)):
                continue
        if not (fight.rules.optional and tricks.better_attack(fight, me, swing, target)):
            attacking.attack(fight, swing, target)
        if fight.opened and fight.bonus_action and target.state == UP:
            _follow_up(fight, me, target)
    if fight.rules.optional:
        tricks.use_spare(fight, me, "free")
    if fight.light and fight.bonus_action and me.contacts and attacking.second_weapon(fight):
        attacking.off_hand(fight, fight.fighters[me.contacts[0]])


def _next_target(fight: Fight, me: Fighter, swing: Swing, last: Fighter) -> Fighter:
    if me.contacts:
        return fight.fighters[me.contacts[0]]
    target = last if last.state == UP else targets.choose(fight, me)
    if not swing.ranged:
        moving.approach(fight, target)
    return target


def _follow_up(fight: Fight, me: Fighter, target: Fighter) -> None:
    if not me.contacts:
        moving.approach(fight, target)
    with suppress(IllegalActionError):
        attacking.follow_up(fight, target)
    fight.opened = None


def _reaches(me: Fighter, swing: Swing, target: Fighter) -> bool:
    return target.index in me.contacts or gap(me, target) <= swing.carries


def _blast(fight: Fight, me: Fighter, target: Fighter, plan: Plan) -> bool:
    """Use a breath or the like if it would do more than attacking."""
    standing = len(fight.sides[target.side].standing)
    worth = {
        blast: mean_blast(me.creature, blast, target.creature) * min(standing, blast.targets)
        for blast in me.creature.blasts
        if attacking.blast_ready(me, blast)
    }
    blast = max(worth, key=worth.__getitem__, default=None)
    if not blast or worth[blast] <= max(plan.melee.worth, plan.ranged.worth):
        return False
    if not me.contacts:
        moving.approach(fight, target, blast.feet)
    within = fight.within(me, blast.feet, hostile=True)
    caught: list[Fighter] = []
    while within and len(caught) < blast.targets:
        caught.append(within.pop(fight.dice.pick(len(within), "Target", me.name)))
    if caught:
        attacking.unleash(fight, blast, caught)
        tricks.record(fight, me, blast.name)
    return bool(caught)


def _rescue(fight: Fight, me: Fighter) -> bool:
    """Go to a comrade who has failed a death save. One who is engaged tends only a neighbour who has failed two."""
    side = fight.sides[me.side]
    failures, feet = (2, ARMS_LENGTH) if me.contacts else (1, fight.movement + ARMS_LENGTH)
    for index in side.dropped:
        ally = fight.fighters[index]
        slipping = ally.saves_failed >= failures and ally.state == "dying"
        if slipping and gap(me, ally) <= feet and TEMPER_OF[side.temper].careful:
            moving.approach(fight, ally)
            if gap(me, ally) <= ARMS_LENGTH and not tricks.aid(fight, me, ally):
                actions.tend(fight, ally)
            break
    return not fight.action


def _bide(fight: Fight, me: Fighter, plan: Plan) -> None:
    """With no attack to make."""
    if plan.empty:
        actions.reload(fight, plan.empty)
    elif dropped := me.bearing("Disarmed"):
        actions.pick_up(fight, dropped[0].item)
    elif snares(me):
        actions.break_free(fight)
    elif not me.status.rooted:
        actions.dodge(fight)
