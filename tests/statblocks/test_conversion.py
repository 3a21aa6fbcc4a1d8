import pytest

import steelmud_kit as sm
from tests.kit import block, block_text

MACE = "Mace. Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 3 (1d6) bludgeoning damage."


def built(dex=10, con=10, **parts):
    return block(scores=(10, dex, con, 10, 10, 10), **parts)


def figures(creature):
    return creature.max_hp, creature.ac, creature.dr


@pytest.mark.parametrize(
    ("name", "kind", "ac", "hp", "dex", "con", "ruled"),
    [
        ("Goblin", "Small humanoid (goblinoid)", "15 (leather armor, shield)", 7, 14, 10, (10, 14, 2)),
        ("Knight", "Medium humanoid (any race)", "18 (plate)", 52, 11, 14, (14, 10, 12)),
        ("Ogre", "Large giant", "11 (hide armor)", 59, 8, 16, (20, 9, 2)),
        ("Wolf", "Medium beast", "13 (natural armor)", 11, 15, 12, (4, 12, 1)),
        ("Brown Bear", "Large beast", "11 (natural armor)", 34, 10, 16, (11, 10, 1)),
        ("Guard", "Medium humanoid (any race)", "16 (chain shirt, shield)", 11, 12, 12, (12, 13, 4)),
        ("Will-o'-Wisp", "Tiny undead", "19", 22, 28, 10, (7, 19, 0)),
    ],
)
def test_the_ruled_conversions_of_srd_monsters(name, kind, ac, hp, dex, con, ruled):
    assert figures(sm.convert(built(name=name, kind=kind, ac=ac, hp=hp, dex=dex, con=con))) == ruled


def test_the_table_for_what_is_left_of_the_ac():
    found = [sm.convert(built(kind="Medium beast", ac=str(ac))).dr for ac in range(9, 22)]
    assert found == [0, 0, 1, 2, 2, 4, 4, 6, 8, 10, 11, 12, 12]


@pytest.mark.parametrize(
    ("names", "dr"),
    [
        (["padded", "leather armor", "studded leather", "hide"], 2),
        (["chain shirt", "scale mail", "ring mail", "breastplate"], 4),
        (["chain mail", "chainmail"], 6),
        (["half plate", "half-plate armour"], 7),
        (["splint"], 8),
        (["plate", "plate armor", "full plate"], 12),
    ],
)
def test_named_armour_is_worn_and_dents(names, dr):
    for name in names:
        for worn in (built(ac=f"11 ({name})"), built(ac="11", more=f"Gear Mace, {name.title()}")):
            assert (sm.convert(worn).dr, sm.convert(worn).worn_dr) == (dr, dr)


@pytest.mark.parametrize("note", ["natural armor", "thick hide", "bony plates"])
def test_grown_armour_is_read_from_the_ac_and_does_not_dent(note):
    beast = sm.convert(built(kind="Large beast", ac=f"16 ({note})"))
    assert (beast.dr, beast.worn_dr) == (6, 0)


def test_a_poor_dexterity_is_not_added_back_and_only_the_first_ac_counts():
    assert sm.convert(built(kind="Large beast", ac="13", dex=4)).dr == 2
    assert sm.convert(built(ac="12 (15 with plate)", dex=14)).dr == 0


def test_a_shield_in_the_gear_line():
    assert figures(sm.convert(built(ac="14", dex=14, more="Gear Shield, Spear"))) == (10, 14, 0)


@pytest.mark.parametrize(("hp", "third"), [(1, 1), (4, 1), (5, 2), (59, 20)])
def test_a_third_to_the_nearest_point_and_at_least_one(hp, third):
    assert sm.convert(built(kind="Tiny beast", hp=hp)).max_hp == third


def test_the_quick_table_on_the_raw_ac_is_shown_and_can_be_chosen():
    cat = sm.convert(built(kind="Tiny beast", ac="12", dex=15))
    assert (cat.dr, cat.under(sm.Rules(converted_dr="raw AC")).dr) == (0, 2)
    assert cat.build.change("dr", cat.rules).reason.endswith("read on the raw AC, gives 2.")


def test_keywords_overrule_suggestions():
    fey = built(kind="Small fey", hp=10, con=12)
    assert (sm.convert(fey).max_hp, sm.convert(fey, humanoid=True).max_hp, sm.convert(fey, humanoid="no").max_hp) == (
        3,
        12,
        3,
    )
    chosen = sm.convert(fey, hp=9, ac=15, dr=3, morale=11, name="Grub")
    assert (chosen.name, *figures(chosen), chosen.morale, chosen.max_stamina) == ("Grub", 9, 15, 3, 11, 4)


@pytest.mark.parametrize(
    ("name", "kind", "morale"),
    [("Bandit", "humanoid", 6), ("Guard", "humanoid", 8), ("Bandit Captain", "humanoid", 10), ("Wight", "undead", 12)],
)
def test_morale_follows_the_manuals_ratings(name, kind, morale):
    assert sm.convert(built(name=name, kind=f"Medium {kind}")).morale == morale


def test_weapons_gain_properties_only_by_house_rule():
    priest = sm.convert(built(actions=MACE))
    assert priest.attacks[0].ignored == 0
    assert priest.under(sm.Rules(monster_properties=True)).attacks[0].ignored == 3


def test_saves_and_defences_stay_as_written():
    lines = "Saving Throws Wis +6\nDamage Resistances slashing from nonmagical attacks\nCondition Immunities prone"
    spirit = sm.convert(built(more=lines))
    assert (spirit.why["wis saves"][0].amount, spirit.defences, spirit.immunities) == (
        6,
        {"slashing": "resistant"},
        {"Prone"},
    )


def test_a_missing_figure_is_asked_for_and_never_guessed():
    [beast] = sm.read_statblocks(block_text(kind="Large beast", hp="?"))
    with pytest.raises(sm.SteelMudError, match="Hit Points could not be read"):
        sm.convert(beast)
    assert sm.convert(beast, hp=12).max_hp == 12


@pytest.mark.parametrize(
    ("keywords", "cause"), [({"hp": 0}, "HP must"), ({"morale": 13}, "from 2 to 12"), ({"rules": "grim"}, "Rules")]
)
def test_impossible_keywords(keywords, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.convert(built(), **keywords)
