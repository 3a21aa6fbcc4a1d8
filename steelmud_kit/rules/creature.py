"""A creature's figures, derived once from what it is built of and then frozen."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count
from typing import Any, Literal, NamedTuple, Protocol

from attrs import Factory, evolve, field, frozen

from steelmud_kit.entries import quoted, several
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import Scores, Trial
from steelmud_kit.rules.attacks import Attack, Blast, Damage, Remark, Rider, Routine
from steelmud_kit.rules.gear import Mount, Weapon
from steelmud_kit.rules.hooks import Hooks
from steelmud_kit.rules.house import STANDARD, Rules, chosen_rules
from steelmud_kit.rules.kept import Keeping, amount_of
from steelmud_kit.rules.tables import Named, catalogue
lazy from steelmud_kit.rules.gauges import Gauge, gauges_at_rest


@frozen(kw_only=True)
class Size(Named):
    extra_press: int  # foes who can press it, beyond those who can press a Medium creature
    slight: bool  # too small for Heavy weapons


SIZES = catalogue("size", "sizes", Size)
SIZE_RANK = {row.name: rank for rank, row in enumerate(SIZES)}

Defence = Literal["resistant", "immune", "vulnerable"]
Knack = Literal[
    "quick dash", "quick item", "one-handed", "no shield", "acts first", "hard to reach", "steady aim", "steady eyes"
]
TRAINED = "trained"  # the reason given for the Proficiency Bonus
# A pool that damage empties before it reaches HP. An optional rule gives one by adding to this tag on the sheet, and
# what is gone from it is kept under the same name.
CUSHION = "cushion"


class Part(NamedTuple):
    """One term of a sum, with its reason."""

    amount: int
    reason: str


@frozen(kw_only=True, eq=False)
class Swing(Attack):
    """One way in which one creature makes an attack, with its figures worked out under the house rules."""

    base: str  # the weapon or written attack that it uses, which a thrown and a held swing share
    weapon: Weapon | None  # its row of the price list, if it has one
    ranged: bool
    why_to_hit: tuple[Part, ...]
    why_damage: str  # where the flat damage comes from
    physical: Damage | None  # all that DR stops, as one roll
    further: tuple[Damage | Rider, ...]  # the rest of its damage
    edge: int
    ignores: tuple[Part, ...]  # DR that it passes through
    ignored: int
    floor: int
    critical_from: int
    limit: int  # times that it can be spent; 0 is no limit
    spends: bool
    two_handed: bool
    mounted: bool
    draws: bool  # on a quiver
    carries: int  # the most feet that it can cover
    limited: bool = field(init=False)  # it can run out, or needs something of its maker or its target

    @limited.default
    def _limited(self) -> bool:
        return bool(self.limit or self.draws or self.mounted or self.needs)

    @property
    def thrown(self) -> bool:
        return self.ranged and "Thrown" in self.properties

    def is_of(self, family: str) -> bool:
        return bool(self.weapon and self.weapon.family == family)

    __eq__ = object.__eq__
    __hash__ = object.__hash__


@frozen(kw_only=True)
class Toll:
    """What play has cost a creature, and has not yet been made good."""

    hp_lost: int = 0
    stamina_lost: int = 0
    dead: bool = False
    used: tuple[str, ...] = ()  # features that wait for a long rest
    worn: tuple[str, ...] = ()  # by its name in the gear, an entry for each point of DR that a piece has lost
    shots: int = 0  # gone from the open quiver
    kit_uses: int = 0  # gone from the open Healer's Kit
    bled: bool = False  # wounded today, so that today is no full day of bed rest
    exhaustion: int = 0
    frostbite: int = 0
    heatstroke: int = 0
    kept: Keeping = ()  # by the optional rules
    sleepless: int = 0  # nights in a row with no rest
    boon: Literal["", "hp", "stamina"] = ""  # what a comfortable night has given for today

    @property
    def stages(self) -> tuple[str, ...]:
        """The conditions that the road has laid on it."""
        worst = {"Exhaustion": self.exhaustion, "Frostbite": self.frostbite, "Heatstroke": self.heatstroke}
        return tuple(f"{name} {stage}" for name, last in worst.items() for stage in range(1, last + 1))


NO_TOLL = Toll()


class Build(Protocol):
    """What a creature is made from. This is what a campaign stores."""

    @property
    def id(self) -> str: ...

    def __hash__(self) -> int: ...

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature: ...


class Aptitudes(dict[Trial, tuple[int, int]]):
    """A creature's bonus and edge at each kind of roll, worked out when first asked for."""

    def __init__(self, creature: Creature) -> None:
        self._creature = creature

    def __missing__(self, trial: Trial) -> tuple[int, int]:
        edge = 0
        for tag in trial.tags:
            edge |= self._creature.edges.get(tag, 0)
        self[trial] = sum(part.amount for part in self._creature.why_roll(trial)), edge
        return self[trial]


@frozen(kw_only=True, eq=False, repr=False)
class Creature:
    """A survivor or a foe. Two are equal when they are built alike, under the same rules."""

    build: Build
    rules: Rules
    injuries: tuple[str, ...]
    toll: Toll

    name: str
    kind: str  # the line under its name
    size: str
    humanoid: bool
    abilities: Scores
    modifiers: Mapping[str, int]
    max_hp: int
    max_stamina: int
    hp: int  # as it stands between fights
    stamina: int
    shots: int
    ac: int
    dr: int
    worn_dr: int  # the DR that can be dented
    speed: int
    stride: int  # its best speed of any kind, which it uses in a fight
    movement: str
    morale: int | None  # None for a player's survivor, who never rolls it
    named: bool  # makes death saves
    why: Mapping[str, tuple[Part, ...]]  # by tag, the sum behind each figure and bonus
    edges: Mapping[str, int]

    attacks: tuple[Swing, ...]
    off_hands: Mapping[str, Swing]  # by the Light weapon that opens it
    routines: tuple[Routine, ...]
    blasts: tuple[Blast, ...]
    recharges: tuple[tuple[str, int], ...]  # each such attack or blast, with the face that makes it ready
    shield_ac: int
    slung_ac: int  # all that is lost with the shield
    plates: int  # Tier 3 pieces worn
    braced_cover: int
    mount: Mount | None
    gear: tuple[str, ...]

    defences: Mapping[str, Defence]
    immunities: frozenset[str]  # to conditions
    afflictions: tuple[str, ...]  # conditions that it starts with
    knacks: frozenset[Knack]
    remarks: tuple[Remark, ...]
    hooks: Hooks
    aptitudes: Aptitudes = field(init=False, default=Factory(Aptitudes, takes_self=True))
    serial: int = field(init=False, factory=count().__next__)  # a cheap key for what is worked out about it
    max_cushion: int = field(init=False)

    @max_cushion.default
    def _max_cushion(self) -> int:
        return sum(part.amount for part in self.why.get(CUSHION, ()))

    def cushion_with(self, kept: Keeping) -> int:
        return max(0, self.max_cushion - amount_of(kept, CUSHION))

    @property
    def static_hp(self) -> int:
        """Its HP maximum with no optional rule on."""
        return self.under(evolve(self.rules, optional=())).max_hp if self.rules.optional else self.max_hp

    @property
    def staying_power(self) -> int:
        """The damage that would bring it down, as it stands between fights."""
        return self.hp + self.cushion_with(self.toll.kept)

    @property
    def id(self) -> str:
        return self.build.id

    @property
    def beast(self) -> bool:
        return "beast" in self.kind.lower() and self.morale is not None

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        """What the optional rules that are on count for it."""
        return gauges_at_rest(self) if self.rules.optional else ()

    def swing(self, name: str) -> Swing:
        return next(swing for swing in (*self.attacks, *self.off_hands.values()) if swing.name == name)

    def why_roll(self, trial: Trial) -> tuple[Part, ...]:
        """The terms of a bonus. Training counts once, at its best."""
        own = [Part(self.modifiers[trial.ability], trial.ability.title())] if trial.ability else []
        parts = [part for tag in trial.tags for part in self.why.get(tag, ())]
        trained = sorted(part for part in parts if part.reason == TRAINED)[-1:]
        return (*own, *trained, *(part for part in parts if part.reason != TRAINED))

    def under(self, rules: Rules) -> Creature:
        """The same creature under other house rules."""
        return self if rules == self.rules else derive(self.build, chosen_rules(rules), self.injuries)

    def injured(self, injury: str) -> Creature:
        return derive(self.build, self.rules, (*self.injuries, injury))

    def known_as(self, creature_id: str) -> Creature:
        """The same creature, with another's id."""
        return self.rebuilt(id=creature_id)

    def rebuilt(self, **changes: Any) -> Creature:
        """The same creature, with some fields of its build changed. Nothing is checked."""
        return derive(evolve(self.build, **changes), self.rules, self.injuries)  # type: ignore[misc]

    def __reduce__(self) -> tuple[Any, ...]:
        return derive, (self.build, self.rules, self.injuries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Creature) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.build.id)

    def __repr__(self) -> str:
        return f"<{self.name}: HP {self.max_hp}, Stamina {self.max_stamina}, AC {self.ac}, DR {self.dr}>"


@lru_cache(maxsize=2048)
def derive(build: Build, rules: Rules, injuries: tuple[str, ...] = ()) -> Creature:
    return build.creature(rules, injuries)


def agreed(creatures: Iterable[Creature], rules: Rules | None) -> tuple[list[Creature], Rules]:
    """Creatures under one set of rules: those asked for, or else the house rules that they bring along."""
    company = several(creatures)
    for one in company:
        if not isinstance(one, Creature):
            raise SteelMudError(
                f"{quoted(getattr(one, 'name', one))} is not a creature. "
                "Make one with survivor(), beast() or convert()."
            )
    if rules is None:
        rules, *others = {creature.rules for creature in company} - {STANDARD} or [STANDARD]
        if others:
            raise SteelMudError("These creatures were made under different house rules. Say which with rules=.")
    return [creature.under(rules) for creature in company], chosen_rules(rules)


def alive(creature: Creature) -> Creature:
    if creature.toll.dead:
        raise SteelMudError(f"{creature.name} is dead.")
    return creature
