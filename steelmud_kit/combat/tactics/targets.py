"""Whom to fight."""

from steelmud_kit.combat.field import APART
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.tactics.plans import plan_against
from steelmud_kit.combat.tempers import TEMPER_OF
from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.fighter import Fighter

WEIGHED = 8  # the most enemies that anyone compares, so that a turn costs no more in a crowd
CROWDED = 10_000  # added to the distance of an enemy with no room around it, or that cannot be aimed at


def choose(fight: Fight, me: Fighter) -> Fighter:
    """Of those engaged with it, or else of those in reach, the one that its side's temper likes best."""
    near = [fight.fighters[index] for index in me.contacts] if me.contacts else _in_reach(fight, me)
    if len(near) > 1 and (aim := TEMPER_OF[fight.sides[me.side].temper].aim) != "any":
        candidates, near, most, last = near, [], 0.0, me
        for enemy in candidates:
            if aim == "best":  # the share of it that one Action takes off, times the harm that it does
                if (
                    last is me
                    or enemy.creature is not last.creature
                    or enemy.effects
                    or last.effects
                    or enemy.dents != last.dents
                ):
                    plan, last = plan_against(me, enemy), enemy
                left = enemy.hp + enemy.cushion if enemy.creature.max_cushion else enemy.hp
                score = plan.threat * plan.worth / left if plan.worth < left else plan.threat
            else:
                score = 1 / (1 + len(enemy.contacts))
            if score > most:
                near, most = [enemy], score
            elif score == most:
                near.append(enemy)
    return near[0] if len(near) == 1 else near[fight.dice.pick(len(near), "Target", me.name)]


def _in_reach(fight: Fight, me: Fighter) -> list[Fighter]:
    """The enemies with room around them that one move would reach, or else the nearest."""
    own, fighters, limit = fight.sides[me.side], fight.fighters, fight.rules.press_limit
    enemies: tuple[int, ...] = ()
    for side in fight.sides:
        if side is not own:
            enemies += side.standing
    if crowd := len(enemies) > WEIGHED:
        first = (me.index * WEIGHED + fight.round) % len(enemies)
        enemies = enemies[first:] + enemies[:first]
    near: list[Fighter] = []
    reach, least, at = fight.movement + ARMS_LENGTH if fight.movement else APART, 0, me.at
    for index in enemies:
        enemy = fighters[index]
        feet = enemy.at - at if enemy.at > at else at - enemy.at
        full = enemy.contacts and len(enemy.contacts) >= limit and not fight.has_room(enemy)
        if full or enemy.cover.total or enemy.status.veiled:
            feet += CROWDED
        elif feet < reach:
            feet = reach
        if feet == least:
            near.append(enemy)
            if crowd and len(near) >= WEIGHED and least < CROWDED:
                break
        elif feet < least or not near:
            near, least = [enemy], feet
    return near[:WEIGHED] if crowd else near
