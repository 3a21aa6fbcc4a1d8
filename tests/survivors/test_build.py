import pickle

import pytest

import steelmud_kit as sm
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.sums import written
from steelmud_kit.survivors.build import ORIGINS, check_build
from tests.kit import LIGHT, MAIL, PLATE, hob, maud, person


def test_the_reference_riders():
    knight = maud()
    assert (knight.name, knight.max_hp, knight.max_stamina, knight.ac, knight.dr) == ("Ser Maud", 19, 5, 12, 12)
    assert (hob().max_hp, hob().ac + 2, hob().dr) == (19, 15, 5)
    assert written(knight.why["ac"]) == "12 Armor Mastery − 2 heavy armour + 2 shield"


@pytest.mark.parametrize(("con", "stamina"), [(3, 1), (8, 2), (10, 3), (18, 7)])
def test_hp_is_constitution_and_stamina_is_at_least_one(con, stamina):
    built = person(abilities=(10, 10, con, 10, 10, 10))
    assert (built.max_hp, built.max_stamina) == (con, stamina)


@pytest.mark.parametrize(
    ("gear", "ac", "dr"),
    [
        ([], 11, 0),
        (LIGHT, 11, 4),
        (MAIL[:1], 11, 2),
        (MAIL[:2], 10, 4),
        (MAIL, 10, 8),
        ([MAIL[0], PLATE[1]], 11, 5),
        ([*MAIL[:2], *PLATE[2:]], 9, 10),
        (PLATE, 9, 12),
        (["Buckler"], 12, 0),
        (["Kite Shield"], 13, 0),
    ],
)
def test_armour_gives_dr_and_its_weight_costs_ac(gear, ac, dr):
    assert (person(*gear).ac, person(*gear).dr) == (ac, dr)


def test_mounts():
    assert [person(name).mount.handling for name in ("Mule", "Riding Horse", "Warhorse")] == [-1, 0, 1]


def test_names_as_people_type_them():
    typed = person(" long sword", "HEATER SHIELD", path="path of the knight", perks="armor mastery", name=" Zoë  <b> ")
    assert (typed.name, typed.gear, typed.build.perks) == (
        "Zoë <b>",
        ("Longsword", "Heater Shield"),
        ("Armor Mastery",),
    )


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"gear": ["Longswrod"]}, "nearest is “Longsword”"),
        ({"path": "Nite"}, "nearest is “Knight”"),
        ({"perks": ["Extra Attack"]}, "needs a Tier 1 Knight perk"),
        ({"perks": ["Armor Mastery", "Indomitable"]}, "needs a Tier 2 Knight perk"),
        ({"perks": ["Deep Reserves"]}, "one Core Path"),
        ({"gear": ["Gambeson", "Brigandine"]}, "both need the Torso slot"),
        ({"gear": ["Buckler", "Tower Shield"]}, "shield arm"),
        ({"abilities": (10, 10, 10)}, "six scores"),
        ({"abilities": (10, 10, 0, 10, 10, 10)}, "Constitution must be a whole number from 1 to 30"),
        ({"skills": ["Arcana", "History", "Nature", "Religion", "Insight"]}, "4 skills, not 5"),
    ],
)
def test_a_bad_build_names_its_cause(choices, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.survivor("Ann", **{"path": "Knight", "abilities": (10,) * 6} | choices)


def test_a_changed_rule_reaches_a_built_survivor():
    assert maud().under(sm.Rules(proficiency=4)).attacks[0].to_hit == 7


def test_namesakes_are_different_and_a_copy_is_the_same():
    knight = maud()
    assert knight != maud()
    assert pickle.loads(pickle.dumps(knight)) == knight


def test_the_ready_made_four_are_legal_starting_survivors():
    party = sm.ready_made()
    assert {ORIGINS[one.build.origin] for one in party} == set(ORIGINS)
    for one in party:
        check_build(one.build)
        assert sorted(one.abilities) == [8, 10, 12, 13, 14, 15]
        assert sum(PERKS[name].tier for name in one.build.perks) <= 3
