"""Which attacks serve one fighter best against another, by exact expected damage."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import field, frozen

from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.deeds import OFFERED
from steelmud_kit.combat.odds import STRUCK, mean_blast, mean_damage
from steelmud_kit.combat.wrestling import can_execute
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.arms import FIST
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.fighter import Effect, Fighter

FEW_SHOTS = 3  # more than this are as good as this, for one turn
MOST_KEPT = 50_000  # in a cache, before it is emptied
LEAST_THREAT = 0.01  # so that even the harmless are ranked


@frozen
class Volley:
    """The attacks of one Action, and the damage to be expected of them."""

    swings: tuple[Swing, ...] = ()
    worth: float = 0


@frozen
class Plan:
    melee: Volley
    ranged: Volley
    engaged: Volley  # the best with an enemy at one's throat
    empty: Swing | None  # a crossbow to reload
    empty_worth: float  # by the turn, at one shot in two
    threat: float  # what the target could do in return, when fresh
    tricky: bool  # the fighter has perks to choose from
    knife: bool  # it has a Mercy weapon in hand, and the target has DR for that to pass
    shoots: bool = field(init=False)  # it would rather shoot than close
    worth: float = field(init=False)  # of its best Action

    @shoots.default
    def _shoots(self) -> bool:
        return self.ranged.worth > self.melee.worth or bool(self.ranged.swings and not self.melee.swings)

    @worth.default
    def _worth(self) -> float:
        return max(self.melee.worth, self.ranged.worth, self.empty_worth)


_KNOWN: dict[tuple[object, ...], Plan] = {}


def plan_against(me: Fighter, target: Fighter) -> Plan:
    """The key holds all that a plan depends on, so no fight depends on those played before it."""
    key: tuple[object, ...] = me.creature.serial, target.creature.serial, target.status, target.dents
    if me.spent or me.shots or me.effects or me.mounted:
        key += me.spent, me.shots if me.shots < FEW_SHOTS else FEW_SHOTS, me.mounted, me.status.hampered and me.effects
    try:
        return _KNOWN[key]
    except KeyError:
        if len(_KNOWN) > MOST_KEPT:
            _KNOWN.clear()
        plan = _KNOWN[key] = _plan(me, target)
        return plan


def mercy_weapon(me: Fighter, target: Fighter) -> Swing | None:
    return next((s for s in me.creature.attacks if can_execute(s) and usable(me, s, target)), None)


@lru_cache(maxsize=4096)
def _threat(creature: Creature, victim: Creature) -> float:
    one, other = Fighter.fresh(creature), Fighter.fresh(victim)
    blasts = (mean_blast(creature, blast, victim) for blast in creature.blasts)
    return max(LEAST_THREAT, best_volley(one, other, creature.attacks).worth, *blasts)


def _plan(me: Fighter, target: Fighter) -> Plan:
    creature, enemy, spent = me.creature, target.creature, me.spent
    melee = best_volley(me, target, [swing for swing in creature.attacks if not swing.ranged])
    kept = {swing.base for swing in melee.swings if swing.limit - spent.count(swing.base) == 1}
    shots = [swing for swing in creature.attacks if swing.ranged and swing.base not in kept]
    crowded = best_volley(me, target, [swing for swing in shots if not (swing.spends and swing.reach)], DISADVANTAGE)
    empties = [swing for swing in shots if "Loading" in swing.properties and swing.base in spent]
    empties = [swing for swing in empties if me.shots or not swing.draws]
    empty = max(empties, key=lambda swing: mean_damage(creature, swing, enemy), default=None)
    return Plan(
        melee,
        best_volley(me, target, shots),
        crowded if crowded.worth > melee.worth else melee,
        empty,
        mean_damage(creature, empty, enemy, 0, target.dents) / 2 if empty else 0,
        _threat(enemy, creature),
        OFFERED in creature.hooks,
        bool(enemy.dr > target.dents and mercy_weapon(me, target)),
    )


def best_volley(me: Fighter, target: Fighter, swings: Iterable[Swing], edge: int = 0) -> Volley:
    """Fill each routine's slots with the best attacks still in hand, and take the best routine."""
    borne = tuple(Effect(name, of=STRUCK) for name in sorted(target.status.names))  # none is the attacker's own doing

    def mean(swing: Swing) -> float:
        return mean_damage(me.creature, swing, target.creature, edge, target.dents, (), borne)

    worth = {swing: mean(swing) for swing in swings if usable(me, swing, target)}
    worth = {swing: value for swing, value in worth.items() if swing.weapon is not FIST} or worth  # a last resort
    for swing in worth:
        if not swing.ranged and (second := me.creature.off_hands.get(swing.base)):
            worth[swing] += mean(second) / len(me.creature.routines[-1])
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    volleys = []
    for routine in me.creature.routines:
        hands, chosen = me.copy(), []
        for slot in routine:
            if best := next((s for s in ranked if s.base in slot and usable(hands, s, target)), None):
                chosen.append(best)
                hands.spent += (best.base,) * best.spends
                hands.shots -= best.draws
        volleys.append(Volley(tuple(chosen), sum(worth[swing] for swing in chosen)))
    return max(volleys, key=lambda volley: (volley.worth, len(volley.swings)))
