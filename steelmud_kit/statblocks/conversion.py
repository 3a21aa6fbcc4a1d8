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
from steelmud_kit.statblocks.spells import stand_in

LABELS = {"hp": "HP", "ac": "AC", "dr": "DR", "morale": "Morale"}


def _figure(key: str, low: int, high: int) -> Any:
    return field(default=None, converter=lambda n: None if n is None else whole_number(n, LABELS[key], low, high))


@frozen(kw_only=True)
class Adjustments:
    """What the GM has overruled. None leaves the suggestion."""

    hp: int | None = _figure("hp", 1, 999)
    ac: int | None = _figure("ac", 1, 40)
    dr: int | None = _figure("dr", 0, 40)
    morale: int | None = _figure("morale", 2, 12)
    humanoid: bool | None = field(default=None, converter=converters.optional(yes_or_no))
    named: bool = field(default=False, converter=yes_or_no)
    name: str | None = None


@frozen
class Change:
    """One figure of a conversion."""

    was: int | None
    now: int
    reason: str


@frozen(cache_hash=True)
class Conversion:
    id: str
    block: StatBlock
    adjustments: Adjustments = Adjustments()

    @property
    def humanoid(self) -> bool:
        by_type = self.block.type == "humanoid" and not self.block.swarm
        return by_type if self.adjustments.humanoid is None else self.adjustments.humanoid

    def change(self, key: str, rules: Rules) -> Change:
        """One of "hp", "ac", "dr" and "morale", with its reason."""
        was = {"hp": self.block.hp, "ac": self.block.ac}.get(key)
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

    def _suggest(self, key: str, rules: Rules) -> Suggestion:
        match key:
            case "hp":
                return figures.hit_points(self.block, self.humanoid)
            case "ac":
                return figures.armour_class(self.block)
            case "dr":
                return figures.damage_reduction(self.block, rules)
        return figures.morale(self.block)

    def creature(self, rules: Rules, injuries: tuple[str, ...]) -> Creature:
        block, meaning = self.block, self.block.meaning
        abilities = figures.scores_of(block)
        changes = {key: self.change(key, rules) for key in LABELS}
        given = {key: Part(changes[key].now, "converted") for key in ("hp", "ac", "dr")}
        given["speed"] = Part(FIGURES["base_speed"] if block.speed is None else block.speed, "as written")
        sheet = Sheet(
            build=self,
            rules=rules,
            name=self.adjustments.name or block.name,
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
    named: bool = False,
    name: str | None = None,
    rules: Rules | None = None,
) -> Creature:
    """Convert a stat block. Each keyword overrules a suggestion, and a `named` foe makes death saves."""
    if not isinstance(block, StatBlock):
        raise SteelMudError("convert() takes one stat block, from the list that read_statblocks() returns.")
    name = None if name is None else given_name(name, "A creature")
    adjustments = Adjustments(hp=hp, ac=ac, dr=dr, morale=morale, humanoid=humanoid, named=named, name=name)
    return derive(Conversion(uuid4().hex, block, adjustments), chosen_rules(rules))
