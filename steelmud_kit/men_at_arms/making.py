"""The character generator, and foes and hirelings from their tables."""

from collections.abc import Iterable, Sequence
from itertools import count

from attrs import evolve

from steelmud_kit.dice import Source, chosen_dice, chosen_seed
from steelmud_kit.entries import choices, given_name, listed, several, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.men_at_arms.lines import D6, handful
from steelmud_kit.men_at_arms.lists import FIGURES, FOES, HIRELINGS, ITEMS, ZONE_NAMES, ZONES, Size
from steelmud_kit.men_at_arms.men import HEAD, Man
from steelmud_kit.survivors.strangers import random_name

ASSIGNED = tuple(zone.assigned for zone in ZONES)
SIZES: tuple[Size, ...] = ("small", "medium", "large")
HEAVIEST_BLOW = 20
THICKEST_HIDE = 8


def _scores(given: Sequence[int]) -> tuple[int, ...]:
    if len(scores := several(given)) != len(ZONES):
        raise SteelMudError(f"Give a score for each of {listed(ZONE_NAMES)}.")
    most = FIGURES["highest_score"]
    return tuple(whole_number(one, f"The {zone} score", 1, most) for zone, one in zip(ZONE_NAMES, scores, strict=True))


def recruit(
    name: str | None = None, scores: Sequence[int] | None = None, *, dice: Source | None = None, seed: int | None = None
) -> Man:
    """Roll the six scores, or assign 4, 4, 3, 3, 2 and 2 in any order. Luck and Coin are rolled either way."""
    seed = chosen_seed(seed)
    name = random_name(chosen_dice(None, seed, 1)) if name is None else given_name(name, "A man-at-arms")
    source = chosen_dice(dice, seed)
    if scores is None:
        scores = tuple(source.die(D6, f"the {zone} score", name) for zone in ZONE_NAMES)
    elif sorted(scores := _scores(scores)) != sorted(ASSIGNED):
        raise SteelMudError(f"Assigned scores are {listed(map(str, ASSIGNED))}, in any order.")
    luck = handful(source, scores[HEAD], "Luck", name, FIGURES["luck_die"])
    coin = source.die(FIGURES["coin_die"], "Coin", name)
    return Man(name=name, scores=scores, points=scores, luck_dice=luck, luck=sum(luck), coin=coin)


def foe(
    name: str,
    scores: Sequence[int] | None = None,
    gear: Iterable[str] = (),
    *,
    blow: int = 3,
    hide: int = 0,
    size: str = "medium",
) -> Man:
    """A foe from the table or, given scores, one of your own. `blow` stands for its damage die."""
    if scores is None:
        row = FOES[name]
        name, scores, gear, blow, hide, size = row.name, row.scores, row.gear, row.blow, row.hide, row.size
    return Man(
        name=given_name(name, "A foe"),
        scores=_scores(scores),
        points=_scores(scores),
        gear=tuple(ITEMS[item].name for item in several(gear)),
        blow=whole_number(blow, "A foe's blow", 1, HEAVIEST_BLOW),
        hide=whole_number(hide, "A foe's hide", 0, THICKEST_HIDE),
        size={str(one): one for one in SIZES}[choices("size", SIZES)[size]],
    )


def hireling(calling: str, name: str | None = None) -> Man:
    """A mercenary from the table, who has no Luck and no Coin."""
    row = HIRELINGS[calling]
    name = given_name(row.name if name is None else name, "A hireling")
    return Man(name=name, scores=row.scores, points=row.scores, gear=row.gear, calling=row.name)


def told_apart(men: Sequence[Man], taken: Iterable[str] = ()) -> list[Man]:
    """Number those who share a name with each other, or with one that is taken."""
    names, used, apart = [man.name for man in men], set(taken), []
    for man in men:
        if names.count(man.name) > 1 or man.name in used:
            numbered = (f"{man.name} {n}" for n in count(1 if names.count(man.name) > 1 else 2))
            man = evolve(man, name=next(name for name in numbered if name not in used and name not in names))
        used.add(man.name)
        apart.append(man)
    return apart
