"""A .monster file from Tetra-cube's generator, which keeps choices and leaves the figures to be worked out."""

import re
from contextlib import suppress

from attrs import frozen

from steelmud_kit.entries import quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import KEYS, SKILLS, modifier
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.entry import Section
from steelmud_kit.statblocks.formats import printed as lines
from steelmud_kit.statblocks.formats.printed import Printed
from steelmud_kit.statblocks.formats.values import Record, at, items, joined, noted, number, words
from steelmud_kit.statblocks.head import WAYS


@frozen(kw_only=True)
class Armour(Named):
    ac: int
    most_dex: int


ARMOURS = catalogue("armour", "armour_5e", Armour)
HIT_DICE = dict(zip((size.name for size in SIZES), (4, 6, 8, 10, 12, 20), strict=True))
SECTIONS: dict[str, tuple[Section, str]] = {  # each list, and the switch that shows it
    "abilities": ("Traits", ""),
    "actions": ("Actions", ""),
    "bonusActions": ("Bonus Actions", ""),
    "reactions": ("Reactions", ""),
    "legendaries": ("Legendary Actions", "isLegendary"),
    "mythics": ("Other", "isMythic"),
    "lairs": ("Other", "isLair"),
    "regionals": ("Other", "isRegional"),
}
SHORTHAND = re.compile(rf"\[({'|'.join(KEYS)})? ?(ATK|SAVE|\d{{0,3}}D\d{{1,3}})? ?([+-] ?\d{{1,3}})?\]", re.I)


def fits(data: Record) -> bool:
    return "strPoints" in data


def read(data: Record) -> Printed:
    said = {key: words(value) for key, value in data.items()}.get
    printed = Printed(said("name", ""), scores=[data.get(f"{key}Points") for key in KEYS])
    mods = {key: modifier(number(score) or 10) for key, score in zip(KEYS, printed.scores, strict=True)}
    custom = said("cr") == "*"
    trained = (number(data.get("customProf")) or 0) if custom else lines.proficiency(data.get("cr"))
    speeds = [("walk", data.get("speed")), *((way, data.get(f"{way}Speed")) for way in WAYS)]
    skills = [(words(one), "ex" in words(at(one, "note"))) for one in items(data.get("skills"))]
    harms = [*items(data.get("damagetypes")), *items(data.get("specialdamage"))]
    defence = {code: words([one for one in harms if at(one, "type") == code]) for code in "vri"}
    printed.lines = {
        "kind": lines.kind_line(said("size", ""), said("type", ""), said("tag", ""), said("alignment", "")),
        "ac": _armour(data, mods["dex"]),
        "hp": said("hpText", "") if data.get("customHP") else _hit_points(data, mods["con"]),
        "speed": said("speedDesc", "")
        if data.get("customSpeed")
        else lines.speed_line(speeds, data.get("hover") is True),
        "saves": lines.bonus_line((key, str(mods[key] + trained)) for key in KEYS if key in said("sthrows", "")),
        "skills": lines.bonus_line(
            (name, str(trained * (1 + expert) + (mods[skill.ability] if (skill := SKILLS.get(name)) else 0)))
            for name, expert in skills
        ),
        "vulnerabilities": defence["v"],
        "resistances": defence["r"],
        "immunities": joined(defence["i"], said("conditions", ""), by="; "),
        "senses": lines.senses_line((sense, data.get(sense)) for sense in lines.SENSES),
        "languages": said("languages", ""),
        "challenge": said("customCr" if custom else "cr", ""),
    }
    short = said("shortName") or printed.name
    for key, (section, switch) in SECTIONS.items():
        for one in items(data.get(key)) if data.get(switch, True) else ():
            text = desc if isinstance(desc := at(one, "desc"), str) else ""
            text = text.replace("[MON]", short).replace("[MONS]", said("pluralName") or f"{short}s")
            text = SHORTHAND.sub(lambda found: _worked_out(found, mods, trained), text)
            printed.add(section, words(one), text)
            for left in re.findall(r"\[[A-Z\d][A-Z\d +-]{1,20}\]", text):
                printed.problems.append(f"{quoted(left)} in {quoted(words(one))} could not be worked out.")
    return printed


def _armour(data: Record, dex: int) -> str:
    name, shield = words(data.get("armorName")), number(data.get("shieldBonus")) or 0
    if name == "other":
        return words(data.get("otherArmorDesc"))
    if worn := ARMOURS.get(name):
        ac, name = worn.ac + (min(dex, worn.most_dex) if worn.most_dex else 0), worn.name
    elif name == "natural armor":
        ac = 10 + dex + (number(data.get("natArmorBonus")) or 0)
    elif name in {"", "mage armor"}:  # as in the books, the first figure is without the spell
        ac, name = 10 + dex, ""
    else:
        return ""
    return noted(str(ac + shield), joined(name, "shield" * bool(shield)))


def _hit_points(data: Record, con: int) -> str:
    count, sides = number(data.get("hitDice")), HIT_DICE.get(words(data.get("size")).lower())
    if not (count and sides):
        return ""
    bonus = f"{count * con:+}" if con else ""
    return f"{max(1, count * (sides + 1) // 2 + count * con)} ({count}d{sides}{bonus})"


def _worked_out(found: re.Match[str], mods: dict[str, int], trained: int) -> str:
    ability, what = (found[1] or "").lower(), (found[2] or "").lower()
    bonus = mods.get(ability, 0) + int((found[3] or "0").replace(" ", ""))
    if "d" in what:
        with suppress(SteelMudError):
            return lines.averaged(f"{what}{bonus:+}")
    elif ability:
        return str(8 + trained + bonus) if what == "save" else f"{bonus + trained * bool(what):+}"
    return found[0]
