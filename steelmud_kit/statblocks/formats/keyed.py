"""Records with a key for each line: 5e-database, Open5e, Improved Initiative, Fantasy Statblocks and sheets."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from steelmud_kit.entries import fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import ABILITIES, KEYS, SKILLS
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.body import SECTIONS
from steelmud_kit.statblocks.entry import Section
from steelmud_kit.statblocks.formats import printed as lines
from steelmud_kit.statblocks.formats.parsing import json_in
from steelmud_kit.statblocks.formats.printed import Printed
from steelmud_kit.statblocks.formats.values import Record, at, figure, items, joined, noted, record, words
from steelmud_kit.statblocks.head import WAYS
from steelmud_kit.statblocks.spells import LIST_LABEL

FIELDS = catalogue("key", "statblock_keys", Named)
SAVE_KEY = re.compile(r"(?:savingthrow|save)([a-z]+)|([a-z]+?)(?:savingthrow|save)")


@lru_cache(maxsize=2048)
def field_of(key: str) -> str:
    """What a key or a column's heading stands for. One that is not known is only folded."""
    key = fold(re.sub(r"(?<=\w) ?[(\[\uff08].*", "", key[:80]))
    if (save := SAVE_KEY.fullmatch(key)) and (ability := ABILITIES.get(save[1] or save[2])):
        return f"save {ability.key}"
    if skill := SKILLS.get(key.removeprefix("skillbonus")):
        return f"skill {skill.name}"
    return field.name if (field := FIELDS.get(key)) else key


def fields_of(data: object) -> Record:
    """Where two keys stand for one field, the longer has the fuller value, as hit_points_roll has."""
    pairs = sorted(record(data).items(), key=lambda pair: len(str(pair[0])))
    return {field_of(str(key)): value for key, value in pairs if value or value is False}


def fits(data: Record) -> bool:
    has = {field_of(str(key)) for key in data}
    figures = len(has & {"ac", "hp", "health", "scores", "str"})
    return figures > 1 or (figures > 0 and "name" in has)


def _from_open5e(data: Record) -> Record:
    """Its own files keep lists as JSON within JSON, and give Black Flag's passive scores the keys of skills."""
    for key, value in list(data.items()):
        if isinstance(key, str) and (plain := key.removesuffix("_json")) != key and value and not data.get(plain):
            with suppress(SteelMudError):
                data = data | {plain: next(iter(json_in(value)), None) if isinstance(value, str) else value}
    if fold(words(data.get("document") or data.get("document__slug"))).startswith("blackflag"):
        return {key: value for key, value in data.items() if key not in {"perception", "stealth"}}
    return data


def read(data: Record) -> Printed:
    data = _from_open5e(data)
    field = fields_of(data)
    field |= fields_of(field.get("defences"))
    said = {key: words(value) for key, value in field.items()}.get
    hp = fields_of(field.get("hp"))
    name = next((words(value) for key, value in data.items() if fold(str(key)) == "name"), said("name", ""))
    printed = Printed(name, scores=_scores(field))
    printed.lines = {
        "kind": lines.kind_line(said("size", ""), said("type", ""), said("subtype", ""), said("alignment", "")),
        "ac": _armour(field),
        "hp": noted(
            figure(hp.get("value") or hp.get("average") or field.get("hp")),
            words(hp.get("notes") or hp.get("formula") or field.get("hit_dice")),
        ),
        "health": figure(field.get("health")),
        "stamina": figure(field.get("stamina")),
        "speed": _speed(field),
        "saves": _bonuses(field, "save", "Saving Throw: "),
        "skills": _bonuses(field, "skill", "Skill: "),
        **{key: said(key, "") for key in ("vulnerabilities", "resistances")},
        "immunities": joined(said("immunities", ""), said("conditions", ""), by="; "),
        "gear": said("gear", ""),
        "senses": _senses(field),
        "languages": said("languages", ""),
        "challenge": lines.challenge_line(field.get("challenge")),
    }
    for key, value in data.items():
        if (section := field_of(str(key))) in lines.ORDER:
            _add_entries(printed, section, value)
    if spells := list(_spell_lists(field.get("spells"))):
        _add_spells(printed, spells)
    return printed


def _scores(field: Record) -> list[object]:
    given = field.get("scores")
    if isinstance(given, str):
        given = re.findall(r"\d+", re.sub(r"\([^()]*\)", "", given))
    if isinstance(given, list) and given and not any(isinstance(one, dict) for one in given):
        return given
    named = field | {key: score for one in items(given) for key, score in fields_of(one).items()}
    return [named.get(key) for key in KEYS]


def _armour(field: Record) -> str:
    first = next(iter(items(field.get("ac"))), None)
    part = fields_of(first)
    natural = "natural armor" if part.get("type") == "natural" else ""
    note = words(part.get("notes") or part.get("ac_note") or part.get("desc") or field.get("ac_note")) or natural
    value = figure(part.get("value") or part.get("ac") or first)
    return note if value and note.startswith(f"{value} ") else noted(value, note)


def _speed(field: Record) -> str:
    given = field.get("speed")
    ways = fields_of(given) if isinstance(given, dict) else field
    speeds = [("walk", ways.get("speed")), *((way, ways.get(way)) for way in WAYS)]
    if fold(words(ways.get("unit"))) not in {"", "feet", "ft"}:
        return ""
    return lines.speed_line(speeds, ways.get("hover") is True)


def _senses(field: Record) -> str:
    if isinstance(given := field.get("senses"), dict):
        return joined(*(f"{str(sense).replace('_', ' ')} {words(far)}" for sense, far in given.items()))
    ranges = lines.senses_line((sense, field.get(f"{sense}range")) for sense in lines.SENSES)
    passive = figure(field.get("passiveperception"))
    return words(given) or joined(ranges, passive and f"passive Perception {passive}")


def _bonuses(field: Record, kind: str, prefix: str) -> str:
    """From a line of text, a list, a table by name, or a key for each."""
    given = items(field.get(f"{kind}s"))
    pairs = [(key.partition(" ")[2], value) for key, value in field.items() if key.startswith(f"{kind} ")]
    for one in map(record, given):
        part = fields_of(one)
        if "name" in part:
            pairs.append((words(part["name"]), part.get("modifier") or part.get("value") or part.get("desc")))
        else:
            pairs += [(str(key), value) for key, value in one.items()]
    for one in map(record, items(field.get("proficiencies"))):
        if (name := words(one.get("proficiency") or one.get("name"))).startswith(prefix):
            pairs.append((name.removeprefix(prefix), one.get("value")))
    return joined(words([one for one in given if isinstance(one, str)]), lines.bonus_line(pairs))


def _add_entries(printed: Printed, section: Section, given: object) -> None:
    listed = items(given)
    if isinstance(given, dict) and "name" not in fields_of(given):
        listed = _listed(given)
    for one in sorted(listed, key=lambda one: words(record(one).get("order_in_statblock")).zfill(3)):
        part = fields_of(one)
        text = next((part[key] for key in ("desc", "description", "content", "text", "entries") if key in part), one)
        wording = "\n".join(piece for piece in items(text) if isinstance(piece, str))
        if (spells := words(at(part, "spells.spells"))) and not LIST_LABEL.search(wording):
            wording += f"\nSpells: {spells}"
        title, usage = words(part.get("name")), _usage(part.get("usage") or part.get("usagelimits"))
        own = SECTIONS.get(fold(words(part.get("actiontype"))), section)
        if title or words(wording):
            printed.add(own, title if usage.lower() in title.lower() else noted(title, usage), wording)


def _listed(entries: Record) -> list[Record]:
    """Entries given by name, or by number. A bare list among the numbered belongs to the one before it."""
    listed: list[Record] = []
    for key, one in entries.items():
        if isinstance(one, list) and listed and field_of(str(key)) in lines.ORDER:
            listed[-1]["desc"] = [*items(listed[-1].get("desc")), *one]
        else:
            listed.append({"name": key} | (one if isinstance(one, dict) else {"desc": one}))
    return listed


def _usage(given: Any) -> str:
    if not isinstance(given, dict):
        return words(given)
    kind, count = fold(words(given.get("type"))), figure([given.get(key) for key in ("times", "min_value", "param")])
    if kind in {"recharge", "rechargeonroll"}:
        return "Recharge 6" if count == "6" else f"Recharge {count}-6"
    return {"perday": f"{count}/Day", "rechargeafterrest": "Recharges after a Rest"}.get(kind, "")


def _spell_lists(given: object) -> Iterator[str]:
    for one in items(given):
        if isinstance(one, str):
            yield one
        for label, spells in record(one).items():
            yield from _spell_lists(spells) if label == "spells" else [f"{label}: {words(spells)}"]


def _add_spells(printed: Printed, lists: list[str]) -> None:
    """Open5e repeats the spells of its Spellcasting trait as a list of keys."""
    if not any("spellcasting" in entry.title.lower() for entry in printed.entries) and words(lists):
        printed.add("Traits", "Spellcasting", "\n".join(lists))
