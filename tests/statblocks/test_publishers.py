"""The habits of other publishers, sites and tools, each shown on the one invented monster."""

import json

import pytest

import steelmud_kit as sm
from tests.statblocks.hulk import MIRE, OAK, PLAIN_2014, PLAIN_2024, assert_is_the_hulk

HEAD = PLAIN_2014.partition("Mire Walker.")[0]
BODY = f"***Mire Walker.*** {MIRE}\n\n### Actions\n\n***Bog Oak.*** {OAK}\n"
FIGURES = HEAD.removeprefix("Fen Hulk\nLarge giant, neutral evil\n")
SCORES = {"str": 18, "dex": 12, "con": 16, "int": 6, "wis": 10, "cha": 6}
FRONT = (
    "---\nlayout: creature\nname: Fen Hulk\nsize: Large giant\narmor_class: 14\nhit_points: 68 (8d10 + 24)\n"
    "speed: 30 ft., swim 20 ft.\nsaving_throws: Con +5\nskills: Stealth +3\ndamage_resistances: cold\n"
    "condition_immunities: frightened\nchallenge: 3 (700 XP)\n"
    + "".join(f"{key}: {score}\n" for key, score in SCORES.items())
    + "---\n\n"
)
NOTE = f"## {HEAD}{BODY}"
RECORD = {
    **SCORES,
    "name": "Fen Hulk",
    "size": "Large",
    "type": "giant",
    "armor_class": 14,
    "hit_points": 68,
    "cr": "3.000",
    "constitution_save": 5,
    "damage_resistances": "cold",
    "condition_immunities": "frightened",
    "speed_json": json.dumps({"walk": 30, "swim": 20}),
    "skills_json": json.dumps({"stealth": 3}),
    "special_abilities_json": json.dumps([{"name": "Mire Walker", "desc": MIRE}]),
    "actions_json": json.dumps([{"name": "Bog Oak", "desc": OAK}]),
}
RENDERINGS = {
    "figures in front matter": FRONT + BODY,
    "named by its title": FRONT.replace("name:", "title:") + "It lives alone.\n\n" + BODY,
    "JSON within JSON": json.dumps([{"model": "api.monster", "fields": RECORD}]),
    "passive scores": json.dumps(RECORD | {"document": "black-flag-srd", "perception": 10, "stealth": 13}),
    "rolls said twice": NOTE.replace("+6 to hit", "`dice: d20+6` (+6 to hit)").replace(
        "11 (2d6 + 4)", "`dice: 2d6 + 4|avg` (`2d6 + 4`)"
    ),
    "a d20 button": NOTE.replace("+6 to hit", "`dice: 1d20+6` to hit"),
    "habitat below": f"{NOTE}\n## Environment\n\nswamp",
    "a wiki's heading": NOTE.replace("## Fen Hulk", "=== Fen Hulk ==="),
    "a doubled minus": PLAIN_2024.replace("−", "--"),
    "a field of its own": NOTE.replace("Saving Throws", "**Role:** Brute\nSaving Throws"),
    "a table of fields": "# Fen Hulk\n|Stat|Value|\n|-|-|\n|Size|Large|\n|Type|Giant|\n|Alignment|Evil|\n"
    + FIGURES
    + BODY,
    "a callout of keys": "[!statblock] Fen Hulk\nrules: 5e\nsize: Large\ncreatureType: giant\nalignment: evil\n"
    + FIGURES.replace("Condition Immunities", "conditionImmunities:")
    + f"traits:\nMire Walker: {MIRE}\nactions:\nBog Oak: {OAK}",
}


@pytest.mark.parametrize("name", RENDERINGS)
def test_a_rendering_and_the_text_that_is_kept_of_it(name):
    assert_is_the_hulk(assert_is_the_hulk(RENDERINGS[name]).text)


def hulk_with(more):
    [hulk] = sm.read_statblocks(f"{NOTE}\n{more}")
    assert not hulk.problems
    return hulk


@pytest.mark.parametrize(
    "titles", [["Phase 1", "Phase 2", "Phase 3"], ["Thick hide", "Thick skull"], ["Speed Burst", "Resistance to Mud"]]
)
def test_the_first_traits_are_not_taken_for_the_head(titles):
    [hulk] = sm.read_statblocks(HEAD + "".join(f"{title}. {MIRE}\n" for title in titles) + BODY)
    assert [entry.title for entry in hulk.entries] == [*titles, "Mire Walker", "Bog Oak"]


def test_a_short_trait_whose_title_is_not_found_is_a_problem():
    [hulk] = sm.read_statblocks(f"{HEAD}No 3rd eye. It squints.\n{BODY}")
    assert hulk.problems == ("“No 3rd eye. It squints.” belongs to no trait or action that could be found.",)


def test_a_bracket_outside_its_title_and_a_paragraph_with_no_title():
    hulk = hulk_with("### Reactions\n***Sink (1/Day.***) It ducks.\n### Lair Actions\nThe mud rises up.")
    assert [(one.title, one.text) for one in hulk.entries[2:]] == [
        ("Sink (1/Day)", "It ducks."),
        ("Note", "The mud rises up."),
    ]


def test_scores_from_modifiers_are_flagged():
    [hulk] = sm.read_statblocks(NOTE.replace("18 (+4) 12 (+1) 16 (+3) 6 (−2) 10 (+0) 6 (−2)", "+4 +1 +3 -2 0 -5"))
    assert list(hulk.abilities) == [18, 12, 16, 6, 10, 1]
    assert ["from modifiers" in problem for problem in hulk.problems] == [True]


def test_a_note_within_a_speed():
    assert_is_the_hulk(NOTE.replace("swim 20", "swim (mud, peat) 20"))


@pytest.mark.parametrize(
    ("wording", "damage"),
    [
        ("5 ft. one target 7 (1d6+4) piercing + 3 (1d6) cold.", ["1d6+4 piercing", "1d6 cold"]),
        ("1d6+4 piercing damage.", ["1d6+4 piercing"]),
        ("reach 5 ft. Hit: 7 (d6 + 4) piercing damage.", ["1d6+4 piercing"]),
        ("reach 5 ft. Hit: 7 (1d6) + 4 piercing damage.", ["1d6+4 piercing"]),
        ("range 5 ft. Hit: 3 (1d6) acid or fire damage plus 2 (1d4) cold damage.", ["1d6 acid", "1d4 cold"]),
        ("reach 5 ft. Hit: 3 (1d6) acid or 4 (1d8) acid in two hands + 2 (1d4) cold.", ["1d6 acid", "1d4 cold"]),
    ],
)
def test_damage_in_other_words(wording, damage):
    jab = hulk_with(f"Jab. Melee Weapon Attack: +6 to hit, {wording}").attacks[1]
    assert (jab.to_hit, jab.reach, jab.short_range, list(map(str, jab.damage))) == (6, 5, 0, damage)


def test_a_choice_of_damage_stays_on_the_card():
    hulk = hulk_with(f"Jab. {OAK.replace('bludgeoning', 'acid, cold, or fire')}")
    assert hulk.meaning.remarks[-1].text == "The damage is acid, cold, or fire."


def test_a_scanned_range_and_a_target_that_must_be_held():
    sling = hulk_with("Sling. Ranged Attack: +3, range 30J120 ft., one grappled foe. Hit: 2 (1d4) cold.").attacks[1]
    assert (sling.short_range, sling.long_range, sling.needs) == (30, 120, "Grappled")


@pytest.mark.parametrize(
    ("wording", "riders"),
    [
        ("The target makes a DC 14 Strength saving throw, falling prone on a failure.", [(("Prone",), None)]),
        ("It must make a DC 14 Con save or be blinded until end of its next turn.", [(("Blinded",), 1)]),
        ("It must make a DC 14 Con save or take 2 (1d4) acid damage at the start of its next turn.", []),
        ("If both blows land, the target is grappled (escape DC 14).", []),
    ],
)
def test_riders_in_other_words(wording, riders):
    assert [(one.conditions, one.turns) for one in hulk_with(wording).attacks[0].riders] == riders


@pytest.mark.parametrize(
    "wording",
    [
        "Mud fills a 30' cone. Each foe there: 7 (2d6) acid (DC 13 Dex half). All within 90' hear it.",
        "Foes in a 30-foot cone make a DC 13 DEX save. On a failure, one takes 7 (2d6) acid damage. "
        "On a success, it takes half the damage.",
    ],
)
def test_a_blast_in_other_words(wording):
    [spew] = hulk_with(f"Spew (Recharge 6). {wording}").meaning.blasts
    assert (spew.feet, spew.rider.dc, str(*spew.rider.damage), spew.rider.half) == (30, 13, "2d6 acid", True)


@pytest.mark.parametrize(
    ("wording", "names"),
    [
        ("It makes one bite attack with each of its three heads.", ["Bite"] * 3),
        ("It attacks two different targets with its bite and its bog oak.", ["Bite", "Bog Oak"]),
    ],
)
def test_multiattack_in_other_words(wording, names):
    [routine] = hulk_with(f"Bite. {OAK}\nMultiattack. {wording}").meaning.routines
    assert routine == tuple((name,) for name in names)


def test_the_end_of_a_wrapped_sentence_is_no_title():
    hulk = hulk_with("Sap. It drains one foe's\nStrength score. The loss lasts until the next dawn.")
    assert [entry.title for entry in hulk.entries] == ["Mire Walker", "Bog Oak", "Sap"]


def test_figures_that_depend_on_a_spell_are_flagged():
    [hulk] = sm.read_statblocks(NOTE.replace("(natural armor)", "+ level").replace("(8d10 + 24)", "+ 5 a level"))
    assert (hulk.ac, hulk.hp) == (14, 68)
    assert hulk.problems == (
        "The Armor Class is a sum, “14 + level”. Only its first number was used.",
        "The number of Hit Points is a sum, “68 + 5 a level”. Only its first number was used.",
    )


@pytest.mark.parametrize(("damage", "typed"), [("damage of the chosen type", False), ("acid damage", True)])
def test_damage_of_no_type_behind_a_save_is_never_silently_bludgeoning(damage, typed):
    save = f"must make a DC 13 Dexterity saving throw or take 7 (2d6) {damage}."
    hulk = hulk_with(f"Spew (Recharge 6). Each creature in a 30-foot cone {save}\nBite. {OAK} The target {save}")
    assert bool(hulk.meaning.blasts) == typed
    assert any("counts as bludgeoning" in remark.text for remark in hulk.meaning.remarks) != typed
