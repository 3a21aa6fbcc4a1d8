"""The Fen Hulk as each tool would save it."""

import csv
import io

import yaml
from openpyxl import Workbook

from tests.statblocks.hulk import MIRE, OAK

SHORT = {"str": 18, "dex": 12, "con": 16, "int": 6, "wis": 10, "cha": 6}
LONG = {"strength": 18, "dexterity": 12, "constitution": 16, "intelligence": 6, "wisdom": 10, "charisma": 6}
TRAITS, ACTIONS = [{"name": "Mire Walker", "desc": MIRE}], [{"name": "Bog Oak", "desc": OAK}]
HEAD = {"name": "Fen Hulk", "size": "Large", "type": "giant", "alignment": "neutral evil"}

DATABASE = (
    HEAD
    | LONG
    | {
        "armor_class": [{"type": "natural", "value": 14}],
        "hit_points": 68,
        "hit_dice": "8d10",
        "hit_points_roll": "8d10+24",
        "speed": {"walk": "30 ft.", "swim": "20 ft."},
        "proficiencies": [
            {"value": 5, "proficiency": {"name": "Saving Throw: CON"}},
            {"value": 3, "proficiency": {"name": "Skill: Stealth"}},
        ],
        "damage_resistances": ["cold"],
        "condition_immunities": [{"index": "frightened", "name": "Frightened"}],
        "challenge_rating": 3,
        "special_abilities": TRAITS,
        "actions": ACTIONS,
    }
)
OPEN5E_1 = (
    HEAD
    | LONG
    | {
        "armor_class": 14,
        "armor_desc": "natural armor",
        "hit_points": 68,
        "speed": {"walk": 30, "swim": 20},
        "strength_save": None,
        "constitution_save": 5,
        "skills": {"stealth": 3},
        "damage_resistances": "cold",
        "condition_immunities": "frightened",
        "challenge_rating": "3",
        "cr": 3.0,
        "special_abilities": TRAITS,
        "actions": ACTIONS,
        "reactions": "",
    }
)
OPEN5E_2 = {
    "name": "Fen Hulk",
    "size": {"key": "large", "name": "Large"},
    "type": {"key": "giant", "name": "Giant"},
    "armor_class": 14,
    "hit_points": 68,
    "speed": {"unit": "feet", "walk": 30.0, "swim": 20.0},
    "ability_scores": dict(sorted(LONG.items())),
    "saving_throws": {"constitution": 5},
    "skill_bonuses": {"stealth": 3},
    "resistances_and_immunities": {"damage_resistances_display": "cold", "condition_immunities_display": "frightened"},
    "challenge_rating": 3.0,
    "traits": TRAITS,
    "actions": [ACTIONS[0] | {"action_type": "ACTION", "usage_limits": None}],
}
INITIATIVE = {
    "Name": "Fen Hulk",
    "Type": "Large giant, neutral evil",
    "HP": {"Value": 68, "Notes": "(8d10+24)"},
    "AC": {"Value": 14, "Notes": "(natural armor)"},
    "Speed": ["walk 30 ft.", "swim 20 ft."],
    "Abilities": {key.title(): score for key, score in SHORT.items()},
    "Saves": [{"Name": "Con", "Modifier": 5}],
    "Skills": [{"Name": "Stealth", "Modifier": 3}],
    "DamageResistances": ["cold"],
    "ConditionImmunities": ["frightened"],
    "Challenge": "3",
    "Traits": [{"Name": "Mire Walker", "Content": MIRE, "Usage": ""}],
    "Actions": [{"Name": "Bog Oak", "Content": OAK, "Usage": ""}],
}
TAGGED = "{@atk mw} {@hit 6} to hit, reach 10 ft., one target. {@h}11 ({@damage 2d6 + 4}) bludgeoning damage."
FIVETOOLS = SHORT | {
    "name": "Fen Hulk",
    "size": ["L"],
    "type": {"type": "giant", "tags": ["bog"]},
    "alignment": ["N", "E"],
    "ac": [{"ac": 14, "from": ["natural armor"]}],
    "hp": {"average": 68, "formula": "8d10 + 24"},
    "speed": {"walk": 30, "swim": {"number": 20, "condition": "(in peat)"}},
    "save": {"con": "+5"},
    "skill": {"stealth": "+3"},
    "resist": ["cold"],
    "conditionImmune": ["frightened"],
    "cr": {"cr": "3", "lair": "4"},
    "trait": [{"name": "Mire Walker", "entries": [MIRE]}],
    "action": [{"name": "Bog Oak", "entries": [TAGGED]}],
}
TETRACUBE = (
    HEAD
    | {f"{key}Points": str(score) for key, score in SHORT.items()}
    | {
        "hitDice": 8,
        "armorName": "natural armor",
        "natArmorBonus": 3,
        "shieldBonus": 0,
        "speed": 30,
        "flySpeed": 0,
        "swimSpeed": 20,
        "cr": "3",
        "sthrows": [{"name": "con", "order": 2}],
        "skills": [{"name": "stealth", "stat": "dex"}],
        "damagetypes": [{"name": "cold", "note": " (Resistant)", "type": "r"}],
        "conditions": [{"name": "frightened"}],
        "abilities": TRAITS,
        "actions": [{"name": "Bog Oak", "desc": OAK.replace("+6", "[STR ATK]").replace("11 (2d6 + 4)", "[STR 2D6]")}],
        "isLegendary": False,
        "legendaries": [{"name": "Switched Off", "desc": "It is not shown."}],
    }
)
FANTASY = HEAD | {
    "ac": 14,
    "hp": 68,
    "speed": "30 ft., swim 20 ft.",
    "stats": list(SHORT.values()),
    "saves": [{"constitution": 5}],
    "skillsaves": [{"stealth": 3}],
    "damage_resistances": "cold",
    "condition_immunities": "frightened",
    "cr": 3,
    "traits": TRAITS,
    "actions": ACTIONS,
}


def item(name, kind, text="", **system):
    return {"_id": name[:3], "name": name, "type": kind, "system": {"description": {"value": text}, **system}}


def actor(*items, ac=None):
    system = {
        "abilities": {key: {"value": score, "proficient": int(key == "con")} for key, score in SHORT.items()},
        "attributes": {
            "ac": ac or {"calc": "natural", "flat": 14},
            "hp": {"value": 12, "max": 68},
            "movement": {"walk": 30, "swim": 20, "fly": 0, "units": "ft"},
        },
        "details": {"type": {"value": "giant"}, "cr": 3},
        "skills": {"ste": {"value": 1, "ability": "dex"}, "prc": {"value": 0, "ability": "wis"}},
        "traits": {"size": "lg", "dr": {"value": ["cold"]}, "ci": {"value": ["frightened"]}},
    }
    return {"name": "Fen Hulk", "system": system, "items": [item("Mire Walker", "feat", f"<p>{MIRE}</p>"), *items]}


def oak(text="<p>[[/attack extended]]. [[/damage average extended]].</p>", attack=None, **activities):
    swing = {"type": "attack", "activation": {"type": "action"}, "attack": attack, "damage": {"includeBase": True}}
    base = {"number": 2, "denomination": 6, "types": ["bludgeoning"]}
    return item(
        "Bog Oak", "weapon", text, range={"reach": 10}, damage={"base": base}, activities={"a": swing} | activities
    )


OLD_OAK = {"actionType": "mwak", "range": {"value": 10}, "damage": {"parts": [["2d6 + @mod", "bludgeoning"]]}}
RECORDS = {
    "5e-database": [DATABASE],
    "Open5e v1": {"count": 1, "results": [OPEN5E_1]},
    "Open5e v2": OPEN5E_2,
    "Improved Initiative": INITIATIVE,
    "5etools": {"_meta": {}, "monster": [FIVETOOLS]},
    "Tetra-cube": TETRACUBE,
    "Fantasy Statblocks": FANTASY,
    "Foundry 4": actor(oak()),
    "Foundry 3": actor(item("Bog Oak", "weapon", "", **OLD_OAK)),
    "Foundry 3, worded": actor(
        item("Bog Oak", "weapon", f'<section class="secret"><p>{OAK}</p></section><p>It swings.</p>', **OLD_OAK)
    ),
}
FANTASY_YAML = yaml.safe_dump(FANTASY, sort_keys=False)

ROW = {"Name": "Fen Hulk", "Size": "Large", "Type": "giant", "AC": 14, "HP": 68, "Speed (ft)": 30, "Swim": 20, "Fly": 0}
ROW |= {key.upper(): score for key, score in SHORT.items()}
ROW |= {"Str Save": 0, "Con Save": 5, "Stealth": 3, "Resistances": "cold", "Immunities": "frightened", "CR": 3}
ROW |= {"Traits": f"Mire Walker. {MIRE}", "Actions": f"Bog Oak. {OAK}"}
TABLE = [list(ROW), list(ROW.values())]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets, hidden=()):
    book, data = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()
