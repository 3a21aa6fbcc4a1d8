"""The small phrases that recur in 5e's wording: damage, saves, conditions and how long they last."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from steelmud_kit.dice import Dice
from steelmud_kit.entries import fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES
from steelmud_kit.rules.attacks import DAMAGE_TYPES, Damage, Rider
from steelmud_kit.rules.creature import SIZES

TURNS_A_MINUTE = 10
MOST_PIPS = 400
UNTYPED = "Its damage type is not given, and counts as bludgeoning."
MOST_KINDS = 2  # of damage behind one save
INFLICTED = "prone|grappled|restrained|stunned|paralyzed|unconscious|incapacitated|poisoned|frightened|blinded"

_TYPE = "|".join(row.name for row in DAMAGE_TYPES)
_ABILITY = "|".join(f"{row.name}|{row.key}" for row in ABILITIES)
_DICE = r"\d{1,9} ?d ?\d{1,9}(?: ?[+-] ?\d{1,4}(?: ?d ?\d{1,9})?){0,3}"
_SORT = "(?:points of |(?:non)?magical )?"
DAMAGE = re.compile(
    rf"(?<![\dd])(?:(?:\d{{1,4}} ?)?\( ?(?P<dice>{_DICE}) ?\)|(?P<bare>{_DICE}|\d{{1,3}})"
    rf"(?: ?\(\d+\))?(?= {_SORT}(?:{_TYPE}|damage)))"
    rf"(?: ?{_SORT}(?:(?P<type>{_TYPE})\b(?P<choice>(?:,? (?:{_TYPE}),){{0,9}},? or (?:{_TYPE})\b)?"
    r"(?: damage)?|damage))?",
    re.I,
)
SAVE = re.compile(
    rf"DC ?(?P<dc>\d{{1,2}}) (?P<ability>{_ABILITY}) sav|"
    rf"(?P<ability2>{_ABILITY}) sav(?:e|ing throw):? \(?DC ?(?P<dc2>\d{{1,2}})",
    re.I,
)
CONDITION = re.compile(
    rf"\b(?:be|is|becom(?:es?|ing)|fall(?:s|ing)?|knocked|knocks? (?:it|them|the target)|also|and|has the|have the)"
    rf"(?: knocked)? ({INFLICTED})\b",
    re.I,
)
SIZE_LIMIT = re.compile(rf"({'|'.join(size.name for size in SIZES)}) or smaller", re.I)
SENTENCE_END = re.compile(r"(?<=[.!])(?<!ft\.)\s+(?=[A-Z])|(?<=ft\.)\s+(?=(?:If|The|It|On) )")
SMUDGED = re.compile(r"(?<![A-Za-z])[\dlIO]{1,3} ?d(?:[lI] ?\d|[\dlIO]{1,3})(?![A-Za-z])|(?<=[+-])O\b")


def mend_numbers(text: str) -> str:
    """Undo what scanning does to dice: l or I for 1, and O for 0."""
    text = re.sub(r"(\(\d+d\d+) plus (?=\d+\))", r"\1 + ", text) if " plus " in text else text
    return SMUDGED.sub(lambda found: found[0].translate(str.maketrans("lIO", "110", " ")), text)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(text) if sentence.strip(" .,")]


def damage_of(found: re.Match[str]) -> Damage:
    """Raises SteelMudError for dice that cannot be rolled."""
    damage = Damage(Dice.parse(found["dice"] or found["bare"]), (found["type"] or "").lower())
    hold_to_limit([damage])
    return damage


def hold_to_limit(damage: Iterable[Damage]) -> None:
    """Exact odds take time that grows with the square of the dice."""
    if sum(pool.count * pool.sides for part in damage for pool in part.dice.pools) > MOST_PIPS:
        raise SteelMudError(f"Its dice can roll over {MOST_PIPS}, which is the limit for one attack.")


def damage_in(text: str) -> tuple[Damage, ...]:
    return tuple(damage_of(found) for found in DAMAGE.finditer(text) if re.search("[a-z]{4}", found[0], re.I))


def types_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.lower() for word in re.findall(rf"\b(?:{_TYPE})\b", text, re.I)))


def names_in(text: str, names: Iterable[str]) -> tuple[str, ...]:
    """The attacks that a phrase mentions, in the singular or the plural, or else by their last word."""
    words = f" {_stems(text)} "
    known, found = sorted(dict.fromkeys(names), key=len, reverse=True), []
    for name in known:
        if (stem := f" {_stems(name)} ") in words:
            found.append(name)
            words = words.replace(stem, "  ")
    return tuple(found or (name for name in known if " " in name and f" {_stems(name.split()[-1])} " in words))


@lru_cache(maxsize=4096)
def _stems(text: str) -> str:
    return " ".join(re.sub(r"(?:ves|f|es|e|s)$", "", fold(word)) for word in text.split())


# A sentence about something that comes later, or only sometimes, is the GM's to run.
LATER = re.compile(
    r"(?:takes?|loses?) [^.]{1,50} at the start|by 5 or more|to 0 hit points|every \d|start of each"
    r"|maximum|second failure|disease|curse|petrif|swallow|attach",
    re.I,
)
FAILURE = re.compile(
    r"on a fail|(?:first )?failure:|if (?:the|that|it) (?:\w+ ){0,2}fails(?!.*by 5)|a creature takes", re.I
)
PART_OF_RIDER = re.compile(
    r"success(?:ful save)?:? half|half as much|takes half (?:the )?damage"
    r"|repeats? the sav|after 1 minute|following effect",
    re.I,
)
WHILE_HELD = re.compile(
    r"until (?:this|the) grapple ends|until this poison"
    r"|while (?:it has the )?(?:grappled|poisoned)|poisoned (?:in )?this way",
    re.I,
)


def read_riders(said: Sequence[str]) -> tuple[list[Rider], list[str]]:
    """The riders in some sentences, and the sentences that the engine cannot apply."""
    groups: list[list[str]] = []
    for sentence in said:
        follows = FAILURE.match(sentence) or PART_OF_RIDER.search(sentence) or WHILE_HELD.search(sentence)
        if (groups and follows and not SAVE.search(sentence)) or (groups and "following effect" in groups[-1][-1]):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    riders: list[Rider] = []
    left: list[str] = []
    for group in groups:
        after_a_save = any(rider.ability for rider in riders)
        found = [] if _wholly_later(group[0]) else _riders(group)
        found = [rider for rider in found if rider.ability or not after_a_save]
        riders += found
        later = [one for one in group if LATER.search(one) and not PART_OF_RIDER.search(one)]
        left += later if found else group
        if any(rider.damage for rider in found) and not all(part.type for part in damage_in(" ".join(group))):
            left.append(UNTYPED)
    return riders, left


def _riders(group: Sequence[str]) -> list[Rider]:
    whole = " ".join(group)
    text = " ".join(LATER.split(one)[0] if not _wholly_later(one) else "" for one in group)
    save = SAVE.search(text)
    limit = SIZE_LIMIT.search(text)
    largest = limit[1].lower() if limit else ""
    before, after = (text[: save.start()], text[save.start() :]) if save else (text, "")
    riders = [_effect(before, whole, largest=largest)] if _certain(before, bool(save)) else []
    if save:
        ability = ABILITIES[save["ability"] or save["ability2"]].key
        failed = re.split(r"(?i)\bsuccess:|on a success", after)[0]
        if len(damage := damage_in(failed)) > MOST_KINDS:
            raise SteelMudError(f"One save can cover {MOST_KINDS} rolls of damage, and this has {len(damage)}.")
        hold_to_limit(damage)
        riders.append(
            _effect(
                failed,
                whole,
                largest=largest,
                ability=ability,
                dc=int(save["dc"] or save["dc2"]),
                damage=tuple(Damage(part.dice, part.type or "bludgeoning") for part in damage),
                half=bool(re.search(r"(?i)half as much|half (?:the )?damage|half on", whole)),
                repeat=bool(re.search(r"(?i)repeats? the sav", whole)),
            )
        )
    return [rider for rider in riders if rider.damage or rider.conditions or rider.push]


def _wholly_later(sentence: str) -> bool:
    return bool(re.search(r"(?i)^if .{0,60}(?:by 5 or more|to 0 hit points)|second failure|swallow|petrif", sentence))


def _certain(text: str, before_a_save: bool) -> bool:
    """Whether a clause states an effect of every hit, and not some test of the target."""
    if "escape dc" in text.lower():
        return not re.search(r"(?i)\bif (?:both|two|all)\b", text)
    test = r"(?i)\bif (?!(?:the target|it) is (?:an? )?(?:\w+ or smaller(?: creature)?|creature),)"
    return not before_a_save and not re.search(test, text)


def _effect(text: str, whole: str, **rider: Any) -> Rider:
    conditions = tuple(dict.fromkeys(name.title() for name in CONDITION.findall(text)))
    escape = re.search(r"(?i)escape DC ?(\d{1,2})", text)
    push = re.search(r"(?i)push(?:ed|es the target)? (?:up to )?(\d{1,3}) f", text)
    until = re.search(r"(?i)until (?:the )?(start|end) of (its|the target's|their|the [\w -]{1,30}'s?) next turn", text)
    if until and not escape:
        own = until[2].lower() in {"its", "the target's", "their"}
        rider |= {
            "turns": 1,
            "at_start": until[1].lower() == "start",
            "clock": "target" if own else "attacker",
        }
    elif re.search(r"(?i)for 1 minute|after 1 minute", whole):
        rider["turns"] = TURNS_A_MINUTE
    escape_dc = int(escape[1]) if escape else 0
    if not escape and not rider.get("repeat") and {"Grappled", "Restrained"} & set(conditions):
        escape_dc = 0 if until else rider.get("dc", 0)
        conditions = conditions if escape_dc or until else ()
    return Rider(conditions=conditions, escape_dc=escape_dc, push=int(push[1]) if push else 0, **rider)
