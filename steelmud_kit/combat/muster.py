"""Setting out a fight."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import starmap

from attrs import frozen

from steelmud_kit.combat import morale
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.morale import Side
from steelmud_kit.combat.tempers import USUAL_TEMPER
from steelmud_kit.dice import Scripted, Source
from steelmud_kit.entries import listed
from steelmud_kit.rules.conditions import is_in_play
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import FIELDS_OF, Effect, Fighter
from steelmud_kit.rules.gear import NO_COVER
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.tables import FIGURES

SHELTERS = {"Half-Cover": "Behind Cover", "Three-Quarters Cover": "Behind Good Cover"}
SURPRISED = Effect("Surprised", turns=1)


@frozen
class Footing:
    """How one side comes to a fight."""

    temper: str = USUAL_TEMPER
    cover: str = NO_COVER.name
    surprised: bool = False
    condition: str = ""  # that all of it starts in


class Muster:
    """Who fights whom, and how each side stands. It sets out any number of fresh fights.

    `wounds` is the HP that each creature of an id has lost, on top of what it brings. None starts below 1.
    """

    def __init__(
        self,
        sides: Sequence[Sequence[Creature]],
        rules: Rules,
        distance: int = FIGURES["starting_distance"],
        leader: Creature | None = None,
        footings: Sequence[Footing] = (),
        wounds: Iterable[tuple[str, int]] = (),
    ) -> None:
        self._rules = rules
        footings, lost, scene = footings or [Footing()] * len(sides), dict(wounds), Scene(Scripted(), rules)
        placed = [(creature, number) for number, side in enumerate(sides) for creature in side]
        names = numbered([creature.name for creature, _ in placed])
        self.fighters = [Fighter.fresh(one, names[n], n, side, side * distance) for n, (one, side) in enumerate(placed)]
        for one in self.fighters:
            one.hp = one.lowest_hp = max(min(1, one.hp), one.hp - lost.get(one.creature.id, 0))
            if shelter := SHELTERS.get(footings[one.side].cover):
                inflict(scene, one, Effect(shelter))
            if footings[one.side].surprised:
                inflict(scene, one, SURPRISED)
            if (name := footings[one.side].condition) and is_in_play(name, rules):
                inflict(scene, one, Effect(name))
        self._figures = [FIELDS_OF(one) for one in self.fighters]
        self._sides = []
        for number, footing in enumerate(footings):
            members = [one for one in self.fighters if one.side == number]
            leads = next((one.index for one in members if leader and one.creature.id == leader.id), None)
            places = tuple(one.index for one in members)
            self._sides.append((places, places, any(map(morale.can_break, members)), leads, footing.temper))

    def fight(self, dice: Source, log: list[Note] | None = None) -> Fight:
        """A fight that is ready to `begin`."""
        fighters, sides = list(starmap(Fighter, self._figures)), list(starmap(Side, self._sides))
        return Fight(dice, self._rules, log, fighters=fighters, sides=sides)


def numbered(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """Tell namesakes apart, from each other and from the names already `taken`: Wolf 1, Wolf 2."""
    used = set(taken)
    counts = Counter([*names, *used, *(name.rpartition(" ")[0] for name in used if name[-1].isdigit())])
    last = Counter(used.intersection(names))
    used.update(names)
    told = []
    for name in names:
        known = name
        while counts[name] > 1 and known in used:
            last[name] += 1
            known = f"{name} {last[name]}"
        used.add(known)
        told.append(known)
    return told


def headcount(side: Iterable[Creature], most: int = 4) -> str:
    """As in "Levy ×4, Crossbowman and Serjeant"."""
    heads = [f"{name} ×{count}" if count > 1 else name for name, count in Counter(one.name for one in side).items()]
    return "" if not heads else listed(heads if len(heads) <= most else [*heads[: most - 1], "others"])
