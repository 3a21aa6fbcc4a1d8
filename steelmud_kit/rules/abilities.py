"""The six abilities, the skills, and the kinds of d20 roll that are made with them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import field, frozen

from steelmud_kit.entries import Index, choices, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.optional_rules import OPTIONAL_RULES
from steelmud_kit.rules.tables import Named, catalogue, known, load

HIGHEST_SCORE = 30


@frozen
class Ability:
    key: str
    name: str


ABILITIES = Index("ability", load("abilities", Ability), lambda row: (row.key, row.name))
KEYS = tuple(row.key for row in ABILITIES)


class Scores(NamedTuple):
    strength: int
    dexterity: int
    constitution: int
    intelligence: int
    wisdom: int
    charisma: int


def scores(typed: Iterable[object]) -> Scores:
    """Six checked scores, Strength first."""
    given = list(typed) if isinstance(typed, Iterable) and not isinstance(typed, str | Mapping) else []
    if len(given) != len(KEYS):
        raise SteelMudError("Abilities are six scores in a row: Str, Dex, Con, Int, Wis and Cha.")
    pairs = zip(given, ABILITIES, strict=True)
    return Scores(*(whole_number(score, ability.name, 1, HIGHEST_SCORE) for score, ability in pairs))


def modifier(score: int) -> int:
    return (score - 10) // 2


@frozen(kw_only=True)
class Skill(Named):
    ability: str = field(validator=known(ABILITIES))


SKILLS = catalogue("skill", "skills", Skill)


@frozen(kw_only=True)
class OptionalSkill(Skill):
    rule: str = field(validator=known(OPTIONAL_RULES))
    summary: str
    replaces: str = field(default="", validator=known(SKILLS))  # the skill under which its training is stored

    def names(self) -> list[str]:
        return [self.name, *filter(None, [self.replaces])]


OPTIONAL_SKILLS = load("optional_skills", OptionalSkill)
ANY_SKILL = Index("skill", (*SKILLS, *OPTIONAL_SKILLS), lambda row: [row.name])


@lru_cache(maxsize=64)
def skills_under(rules: Rules) -> Index[Skill]:
    """Those that are in play. One that replaces another answers to both names."""
    added = [row for row in OPTIONAL_SKILLS if row.rule in rules.optional]
    rows = [*(row for row in SKILLS if all(row.name != other.replaces for other in added)), *added]
    return Index("skill", sorted(rows, key=lambda row: row.name), lambda row: row.names())


@lru_cache(maxsize=64)
def idle_skills(rules: Rules) -> frozenset[str]:
    """Those whose rule is off. Training in them is kept, and does nothing."""
    return frozenset(row.name for row in OPTIONAL_SKILLS if row.rule not in rules.optional)


def stored_as(skill: str) -> str:
    """The name under which a build holds its training in a skill."""
    row = ANY_SKILL[skill]
    return (isinstance(row, OptionalSkill) and row.replaces) or row.name


def must_be_in_play(name: str, rules: Rules) -> None:
    """Refuse the name of a skill whose rule is off. Any other name passes."""
    row = ANY_SKILL.get(str(name))
    if isinstance(row, OptionalSkill) and row.name in idle_skills(rules):
        raise SteelMudError(f"{row.name} belongs to the optional rule {row.rule}, which is off.")


def training(skills: Iterable[str], rules: Rules, held: Iterable[str] = ()) -> tuple[str, ...]:
    """Skills as a build stores them. One whose rule is off is refused, unless it is `held` already."""
    stored, held = {name: stored_as(name) for name in skills}, set(held)
    for name in stored:
        if stored[name] not in held:
            must_be_in_play(name, rules)
    return tuple(dict.fromkeys(stored.values()))


@frozen
class Circumstance:
    """Something about one roll that a perk or a condition can bear on."""

    name: str
    label: str
    applies_to: tuple[str, ...]  # the tags of the rolls that it can be part of


CIRCUMSTANCES = Index("circumstance", load("circumstances", Circumstance), lambda row: [row.name])

# A tag names the rolls or the figure that a bonus or an edge applies to.
TAGS = choices(
    "roll or figure",
    [
        *("hp", "stamina", "ac", "dr", "speed", "swings", "shield", "wear", *KEYS),
        *("attacks", "melee attacks", "ranged attacks", "checks", "saves", "initiative"),
        *("sight", "hearing", "smell"),
        *(f"{key} {kind}" for key in KEYS for kind in ("checks", "saves")),
        *(skill.name for skill in ANY_SKILL),
        *(row.name for row in CIRCUMSTANCES),
    ],
)


@frozen(eq=False)
class Trial:
    """A kind of check or save, with the tags of all that bears on it."""

    name: str
    ability: str
    tags: tuple[str, ...]


@cache
def check_of(name: str, ability: str = "", *circumstances: str) -> Trial:
    """A check of an ability, or of a skill, which may borrow another ability. A sense counts as a circumstance."""
    if bare := ABILITIES.get(name):
        return Trial(bare.name, bare.key, (f"{bare.key} checks", "checks", *circumstances))
    skill = ANY_SKILL[name]
    key = ABILITIES[ability or skill.ability].key
    return Trial(skill.name, key, (skill.name, f"{key} checks", "checks", *circumstances))


@cache
def save_of(ability: str, *circumstances: str) -> Trial:
    row = ABILITIES[ability]
    return Trial(f"{row.name} save", row.key, (f"{row.key} saves", "saves", *circumstances))


INITIATIVE = Trial("Initiative", "dex", ("initiative", *check_of("dex").tags))
