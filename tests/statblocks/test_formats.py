import json
from datetime import date

import pytest
import yaml

import steelmud_kit as sm
from tests.statblocks import samples
from tests.statblocks.hulk import OAK, PLAIN_2014, assert_is_the_hulk
from tests.statblocks.samples import FANTASY_YAML, RECORDS, ROW, TABLE, actor, as_csv, as_xlsx, item, oak

BREATH = (
    "It breathes a 15-foot cone. Each creature there makes a DC 13 Dexterity saving throw, taking 7 (2d6) acid damage."
)


def read(data):
    [block] = sm.read_statblocks(json.dumps(data))
    return block


def read_row(**changes):
    row = ROW | {key.replace("_", " "): value for key, value in changes.items()}
    [block] = sm.read_statblocks(as_xlsx([list(row), list(row.values())]))
    return block


@pytest.mark.parametrize("write", [json.dumps, yaml.safe_dump], ids=["JSON", "YAML"])
@pytest.mark.parametrize("tool", RECORDS)
def test_each_tools_data_and_the_text_that_is_kept_of_it(tool, write):
    hulk = assert_is_the_hulk(write(RECORDS[tool]))
    assert hulk.entries == assert_is_the_hulk(hulk.text).entries


@pytest.mark.parametrize(
    "note",
    [
        f"# Bogs\nSome lore.\n```statblock\nimage: ![[hulk.png]]\n{FANTASY_YAML}```\nMore lore.",
        f"---\nstatblock: true\n{FANTASY_YAML}---\n```statblock\nmonster: Fen Hulk\n```",
        "> [!note]\n" + "".join(f"> {line}\n" for line in f"```statblock\n{FANTASY_YAML}```".splitlines()),
        f"Here it is:\n```json\n{json.dumps(samples.DATABASE)}\n```",
        FANTASY_YAML.replace("slows it", "slows\x96it"),
        f"Name: {PLAIN_2014}".replace("Armor Class", "AC:").replace("Hit Points", "HP:"),
        FANTASY_YAML.replace("\n  desc", "\n\tdesc").replace("ac: ", "ac:\xa0"),
        f"// mine\n[{json.dumps(samples.DATABASE | {'url': 'a//b,]'})} /* more to come */,\n]",
    ],
    ids=["fence", "front matter", "callout", "JSON fence", "control character", "not quite YAML", "tabs", "comments"],
)
def test_data_in_a_note(note):
    assert_is_the_hulk(note)


def test_a_book_may_be_a_value_to_a_line_or_several_documents_or_a_table_by_name():
    nameless = {key: value for key, value in samples.FANTASY.items() if key != "name"}
    pair = [nameless | {"name": "No"}, nameless | {"name": "1e3"}]
    for text in (
        "\n".join(map(json.dumps, pair)),
        yaml.safe_dump_all(pair, explicit_start=True).replace("'No'", "No"),
        json.dumps({"No": nameless, "1e3": nameless}),
    ):
        assert [(one.name, one.hp) for one in sm.read_statblocks(text)] == [("No", 68), ("1e3", 68)]


def test_a_backup_of_improved_initiative_holds_json_within_json():
    assert_is_the_hulk(json.dumps({"Creatures": '["a1"]', "Creatures.a1": json.dumps(samples.INITIATIVE)}))


def test_one_bad_record_does_not_stop_a_book():
    good = samples.DATABASE
    book = sm.read_statblocks(
        json.dumps([good, good | {"hit_points": {"x": [1]}, "actions": 7}, {"name": "Stub"}, good])
    )
    assert [bool(one.problems) for one in book] == [False, True, True, False]
    assert "The number of Hit Points could not be read." in book[1].problems


def test_one_broken_fence_does_not_stop_a_note():
    bad, good = sm.read_statblocks(f"```statblock\nname: Al\nac: 1: 2\n```\n```statblock\n{FANTASY_YAML}```")
    assert (bad.name, good.problems) == ("Al", ())
    assert bad.problems[0].startswith("Its YAML is broken at line 3")


@pytest.mark.parametrize(
    "data",
    [
        samples.DATABASE
        | {"actions": [{"name": "Reek", "desc": BREATH, "usage": {"type": "recharge on roll", "min_value": 5}}]},
        samples.OPEN5E_2
        | {"actions": [{"name": "Reek", "desc": BREATH, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}}]},
        samples.INITIATIVE | {"Actions": [{"Name": "Reek", "Content": BREATH, "Usage": "Recharge 5-6"}]},
        samples.FIVETOOLS
        | {
            "action": [
                {
                    "name": "Reek {@recharge 5}",
                    "entries": [
                        "{@actSave dex} {@dc 13}, all in a 15-foot {@variantrule Cone [Area]|XPHB|Cone}. "
                        "{@actSaveFail} 7 ({@damage 2d6}) Acid damage."
                    ],
                }
            ]
        },
        actor(
            item(
                "Reek",
                "feat",
                "<p>Each creature in a [[lookup @target.template.size]]-foot cone makes a [[/save format=long]], "
                "taking [[/damage average]] damage.</p>",
                uses={"recovery": [{"period": "recharge", "formula": "5"}]},
                activities={
                    "a": {
                        "activation": {"type": "action"},
                        "target": {"template": {"size": 15}},
                        "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
                        "damage": {"parts": [{"number": 2, "denomination": 6, "types": ["acid"]}]},
                    }
                },
            )
        ),
    ],
    ids=["5e-database", "Open5e v2", "Improved Initiative", "5etools", "Foundry"],
)
def test_a_breath_that_recharges(data):
    [reek] = read(data).meaning.blasts
    assert (reek.recharge, reek.feet, reek.rider.ability, reek.rider.dc) == (5, 15, "dex", 13)
    assert str(reek.rider.damage[0]) == "2d6 acid"


@pytest.mark.parametrize(
    "data",
    [
        samples.FANTASY | {"spells": ["It knows these.", {"At will": "fog cloud"}, "1/day: sleep"]},
        samples.FIVETOOLS
        | {"spellcasting": [{"name": "Spellcasting", "will": ["{@spell fog cloud}"], "daily": {"1e": ["sleep"]}}]},
        actor(oak(), item("Fog Cloud", "spell"), item("Sleep", "spell")),
    ],
    ids=["Fantasy Statblocks", "5etools", "Foundry"],
)
def test_spells(data):
    assert read(data).meaning.spells == ("fog cloud", "sleep")


def test_open5e_sorts_its_one_list_of_actions_into_sections():
    duck = {"name": "Duck", "desc": "It adds 2 to its AC against one melee attack.", "action_type": "REACTION"}
    block = read(samples.OPEN5E_2 | {"actions": [duck, *samples.OPEN5E_2["actions"]]})
    assert [entry.section for entry in block.entries] == ["Traits", "Actions", "Reactions"]
    assert [(trait.effect, trait.amount) for trait in block.meaning.traits] == [("parry", 2)]


def test_a_5etools_copy_takes_what_it_does_not_change():
    swap = {"mode": "replaceArr", "replace": "Bog Oak", "items": {"name": "Fist", "entries": [OAK]}}
    copies = [
        {"name": "Elder", "hp": {"average": 90}, "_copy": {"name": "Fen Hulk", "_mod": {"action": swap}}},
        {"name": "Odd", "_copy": {"name": "Fen Hulk", "_mod": {"*": {"mode": "scalarAddHit"}}}},
        {"name": "Lost", "_copy": {"name": "Ogre"}},
    ]
    _, elder, odd, lost = sm.read_statblocks(json.dumps({"monster": [samples.FIVETOOLS, *copies]}))
    assert (elder.hp, elder.ac, [attack.name for attack in elder.attacks], elder.problems) == (90, 14, ["Fist"], ())
    assert odd.problems == ("It is a copy of “Fen Hulk”, with changes that could not all be made.",)
    assert "It is a copy of “Ogre”, which is not in the file." in lost.problems


@pytest.mark.parametrize(("armour", "ac"), [("studded", 18), ("half plate", 19), ("plate", 20), ("none", 16)])
def test_tetra_cube_armour_caps_dexterity(armour, ac):
    assert read(samples.TETRACUBE | {"armorName": armour, "dexPoints": 18, "shieldBonus": 2}).ac == ac


@pytest.mark.parametrize(("kind", "rating", "ac"), [("light", 12, 15), ("heavy", 16, 18)])
def test_foundry_works_out_armour_from_what_is_worn(kind, rating, ac):
    worn = [
        item(name, "equipment", equipped=on, type={"value": slot}, armor={"value": value})
        for name, on, slot, value in [
            ("Suit", True, kind, rating),
            ("Shield", True, "shield", 2),
            ("X", False, kind, 19),
        ]
    ]
    block = read(actor(oak(), *worn, ac={"calc": "default"}))
    assert (block.ac, block.ac_note) == (ac, "suit, shield")


@pytest.mark.parametrize(
    ("attack", "to_hit", "dice"),
    [
        ({"ability": "dex"}, 3, "2d6+1"),
        ({"ability": "none", "bonus": "@abilities.con.mod"}, 5, "2d6"),
        ({"flat": True, "bonus": "9"}, 9, "2d6+4"),
    ],
)
def test_foundry_works_out_an_attack(attack, to_hit, dice):
    [swing] = read(actor(oak(attack=attack))).attacks
    assert (swing.to_hit, str(swing.damage[0].dice)) == (to_hit, dice)


def test_a_foundry_rider_and_multiattack():
    text = "<p>[[/attack extended]]. [[/damage extended]].</p><p>The target makes a [[/save]] saving throw or is "
    save = {"type": "save", "save": {"ability": ["str"], "dc": {"formula": "12"}}}
    twice = item("Multiattack", "feat", "The [[lookup @name lowercase]] makes two [[/item .Bog]] attacks.")
    block = read(actor(twice, oak(text + "&amp;Reference[prone apply=false].</p>", b=save)))
    assert [(one.ability, one.dc, one.conditions) for one in block.attacks[0].riders] == [("str", 12, ("Prone",))]
    assert block.meaning.routines == ((("Bog Oak",), ("Bog Oak",)),)


def test_a_formula_that_cannot_be_worked_out_is_listed():
    block = read(actor(oak(attack={"bonus": "floor(@scale.x / 2)"})))
    assert "“[[/attack extended]]” in “Bog Oak” could not be worked out." in block.problems


@pytest.mark.parametrize(
    "saved",
    [
        as_csv(TABLE),
        as_csv(TABLE, delimiter=";").encode("utf-8-sig"),
        as_csv(TABLE, delimiter="\t").encode("utf-16"),
        "sep=;\n" + as_csv([["Bog, fen and moor"], [], TABLE[0], [""] * 9, TABLE[1], ["Total", 14]], delimiter=";"),
        as_csv([["", *(f" {name.lower()} " for name in ROW)], [0, *TABLE[1]]]).replace(",68,", ",68.0,"),
        as_xlsx(TABLE),
        as_xlsx([["Notes"]], [["My monsters"], [], *TABLE, [], TABLE[0]], TABLE, hidden=[2]),
    ],
    ids=["commas", "semicolons", "tabs", "title and total", "indexed", "xlsx", "several sheets"],
)
def test_a_sheet_however_it_was_saved(saved):
    assert_is_the_hulk(assert_is_the_hulk(saved).text)


@pytest.mark.parametrize(
    "cell", ["1/4", 0.25, "0,25", "¼", date(2024, 1, 4), date(2024, 4, 1), "04-Jan", "1/4/2024", "2.5E-01"]
)
def test_a_challenge_that_a_spreadsheet_has_rewritten(cell):
    assert read_row(CR=cell).challenge == "1/4"


@pytest.mark.parametrize("cell", ["1 200", "1,200", "1.2E+03", "1200.0", "1200 (80d20 + 360)"])
def test_a_number_as_a_spreadsheet_shows_it(cell):
    assert read_row(HP=cell).hp == 1200


def test_attacks_in_columns_of_their_own():
    first = {"Attack": "Fist", "To_Hit": 6, "Damage": "1d8+4", "Damage_Type": "bludgeoning"}
    second = {"Attack_2": "Rock", "Attack_2_Bonus": "+3", "Range_2": "20/60", "Damage_2": "2d4 piercing"}
    block = read_row(Actions="", **first, **second)
    assert [(one.name, one.to_hit, one.long_range, str(one.damage[0])) for one in block.attacks] == [
        ("Fist", 6, 0, "1d8+4 bludgeoning"),
        ("Rock", 3, 60, "2d4 piercing"),
    ]
    assert not block.problems


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"HP": "1.234"}, "The number of Hit Points could not be read."),
        ({"AC": "#REF!"}, "The Armor Class could not be read."),
        ({"CR": "#DIV/0!"}, "The challenge rating “DIV/0!” could not be read."),
        ({"STR": ""}, "The table of six ability scores could not be read."),
        ({"Attack": "Fist", "Damage": "1d8"}, "Fist could not be read. Its bonus to hit is missing."),
        ({"Hit_Points": 12}, "Row 2 has both “HP” and “Hit Points”, which differ. The first was used."),
    ],
)
def test_a_cell_that_cannot_be_read_is_listed(changes, problem):
    assert read_row(**changes).problems == (problem,)


def test_a_row_that_has_slipped_is_listed():
    [block] = sm.read_statblocks(as_csv(TABLE).replace("Fen Hulk", "Hulk, Fen"))
    assert "Row 2 has more cells than there are headings, so some may have slipped." in block.problems


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('{"name": "Al",\n "hp": }', "JSON is broken at line 2, column 8"),
        ("name: Al\nhp: [1\nx: 2", "YAML is broken at line 3"),
        ('{"a":' * 200_000, "nests"),
        ("name: " + "[" * 200_000, "nest"),
        ("name: &a0 [x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "repeats itself"),
        ("name: !!python/object/apply:os.getcwd []", "YAML is broken"),
        (as_xlsx(TABLE)[:900], "damaged"),
        (as_xlsx([["Who", "What"], ["Al", 3]]), "columns headed Name, AC and HP"),
        (as_csv(TABLE) + '"Al,3,4\nBo,5,6\n', "quotation mark"),
        ("Name,AC,HP\n" + "Al,1,2\n" * 20_001, "over 20,000 rows"),
    ],
    ids=range(10),
)
def test_data_that_cannot_be_read_is_refused_with_its_cause(source, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.read_statblocks(source)


def test_a_file_over_the_limit_is_refused_by_name(tmp_path):
    with (tmp_path / "tome.json").open("wb") as file:
        file.truncate(20_000_001)
    with pytest.raises(sm.SteelMudError, match=r"“tome\.json” is over the limit of 20 MB"):
        sm.read_statblocks(tmp_path / "tome.json")
