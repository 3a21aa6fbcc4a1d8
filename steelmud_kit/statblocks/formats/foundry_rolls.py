"""Works out the rolls of a Foundry item, which keeps formulas and leaves their sums to the game."""

import re
from functools import cached_property
from typing import Any

from attrs import define

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES, KEYS, modifier
from steelmud_kit.statblocks.formats.printed import averaged, proficiency
from steelmud_kit.statblocks.formats.values import Record, at, figure, items, joined, number, record, words

REFERENCE = re.compile(r"@([\w.]*\w)")


@define(slots=False)
class Actor:
    system: Record

    @cached_property
    def mods(self) -> dict[str, int]:
        return {key: modifier(number(at(self.system, f"abilities.{key}.value")) or 10) for key in KEYS}

    @cached_property
    def trained(self) -> int:
        return proficiency(at(self.system, "details.cr"))

    @property
    def casting(self) -> str:
        return words(at(self.system, "attributes.spellcasting")) or "int"

    def dc(self, ability: str) -> int:
        return 8 + self.trained + self.mods.get(ability, 0)

    def filled(self, formula: object, mod: int = 0) -> str:
        """A formula with numbers for its references. Those that are not known stay."""
        known = {"mod": mod, "prof": self.trained, "attributes.prof": self.trained}
        known |= dict.fromkeys(["attributes.spell.dc", "attributes.spelldc"], self.dc(self.casting))
        known["attributes.spell.attack"] = self.dc(self.casting) - 8
        for key in KEYS:
            known |= {f"abilities.{key}.mod": self.mods[key], f"abilities.{key}.dc": self.dc(key)}
        text = REFERENCE.sub(lambda found: str(known.get(found[1], found[0])), words(formula)[:200])
        return re.sub(r"\[\w*\]|\s", "", text).replace("++", "+").replace("+-", "-").replace("--", "+")

    def total(self, formula: object, mod: int = 0) -> int:
        """Raises SteelMudError unless it is a sum of whole numbers."""
        text = self.filled(formula, mod)
        if not re.fullmatch(r"(?:[+-]?\d{1,4}(?:[+-]\d{1,4})*)?", text):
            raise SteelMudError(text)
        return sum(map(int, re.findall(r"[+-]?\d+", text)))


@define(slots=False)
class Item:
    """Methods raise SteelMudError for what cannot be worked out."""

    actor: Actor
    data: Record

    @cached_property
    def system(self) -> Record:
        return record(self.data.get("system") or self.data.get("data"))

    @cached_property
    def activities(self) -> dict[str, Record]:
        if "activities" in self.system:
            return {key: record(one) for key, one in record(self.system["activities"]).items()}
        return {"": self._sole_activity()}

    def _sole_activity(self) -> Record:
        """Before version 4 of the game system, an item did one thing and held its figures itself."""
        old, kind = self.system, words(self.system.get("actionType"))
        parts = ([*items(part), "", ""] for part in items(at(old, "damage.parts")))
        scaling = words(at(old, "save.scaling"))
        return {
            "type": "attack" if kind.endswith("ak") else kind,
            "activation": old.get("activation"),
            "attack": {
                "ability": old.get("ability"),
                "bonus": at(old, "attack.bonus") or old.get("attackBonus"),
                "flat": at(old, "attack.flat"),
                "type": {
                    "value": "ranged" if kind.startswith("r") else "melee",
                    "classification": "spell" if kind.endswith("sak") else "weapon",
                },
            },
            "damage": {"parts": [{"custom": {"enabled": True, "formula": p[0]}, "types": p[1]} for p in parts]},
            "save": {
                "ability": at(old, "save.ability"),
                "dc": {
                    "calculation": {"flat": "", "spell": "spellcasting"}.get(scaling, scaling),
                    "formula": at(old, "save.dc"),
                },
            },
        }

    def activity(self, key: str = "", having: str = "") -> Record:
        """The one with a key, or else the first that has a value at some path."""
        found = (one for one in self.activities.values() if not having or at(one, having))
        return self.activities.get(key or "?") or next(found, {})

    @property
    def attack(self) -> Record:
        return next((one for one in self.activities.values() if one.get("type") == "attack"), {})

    def has(self, quality: str) -> bool:
        given = self.system.get("properties")
        return bool(given.get(quality)) if isinstance(given, dict) else quality in items(given)

    def is_ranged(self, activity: Record) -> bool:
        stated = words(at(activity, "attack.type.value"))
        return stated == "ranged" if stated else words(at(self.system, "type.value")).endswith("R")

    def mod(self, activity: Record) -> int:
        mods, named = self.actor.mods, words(at(activity, "attack.ability") or at(activity, "save.dc.calculation"))
        if at(activity, "attack.ability") == "none":
            return 0
        if named == "spellcasting" or (not named and at(activity, "attack.type.classification") == "spell"):
            named = self.actor.casting
        if named:
            return mods.get(named, 0)
        if self.has("fin") or (at(self.system, "type.value") == "natural" and "activities" in self.system):
            return max(mods["str"], mods["dex"])
        return mods["dex" if self.is_ranged(activity) and not self.has("thr") else "str"]

    def to_hit(self, activity: Record) -> str:
        bonus = self.actor.total(at(activity, "attack.bonus"), self.mod(activity))
        if not at(activity, "attack.flat"):
            untrained = self.system.get("proficient") in ("0", False)
            bonus += self.mod(activity) + self.actor.trained * (not untrained) + self._magic
        return f"{bonus:+}"

    @property
    def _magic(self) -> int:
        return number(self.system.get("magicalBonus")) or 0

    def attack_line(self, activity: Record) -> str:
        span = record(at(activity, "range") if at(activity, "range.override") else self.system.get("range"))
        span = span or record(activity.get("range"))
        near, far = number(span.get("value")), number(span.get("long"))
        flight = f"range {joined(str(near), str(far or ''), by='/')} ft." if near else ""
        thrown = flight and (self.has("thr") or (far and not self.is_ranged(activity)))
        reach = f"reach {number(span.get('reach')) or (not thrown and near) or 5 + 5 * self.has('rch')} ft."
        kind, aim = ("Ranged", flight) if self.is_ranged(activity) else ("Melee", reach)
        kind, aim = ("Melee or Ranged", f"{reach} or {flight}") if thrown else (kind, aim)
        if words(span.get("units")) in {"m", "km"}:
            raise SteelMudError("metres")
        return f"{kind} Attack Roll: {self.to_hit(activity)}, {aim}"

    def damage(self, activity: Record, two_handed: bool = False) -> str:
        """As in "7 (2d6) fire damage plus 3 (1d6) acid", with the last "damage" left to the sentence."""
        mod = self.mod(activity)
        parts = [(_formula(part), part) for part in items(at(activity, "damage.parts"))]
        base = record(at(self.system, "damage.base"))
        if activity.get("type") == "attack" and at(activity, "damage.includeBase") and _formula(base):
            wide = {key: value for key, value in record(at(self.system, "damage.versatile")).items() if value}
            wider = {"denomination": str((number(base.get("denomination")) or 0) + 2)}
            formula = _formula(base | wider | wide if two_handed else base)
            rolled = re.search(r"\dd\d", formula) and "@mod" not in formula
            parts.insert(0, (f"{formula}{'+@mod' if rolled else ''}+{self._magic}", base))
        said = [
            joined(averaged(self.actor.filled(formula, mod)), words(items(at(part, "types"))[:1]), by=" ")
            for formula, part in parts
        ]
        return " damage plus ".join(said)

    def dc(self, test: Any) -> int:
        """Of a save or a check."""
        ability = words(at(test, "dc.calculation"))
        if ability:
            return self.actor.dc(self.actor.casting if ability == "spellcasting" else ability)
        return self.actor.total(at(test, "dc.formula") or "?")


def ability_name(given: object) -> str:
    return " or ".join(ABILITIES[words(key)].name for key in items(given))


def _formula(part: object) -> str:
    if at(part, "custom.enabled"):
        return words(at(part, "custom.formula"))
    sides = number(at(part, "denomination"))
    return joined(f"{figure(at(part, 'number')) or 1}d{sides}" if sides else "", words(at(part, "bonus")), by="+")
