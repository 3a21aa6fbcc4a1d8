"""What a stat block's entries come to: attacks, routines and traits, and what is left for the GM."""

import re
from functools import lru_cache
from typing import Literal

from attrs import Factory, define, evolve, frozen

from steelmud_kit.entries import fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.attacks import Attack, Blast, Remark, Routine, Trait
from steelmud_kit.statblocks.attack_wording import ATTACK, VAGUE, limits, read_attack, read_blast
from steelmud_kit.statblocks.entry import TO_HIT, UNNAMED, Entry
from steelmud_kit.statblocks.multiattack import read_multiattack
from steelmud_kit.statblocks.phrases import sentences
from steelmud_kit.statblocks.spells import spells_in
from steelmud_kit.statblocks.trait_wording import read_trait

TIMES: dict[str, Literal["", "Action", "Bonus Action", "Reaction"]] = {
    "Actions": "Action",
    "Bonus Actions": "Bonus Action",
    "Reactions": "Reaction",
}


@frozen
class Meaning:
    attacks: tuple[Attack, ...]
    routines: tuple[Routine, ...]
    blasts: tuple[Blast, ...]
    traits: tuple[Trait, ...]
    spells: tuple[str, ...]
    remarks: tuple[Remark, ...]
    faults: tuple[tuple[str, str], ...]  # each problem, after the title of its entry; blank if it is no entry's

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(sentence for _, sentence in self.faults)


@define
class _Reader:
    names: list[str]  # of the entries that look like attacks
    attacks: list[Attack] = Factory(list)
    routines: list[Routine] = Factory(list)
    blasts: list[Blast] = Factory(list)
    traits: list[Trait] = Factory(list)
    spells: list[str] = Factory(list)
    remarks: list[Remark] = Factory(list)
    faults: list[tuple[str, str]] = Factory(list)
    shared_limit: dict[str, int] = Factory(dict)  # of a menu of breaths, for the entries under it

    def read(self, entry: Entry) -> None:
        try:
            understood = self._spells(entry) or self._attack(entry) or self._blast(entry) or self._trait(entry)
        except SteelMudError as error:
            self.faults.append((entry.title, f"{entry.name} could not be read. {error}"))
            understood = False
        if entry.section == "Actions" and len(TO_HIT.findall(entry.text)) > 1:
            self.faults.append((entry.title, f"{entry.name} runs into another attack, whose name could not be found."))
        if entry.title == UNNAMED:
            self.faults.append((entry.title, "The name of one attack could not be found."))
        if not understood:
            time = TIMES.get(entry.section, "")
            kind = "" if entry.section in {"Traits", "Actions", "Other"} else entry.section.removesuffix("s")
            self.remarks.append(Remark(f"{entry.title} ({kind})" if kind else entry.title, entry.text, time=time))

    def read_multiattack(self, entry: Entry) -> None:
        routines, left = read_multiattack(entry.text, self.attacks)
        self.routines += routines
        if not routines:
            self.faults.append((entry.title, f"{entry.name} could not be read, so the creature attacks once a turn."))
        if left:
            self.remarks.append(Remark(f"Part of {entry.name}" if routines else entry.name, " ".join(left)))

    def _spells(self, entry: Entry) -> bool:
        spells = spells_in(entry)
        self.spells += spells
        return bool(spells)

    def _attack(self, entry: Entry) -> bool:
        reading = read_attack(entry, self.names) if entry.section in {"Actions", "Traits"} else None
        if not reading:
            return False
        self.attacks.append(reading.attack)
        self.traits += reading.traits
        if not reading.attack.damage:
            return False
        if reading.left:
            self.remarks.append(Remark(f"Part of {entry.name}", " ".join(reading.left)))
        return True

    def _blast(self, entry: Entry) -> bool:
        if entry.section != "Actions":
            return False
        often = limits(entry.title)
        if "one of the following" in entry.text[:120]:
            self.shared_limit = often
        elif "breath" in entry.name.lower():
            often = often or self.shared_limit
        blast = read_blast(entry, often) if often or not self.names else None
        self.blasts += [blast] if blast else []
        return bool(blast)

    def _trait(self, entry: Entry) -> bool:
        trait = read_trait(entry, self.names) if entry.section in {"Traits", "Bonus Actions", "Reactions"} else None
        if not trait and not re.search(r"\(included in", entry.text):
            return False
        self.traits += [trait] if trait else []
        said = sentences(entry.text)
        left = [sentence for sentence in said if "dies only" in sentence]  # here a common foe dies at 0 HP
        self.remarks.append(Remark(entry.title, " ".join(one for one in said if one not in left), applied=True))
        self.remarks += [Remark(f"Part of {entry.name}", " ".join(left))] if left else []
        return True


@lru_cache(maxsize=4096)
def meaning_of(entries: tuple[Entry, ...]) -> Meaning:
    reader = _Reader([entry.name for entry in entries if ATTACK.search(entry.text[:80]) or VAGUE.match(entry.text)])
    multiattacks = [entry for entry in entries if fold(entry.name) == "multiattack"]
    for entry in entries:
        if entry not in multiattacks:
            reader.read(entry)
    for entry in multiattacks:
        reader.read_multiattack(entry)
    if not any(entry.section == "Actions" for entry in entries) and not reader.attacks:
        reader.faults.append(("", "No actions were found."))
    known = {attack.name for attack in reader.attacks}
    return Meaning(
        tuple(reader.attacks),
        tuple(reader.routines),
        tuple(reader.blasts),
        tuple(one if one.follow_up in known else evolve(one, follow_up="") for one in reader.traits),
        tuple(dict.fromkeys(reader.spells)),
        tuple(reader.remarks),
        tuple(reader.faults),
    )
