"""The turns that it takes to bring one foe down: by blows, or by Clinch, Pin and Mercy."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from math import inf

from attrs import frozen

from steelmud_kit.combat import holds, wrestling
from steelmud_kit.combat.holds import CLINCHED, PINNED
from steelmud_kit.combat.odds import hit_chance, mean_damage, swing_odds
from steelmud_kit.combat.tactics.plans import best_volley, mercy_weapon
from steelmud_kit.combat.tactics.ring import ring
from steelmud_kit.dice import Source, outcomes
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.tables import FIGURES

LONGEST = FIGURES["longest_fight"]


def blows(one: Creature, other: Creature, swings: tuple[Swing, ...], dents: int = 0) -> Iterator[float]:
    """The damage to be expected of the best of these attacks, turn after turn, as the Dents mount up."""
    me, target, worn = Fighter.fresh(one), Fighter.fresh(other), float(dents)
    volley, rule = None, one.rules.dents
    for _ in range(LONGEST):
        if not volley or int(worn) != target.dents:
            target.dents = int(worn)
            volley = best_volley(me, target, swings)
        pace = 0.5 if any("Loading" in swing.properties for swing in volley.swings) else 1
        yield pace * volley.worth
        for odds in (swing_odds(one, swing, other) for swing in volley.swings if swing.physical):
            worn += pace * (odds.hit if rule == "every hit" else odds.crit if rule == "critical hits" else 0)
        worn = min(worn, other.worn_dr)


def turns_to_deal(damage: Iterator[float], hp: float) -> float:
    """Infinite if a fight would be over first."""
    for turn, dealt in enumerate(damage):
        if dealt >= hp:
            return turn + hp / dealt
        hp -= dealt
    return inf


@frozen
class Grapple:
    """The way through any armour, against a foe who struggles whenever it is Pinned."""

    knife: Swing
    per_hit: float
    clinch: float  # turns to win one
    pin: float  # and to go on to the first Pin
    each_hp: float  # the turns that a point of HP then takes, with those spent on Pinning it again

    def turns(self, hp: int) -> float:
        return self.clinch + self.pin + hp * self.each_hp


@lru_cache(maxsize=4096)
def grapple(one: Creature, other: Creature) -> Grapple | None:
    me, target = Fighter.fresh(one), Fighter.fresh(other)
    if not ((knife := mercy_weapon(me, target)) and holds.can_hold(me, target, PINNED)):
        return None

    def held_after(stage: str, dice: Source) -> str:
        fight = ring(dice, one, other, stage=stage)
        wrestler, held = fight.fighters
        if stage == PINNED:
            fight.actor = held
            wrestling.break_hold(fight)
        elif stage:
            wrestling.pin(fight)
        else:
            wrestling.clinch(fight, held)
        return holds.stage_of(wrestler, held)

    def chance(stage: str, then: str) -> float:
        return float(outcomes(lambda dice: held_after(stage, dice)).chance(lambda reached: reached == then))

    clinch, pin, kept = chance("", CLINCHED), chance(CLINCHED, PINNED), chance(PINNED, PINNED)
    pinned = (Effect(PINNED),)
    thrust = mean_damage(one, knife, other, 0, 0, (), pinned)
    if not (clinch and pin and kept and thrust):
        return None
    first_pin = 0 if wrestling.SEIZED in one.hooks else 1 / pin
    return Grapple(
        knife,
        thrust / hit_chance(one, knife, other, pinned),
        1 / clinch,
        first_pin,
        (1 + (1 - kept) / kept / pin) / thrust,
    )


@lru_cache(maxsize=16384)
def worth_wrestling(one: Creature, other: Creature, dents: int, clinched: bool) -> frozenset[int]:
    """The HP, with any cushion, at which a foe would fall sooner to wrestling than to blows."""
    if not (way := grapple(one, other)):
        return frozenset()
    melee, won = tuple(swing for swing in one.attacks if not swing.ranged), way.clinch * clinched
    most = other.max_hp + other.max_cushion
    damage = list(islice(blows(one, other, melee, dents), min(LONGEST, int(way.turns(most)) + 1)))
    hps = takewhile(lambda hp: way.turns(hp) < LONGEST, range(1, most + 1))
    return frozenset(hp for hp in hps if way.turns(hp) - won < turns_to_deal(iter(damage), hp))
