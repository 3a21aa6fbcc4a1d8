"""What creatures had, and a forecast did not use."""

from collections.abc import Iterable, Sequence

from steelmud_kit.combat.deeds import OFFERED, PREPARING
from steelmud_kit.perks.catalogue import perk
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import VIALS

# A perk that a moment offers is always taken. These must be chosen.
CHOSEN = {name for name, hooks in perk.defined.items() if any(at in {OFFERED, PREPARING} for at, _ in hooks)}


def unused(fighters: Sequence[Fighter], shown: Iterable[tuple[int, str]]) -> tuple[str, ...]:
    used: dict[Creature, set[str]] = {one.creature: set() for one in fighters}
    for index, deed in shown:
        used[fighters[index].creature].add(deed)
    lists = ((creature, _left_over(creature, deeds)) for creature, deeds in used.items())
    return tuple(f"{creature.name}: {', '.join(names)}" for creature, names in lists if names)


def _left_over(creature: Creature, deeds: set[str]) -> list[str]:
    """A deed's name begins with its perk's."""
    choices = [remark.name for remark in creature.remarks if remark.name in CHOSEN]
    choices += [blast.name for blast in creature.blasts]
    names = [remark.name.partition(" (")[0] for remark in creature.remarks if not remark.applied]
    names += [name for name in choices if not any(deed.startswith(name) for deed in deeds)]
    names += [name for name in creature.gear if VIALS.get(name)]
    return list(dict.fromkeys([*names, *([creature.mount.short_name] if creature.mount else [])]))
