"""An actor from Foundry's dnd5e system."""

from collections.abc import Iterator

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import KEYS, SKILLS
from steelmud_kit.statblocks.entry import Section
from steelmud_kit.statblocks.formats import printed as lines
from steelmud_kit.statblocks.formats.foundry_rolls import Actor, Item
from steelmud_kit.statblocks.formats.foundry_wording import Wording
from steelmud_kit.statblocks.formats.printed import Printed
from steelmud_kit.statblocks.formats.values import Record, at, figure, items, joined, noted, number, record, words
from steelmud_kit.statblocks.head import WAYS
from steelmud_kit.statblocks.spells import spells_in

SIZE_CODES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
ODD_CODES = {"Intimidation": "itm", "Perception": "prc", "Performance": "prf", "Sleight of Hand": "slt"}
SKILL_CODES = {ODD_CODES.get(skill.name, skill.name[:3].lower()): skill for skill in SKILLS}
SECTIONS: dict[str, Section] = {
    "action": "Actions",
    "bonus": "Bonus Actions",
    "reaction": "Reactions",
    "legendary": "Legendary Actions",
    "lair": "Other",
    "mythic": "Other",
}
PHYSICAL = ("bludgeoning", "piercing", "slashing")


def fits(data: Record) -> bool:
    return bool(at(data, "system.abilities") or at(data, "data.abilities"))


def read(data: Record) -> Printed:
    system = record(data.get("system") or data.get("data"))
    actor = Actor(system)
    owned = [Item(actor, record(one)) for one in items(data.get("items"))]
    printed = Printed(words(data.get("name")), scores=[at(system, f"abilities.{key}.value") for key in KEYS])
    hp, moves, senses = (record(at(system, f"attributes.{key}")) for key in ("hp", "movement", "senses"))
    speeds = [
        (way, moves.get(way) or "0") for way in ("walk", *WAYS) if moves and words(moves.get("units")) in {"", "ft"}
    ]
    printed.lines = {
        "kind": _kind(system),
        "ac": _armour(actor, owned),
        "hp": noted(figure(hp.get("max") or hp.get("value")), words(hp.get("formula"))),
        "speed": lines.speed_line(speeds, moves.get("hover") is True),
        "saves": lines.bonus_line(_saves(actor)),
        "skills": lines.bonus_line(_skills(actor)),
        "vulnerabilities": _listed(system, "dv"),
        "resistances": _listed(system, "dr"),
        "immunities": joined(_listed(system, "di"), _listed(system, "ci"), by="; "),
        "senses": lines.senses_line((one, at(senses, f"ranges.{one}") or senses.get(one)) for one in lines.SENSES),
        "languages": _listed(system, "languages"),
        "challenge": lines.challenge_line(at(system, "details.cr")),
    }
    names = {words(item.data.get("_id")): words(item.data) for item in owned}
    for item in owned:
        if item.data.get("type") in ("weapon", "feat"):
            wording = Wording(item, printed.name, names)
            printed.add(_section(item), _title(item), wording.text())
            printed.problems += wording.problems
    spells = words([item.data for item in owned if item.data.get("type") == "spell"])
    if spells and not any(spells_in(entry) for entry in printed.entries):
        printed.add("Traits", "Spellcasting", f"Spells: {spells}")
    if any(at(one, "changes") and not at(one, "disabled") for one in items(data.get("effects"))):
        printed.problems.append("It has active effects, which were not applied to its figures.")
    return printed


def _kind(system: Record) -> str:
    given, size = at(system, "details.type"), words(at(system, "traits.size"))
    kind = words(at(given, "custom") if at(given, "value") == "custom" else given)
    if members := words(at(given, "swarm")):
        kind = f"swarm of {SIZE_CODES.get(members, members).title()} {kind}"
    alignment = words(at(system, "details.alignment"))
    return lines.kind_line(SIZE_CODES.get(size, size), kind, words(at(given, "subtype")), alignment)


def _armour(actor: Actor, owned: list[Item]) -> str:
    given = record(at(actor.system, "attributes.ac"))
    way, dex = words(given.get("calc")), actor.mods["dex"]
    worn = {
        words(at(item.system, "type.value") or at(item.system, "armor.type")): item
        for item in owned
        if item.data.get("type") == "equipment" and item.system.get("equipped")
    }
    suit = next((kind for kind in ("heavy", "medium", "light") if kind in worn), "")
    rating = {
        kind: sum(number(at(item.system, f"armor.{key}")) or 0 for key in ("value", "magicalBonus"))
        for kind, item in worn.items()
    }
    note = words([worn[kind].data for kind in (suit, "shield") if kind in worn]).lower()
    if way in {"", "flat"}:
        return noted(figure(given.get("flat") or given.get("value")), note)
    unarmoured = {"mage": 13, "draconic": 13, "unarmoredMonk": 10 + actor.mods["wis"], "default": 10}
    unarmoured |= {"unarmoredBarb": 10 + actor.mods["con"], "unarmoredBard": 10 + actor.mods["cha"]}
    if way == "natural":
        ac, note = number(given.get("flat")), joined("" if suit else "natural armor", note)
    elif way == "default" and suit:
        most = number(at(worn[suit].system, "armor.dex"))
        ac = rating[suit] + (0 if suit == "heavy" else dex if most is None else min(dex, most))
    else:
        ac = unarmoured[way] + dex if way in unarmoured else _sum(actor, given.get("formula") or "?")
    return "" if ac is None else noted(str(ac + rating.get("shield", 0)), note)


def _sum(actor: Actor, formula: object) -> int | None:
    try:
        return actor.total(formula)
    except SteelMudError:
        return None


def _saves(actor: Actor) -> Iterator[tuple[str, str]]:
    for key in KEYS:
        yield key, _bonus(actor, key, at(actor.system, f"abilities.{key}"), "proficient", "save")


def _skills(actor: Actor) -> Iterator[tuple[str, str]]:
    for code, skill in SKILL_CODES.items():
        given = at(actor.system, f"skills.{code}")
        yield skill.name, _bonus(actor, words(at(given, "ability")) or skill.ability, given, "value", "check")


def _bonus(actor: Actor, ability: str, given: object, training: str, roll: str) -> str:
    """Blank if it is only the ability's modifier."""
    halves = {"0.5": 1, "1": 2, "2": 4}.get(figure(at(given, training)), 0)
    extra = actor.trained * halves // 2 + (_sum(actor, at(given, f"bonuses.{roll}")) or 0)
    return str(actor.mods.get(ability, 0) + extra) if extra else ""


def _listed(system: Record, key: str) -> str:
    given = at(system, f"traits.{key}")
    kinds = [words(one) for one in items(at(given, "value"))]
    bypasses = items(at(given, "bypasses"))
    mundane = [*PHYSICAL] if "physical" in kinds else [kind for kind in kinds if kind in PHYSICAL and bypasses]
    metals = " or ".join(name for code, name in (("sil", "silvered"), ("ada", "adamantine")) if code in bypasses)
    proviso = joined(words(mundane), "from nonmagical attacks", metals and f"that aren't {metals}", by=" ")
    always = words([kind for kind in kinds if kind not in {*mundane, "physical", "custom"}])
    return joined(always, proviso if mundane else "", words(at(given, "custom")), by="; ")


def _section(item: Item) -> Section:
    if item.has("trait"):
        return "Traits"
    timing = words(at(item.attack or item.activity(), "activation.type"))
    return SECTIONS.get(timing, "Actions" if item.attack or words(item.data) == "Multiattack" else "Traits")


def _title(item: Item) -> str:
    name = words(item.data)
    counts = (at(holder, "uses") for holder in (item.system, *item.activities.values()))
    uses = next((one for one in counts if at(one, "recovery") or at(one, "per")), None)
    recovery = next(iter(items(at(uses, "recovery"))), None)
    period = words(at(recovery, "period") or at(uses, "per"))
    roll = figure((at(recovery, "formula") or "6") if period == "recharge" else at(item.system, "recharge.value"))
    times = number(at(uses, "max"))
    if roll:
        limit = "Recharge 6" if roll == "6" else f"Recharge {roll}-6"
    else:
        limit = f"{times}/Day" if times and period in {"day", "lr", "sr", "dawn", "dusk"} else ""
    return name if "recharge" in name.lower() or "/day" in name.lower() else noted(name, limit)
