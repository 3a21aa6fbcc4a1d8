"""Writes out a Foundry item's description, in which commands such as [[/attack]] stand for the figures."""

import re
from collections.abc import Mapping

from attrs import Factory, define

from steelmud_kit.entries import fold, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES
from steelmud_kit.statblocks.attack_wording import ATTACK
from steelmud_kit.statblocks.body import LONGEST_ENTRY
from steelmud_kit.statblocks.formats.foundry_rolls import Item, ability_name
from steelmud_kit.statblocks.formats.printed import averaged
from steelmud_kit.statblocks.formats.values import at, joined, number, record, words
from steelmud_kit.statblocks.phrases import SAVE, types_in

COMMAND = re.compile(r"(?:\[\[/?(\w+) ?([^\[\]]{0,300})\]\]|(?:@|&amp;|&)(\w+)\[([^\[\]]{0,300})\])(?:\{([^{}]*)\})?")
SECRET = re.compile(r'<section[^<>]{0,80}class="secret"[^<>]{0,80}>(.*?)</section>', re.S)


@define
class Wording:
    item: Item
    actor_name: str
    names: Mapping[str, str]  # of the actor's items, by id
    problems: list[str] = Factory(list)

    def text(self) -> str:
        given = at(self.item.system, "description.value")
        text = given[: 2 * LONGEST_ENTRY] if isinstance(given, str) else ""
        if secret := SECRET.match(text.lstrip()):  # the GM's wording, and then a shorter one for the players
            text = secret[1]
        text = SECRET.sub(lambda note: "" if "Foundry Note" in note[1] else note[1], text)
        for _ in range(2):  # what is looked up may hold another command
            text = COMMAND.sub(self._written, text)
        plain = re.sub(r"<[^<>]*>", "", text)
        if self.item.attack and not ATTACK.search(plain[:200]):
            opening = "[[/attack extended]]. [[/damage extended]]."
            if at(self.item.attack, "save.ability") and not SAVE.search(plain):
                self.problems.append(f"{quoted(words(self.item.data))} calls for a roll that its wording leaves out.")
            return f"{COMMAND.sub(self._written, opening)}\n{text}"
        return text

    def _written(self, found: re.Match[str]) -> str:
        command, given, label = (found[1] or found[3]).lower(), found[2] or found[4] or "", found[5] or ""
        options = dict(re.findall(r"(\w+)=(\S+)", given))
        plain = re.sub(r"\w+=\S+", "", given).split()
        try:
            return self._command(command, plain, options, label) or label or self._unknown(found[0])
        except SteelMudError:
            return self._unknown(found[0])

    def _unknown(self, command: str) -> str:
        self.problems.append(f"{quoted(command)} in {quoted(words(self.item.data))} could not be worked out.")
        return "?"

    def _command(self, command: str, plain: list[str], options: dict[str, str], label: str) -> str:
        item, key = self.item, options.get("activity", "")
        extended = "extended" in plain or options.get("format") == "extended"
        if command == "attack":
            activity = item.activity(key) if key else item.attack
            if bonus := next((word for word in plain if number(word) is not None), options.get("formula")):
                activity = activity | {"attack": {"bonus": bonus, "flat": True}}
            elif not activity:
                return ""
            return item.attack_line(activity).removesuffix(".") if extended else f"{item.to_hit(activity)} to hit"
        if command in {"damage", "heal", "healing"}:
            damage = self._damage(plain, options)
            return f"Hit: {damage} damage" if damage and extended else damage
        if command in {"save", "check", "skill", "concentration"}:
            return self._test("save" if command in {"save", "concentration"} else "check", plain, options)
        if command == "lookup":
            return self._looked_up("".join(plain[:1]).removeprefix("@"), key, "lowercase" in plain)
        if command in {"r", "roll", "gmr", "br"}:
            return label or item.actor.filled("".join(plain).partition("#")[0])
        named = " ".join(plain)
        return label or self.names.get(named.rpartition(".")[2], "" if "." in named else named)

    def _damage(self, plain: list[str], options: dict[str, str]) -> str:
        item, key = self.item, options.get("activity", "")
        activity = item.activity(key) if key else item.attack or item.activity(having="damage.parts")
        if formula := options.get("formula") or "".join(word for word in plain if re.search(r"[\d@+-]", word)):
            kinds = types_in(" ".join([*plain, options.get("type", "")]))
            return joined(averaged(item.actor.filled(formula, item.mod(activity))), *kinds[:1], by=" ")
        return item.damage(activity, options.get("attackMode") == "twoHanded")

    def _test(self, kind: str, plain: list[str], options: dict[str, str]) -> str:
        item = self.item
        test = item.activity(options.get("activity", ""), having=f"{kind}.dc").get(kind)
        stated = options.get("dc") or next((word for word in plain if word.isdigit()), "")
        named = options.get("ability") or [word for word in plain if ABILITIES.get(word)] or at(test, "ability")
        dc = item.actor.total(stated) if stated else item.dc(test)
        long = "long" in plain or options.get("format") == "long"
        return joined(f"DC {dc}", ability_name(named), {"save": "saving throw"}.get(kind, kind) * long, by=" ")

    def _looked_up(self, path: str, key: str, lower: bool) -> str:
        item = self.item
        if path == "name":
            return self.actor_name.lower() if lower else self.actor_name
        activity = item.activity(key)
        if path.endswith(".dc.value"):
            return str(item.dc(activity.get(path.partition(".")[0])))
        if path == "healing.formula":
            return item.damage({"damage": {"parts": [record(activity.get("healing")) | {"types": []}]}})
        value = words(at(activity, path) or at(item.system, path.removeprefix("item.")) or at(item.actor.system, path))
        known = item.actor.filled(f"@{path}")
        return known if fold(known).isdigit() else value
