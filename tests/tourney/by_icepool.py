"""A joust with fixed stances, written from the manual in icepool. It shares nothing with the toolkit."""

from functools import cache
from typing import NamedTuple

import icepool
from icepool import d12, d20

STANCES = {  # attack, AC, Brace
    "Aggressive": (5, -5, 0),
    "Defensive": (-5, 5, 0),
    "Braced": (-5, 0, 5),
    "High in Saddle": (5, 0, -5),
    "Eyes Fixed": (5, 0, 0),
}


class Rider(NamedTuple):
    hp: int
    ac: int  # with the tilt's shield
    dr: int
    strength: int
    brace: int
    con_save: int


MAUD = Rider(hp=19, ac=12, dr=12, strength=3, brace=6, con_save=4)
HOB = Rider(hp=19, ac=15, dr=5, strength=2, brace=3, con_save=4)
FALLEN = (0, 0)


def lance(rider, stance, foe, foe_stance, full_blow):
    """From the foe's HP and hits taken, a die of the same after one more lance. A fallen rider has 0 HP."""

    def wound(hp, hits, blow):
        taken = max(1, blow - max(0, foe.dr - hits))
        if taken >= hp:
            return FALLEN
        stays = d20 + foe.brace + STANCES[foe_stance][2] >= (max(blow, taken) if full_blow else taken)
        if 2 * taken >= foe.hp:
            stays &= d20 + foe.con_save >= 15
        return stays.if_else((hp - taken, hits + 1), FALLEN)

    @cache
    def strike(hp, hits):
        def attack(face):
            total = face + rider.strength + 2 + STANCES[stance][0]
            if face == 1 or (face < 20 and total < foe.ac + STANCES[foe_stance][1]):
                return hp, hits
            return ((2 if face == 20 else 1) @ d12).map(lambda rolled: wound(hp, hits, rolled + rider.strength))

        return d20.map(attack).simplify()

    return strike


def odds(first, second, stances, full_blow=False):
    """The chances that the first wins, that the second does, of a draw, and of a fall."""
    at_first = lance(second, stances[1], first, stances[0], full_blow)
    at_second = lance(first, stances[0], second, stances[1], full_blow)

    def judge(one, two):
        if FALLEN in (one, two):
            return "draw" if one == two else "second" if one == FALLEN else "first", FALLEN, FALLEN
        if max(one[1], two[1]) >= 3 and one[1] != two[1]:
            return "first" if two[1] > one[1] else "second", (), ()
        return "", one, two

    def ride(result, one, two):
        if result:
            return result, one, two
        after = icepool.map(judge, at_first(*one), at_second(*two), star=False)
        return after.reroll([("", one, two)], depth="inf").simplify()

    state = icepool.Die([("", (first.hp, 0), (second.hp, 0))])
    while not all(result for result, _, _ in state):
        state = state.map(ride, star=True).simplify()
    ends = state.marginals[0]
    return *(float(ends.probability(end)) for end in ("first", "second", "draw")), float(
        state.marginals[1].probability(FALLEN)
    )
