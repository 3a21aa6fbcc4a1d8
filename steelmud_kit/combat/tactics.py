"""How a fighter spends its turn when nobody is playing it."""

from contextlib import suppress

from steelmud_kit.combat import actions, attacking, holds, moving, wrestling
from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.economy import quickest
from steelmud_kit.combat.field import APART, gap, snares
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.odds import mean_blast
from steelmud_kit.combat.plans import Plan, Plans, Volley
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import Swing
from steelmud_kit.rules.fighter import UP, Fighter

CROWDED = 10_000  # added to the distance of an enemy with no room around it, or that cannot be aimed at


def play_out(fight: Fight, plans: Plans) -> None:
    while True:
        take_turn(fight, plans)
        if not fight.over:
            fight.next_turn()
        if fight.over:
            return


def take_turn(fight: Fight, plans: Plans) -> None:
    """A plan that events overtake, as when a riposte stuns its maker, ends there."""
    if fight.action and not fight.over:
        try:  # noqa: SIM105 (suppress() is slow for a path so hot)
            _follow_plan(fight, fight.actor, plans)
        except IllegalActionError:
            pass


def _follow_plan(fight: Fight, me: Fighter, plans: Plans) -> None:
    if (me.effects or me.marks) and _struggle(fight, me):
        return
    if me.effects and moving.can_rise(fight):
        moving.rise(fight)
    if not me.contacts and fight.sides[me.side].standing < len(fight.sides[me.side].members):
        _rescue(fight, me)
        if not fight.action:
            return
    target = fight.fighters[me.contacts[0]] if me.contacts else _nearest(fight, me)
    plan = plans.against(me, target)
    if me.creature.blasts and _blast(fight, me, target, plan):
        return
    volley = plan.engaged if me.contacts else _take_position(fight, me, target, plan, plans)
    if volley:
        _attack(fight, me, target, volley)
    if fight.action and not fight.over:
        _bide(fight, me, plan)


def _struggle(fight: Fight, me: Fighter) -> bool:
    """Deal with a Pin or with flames, which come before anything else."""
    if victim := holds.victim_of(fight, me, holds.PINNED):
        knife = next((s for s in me.creature.attacks if wrestling.can_execute(s) and usable(me, s, victim)), None)
        if knife:
            wrestling.execute(fight, knife, victim)
    elif holds.PINNED in me.status.names and holds.holders_of(fight, me):
        wrestling.break_hold(fight)
    elif "Burning" in me.status.names:
        actions.shake_off(fight, "Burning", me)
    return not fight.action


def _nearest(fight: Fight, me: Fighter) -> Fighter:
    """Any one of the nearest enemies that have room around them."""
    nearest: list[Fighter] = []
    least = 0
    limit = fight.rules.press_limit
    for enemy in fight.fighters:
        if enemy.side != me.side and enemy.state == UP:
            feet = abs(enemy.at - me.at)
            if feet < APART:
                feet = APART
            if (len(enemy.contacts) >= limit and not fight.has_room(enemy)) or enemy.cover.total or enemy.status.veiled:
                feet += CROWDED
            if feet < least or not nearest:
                nearest, least = [enemy], feet
            elif feet == least:
                nearest.append(enemy)
    return nearest[fight.dice.pick(len(nearest), "Target", me.name)]


def _take_position(fight: Fight, me: Fighter, target: Fighter, plan: Plan, plans: Plans) -> Volley | None:
    """Move, and say what can be done from there."""
    melee, ranged = plan.melee, plan.ranged
    if plan.shoots:
        moving.approach(fight, target, ranged.swings[0].short_range)
        if _reaches(me, ranged.swings[0], target):
            return ranged
        _dash(fight, me, target, ranged.swings[0].short_range)
        return ranged if fight.action and _reaches(me, ranged.swings[0], target) else None
    distant = gap(me, target) > fight.movement + ARMS_LENGTH
    if plan.empty and (distant or plan.empty_worth > melee.worth):
        return None
    if distant and _lets_them_come(fight, me, target, plans):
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


def _lets_them_come(fight: Fight, me: Fighter, target: Fighter, plans: Plans) -> bool:
    """Until the lines meet, the side that shoots better holds its ground."""
    lead = 0.0
    for one in fight.fighters:
        if one.contacts:
            return False
        if one.state == UP and not one.status.limp:
            plan = plans.against(one, target if one.side == me.side else me)
            worth = plan.ranged.worth if plan.shoots else plan.empty_worth
            lead += worth if one.side == me.side else -worth
    return lead > 0


def _dash(fight: Fight, me: Fighter, target: Fighter, within: int = ARMS_LENGTH) -> None:
    if me.speed:
        actions.dash(fight)
        moving.approach(fight, target, within)


def _attack(fight: Fight, me: Fighter, target: Fighter, volley: Volley) -> None:
    for swing in volley.swings:
        if target.index not in me.contacts and (target.state != UP or not _reaches(me, swing, target)):
            if fight.over:
                return
            target = _next_target(fight, me, swing, target)
            if not (_reaches(me, swing, target) and usable(me, swing, target)):
                continue
        attacking.attack(fight, swing, target)
        if fight.opened and fight.bonus_action and target.state == UP:
            _follow_up(fight, me, target)
    if fight.light and fight.bonus_action and me.contacts and attacking.second_weapon(fight):
        attacking.off_hand(fight, fight.fighters[me.contacts[0]])


def _next_target(fight: Fight, me: Fighter, swing: Swing, last: Fighter) -> Fighter:
    if me.contacts:
        return fight.fighters[me.contacts[0]]
    target = last if last.state == UP else _nearest(fight, me)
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
    standing = fight.sides[target.side].standing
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
    return bool(caught)


def _rescue(fight: Fight, me: Fighter) -> None:
    """Go to a comrade who has failed a death save, if no enemy is in the way."""
    for index in fight.sides[me.side].members:
        ally = fight.fighters[index]
        if ally.saves_failed and ally.state == "dying" and gap(me, ally) <= fight.movement + ARMS_LENGTH:
            moving.approach(fight, ally)
            if gap(me, ally) <= ARMS_LENGTH:
                actions.tend(fight, ally)
            return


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
