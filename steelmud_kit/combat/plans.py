"""Which attacks serve one fighter best against another, by exact expected damage."""

from attrs import evolve, field, frozen

from steelmud_kit.combat.blows import usable
from steelmud_kit.combat.odds import mean_damage
from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.rules.arms import FIST
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.fighter import Fighter

FEW_SHOTS = 3  # more than this are as good as this, for one turn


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
        hands = me.spent, me.shots if me.shots < FEW_SHOTS else FEW_SHOTS, me.mounted, me.status.hampered and me.effects
        key = (id(me.creature), id(target.creature), hands, target.status)
        if (entry := self._known.get(key)) is None:
            entry = self._known[key] = _plan(me, target), me.creature, target.creature
        return entry[0]


def _plan(me: Fighter, target: Fighter) -> Plan:
    creature, enemy, spent = me.creature, target.creature, me.spent
    melee = _best(me, target, [swing for swing in creature.attacks if not swing.ranged], 0)
    kept = {swing.base for swing in melee.swings if swing.limit - spent.count(swing.base) == 1}
    shots = [swing for swing in creature.attacks if swing.ranged and swing.base not in kept]
    crowded = _best(me, target, [swing for swing in shots if not (swing.spends and swing.reach)], DISADVANTAGE)
    empties = [swing for swing in shots if "Loading" in swing.properties and swing.base in spent]
    empties = [swing for swing in empties if me.shots or not swing.draws]
    empty = max(empties, key=lambda swing: mean_damage(creature, swing, enemy, 0), default=None)
    return Plan(
        melee,
        _best(me, target, shots, 0),
        crowded if crowded.worth > melee.worth else melee,
        empty,
        mean_damage(creature, empty, enemy, 0) / 2 if empty else 0,
    )


def _best(me: Fighter, target: Fighter, swings: list[Swing], edge: int) -> Volley:
    """Fill each routine's slots with the best attacks still in hand, and take the best routine."""
    worth = {s: mean_damage(me.creature, s, target.creature, edge) for s in swings if usable(me, s, target)}
    worth = {swing: value for swing, value in worth.items() if swing.weapon is not FIST} or worth  # a last resort
    for swing in worth:
        if not swing.ranged and (second := me.creature.off_hands.get(swing.base)):
            worth[swing] += mean_damage(me.creature, second, target.creature, edge) / len(me.creature.routines[-1])
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    volleys = []
    for routine in me.creature.routines:
        hands, chosen = evolve(me), []
        for slot in routine:
            if best := next((s for s in ranked if s.base in slot and usable(hands, s, target)), None):
                chosen.append(best)
                hands.spent += (best.base,) * best.spends
                hands.shots -= best.draws
        volleys.append(Volley(tuple(chosen), sum(worth[swing] for swing in chosen)))
    return max(volleys, key=lambda volley: (volley.worth, len(volley.swings)))
