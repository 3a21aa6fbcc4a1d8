"""Reads Multiattack as the routines that one Action allows."""

import re
from collections.abc import Sequence

from steelmud_kit.rules.attacks import Attack, Routine
from steelmud_kit.statblocks.phrases import names_in, sentences

MOST_ATTACKS = 12
WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBERS = {word: n for n, word in enumerate(WORDS, 1)}
NUMBERS |= {"a": 1, "an": 1, "once": 1, "twice": 2, "thrice": 3}

_COUNT = rf"\b(?:{'|'.join(word for word in NUMBERS if len(word) > 2)}|[1-9]|an?(?= (?:\w+ ){{1,2}}attack))\b"
COUNT = re.compile(rf"({_COUNT})", re.I)
ALTERNATIVE = re.compile(rf"\bor (?=(?:it |the \w+ )?(?:can )?(?:(?:makes? )?{_COUNT}|uses? ))", re.I)
SWAP = re.compile(r"replace|in place of|instead|if (?:both|two|it hits|one|that)", re.I)
ASIDE = re.compile(r", each (?:of which|one with) .*", re.I)
ALSO = re.compile(r"(?:and|,) (?:it )?(?:can )?(?:uses?|casts?) ")
PER_LIMB = re.compile(rf"\bone ([\w ]{{1,30}}) with each of its ({_COUNT}) \w+", re.I)
TARGETS = re.compile(rf"(?<=attacks ){_COUNT} different \w+ (?=with its [\w ]{{1,30}} and )", re.I)
ONLY_ONE = re.compile(r",? only one of which .*", re.I)


def read_multiattack(text: str, attacks: Sequence[Attack]) -> tuple[list[Routine], list[str]]:
    """The routines, and the sentences that gave none."""
    routines: list[Routine] = []
    left = []
    for sentence in sentences(text.partition("\n")[0]):
        only_one = ONLY_ONE.search(sentence)
        plain = ASIDE.sub("", ONLY_ONE.sub("", sentence))
        plain = TARGETS.sub("", PER_LIMB.sub(r"\2 \1", plain))
        options = [] if SWAP.search(plain) else ALTERNATIVE.split(plain)
        sure = [option for option in options if not re.search(r"attacks? if ", option)]
        found = [routine for option in sure if (routine := _routine(option, attacks))]
        if only_one and found:
            rare = names_in(only_one[0], (attack.name for attack in attacks))
            first, *rest = found[0]
            found[0] = (first, *(tuple(name for name in slot if name not in rare) or slot for slot in rest))
        if found and routines and re.search(r"\balso\b", sentence):
            routines[-1] += found[0]
        else:
            routines += found
        stated = re.search(rf"({_COUNT}) (?:\w+ )?attacks:", plain)
        short = stated and found and len(found[0]) < _number(stated[1])
        if short or len(found) < max(1, len(options)) or ASIDE.search(sentence) or ALSO.search(sentence):
            left.append(sentence)
    return [routine[:MOST_ATTACKS] for routine in routines[:MOST_ATTACKS]], left


def _number(word: str) -> int:
    return NUMBERS.get(word.lower()) or int(word)


def _routine(text: str, attacks: Sequence[Attack]) -> Routine:
    _, *pieces = COUNT.split(text)
    counted = [(_number(word), phrase) for word, phrase in zip(pieces[::2], pieces[1::2], strict=True)]
    named = [(count, names_in(phrase, (attack.name for attack in attacks))) for count, phrase in counted]
    if not counted:  # "attacks with its bite and its claws"
        parts = text.split(" and ") if re.search(r"\battacks with\b", text) else ()
        return tuple(filter(None, (names_in(part, (attack.name for attack in attacks)) for part in parts)))
    total, phrase = counted[0]
    if not any(names for _, names in named):
        generic = _of_kind(phrase, attacks) if re.search(r"(?i)attack|strike", text) else ()
        named = [(total, names_in(text, (attack.name for attack in attacks)) or generic)]
    return tuple(names for count, names in named if names for _ in range(count))


def _of_kind(phrase: str, attacks: Sequence[Attack]) -> tuple[str, ...]:
    """The attacks that "melee attacks", "ranged attacks" or plain "attacks" can be."""
    kind = re.match(r"(?i)\W*(?:(melee|ranged) )?(?:weapon )?(?:attacks?|$)", phrase)
    if not kind:
        return ()
    wanted = (kind[1] or "").lower()
    return tuple(one.name for one in attacks if {"melee": one.reach, "ranged": one.short_range}.get(wanted, True))
