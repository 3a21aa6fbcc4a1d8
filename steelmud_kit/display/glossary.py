"""The entries that a marked term can show, under each of their names."""

from functools import lru_cache

from attrs import evolve

from steelmud_kit.reference.book import book
from steelmud_kit.reference.entry import Entry
from steelmud_kit.reference.lore import stance_effect
from steelmud_kit.rules.house import Rules

__all__ = ["glossary", "stance_effect"]

MARKED = ("House rule", "Term", "Cover", "Property", "Condition", "Injury", "Stance")  # the last wins a shared name


def _in_brief(entry: Entry) -> Entry:
    recovery = entry.facts.get("Recovery")
    return evolve(entry, summary=f"{entry.summary} Recovery: {recovery}.") if recovery else entry


@lru_cache(maxsize=8)
def glossary(rules: Rules) -> dict[str, Entry]:
    entries = [_in_brief(entry) for kind in MARKED for entry in book(rules) if entry.kind == kind]
    return {name: entry for entry in entries for name in entry.also} | {entry.name: entry for entry in entries}
