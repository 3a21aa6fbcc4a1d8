"""What cracks a foe: the exact damage a swing of each weapon, at each DR."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.combat.holds import CLINCHED, PINNED, can_hold
from steelmud_kit.combat.odds import mean_damage
from steelmud_kit.forecasts.tuning import Altered, at_dr, scale_for, sides
from steelmud_kit.rules.arms import FIST, hands_of
from steelmud_kit.rules.creature import SIZES, Creature, Swing, derive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.house import Rules

Group = Literal["carried", "price list", "pinned"]
Armed = tuple[Creature, Swing]

FEWEST_MELEE = 2  # weapons shown from the price list, even where one is the best at every DR


@frozen
class WeaponRow:
    group: Group
    weapon: str
    wielder: str
    damage: tuple[float, ...]  # at each DR; a miss counts as 0


@frozen(repr=False)
class WeaponOdds:
    foe: str
    dr: int  # the foe's own
    drs: tuple[int, ...]
    rows: tuple[WeaponRow, ...]

    def table(self) -> pd.DataFrame:
        """A row for each weapon, and a column for each DR."""
        labels = [(row.group, row.weapon, row.wielder) for row in self.rows]
        index = pd.MultiIndex.from_tuples(labels, names=["group", "weapon", "wielder"])
        return pd.DataFrame([row.damage for row in self.rows], index, pd.Index(self.drs, name="dr"))

    def __repr__(self) -> str:
        return f"<{len(self.rows)} weapons against {self.foe}, from DR {self.drs[0]} to {self.drs[-1]}>"


@lru_cache(maxsize=256)
def _on_sale(buyer: Creature) -> dict[str, Swing]:
    """Each weapon that it could use on foot, with no shield in the way."""
    hands = evolve(hands_of(buyer), one_handed="one-handed" in buyer.knacks, slight=SIZES[buyer.size].slight)
    return {
        weapon.name: hands.wield(weapon.name, weapon, ranged=not weapon.reach)
        for weapon in WEAPONS
        if weapon.kind != "mounted" and not (hands.one_handed and "Two-Handed" in weapon.properties)
    }


def _carried(member: Creature) -> list[Swing]:
    """Each weapon once, held if it can be."""
    swings = [swing for swing in member.attacks if swing.weapon is not FIST] or member.attacks
    return [swing for swing in swings if swing.name == swing.base]


def _best(armed: Iterable[Armed], target: Creature) -> Armed | None:
    return max(armed, key=lambda one: mean_damage(*one, target, 0), default=None)


def _row(group: Group, armed: Armed, targets: Sequence[Creature]) -> WeaponRow:
    return WeaponRow(group, armed[1].name, armed[0].name, tuple(mean_damage(*armed, one, 0) for one in targets))


def _winners(rows: Sequence[WeaponRow], fewest: int) -> list[WeaponRow]:
    """Each row that is the best at some DR, and the next best overall if they are too few."""
    ranked = sorted(rows, key=lambda row: -sum(row.damage))
    best = {max(ranked, key=lambda row: row.damage[place]) for place in range(len(ranked[0].damage) if ranked else 0)}
    chosen = sorted(ranked, key=lambda row: row not in best)[: max(fewest, len(best))]
    return [row for row in ranked if row in chosen]


def _pinned(party: Sequence[Creature], targets: Sequence[Creature]) -> WeaponRow | None:
    """The best Mercy weapon that the party has, or else could buy. None if nobody can Pin this foe."""
    foe = Fighter.fresh(targets[0])
    if not any(all(can_hold(Fighter.fresh(one), foe, stage) for stage in (CLINCHED, PINNED)) for one in party):
        return None
    held = [derive(Altered(one.build, one.dr, (PINNED,)), one.rules, one.injuries) for one in targets]
    for swings in (_carried, lambda member: _on_sale(member).values()):
        mercies = [(one, swing) for one in party for swing in swings(one) if "Mercy" in swing.properties]
        if best := _best((armed for armed in mercies if not armed[1].ranged), held[0]):
            return _row("pinned", best, held)
    return None


def weighing(party: Sequence[Creature], foe: Creature, drs: tuple[int, ...]) -> Iterator[WeaponOdds | None]:
    """The work in short steps. It yields None between them, the party's own rows early, and the whole answer last."""
    party, targets = list(dict.fromkeys(party)), [at_dr(foe, dr) for dr in drs]
    carried: list[WeaponRow] = []
    for member in party:
        for swing in _carried(member):
            carried.append(_row("carried", (member, swing), targets))
            yield None
    pinned = [row] if (row := _pinned(party, targets)) else []
    yield WeaponOdds(foe.name, foe.dr, drs, (*carried, *pinned))
    melee: list[WeaponRow] = []
    missile: list[WeaponRow] = []
    for weapon in WEAPONS:
        buyers = ((one, bought) for one in party if (bought := _on_sale(one).get(weapon.name)))
        if best := _best(buyers, targets[0]):
            (melee if weapon.reach else missile).append(_row("price list", best, targets))
        yield None
    yield WeaponOdds(foe.name, foe.dr, drs, (*carried, *pinned, *_winners(melee, FEWEST_MELEE), *_winners(missile, 1)))


def weapon_odds(
    party: Iterable[Creature], foe: Creature, *, drs: Iterable[int] | None = None, rules: Rules | None = None
) -> WeaponOdds:
    """Exact damage a swing at each DR: the party's weapons, Mercy on a Pinned foe, and the best of the price list."""
    party, foe = sides(party, foe, rules)
    *_, odds = filter(None, weighing(party, foe, scale_for(foe.dr, drs)))
    return odds
