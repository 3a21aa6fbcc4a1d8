"""Turns weapons and written attacks into the swings that one creature can make."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import add
from typing import NamedTuple

from attrs import asdict, define, evolve, frozen

from steelmud_kit.dice import DISADVANTAGE, Dice
from steelmud_kit.rules.abilities import HIGHEST_SCORE
from steelmud_kit.rules.attacks import PHYSICAL, Attack, Damage, Routine, limit_of
from steelmud_kit.rules.creature import TRAINED, Creature, Part, Swing
from steelmud_kit.rules.gear import WEAPONS, Shield, Weapon
from steelmud_kit.rules.hooks import Hooks, Moment
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES

PUNCH = Dice(bonus=FIGURES["unarmed_damage"])
FIST = Weapon(name="Unarmed Strike", kind="melee", damage=PUNCH, type="bludgeoning", cost_sp=0, reach=5)


@define
class Grip:
    """How a weapon is used."""

    weapon: Weapon
    ranged: bool
    modifiers: Mapping[str, int]
    to_hit: str
    damage: str  # blank if no ability adds to the damage
    mastered: bool = False  # the Proficiency Bonus counts twice
    further: int = 0  # feet of short range
    endless: bool = False  # another is always to hand

    @property
    def thrown(self) -> bool:
        return self.ranged and "Thrown" in self.weapon.properties

    def best(self, *abilities: str) -> str:
        return max(abilities, key=self.modifiers.__getitem__)


GRIPPED: Moment[Grip] = Moment("a weapon is taken up")


class Keenness(NamedTuple):
    """What the state of one weapon adds to its rolls."""

    weapon: str  # its name in the gear
    to_hit: int
    damage: int
    reason: str


@frozen
class Hands:
    """All about a creature that bears on its attacks."""

    rules: Rules
    modifiers: Mapping[str, int]
    edges: Mapping[str, int]
    hooks: Hooks
    shield: Shield | None = None
    one_handed: bool = False
    slight: bool = False
    strength: int = HIGHEST_SCORE
    keenness: Sequence[Keenness] = ()

    def natural(self, attack: Attack) -> Iterator[Swing]:
        """An attack whose bonuses are already in its figures."""
        limit = limit_of(attack)
        for ranged in _ways(attack.reach, attack.short_range):
            yield self._swing(attack, ranged, (Part(attack.to_hit, ""),), limit=limit, spends=bool(limit))

    def armed(self, weapons: Sequence[tuple[str, Weapon]], bare: bool) -> Iterator[Swing]:
        for (name, weapon), count in Counter([*weapons, *([(FIST.name, FIST)] if bare else [])]).items():
            if not (self.one_handed and "Two-Handed" in weapon.properties):
                for ranged in _ways(weapon.reach, weapon.short_range):
                    yield self.wield(name, weapon, ranged, count)

    def off_hands(self, weapons: Sequence[tuple[str, Weapon]]) -> dict[str, Swing]:
        """For each Light melee weapon, the best other one to follow it with."""
        if self.one_handed or (self.shield and not self.shield.second_weapon):
            return {}
        light = [pair for pair in weapons if pair[1].reach and "Light" in pair[1].properties]
        light.sort(key=lambda pair: -sum(pair[1].damage.plain or ()))
        follow = {}
        for place, (name, _) in enumerate(light):
            for other, weapon in (light[:place] + light[place + 1 :])[:1]:
                follow[name] = self.wield(other, weapon, False, light.count((other, weapon)), off_hand=True)
        return follow

    def wield(self, name: str, weapon: Weapon, ranged: bool, count: int = 1, off_hand: bool = False) -> Swing:
        grip = self._grip(weapon, ranged)
        bonus = self.modifiers[grip.damage] if grip.damage else 0
        both_hands = not (ranged or self.shield or self.one_handed)
        dice = weapon.versatile if weapon.versatile and both_hands else weapon.damage
        keen = [one for one in self.keenness if one.weapon == name]
        why = (
            Part(self.modifiers[grip.to_hit], grip.to_hit.title()),
            Part(self.rules.proficiency * (2 if grip.mastered else 1), TRAINED),
            *(Part(one.to_hit, one.reason) for one in keen if one.to_hit),
        )
        flat = (min(0, bonus) if off_hand else bonus) + sum(one.damage for one in keen)
        reasons = [grip.damage.title(), *(one.reason for one in keen if one.damage)]
        attack = Attack(
            name=name,
            to_hit=sum(part.amount for part in why),
            damage=(Damage(dice + flat, weapon.type),),
            reach=weapon.reach,
            short_range=weapon.short_range + grip.further,
            long_range=weapon.long_range,
            properties=weapon.properties,
        )
        loading = "Loading" in weapon.properties
        limit = count if "Thrown" in weapon.properties else int(loading)
        swing = self._swing(attack, ranged, why, limit=limit, spends=loading or (grip.thrown and not grip.endless))
        return evolve(
            swing,
            name=f"{name} (off hand)" if off_hand else swing.name,
            why_damage=" and ".join(filter(None, reasons)) if dice.pools else "",
            weapon=weapon,
            edge=swing.edge | (DISADVANTAGE if weapon.strength > self.strength else 0),
            draws=weapon.needs_ammunition,
            two_handed="Two-Handed" in weapon.properties,
            mounted=weapon.kind == "mounted",
        )

    def _grip(self, weapon: Weapon, ranged: bool) -> Grip:
        grip = Grip(weapon, ranged, self.modifiers, "str", "str")
        if "Finesse" in weapon.properties:
            grip.to_hit = grip.damage = grip.best("str", "dex")
        elif ranged and not grip.thrown:
            grip.to_hit = grip.damage = "dex"
        for hook in self.hooks.get(GRIPPED, ()):
            hook(grip)
        return grip

    def _swing(self, attack: Attack, ranged: bool, why: tuple[Part, ...], limit: int, spends: bool) -> Swing:
        rules, has = self.rules, attack.properties.__contains__
        stopped = [part for part in attack.damage if part.type in PHYSICAL]
        ignores = tuple(Part(amount, name) for name, amount in rules.ignored_by.items() if has(name))
        edge = self.edges.get("attacks", 0) | self.edges.get("ranged attacks" if ranged else "melee attacks", 0)
        written = asdict(attack, recurse=False)
        if ranged and attack.reach:
            written["name"] = f"{attack.name} (thrown)" if stopped else f"{attack.name} (ranged)"
        return Swing(
            **written,
            base=attack.name,
            weapon=WEAPONS.get(attack.name),
            ranged=ranged,
            why_to_hit=why,
            why_damage="",
            physical=Damage(reduce(add, (part.dice for part in stopped)), stopped[0].type) if stopped else None,
            further=(
                *(part for part in attack.damage if part.type not in PHYSICAL),
                *(rider for rider in attack.riders if rider.damage),
            ),
            edge=edge | (DISADVANTAGE if self.slight and has("Heavy") else 0),
            ignores=ignores,
            ignored=sum(part.amount for part in ignores),
            floor=rules.forceful if has("Forceful") else FIGURES["least_damage"],
            critical_from=FIGURES["precise_critical"] if has("Precise") else 20,
            limit=limit,
            spends=spends,
            two_handed=False,
            mounted=False,
            draws=False,
            carries=attack.long_range if ranged else attack.reach,
        )


def hands_of(creature: Creature) -> Hands:
    """For an attack that a creature makes with something that is not in its gear."""
    return Hands(creature.rules, creature.modifiers, creature.edges, creature.hooks)


def _ways(reach: int, short_range: int) -> list[bool]:
    """Whether it is ranged, for each way that an attack can be made."""
    return [ranged for ranged, possible in ((False, reach), (True, short_range)) if possible]


def routines_of(written: Sequence[Routine], swings: Sequence[Swing], each_action: int) -> tuple[Routine, ...]:
    """A Multiattack's routines, and the plain Attack action. The narrowest slots come first."""
    anything = tuple(dict.fromkeys(swing.base for swing in swings))
    return (*(tuple(sorted(routine, key=len)) for routine in written), (anything,) * each_action)
