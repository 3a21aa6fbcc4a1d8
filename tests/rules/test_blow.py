import pytest

import steelmud_kit as sm
from steelmud_kit.rules.blow import CRITICAL, HIT, MISS
from steelmud_kit.rules.gear import COVERS
from tests.kit import LIGHT, PLATE, body, foe, hit, maud, person, swing

ADDER = sm.beast("Adder")


@pytest.mark.parametrize(
    ("weapon", "ac", "dice", "verdict"),
    [
        ("Falchion", 15, (10, 1), HIT),
        ("Falchion", 15, (9,), MISS),
        ("Falchion", 2, (1,), MISS),
        ("Falchion", 40, (20, 1, 1), CRITICAL),
        ("Falchion", 15, (19, 1), HIT),
        ("Arming Sword", 15, (19, 1, 1), CRITICAL),
        ("Arming Sword", 25, (19,), MISS),
    ],
)
def test_the_attack_roll(weapon, ac, dice, verdict):
    assert hit(person(weapon), foe(ac=ac), *dice).verdict == verdict


def test_a_critical_hit_doubles_the_dice_and_not_the_modifier():
    assert hit(person("Falchion"), foe(), 20, 5, 6).taken == 5 + 6 + 3


@pytest.mark.parametrize(
    ("weapon", "die", "dr", "taken"),
    [
        ("Battleaxe", 8, 4, 7),
        ("Battleaxe", 8, 12, 1),
        ("Falchion", 8, 12, 2),  # Forceful
        ("Flail", 8, 12, 2),  # Anti-Armor: 11 − 9
        ("Rapier", 8, 12, 4),  # Bodkin: 11 − 7
        ("War Pick", 8, 12, 7),  # both: 11 − 4
        ("War Pick", 8, 2, 11),  # DR stops at 0
    ],
)
def test_damage_against_dr(weapon, die, dr, taken):
    assert hit(person(weapon), foe(dr=dr), 15, die).taken == taken


def test_house_rules_reach_the_blow():
    rules = sm.Rules(anti_armor=1, bodkin=2, forceful=4, proficiency=4)
    assert hit(person("War Pick", rules=rules), foe(dr=12), 3, 8).taken == 11 - 9
    assert hit(person("Falchion", rules=rules), foe(dr=12), 3, 1).taken == 4


def test_a_blow_explains_itself():
    blow = hit(person("Warhammer"), body(maud(), dents=2), 15, 9)
    assert [note.sum for note in blow.scene.log] == [
        "rolled 15 + 3 Str + 2 trained = 20 against AC 12",
        "9 + 3 Str − (12 DR − 2 Dents − 3 Anti-Armor) = 5",
    ]


def test_each_hit_dents_after_its_damage_up_to_the_worn_dr():
    target = body(foe(dr=2))
    assert [hit(person("Club"), target, 15, 2).taken for _ in range(4)] == [3, 4, 5, 5]
    assert target.dents == 2


@pytest.mark.parametrize(("rule", "dents"), [("every hit", [1, 1]), ("critical hits", [0, 1]), ("never", [0, 0])])
def test_the_house_rule_for_dents(rule, dents):
    attacker = person("Club", rules=sm.Rules(dents=rule))
    assert [hit(attacker, maud(), *dice).target.dents for dice in [(15, 1), (20, 1, 1)]] == dents


def test_a_grown_hide_does_not_dent():
    assert hit(person("Club"), sm.beast("Brown Bear"), 15, 1).target.dents == 0


@pytest.mark.parametrize(("state", "dice", "taken"), [("Pinned", (15, 2, 3), 6), ("Unconscious", (15, 2, 1, 1), 5)])
def test_mercy_passes_all_dr_and_leaves_no_dent(state, dice, taken):
    blow = hit(person("Dagger"), body(maud(), state), *dice)
    assert (blow.taken, blow.target.dents) == (taken, 0)


def test_mercy_needs_both_the_weapon_and_the_pin():
    assert hit(person("Dagger"), body(maud(), "Restrained"), 15, 2, 3).taken == 1
    assert hit(person("Club"), body(maud(), "Pinned"), 15, 2, 3).taken == 1


def test_dr_does_not_stop_poison_and_a_save_does():
    assert hit(ADDER, maud(), 15, 6, 3, 4).taken == 1 + 7
    assert hit(ADDER, maud(), 15, 7).taken == 1


def test_a_critical_hit_does_not_double_a_riders_damage():
    assert hit(ADDER, maud(), 20, 1, 3, 4).taken == 1 + 7


def test_fire_passes_armour_without_denting_it():
    burn = "Touch. Melee Spell Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) fire damage."
    blow = hit(foe(actions=burn), maud(), 15, 5)
    assert (blow.taken, blow.target.dents) == (5, 0)


@pytest.mark.parametrize(
    ("line", "die", "taken"),
    [("Resistances", 8, 3), ("Resistances", 1, 1), ("Vulnerabilities", 8, 14), ("Immunities", 8, 0)],
)
def test_resistance_comes_after_dr(line, die, taken):
    assert hit(person("Battleaxe"), foe(dr=4, more=f"Damage {line} slashing"), 15, die).taken == taken


def test_a_rider_knocks_down_on_a_failed_save():
    wolf = sm.beast("Dire Wolf")
    assert "Prone" in hit(wolf, person(*PLATE), 15, 1, 1, 7).target.status.names
    assert "Prone" not in hit(wolf, person(*PLATE), 15, 1, 1, 8).target.status.names


def test_the_prone_are_easy_from_near_and_hard_from_far():
    assert hit(person("Club"), body(foe(), "Prone"), 2, 15, 1).verdict == HIT
    assert hit(person("Sling"), body(foe(), "Prone"), 2, 15, feet=20).verdict == MISS


@pytest.mark.parametrize(("cover", "need"), [("Half-Cover", 7), ("Three-Quarters Cover", 10)])
def test_cover_adds_to_ac(cover, need):
    assert hit(person("Club"), body(foe(), cover=COVERS[cover]), need, 1).verdict == HIT
    assert hit(person("Club"), body(foe(), cover=COVERS[cover]), need - 1).verdict == MISS


def test_long_range_is_disadvantage():
    assert hit(person("Sling"), foe(), 15, 2, feet=35).verdict == MISS


def test_a_braced_kite_shield_is_half_cover_against_missiles_only():
    def wall():
        return body(person("Tower Shield", *LIGHT), braced=True)

    assert hit(person("Sling"), wall(), 11, feet=20).ac == 15
    assert hit(person("Club"), wall(), 2).ac == 13
    assert hit(person("Sling"), person("Tower Shield"), 2, feet=20).ac == 13


@pytest.mark.parametrize(
    ("gear", "abilities", "name", "figures"),
    [
        (["Longsword"], (16, 12), "Longsword", (5, "1d10+3")),
        (["Longsword", "Buckler"], (16, 12), "Longsword", (5, "1d8+3")),
        (["Longsword"], (8, 18), "Longsword", (1, "1d10-1")),
        (["Rapier"], (8, 18), "Rapier", (6, "1d8+4")),
        (["Rapier"], (16, 12), "Rapier", (5, "1d8+3")),
        (["Longbow"], (16, 12), "Longbow", (3, "1d8+1")),
        (["Javelin"], (16, 18), "Javelin", (5, "1d6+3")),
        (["Spear"], (16, 12), "Spear (thrown)", (5, "1d6+3")),
        ([], (16, 12), "Unarmed Strike", (5, "4")),
    ],
)
def test_which_ability_and_die_a_weapon_uses(gear, abilities, name, figures):
    attack = swing(person(*gear, abilities=(*abilities, 10, 10, 10, 10)), name)
    assert (attack.to_hit, str(attack.damage[0].dice)) == figures


def test_heavy_weapons_hamper_the_small():
    maul = "Maul. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d6) bludgeoning damage."
    rules = sm.Rules(monster_properties=True)
    assert hit(foe(kind="Small humanoid", actions=maul, rules=rules), foe(), 15, 2).verdict == MISS
    assert hit(foe(actions=maul, rules=rules), foe(), 15, 1, 1).verdict == HIT
