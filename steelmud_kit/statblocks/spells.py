"""Finds a caster's spells, and what might stand in for each in a world with no magic."""

import re
from functools import lru_cache

from attrs import frozen

from steelmud_kit.rules.tables import load
from steelmud_kit.statblocks.entry import Entry

LIST_LABEL = re.compile(
    r"(?:cantrips?|(?-i:Spells)|at ?will|\d ?/ ?day(?: each)?|\d(?:st|nd|rd|th)[- ]level)(?: ?\([^()]{1,30}\))? ?:",
    re.I,
)


@frozen
class StandIn:
    stand_in: str
    path: str
    spells: tuple[str, ...]  # words in the names of the spells that it suits


STAND_INS = load("spells", StandIn)


def spells_in(entry: Entry) -> list[str]:
    if "spellcasting" not in entry.name.lower():
        return []
    lists = (re.sub(r"\([^()]*\)", "", piece).strip().partition("\n")[0] for piece in LIST_LABEL.split(entry.text)[1:])
    names = (name.strip(" .-•").lower() for names in lists for name in names.partition(". ")[0].split(","))
    return [name for name in names if name]


@lru_cache(maxsize=1024)
def stand_in(spell: str) -> str:
    """The perk that comes nearest to a spell, or nothing if none does."""
    fits = [
        (len(word), row)
        for row in STAND_INS
        for word in row.spells
        if word in spell and re.search(rf"\b{word}\b", spell)
    ]
    if not fits or spell.startswith(("detect", "protection", "remove")):
        return ""
    row = max(fits, key=lambda fit: fit[0])[1]
    return f"{row.stand_in} ({row.path})"
