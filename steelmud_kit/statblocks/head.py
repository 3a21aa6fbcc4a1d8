"""Reads the figures at the top of a stat block, in the 2014 or the 2024 layout."""

import re
from collections.abc import Sequence

from steelmud_kit.entries import quoted
from steelmud_kit.rules.abilities import ABILITIES, HIGHEST_SCORE, KEYS, SKILLS, Scores, modifier
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.block import Bonuses, StatBlock
from steelmud_kit.statblocks.entry import Entry
from steelmud_kit.statblocks.phrases import mend_numbers

TYPES = catalogue("creature type", "creature_types", Named)

_SIZE = "|".join(size.name for size in SIZES)
_TYPE = "|".join(name for row in TYPES for name in row.names())
SUBTITLE = re.compile(
    rf"(?P<size>{_SIZE})(?: (?:or|to) \w+)?,? (?:swarm of (?:\w+ )?)?(?:\w+ )??(?P<type>{_TYPE})\b"
    r"(?= ?(?:[,(]|$|or |\w+( \w+)?$))",
    re.I,
)

# Each field of the head, with the labels that it goes by.
LABELS = {
    "ac": "armou?r class|ac",
    "initiative": "initiative",
    "hp": "hit points|hp",
    "speed": "speed",
    "saves": "saving throws|saves",
    "skills": "skills",
    "vulnerabilities": "(?:damage )?vulnerabilit(?:ies|y)",
    "resistances": "(?:damage )?resistances?",
    "immunities": "(?:damage |condition )?immunit(?:ies|y)",
    "gear": "gear",
    "senses": "senses",
    "languages": "languages?",
    "challenge": "challenge(?: rating)?|cr",
    "proficiency": "proficiency bonus",
}
_LABEL = "|".join(f"(?P<{field}>{labels})" for field, labels in LABELS.items())
LABEL = re.compile(rf"(?:^|(?<= )(?=(?-i:[A-Z])))(?:{_LABEL})(?![a-z])[:.]?", re.I | re.M)
FIELD_LINE = re.compile(rf"(?:{_LABEL}|{'|'.join(KEYS)})(?![a-z])", re.I)

_ABILITY = "|".join(f"{row.name}|{row.key}" for row in ABILITIES)
ABILITY = re.compile(rf"(?<![a-z])(?:{_ABILITY})(?![a-z])", re.I)
SCORE = re.compile(r"(?<![\d+-])(\d{1,2}) ?\( ?([+-]? ?\d{1,2}) ?\)")
LABELLED = re.compile(rf"(?<![a-z])({_ABILITY}):?\s*(\d{{1,2}})(?!\d)(?:\s+([+-]?\d+)\s+([+-]?\d+))?", re.I)
BONUS = re.compile(r"([A-Za-z][A-Za-z ]{1,20}?):? ?([+-] ?\d{1,2})")
SPEED = re.compile(r"(?:\b([a-z]{3,8}):? )?(\d{1,3}) ?(?:ft|feet|')", re.I)
WAYS = ("burrow", "climb", "fly", "swim")


def read_head(name: str, lines: Sequence[str], entries: tuple[Entry, ...]) -> StatBlock:
    subtitle = next(filter(None, map(SUBTITLE.match, lines[:4])), None)
    text = mend_numbers("\n".join(lines[lines.index(subtitle.string) + 1 :] if subtitle else lines))
    fields = _fields(text)
    ac = re.match(r"(\d{1,2})\b(.*)", fields["ac"])
    hp = re.match(r"(\d{1,2},\d{3}|\d{1,4})\b ?(?:\(([^()]*)\))?", fields["hp"])
    speeds = [(way.lower(), int(feet)) for way, feet in SPEED.findall(fields["speed"])]
    speeds = speeds or [("", int(feet)) for feet in re.findall(r"^\d{1,3}(?=$|,)", fields["speed"])]
    abilities, table_saves, doubt = _abilities(text)
    missing = {
        "The name": not name,
        "The line of size and type": not subtitle,
        "The Armor Class": not ac,
        "The number of Hit Points": not hp,
        "The speed": not speeds,
        "The table of six ability scores": not abilities,
    }
    return StatBlock(
        name=name or "Unnamed",
        size=subtitle["size"].lower() if subtitle else None,
        type=TYPES[subtitle["type"]].name if subtitle else None,
        subtitle=subtitle.string.replace(" ,", ",").strip(" ,") if subtitle else "",
        ac=int(ac[1]) if ac else None,
        ac_note=re.sub(r"^\((.*)\)$", r"\1", ac[2].strip()) if ac else "",
        hp=int(hp[1].replace(",", "")) if hp else None,
        hit_dice=(hp[2] or "") if hp else "",
        speed=next((feet for way, feet in speeds if way not in WAYS), 0) if speeds else None,
        other_speeds=tuple({way: feet for way, feet in speeds if way in WAYS}.items()),
        abilities=abilities,
        saves=table_saves or tuple((row.key, n) for w, n in _bonuses(fields["saves"]) if (row := ABILITIES.get(w))),
        skills=tuple((skill.name, n) for word, n in _bonuses(fields["skills"]) if (skill := SKILLS.get(word))),
        resistances=fields["resistances"],
        immunities=fields["immunities"],
        vulnerabilities=fields["vulnerabilities"],
        gear=fields["gear"],
        senses=fields["senses"],
        languages=fields["languages"],
        challenge=fields["challenge"].partition(" ")[0],
        entries=entries,
        unread=(*(f"{what} could not be read." for what, lost in missing.items() if lost), *doubt),
    )


def _fields(text: str) -> dict[str, str]:
    """Each label's text, which runs to the next label or to the table of abilities."""
    fields = dict.fromkeys(LABELS, "")
    labels = list(LABEL.finditer(text))
    for label, after in zip(labels, [*labels[1:], None], strict=False):
        field, value = label.lastgroup or "", text[label.end() : after.start() if after else None]
        if field != "saves":
            value = re.split(rf"(?i)(?<![a-z])(?:{'|'.join(KEYS)}|mod save)(?![a-z])|\n\d+ ?\([+-]", value)[0]
        value = " ".join(value.split())[:400]
        if field == "immunities" and fields[field]:
            fields[field] += f"; {value}"
        fields[field] = fields[field] or value
    return fields


def _bonuses(text: str) -> list[tuple[str, int]]:
    return [(word, int(bonus.replace(" ", ""))) for word, bonus in BONUS.findall(text)]


def _abilities(text: str) -> tuple[Scores | None, Bonuses, list[str]]:
    """The scores, the saves that a 2024 table gives beside them, and any doubt about them."""
    labelled = {ABILITIES[found[0]].key: found for found in reversed(LABELLED.findall(text))}
    order = list(dict.fromkeys(ABILITIES[word].key for word in ABILITY.findall(text)))
    printed = SCORE.findall(text[first.start() :]) if (first := ABILITY.search(text)) else SCORE.findall(text)
    order = order if len(order) == len(KEYS) else list(KEYS)
    saves: Bonuses = ()
    if len(labelled) == len(KEYS):
        pairs = {key: (found[1], found[2]) for key, found in labelled.items()}
        signed = [(key, labelled[key]) for key in KEYS if labelled[key][3][:1] in {"+", "-"}]
        saves = tuple((key, int(found[3])) for key, found in signed if int(found[3]) != modifier(int(found[1])))
    elif len(printed) >= len(KEYS):
        pairs = dict(zip(order, printed, strict=False))
    elif row := re.search(r"(?i)(?:cha|charisma|score)\s+((?:\d{1,2}\s+){5}\d{1,2})\b", text):
        pairs = {key: (score, "") for key, score in zip(order, row[1].split(), strict=True)}
    else:
        return None, (), []
    if not all(1 <= int(score) <= HIGHEST_SCORE for score, _ in pairs.values()):
        return None, (), []
    doubts = [
        f"{ABILITIES[key].name} {score} does not fit its printed modifier, {quoted(shown)}. The score was used."
        for key, (score, shown) in pairs.items()
        if shown and abs(int(shown.replace(" ", ""))) != abs(modifier(int(score)))
    ]
    return Scores(*(int(pairs[key][0]) for key in KEYS)), saves, doubts
