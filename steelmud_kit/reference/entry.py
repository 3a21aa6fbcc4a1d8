"""One thing that can be looked up, and the kinds that there are."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import get_args

from attrs import asdict, field, frozen

from steelmud_kit.bestiary import bundled
from steelmud_kit.entries import Index, choices
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.rules.tables import FIGURES, Provenance

SHELVES = {
    "Terms": ("Term", "Path", "Cover", "Stance"),
    "Conditions": ("Condition", "Injury"),
    "Perks": ("Perk",),
    "Gear": ("Property", "Weapon", "Armour", "Shield", "Mount", "Good", "Vial"),
    "Foes": ("Foe",),
    "Figures": ("Figure",),
    "Rulings": ("House rule", "Optional rule", "Ruling"),
}
GROUPS = SHELVES | {kind: (kind,) for kinds in SHELVES.values() for kind in kinds}  # a plural names a shelf first
OTHER_NAMES = {"Injury": "Injuries", "Property": "Properties", "Armour": "Armor"}
KINDS = Index("kind of entry", GROUPS, lambda kind: [kind, OTHER_NAMES.get(kind, f"{kind}s")])
SOURCES = choices("source", get_args(Provenance))


@frozen(kw_only=True)
class Entry:
    name: str
    kind: str
    source: Provenance
    summary: str = ""
    topic: str = ""  # such as a perk's path, or a ruling's chapter
    facts: Mapping[str, str] = field(factory=dict, hash=False)  # by label
    properties: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other names
    name_supplied: bool = False
    foe: str = ""  # the id of the bundled foe that it stands for
    rules: Rules = field(default=STANDARD, repr=False)  # that its figures follow

    @property
    def creature(self) -> Creature | None:
        return bundled(self.foe, rules=self.rules)

    def __str__(self) -> str:
        facts = [f"{label}: {value}." for label, value in self.facts.items()]
        said = [self.summary, *facts, *(f"{name}." for name in self.properties)]
        return " ".join([f"{self.name} ({self.kind.lower()}, {self.source}).", *filter(None, said)])


def facts(*pairs: tuple[str, object]) -> dict[str, str]:
    """Labelled figures, less those that are blank."""
    return {label: str(value) for label, value in pairs if value}


@lru_cache(maxsize=8)
def figures_under(rules: Rules) -> dict[str, str]:
    """Every figure and house rule by name, as a GM would write it."""
    answers = {name: "yes" if value else "no" for name, value in asdict(rules).items() if isinstance(value, bool)}
    return {name: str(value).replace("-", "−") for name, value in (FIGURES | asdict(rules)).items()} | answers


def worded(text: str, rules: Rules) -> str:
    """A table's text, with each figure or house rule that it names in braces filled in."""
    return re.sub(r"\{(\w+)\}", lambda named: figures_under(rules).get(named[1], named[0]), text)
