"""Reads the figures at the top of a stat block, in the 2014 or the 2024 layout."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from steelmud_kit.entries import Index, quoted
from steelmud_kit.rules.abilities import ABILITIES, KEYS, SKILLS, Scores
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.ability_table import SAVE_ROW, read_abilities
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.entry import Entry
from steelmud_kit.statblocks.phrases import mend_numbers

MOST_ENTRIES = 100
LONGEST_FIELD = 400
NAMELESS = "Unnamed"

TYPES = catalogue("creature type", "creature_types", Named)

_SIZE = "|".join(size.name for size in SIZES)
_TYPE = "|".join(name for row in TYPES for name in row.names())
SUBTITLE = re.compile(
    rf"(?:legendary |elite )?(?:{_SIZE})(?:(?: or | to |/)\w+)?,? (?:swarm of (?:\w+ )?)?(?:\w+ )??(?:{_TYPE})\b"
    r"(?= ?(?:[,(;•·-]|$|or |[\d,]+ XP|\w+( \w+)?$))",
    re.I,
)
LOOSE_SUBTITLE = re.compile(
    rf"^(?:{_SIZE})\b|^(?:{_TYPE})(?:$| ?[,(])|\b(?:{_SIZE}) (?:{_TYPE})\b|(?:good|evil|neutral|unaligned)$", re.I
)

RATING = re.compile(r",? [(-]? ?(?:CR|Challenge):? (\d{1,2}(?:/\d)?)\b.*", re.I)  # some books put it beside the name

# Each field of the head, with the labels that it goes by.
LABELS = {
    "ac": r"armou?r class(?: \(ac\))?|ac",
    "initiative": "initiative",
    "hp": r"hit ?points(?: \(hp\))?|hp",
    "health": r"health(?=:? ?\d)",
    "stamina": r"stamina(?=:? ?\d)",
    "mind": r"(?:sanity|resolve)(?=:? ?[\d-])|(?:physical|mental) state",
    "size": rf"size(?=:? (?:{_SIZE}))",
    "type": rf"(?:creature ?)?type(?=:? (?:{_TYPE}|{_SIZE}|swarm))",
    "alignment": "^alignment",
    "speed": r"speeds?|^movement",
    "saves": "saving throws|saves",
    "skills": "skills",
    "vulnerabilities": "(?:damage ?)?vulnerabilit(?:ies|y)|vulnerable",
    "resistances": "(?:damage ?)?resistances?|resistant",
    "immunities": "(?:damage ?|condition ?)?immunit(?:ies|y)|^immune",
    "gear": "gear",
    "senses": "senses",
    "languages": "languages?",
    "challenge": "challenge(?: rating)?|cr",
    "proficiency": r"proficiency(?: bonus)?(?=:? ?[+\d])",
    "lore": "^(?:habitat|environment|treasure|source)s?",
}
_LABEL = "|".join(f"(?P<{field}>{labels})" for field, labels in LABELS.items())
LABEL = re.compile(rf"(?:^|(?<= )(?=(?-i:[A-Z])))(?:{_LABEL})(?![a-z])[:.]?", re.I | re.M)
FIELD_LINE = re.compile(rf"(?:{_LABEL}|{'|'.join(KEYS)})(?![a-z])", re.I)

CHALLENGE = re.compile(r"(?:1/[248]|0?\.\d{1,3}|\d{1,2})(?![\d/]|\.\d)")
PROSE = re.compile(r"(?:\S+ ){6,}\S*[a-z]{3}\.|[A-Z][^.]{2,60}\. [A-Z]\w* .*[a-z]{3}\.")
BONUS = re.compile(r"(?:and )?([A-Za-z][A-Za-z ]{1,20}?)[:.]? ?\(?([+-] ?\d{1,2}|(?<= )\d{1,2}(?=$|,))(?!d\d)")
HP = re.compile(r"(\d{1,2},\d{3}|\d{1,4})\b(?![.,]\d) ?(?:\(([^()]*)\))?")
WAYS = ("burrow", "climb", "fly", "swim")
WAYS_OF = {"burrowing": "burrow", "climbing": "climb", "flying": "fly", "swimming": "swim"}
SPEED = re.compile(
    r"(?:\b([a-z]{3,9})(?: speed| \([a-z, ]{1,30}\))?:? ?)?(?<![\d.])(\d{1,3}) ?(?:ft\.?|feet|'|(?=$|,(?!\d)|;| ?\())"
    rf"(?: \(?({'|'.join([*WAYS_OF, *WAYS])})\)?(?=$|[,;]))?",
    re.I,
)


def read_head(name: str, lines: Sequence[str], entries: tuple[Entry, ...]) -> StatBlock:
    strict = (n for n, line in enumerate(lines[:6]) if SUBTITLE.match(line))
    place = next(strict, 0 if lines and is_kind(lines[0]) else -1)
    text = mend_numbers("\n".join(lines[place + 1 :]))
    fields = _fields(text)
    fields["kind"] = lines[place] if place >= 0 else ", ".join(filter(None, (fields["size"], fields["type"])))
    abilities, saves, doubts = read_abilities(text)
    if saves or SAVE_ROW.search(text):
        fields["saves"] = ", ".join(f"{key} {bonus:+}" for key, bonus in saves)
    if rating := RATING.search(name) or RATING.search(fields["kind"]):
        name, fields["challenge"] = RATING.sub("", name), fields["challenge"] or rating[1]
    prose = [line for line in lines[place + 1 :] if PROSE.fullmatch(line) and not FIELD_LINE.match(line)]
    doubts += [f"{quoted(line)} belongs to no trait or action that could be found." for line in prose[:3]]
    return block_of(name, fields, abilities, entries, doubts)


def block_of(
    name: str, fields: Mapping[str, str], abilities: Scores | None, entries: tuple[Entry, ...], doubts: Sequence[str]
) -> StatBlock:
    """The block that some labelled lines make, whichever format gave them."""
    line = defaultdict(str, fields)
    size, kind = kind_of(line["kind"])
    ac = re.match(r"(\d{1,2})\b(?![.,]\d)(.*)", line["ac"])
    hp, hit_dice = _hit_points(line)
    speeds = _speeds(line["speed"])
    saves, odd_saves = _bonuses(line["saves"], ABILITIES, "save")
    skills, odd_skills = _bonuses(line["skills"], SKILLS, "skill")
    missing = {
        "The name": not name,
        "The line of size and type": not size and not kind,
        "The size": kind and not size,
        "The creature type": size and not kind,
        "The Armor Class": not ac,
        "The number of Hit Points": hp is None,
        "The speed": not speeds,
        "The table of six ability scores": not abilities,
    }
    unread = [*(f"{what} could not be read." for what, lost in missing.items() if lost), *odd_saves, *odd_skills]
    challenge = CHALLENGE.match(line["challenge"])
    if not challenge and not re.match(r"(?i)\W*(?:$|none|\(|\d+ XP)", line["challenge"]):
        unread.append(f"The challenge rating {quoted(line['challenge'])} could not be read.")
    unread += too_many(entries)
    for key, what in (("ac", "Armor Class"), ("hp", "number of Hit Points")):
        if re.match(r"\d+ ?(?:\+|plus |times )", line[key]):  # as a summoned creature's is
            unread.append(f"The {what} is a sum, {quoted(line[key])}. Only its first number was used.")
    return StatBlock(
        name=name or NAMELESS,
        size=size,
        type=kind,
        subtitle=line["kind"].replace(" ,", ",").strip(" ,"),
        ac=int(ac[1]) if ac else None,
        ac_note=re.sub(r"^\((.*)\)$", r"\1", ac[2].strip(" ,;")) if ac else "",
        hp=hp,
        hit_dice=hit_dice,
        speed=next((feet for way, feet in speeds if way not in WAYS), 0) if speeds else None,
        other_speeds=tuple({way: feet for way, feet in speeds if way in WAYS}.items()),
        abilities=abilities,
        saves=tuple({row.key: bonus for row, bonus in saves}.items()),
        skills=tuple({row.name: bonus for row, bonus in skills}.items()),
        resistances=line["resistances"],
        immunities=line["immunities"],
        vulnerabilities=line["vulnerabilities"],
        gear=line["gear"],
        senses=line["senses"],
        languages=line["languages"],
        challenge=challenge[0] if challenge else "",
        entries=entries[:MOST_ENTRIES],
        unread=(*unread, *doubts),
    )


def too_many(entries: Sequence[Entry]) -> list[str]:
    return [f"Only its first {MOST_ENTRIES} traits and actions were read."] if len(entries) > MOST_ENTRIES else []


def kind_of(line: str) -> tuple[str | None, str | None]:
    """The size and the creature type in a line, whichever it has."""
    words = re.findall(r"[a-z]+", line.lower())
    size, kind = (next(filter(None, map(table.get, words)), None) for table in (SIZES, TYPES))
    return size.name if size else None, kind.name if kind else None


def is_kind(line: str) -> bool:
    """Whether a line could stand between a name and its figures, as "Medium human" or "fey" does."""
    return len(line) < 100 and not FIELD_LINE.match(line) and bool(LOOSE_SUBTITLE.search(line))


def _hit_points(line: Mapping[str, str]) -> tuple[int | None, str]:
    """Gritty No Magic splits a creature's HP into Health and Stamina."""
    if found := HP.match(line["hp"]):
        return int(found[1].replace(",", "")), found[2] or ""
    health, stamina = HP.match(line["health"]), HP.match(line["stamina"])
    if not (health and stamina):
        return None, ""
    return sum(int(part[1].replace(",", "")) for part in (health, stamina)), f"Health {health[1]}, Stamina {stamina[1]}"


def _speeds(text: str) -> list[tuple[str, int]]:
    found = SPEED.findall(text)
    return [(WAYS_OF.get(word := (way or after).lower(), word), int(feet)) for way, feet, after in found]


def _fields(text: str) -> dict[str, str]:
    """Each label's text, which runs to the next label or to the table of abilities."""
    fields = dict.fromkeys(LABELS, "")
    labels: list[re.Match[str]] = []
    for label in LABEL.finditer(text):
        if not (labels and label.lastgroup == labels[-1].lastgroup == "languages"):  # "Any Two Languages"
            labels.append(label)
    for label, after in zip(labels, [*labels[1:], None], strict=False):
        field, value = label.lastgroup or "", text[label.end() : after.start() if after else None]
        if field != "saves":
            value = re.split(
                rf"(?i)(?<![a-z])(?:{'|'.join(KEYS)}|mod save|ability scores?|strength)(?![a-z])|\n\d+ ?\([+-]", value
            )[0]
        else:
            value = re.split(r"\n(?:\d+ ?\([+-]|(?i:str(?:ength)?)\s+(?![+-]))", value)[0]
        value = " ".join(value.split())[:LONGEST_FIELD]
        if field == "immunities" and fields[field]:
            fields[field] += f"; {value}"
        fields[field] = fields[field] or value
    return fields


def _bonuses[T](text: str, known: Index[T], what: str) -> tuple[list[tuple[T, int]], list[str]]:
    """The bonuses in a line, and a problem for each that is not known."""
    read = [(word, known.get(word), int(bonus.replace(" ", ""))) for word, bonus in BONUS.findall(text)]
    odd = [word for word, row, _ in read if not row] if read else re.findall(r"(?i)^(?!none)\w.*", text)
    problems = [f"The {what} {quoted(word)} could not be read." for word in odd]
    return [(row, bonus) for _, row, bonus in read if row], problems
