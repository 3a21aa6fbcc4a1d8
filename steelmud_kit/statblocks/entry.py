"""A named paragraph of a stat block."""

import re
from typing import Literal

from attrs import frozen

Section = Literal["Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Other"]

UNNAMED = "Unnamed attack"
NOTE = "Note"  # the title of any other paragraph that has none
TO_HIT = re.compile(r"Attack(?: Roll)?: ?[+-]", re.I)  # the mark of an attack, wherever it stands


@frozen
class Entry:
    section: Section
    title: str  # with any note in brackets, such as "Web (Recharge 5-6)"
    text: str

    @property
    def name(self) -> str:
        return self.title.partition("(")[0].strip() or self.title
