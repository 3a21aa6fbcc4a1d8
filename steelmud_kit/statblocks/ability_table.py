"""Reads the six ability scores, however their table is laid out."""

import re

from steelmud_kit.entries import quoted
from steelmud_kit.rules.abilities import ABILITIES, HIGHEST_SCORE, KEYS, Scores, modifier
from steelmud_kit.statblocks.block import Bonuses

_ABILITY = "|".join(f"{row.name}|{row.key}" for row in ABILITIES)
HEADING = re.compile(rf"(?<![a-z])(?:{_ABILITY})(?![a-z]|:? ?[+-] ?\d)", re.I)  # of a score, and not of a save
SCORE = re.compile(r"(?<![\d+-])(\d{1,2}) ?\( ?([+-]? ?\d{1,2}) ?\)")
LABELLED = re.compile(
    rf"(?<![a-z])({_ABILITY}):?\s*(\d{{1,2}})(?!\d)(?:\s*\(?([+-]\d+|\d+(?=\s+[+-]?\d))\)?(?:\s+([+-]?\d+))?)?", re.I
)
SAVE_ROW = re.compile(r"(?im)^(?:saves?|saving throws?)\s+((?:[+-]\d{1,2}\s+){5}[+-]\d{1,2})$")
MODIFIERS = re.compile(r"(?i)\bwis(?:dom)?\s+cha(?:risma)?\s+((?:(?:[+-]\d{1,2}|0)\s+){5}(?:[+-]\d{1,2}|0))\b")
FROM_MODIFIERS = "Its ability scores were worked out from modifiers, which in some books include proficiency."


def read_abilities(text: str) -> tuple[Scores | None, Bonuses, list[str]]:
    """The scores, the saves that a 2024 table gives beside them, and any doubt about them."""
    labelled = {ABILITIES[found[0]].key: found for found in reversed(LABELLED.findall(text))}
    order = list(dict.fromkeys(ABILITIES[word].key for word in HEADING.findall(text)))
    printed = SCORE.findall(text[first.start() :]) if (first := HEADING.search(text)) else SCORE.findall(text)
    order = order if len(order) == len(KEYS) else list(KEYS)
    saves: Bonuses = ()
    if len(labelled) == len(KEYS):
        labelled |= _strays(text)
        pairs = {key: (found[1], found[2]) for key, found in labelled.items()}
        signed = [(key, labelled[key]) for key in KEYS if labelled[key][3][:1] in {"+", "-"}]
        saves = tuple((key, int(found[3])) for key, found in signed if int(found[3]) != modifier(int(found[1])))
    elif len(printed) >= len(KEYS):
        pairs = dict(zip(order, printed, strict=False))
    elif row := re.search(r"(?i)(?:cha|charisma|scores?)\s+((?:\d{1,2}\s+){5}\d{1,2})\b", text):
        pairs = {key: (score, "") for key, score in zip(order, row[1].split(), strict=True)}
    elif row := MODIFIERS.search(text):
        scores = {key: 10 + 2 * int(shown) for key, shown in zip(order, row[1].split(), strict=True)}
        return Scores(*(min(max(1, scores[key]), HIGHEST_SCORE) for key in KEYS)), (), [FROM_MODIFIERS]
    else:
        return None, (), []
    if row := SAVE_ROW.search(text):
        given = zip(order, map(int, row[1].split()), strict=True)
        saves = tuple((key, bonus) for key, bonus in given if bonus != modifier(int(pairs[key][0])))
    if not all(1 <= int(score) <= HIGHEST_SCORE for score, _ in pairs.values()):
        return None, (), []
    doubts = [
        f"{ABILITIES[key].name} {score} does not fit its printed modifier, {quoted(shown)}. The score was used."
        for key, (score, shown) in pairs.items()
        if shown and abs(int(shown.replace(" ", ""))) != abs(modifier(int(score)))
    ]
    if 0 < sum(bool(found[3]) for found in labelled.values()) < len(KEYS) == len(labelled):
        doubts.append("Some saves could not be read, as their table is out of order.")
    return Scores(*(int(pairs[key][0]) for key in KEYS)), saves, doubts


def _strays(text: str) -> dict[str, tuple[str, ...]]:
    """A PDF may give a column of scores, and their modifiers and saves only further down."""
    bare = [found for found in LABELLED.findall(text) if not found[2]]
    loose = re.findall(r"(?<!\S)([+-]\d{1,2})\s+([+-]\d{1,2})(?!\S)", LABELLED.sub("", text))
    if [modifier(int(found[1])) for found in bare] != [int(mod) for mod, _ in loose]:
        return {}
    return {ABILITIES[found[0]].key: (*found[:2], *pair) for found, pair in zip(bare, loose, strict=True)}
