"""Setting out a fight."""

from collections import Counter
from collections.abc import Iterable, Sequence

from steelmud_kit.combat import morale
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.morale import Side
from steelmud_kit.dice import Source
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.tables import FIGURES


class Muster:
    """Who fights whom, and from how far. It sets out any number of fresh fights."""

    def __init__(
        self,
        sides: Sequence[Sequence[Creature]],
        rules: Rules,
        distance: int = FIGURES["starting_distance"],
        leader: Creature | None = None,
    ) -> None:
        self._rules = rules
        placed = [(creature, number) for number, side in enumerate(sides) for creature in side]
        names = numbered([creature.name for creature, _ in placed])
        self._entries = [
            (creature, names[index], index, number, number * distance)
            for index, (creature, number) in enumerate(placed)
        ]
        self._sides = []
        for number in range(len(sides)):
            members = [Fighter.fresh(*entry) for entry in self._entries if entry[3] == number]
            leads = next((one.index for one in members if leader and one.creature.id == leader.id), None)
            self._sides.append((tuple(one.index for one in members), any(map(morale.can_break, members)), leads))

    def fight(self, dice: Source, log: list[Note] | None = None) -> Fight:
        """A fight that is ready to `begin`."""
        return Fight(
            dice,
            self._rules,
            log,
            fighters=[Fighter.fresh(*entry) for entry in self._entries],
            sides=[Side(members, len(members), breaks, leads) for members, breaks, leads in self._sides],
        )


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
