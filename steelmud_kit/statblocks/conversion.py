"""A 5e stat block as a Steel & Mud creature."""

import re
from typing import Any
from uuid import uuid4

from attrs import converters, evolve, field, frozen

from steelmud_kit.entries import given_name, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.perks import add_injuries, add_trait
from steelmud_kit.rules.abilities import KEYS, SKILLS, modifier
from steelmud_kit.rules.attacks import Attack, Remark
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import Creature, Defence, Part, derive
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.house import Rules, chosen_rules
from steelmud_kit.rules.sheet import Sheet
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.statblocks import figures
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.figures import Suggestion
from steelmud_kit.statblocks.phrases import types_in
from steelmud_kit.statblocks.repairs import Mended, Repairs, repaired
from steelmud_kit.statblocks.spells import stand_in

LABELS = {"hp": "HP", "ac": "AC", "dr": "DR", "morale": "Morale"}
HIGHEST_DR = 40


def _figure(key: str, low: int, high: int) -> Any:
    return field(default=None, converter=lambda n: None if n is None else whole_number(n, LABELS[key], low, high))


@frozen(kw_only=True)
class Adjustments:
    """What the GM has overruled. None leaves the suggestion."""

    hp: int | None = _figure("hp", 1, 999)
    ac: int | None = _figure("ac", 1, 40)
    dr: int | None = _figure("dr", 0, HIGHEST_DR)
    morale: int | None = _figure("morale", 2, 12)
    humanoid: bool | None = field(default=None, converter=converters.optional(yes_or_no))
    named: bool = field(default=False, converter=yes_or_no)
    name: str | None = None
    repairs: Repairs = Repairs()


@frozen(kw_only=True, eq=False, repr=False)
class Restored(Mended):
    """A stat block from the toolkit's own JSON, which converts as it did when it was saved."""

    id: str
    adjustments: Adjustments
    rules: Rules
    injuries: tuple[str, ...]


@frozen
class Change:
    """One figure of a conversion."""

    was: int | None
    now: int
    reason: str


@frozen(cache_hash=True)
class Conversion:
    id: str
    block: StatBlock  # as it was read
    adjustments: Adjustments = Adjustments()

    @staticmethod
    def of(block: StatBlock, new_id: str) -> Conversion:
        """With whatever repairs, adjustments and id the block brings along."""
        if isinstance(block, Restored):
            return Conversion(block.id, block.original, evolve(block.adjustments, repairs=block.repairs))
        if isinstance(block, Mended):
            return Conversion(new_id, block.original, Adjustments(repairs=block.repairs))
        return Conversion(new_id, block)

    @property
    def mended(self) -> StatBlock:
        """The block that is converted."""
        repairs = self.adjustments.repairs
        return Mended(**repaired(self.block, repairs)) if repairs else self.block

    @property
    def name(self) -> str:
        return self.adjustments.name or self.mended.name

    @property
    def problems(self) -> tuple[str, ...]:
        return self.mended.problems

    @property
    def humanoid(self) -> bool:
        by_type = self.mended.type == "humanoid" and not self.mended.swarm
        return by_type if self.adjustments.humanoid is None else self.adjustments.humanoid

    def change(self, key: str, rules: Rules) -> Change:
        """One of "hp", "ac", "dr" and "morale", with its reason."""
        was = {"hp": self.mended.hp, "ac": self.mended.ac}.get(key)
        by_hand: int | None = getattr(self.adjustments, key)
        try:
            suggested = self._suggest(key, rules)
        except SteelMudError:
            if by_hand is None:
                raise
            return Change(was, by_hand, "Set by hand.")
        if by_hand is None or by_hand == suggested.value:
            return Change(was, suggested.value, suggested.reason)
        return Change(was, by_hand, f"Set by hand, in place of {suggested.value}. {suggested.reason}")

    def figure(self, key: str, rules: Rules) -> Change | None:
        """The same, or None if it waits on something that could not be read."""
        try:
            return self.change(key, rules)
        except SteelMudError:
            return None

    def _suggest(self, key: str, rules: Rules) -> Suggestion:
        match key:
            case "hp":
                return figures.hit_points(self.mended, self.humanoid)
            case "ac":
                return figures.armour_class(self.mended)
            case "dr":
                return figures.damage_reduction(self.mended, rules)
        return figures.morale(self.mended)

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        block, meaning = self.mended, self.mended.meaning
        abilities = figures.scores_of(block)
        changes = {key: self.change(key, rules) for key in LABELS}
        given = {key: Part(changes[key].now, "converted") for key in ("hp", "ac", "dr")}
        given["speed"] = Part(FIGURES["base_speed"] if block.speed is None else block.speed, "as written")
        sheet = Sheet(
            build=self,
            rules=rules,
            name=self.name,
            kind=re.split(r",(?![^(]*\))", block.subtitle)[0].capitalize(),
            abilities=abilities,
            size=block.size or "medium",
            humanoid=self.humanoid,
            morale=changes["morale"].now,
            named=self.adjustments.named,
            given=given,
            worn_dr=changes["dr"].now if figures.is_worn(block, self.humanoid) else 0,
            shield_ac=figures.shield_of(block),
            other_speeds=block.other_speeds,
            attacks=[_with_properties(one) if rules.monster_properties else one for one in meaning.attacks],
            routines=meaning.routines,
            blasts=meaning.blasts,
            defences=_defences(block),
            immunities={row.name for row in CONDITIONS if row.name.lower() in block.immunities.lower()},
            remarks=[*meaning.remarks, *_spells_cut(meaning.spells)],
        )
        modifiers = dict(zip(KEYS, map(modifier, abilities), strict=True))
        for key, bonus in block.saves:
            sheet.add(f"{key} saves", bonus - modifiers[key], "trained")
        for skill, bonus in block.skills:
            sheet.add(skill, bonus - modifiers[SKILLS[skill].ability], "trained")
        for trait in meaning.traits:
            add_trait(sheet, trait)
        add_injuries(sheet, injuries)
        return sheet.finish(injuries)


def _with_properties(attack: Attack) -> Attack:
    weapon = WEAPONS.get(attack.name)
    return evolve(attack, properties=weapon.properties) if weapon else attack


def _defences(block: StatBlock) -> dict[str, Defence]:
    """No weapon here is magical, so a defence against nonmagical ones always holds."""
    lines: dict[Defence, str] = {
        "vulnerable": re.sub(r"(?i)[^;]*from (?:magic|weapons wielded)[^;]*", "", block.vulnerabilities),
        "resistant": re.sub(r"(?i)[^;]*\bfrom (?:magic|stoneskin)[^;]*", "", block.resistances),
        "immune": block.immunities,
    }
    return {kind: defence for defence, line in lines.items() for kind in types_in(line)}


def _spells_cut(spells: tuple[str, ...]) -> list[Remark]:
    if not spells:
        return []
    groups: dict[str, list[str]] = {}
    for spell in spells:
        groups.setdefault(stand_in(spell), []).append(spell)
    unmatched = groups.pop("", [])
    said = [f"For {', '.join(names)}, try {perk}." for perk, names in groups.items()]
    said += [f"Nothing stands in for {', '.join(unmatched)}."] if unmatched else []
    return [Remark("Spells cut", " ".join(said))]


def convert(
    block: StatBlock,
    *,
    hp: int | None = None,
    ac: int | None = None,
    dr: int | None = None,
    morale: int | None = None,
    humanoid: bool | None = None,
    named: bool | None = None,
    name: str | None = None,
    rules: Rules | None = None,
) -> Creature:
    """Convert a stat block. Each keyword overrules a suggestion, and a `named` foe makes death saves."""
    if not isinstance(block, StatBlock):
        raise SteelMudError("convert() takes one stat block, from the list that read_statblocks() returns.")
    name = None if name is None else given_name(name, "A creature")
    given: dict[str, Any] = {"hp": hp, "ac": ac, "dr": dr, "morale": morale}
    given |= {"humanoid": humanoid, "named": named, "name": name}
    conversion = Conversion.of(block, uuid4().hex)
    if changes := {key: value for key, value in given.items() if value is not None}:
        conversion = Conversion(uuid4().hex, conversion.block, evolve(conversion.adjustments, **changes))
    if isinstance(block, Restored):
        return derive(conversion, chosen_rules(rules or block.rules), block.injuries)
    return derive(conversion, chosen_rules(rules))
