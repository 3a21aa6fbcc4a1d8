"""Which attacks serve one fighter best against another, by exact expected damage."""

from functools import lru_cache

from attrs import evolve, field, frozen

from steelmud_kit.combat.attacking import usable
from steelmud_kit.combat.odds import swing_odds
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.conditions import Status
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.fighter import Fighter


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
    shoots: bool = field(init=False)  # it would rather shoot than close

    @shoots.default
    def _shoots(self) -> bool:
        return self.ranged.worth > self.melee.worth or bool(self.ranged.swings and not self.melee.swings)


class Plans:
    """Plans for the pairs that meet in a run of fights, each worked out once."""

    def __init__(self) -> None:
        # The creatures are kept beside each plan so that their ids stay theirs.
        self._known: dict[tuple[object, ...], tuple[Plan, Creature, Creature]] = {}

    def against(self, me: Fighter, target: Fighter) -> Plan:
        key = (id(me.creature), id(target.creature), me.spent, target.status)
        if (entry := self._known.get(key)) is None:
            plan = _plan(me.creature, target.creature, me.spent, target.status)
            entry = self._known[key] = plan, me.creature, target.creature
        return entry[0]


def _plan(creature: Creature, enemy: Creature, spent: tuple[str, ...], status: Status) -> Plan:
    me = evolve(Fighter.fresh(creature), spent=spent)
    target = evolve(Fighter.fresh(enemy), status=status)
    melee = _best(me, target, [swing for swing in creature.attacks if not swing.ranged], 0)
    kept = {swing.base for swing in melee.swings if swing.limit - spent.count(swing.base) == 1}
    shots = [swing for swing in creature.attacks if swing.ranged and swing.base not in kept]
    crowded = _best(me, target, [swing for swing in shots if not (swing.spends and swing.reach)], DISADVANTAGE)
    empties = [swing for swing in shots if "Loading" in swing.properties and swing.base in spent]
    empty = max(empties, key=lambda swing: _worth(creature, swing, enemy, 0), default=None)
    return Plan(
        melee,
        _best(me, target, shots, 0),
        crowded if crowded.worth > melee.worth else melee,
        empty,
        _worth(creature, empty, enemy, 0) / 2 if empty else 0,
    )


def _best(me: Fighter, target: Fighter, swings: list[Swing], edge: int) -> Volley:
    """Fill each routine's slots with the best attacks still in hand, and take the best routine."""
    worth = {s: _worth(me.creature, s, target.creature, edge) for s in swings if usable(me, s, target)}
    for swing in worth:
        if not swing.ranged and (second := me.creature.off_hands.get(swing.base)):
            worth[swing] += _worth(me.creature, second, target.creature, edge) / len(me.creature.routines[-1])
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    volleys = []
    for routine in me.creature.routines:
        hands, chosen = evolve(me), []
        for slot in routine:
            if best := next((s for s in ranked if s.base in slot and usable(hands, s, target)), None):
                chosen.append(best)
                hands.spent += (best.base,) * best.spends
        volleys.append(Volley(tuple(chosen), sum(worth[swing] for swing in chosen)))
    return max(volleys, key=lambda volley: (volley.worth, len(volley.swings)))


@lru_cache(maxsize=8192)
def _worth(attacker: Creature, swing: Swing, target: Creature, edge: int) -> float:
    return swing_odds(attacker, swing, target, edge).mean_damage
