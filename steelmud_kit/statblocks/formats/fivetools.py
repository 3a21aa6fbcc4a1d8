"""A monster from a 5etools bestiary."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from steelmud_kit.entries import fold, quoted
from steelmud_kit.rules.abilities import ABILITIES, KEYS
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.statblocks.entry import Section
from steelmud_kit.statblocks.formats import printed as lines
from steelmud_kit.statblocks.formats.printed import Printed
from steelmud_kit.statblocks.formats.values import Record, at, figure, items, joined, noted, number, record, words
from steelmud_kit.statblocks.head import WAYS

DEEPEST_COPY = 5
SECTIONS: dict[str, Section] = {
    "trait": "Traits",
    "action": "Actions",
    "bonus": "Bonus Actions",
    "reaction": "Reactions",
    "legendary": "Legendary Actions",
    "mythic": "Other",
}
SIZE_CODES = {size.name[0].upper(): size.name.title() for size in SIZES}
ALIGNMENTS = {"L": "lawful", "N": "neutral", "C": "chaotic", "G": "good", "E": "evil", "U": "unaligned", "A": "any"}
TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
FIXED_TAGS = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}


def fits(data: Record) -> bool:
    hp, size = record(data.get("hp")), words(items(data.get("size"))[:1])
    return "_copy" in data or ("name" in data and (size in SIZE_CODES or "average" in hp or "special" in hp))


def read(data: Record, book: Mapping[str, Record]) -> Printed:
    """`book` has the file's monsters by folded name, for one that is a copy of another."""
    printed = Printed(words(data.get("name")))
    data = _uncopied(data, book, printed.problems, DEEPEST_COPY)
    hp, passive = data.get("hp"), figure(data.get("passive"))
    printed.scores = [data.get(key) for key in KEYS]
    tagged = {
        "kind": _kind(data),
        "ac": joined(*map(_armour, items(data.get("ac")))),
        "hp": noted(figure(at(hp, "average") or at(hp, "special") or hp), words(at(hp, "formula"))),
        "speed": _speed(data.get("speed")),
        "saves": lines.bonus_line(record(data.get("save")).items()),
        "skills": lines.bonus_line(record(data.get("skill")).items()),
        "vulnerabilities": _defence(data, "vulnerable"),
        "resistances": _defence(data, "resist"),
        "immunities": joined(_defence(data, "immune"), _defence(data, "conditionImmune"), by="; "),
        "gear": joined(*(words(at(one, "item") or one).partition("|")[0] for one in items(data.get("gear")))),
        "senses": joined(words(data.get("senses")), passive and f"passive Perception {passive}"),
        "languages": words(data.get("languages")),
        "challenge": lines.challenge_line(at(data, "cr.cr") or data.get("cr")),
    }
    printed.lines = {key: untagged(text) for key, text in tagged.items()}
    for key, section in SECTIONS.items():
        for one in items(data.get(key)):
            wording = "\n".join(_paragraphs(one.get("entries") if isinstance(one, dict) else one))
            printed.add(section, untagged(words(at(one, "name"))), untagged(wording))
    for one in map(record, items(data.get("spellcasting"))):
        section = SECTIONS.get(words(one.get("displayAs")), "Traits")
        printed.add(section, untagged(words(one.get("name"))), untagged("\n".join(_spellcasting(one))))
    return printed


def untagged(text: str) -> str:
    for _ in range(3):  # tags nest, as a spell does in italics
        text = TAG.sub(_tag, text)
    return text


def _tag(found: re.Match[str]) -> str:
    tag, (first, *rest) = found[1], found[2].split("|")
    if tag in {"atk", "atkr"}:
        kind = " or ".join(word for word in ("Melee", "Ranged") if word[0].lower() in first)
        return f"{kind} Attack Roll:" if tag == "atkr" else f"{kind} {'Spell' if 's' in first else 'Weapon'} Attack:"
    if tag == "hit" and (bonus := number(first)) is not None:
        return f"{bonus:+}"
    if tag == "actSave" and (ability := ABILITIES.get(first)):
        return f"{ability.name} Saving Throw:"
    worded = {
        "dc": f"DC {first}",
        "recharge": "(Recharge 6)" if first in {"", "6"} else f"(Recharge {first}-6)",
        "actSaveFail": {"1": "First Failure:", "2": "Second Failure:"}.get(first, "Failure:"),
        "actSaveFailBy": f"Failure by {first} or More:",
    }
    shown = rest[1] if len(rest) == 2 and tag not in {"dice", "damage", "quickref", "filter", "book"} else ""
    return FIXED_TAGS.get(tag) or worded.get(tag) or shown or first


def _kind(data: Record) -> str:
    given = data.get("type")
    kind = words(items(at(given, "type.choose"))[:1] or at(given, "type") or given)
    if members := SIZE_CODES.get(words(at(given, "swarmSize"))):
        kind = f"swarm of {members} {kind}"
    size = " or ".join(SIZE_CODES.get(code, code) for code in map(words, items(data.get("size"))))
    tags = words([at(tag, "tag") or tag for tag in items(at(given, "tags"))])
    codes = list(map(words, items(data.get("alignment"))))
    alignment = " ".join(ALIGNMENTS.get(code, "") for code in codes).strip() if len(codes) < 3 else ""
    return lines.kind_line(size, kind, tags, alignment)


def _armour(one: object) -> str:
    value = figure(at(one, "ac") or at(one, "special") or one)
    return joined(noted(value, words(at(one, "from"))), words(at(one, "condition")), by=" ")


def _speed(given: object) -> str:
    if not isinstance(given, dict):
        return lines.speed_line([("walk", given)])
    feet = {way: at(given.get(way), "number") or given.get(way) for way in ("walk", *WAYS)}
    speeds = [(way, feet["walk"] if far is True else far) for way, far in feet.items()]
    return lines.speed_line(speeds, given.get("canHover") is True)


def _defence(data: Record, key: str) -> str:
    given = items(data.get(key))
    groups = (
        joined(words(one.get("preNote") or one.get("special")), _defence(one, key), words(one.get("note")), by=" ")
        for one in given
        if isinstance(one, dict)
    )
    return joined(words([one for one in given if isinstance(one, str)]), *groups, by="; ")


def _paragraphs(given: object) -> Iterator[str]:
    for one in items(given):
        if isinstance(one, str):
            yield one
            continue
        parts = (at(one, key) for key in ("entry", "entries", "items"))
        first, *rest = [text for part in parts for text in _paragraphs(part)] or [""]
        yield f"**{name.rstrip('.')}.** {first}" if (name := words(at(one, "name"))) else first
        yield from rest
        yield from map(words, items(at(one, "rows")))


def _spellcasting(one: Record) -> Iterator[str]:
    lists = {"At will": one.get("will")}
    for period, label in (("daily", "day"), ("rest", "rest"), ("restLong", "long rest"), ("weekly", "week")):
        for times, spells in record(one.get(period)).items():
            lists[f"{str(times).rstrip('e')}/{label}{' each' * str(times).endswith('e')}"] = spells
    for level, spells in record(one.get("spells")).items():
        ending = {"1": "st", "2": "nd", "3": "rd"}.get(level, "th")
        slots = figure(at(spells, "slots"))
        label = "Cantrips" if level == "0" else noted(f"{level}{ending} level", slots and f"{slots} slots")
        lists[label] = at(spells, "spells")
    yield from _paragraphs(one.get("headerEntries"))
    for label, spells in lists.items():
        if spells:
            yield f"{label}: {joined(*(words(at(spell, 'entry') or spell) for spell in items(spells)))}"
    yield from _paragraphs(one.get("footerEntries"))


def _uncopied(data: Record, book: Mapping[str, Record], problems: list[str], depth: int) -> Record:
    if not (copy := record(data.get("_copy"))):
        return data
    source = words(copy.get("name"))
    base = book.get(fold(source))
    if not base or base is data or not depth:
        problems.append(f"It is a copy of {quoted(source)}, which is not in the file.")
        return data
    whole = _uncopied(base, book, problems, depth - 1) | data
    done = [_change(whole, key, record(one)) for key, some in record(copy.get("_mod")).items() for one in items(some)]
    if not all(done) or copy.get("_templates") or copy.get("_trait"):
        problems.append(f"It is a copy of {quoted(source)}, with changes that could not all be made.")
    return whole


def _change(whole: Record, key: str, change: Record) -> bool:
    """Add, replace or remove entries. False for any other kind of change."""
    old, new = items(whole.get(key)), items(change.get("items"))
    named = items(change.get("names") or change.get("replace"))
    results: dict[str, list[Any]] = {
        "appendArr": old + new,
        "prependArr": new + old,
        "removeArr": [one for one in old if at(one, "name") not in named and one not in new],
        "replaceArr": [one for one in old if at(one, "name") not in named] + new,
    }
    if (mode := words(change.get("mode"))) in results:
        whole[key] = results[mode]
    return mode in results
