"""Who rides: quickly rolled knights, their birth, and what the Master of Revels makes of them."""

from hashlib import sha256

from attrs import field, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.tables import Named, catalogue, known, load
from steelmud_kit.survivors import Survivor, survivor
from steelmud_kit.survivors.strangers import random_name

ROLLED = "knight-"  # starts the id of a rolled knight
WHO = "A rolled knight"
SKILLS = ("Animal Handling", "Athletics", "Insight")
LUCK = 3  # each score is its rank's, or one to either side


@frozen(kw_only=True)
class Rank(Named):
    share: int  # of the knights who are rolled
    title: str = ""
    abilities: tuple[int, ...]
    perks: tuple[str, ...] = field(validator=known(PERKS))
    tricks: tuple[str, ...] = field(validator=known(PERKS))  # of which each has one
    gear: tuple[str, ...] = field(validator=known(GEAR))


@frozen(kw_only=True)
class Birth(Named):
    titled: bool
    common: bool
    marks: tuple[str, ...] = ()  # words of a name or an Origin that suggest it


@frozen
class Unfitness:
    injury: str = field(validator=known(INJURIES))


RANKS = catalogue("rank of knight", "knights", Rank)
BIRTHS = catalogue("birth", "births", Birth)
UNFIT = tuple(row.injury for row in load("unfit", Unfitness))


def random_knight(
    rank: str = "", *, dice: Source | None = None, seed: int | None = None, rules: Rules | None = None
) -> Creature:
    """A rider for the toolkit to play, of any rank or of the one given. One seed always gives the same person."""
    source = chosen_dice(dice, seed)
    ranks = [RANKS[rank]] if rank else [row for row in RANKS for _ in range(row.share)]
    row = ranks[source.pick(len(ranks), "a rank", WHO)]
    name = f"{row.title} {random_name(source)}".strip()
    abilities = [score + source.pick(LUCK, "a score", WHO) - LUCK // 2 for score in row.abilities]
    perks = [*row.perks, row.tricks[source.pick(len(row.tricks), "a perk", WHO)]]
    knight = survivor(name, path="Knight", abilities=abilities, perks=perks, skills=SKILLS, gear=row.gear, rules=rules)
    return knight.known_as(ROLLED + sha256(repr((name, abilities, perks)).encode()).hexdigest()[:24])


def is_player(creature: Creature) -> bool:
    return isinstance(creature.build, Survivor) and not creature.id.startswith(ROLLED)


def birth_of(creature: Creature) -> str:
    """A guess, from the words of their name and Origin."""
    origin = creature.build.origin if isinstance(creature.build, Survivor) else ""
    words = f"{creature.name} {origin}".split()
    return next(row.name for row in BIRTHS if not row.marks or set(row.marks).intersection(words))


def unfit(creature: Creature) -> list[str]:
    """The injuries for which the Master of Revels may bar a rider."""
    return [name for name in UNFIT if name in creature.injuries]
