import pytest
from attrs import fields_dict

import steelmud_kit as sm
from steelmud_kit.rules.gear import ARMOUR, GEAR, WEAPONS, Weapon
from steelmud_kit.rules.house import HOUSE_RULES
from steelmud_kit.rules.tables import parse

# From the manual's three tables of arms, and its price for a lance.
PRINTED = """
Dagger 1d4 piercing 2 Finesse Mercy Light Precise Bodkin Thrown
Club 1d4 bludgeoning 1 Light
Quarterstaff 1d6 bludgeoning 2 Versatile
Shortsword 1d6 slashing 8 Finesse Precise Light
Falchion 1d8 slashing 15 Forceful
Rapier 1d8 piercing 25 Finesse Precise Bodkin
ArmingSword 1d8 slashing 20 Precise Forceful
Longsword 1d8 slashing 30 Precise Forceful Versatile
Greatsword 2d6 slashing 60 Precise Heavy Two-Handed Forceful
Handaxe 1d6 slashing 5 Hook Light Thrown
Battleaxe 1d8 slashing 12 Hook Versatile
Mace 1d6 bludgeoning 8 Anti-Armor Light
Flail 1d8 bludgeoning 18 Anti-Armor Hook
WarPick 1d8 piercing 16 Anti-Armor Bodkin
Warhammer 1d8 bludgeoning 20 Anti-Armor Versatile Forceful
Spear 1d6 piercing 4 Finesse Precise Reach Versatile Thrown
Glaive 1d10 slashing 40 Reach Two-Handed Forceful
Poleaxe 1d10 slashing 45 Reach Two-Handed Hook Anti-Armor
Pike 1d8 piercing 20 Reach Two-Handed Heavy
Maul 2d6 bludgeoning 50 Two-Handed Heavy Anti-Armor Forceful
Sling 1d4 bludgeoning 1 Precise
Shortbow 1d6 piercing 15 Two-Handed Precise Bodkin
Longbow 1d8 piercing 40 Two-Handed Heavy Precise Bodkin
LightCrossbow 1d8 piercing 25 Two-Handed Loading Precise Forceful
HeavyCrossbow 1d10 piercing 50 Two-Handed Heavy Loading Precise Forceful
ThrowingDagger 1d4 piercing 2 Finesse Light Precise Thrown
ThrowingAxe 1d6 slashing 5 Light Thrown
Javelin 1d6 piercing 3 Thrown Forceful
ThrowingKnife 1d4 piercing 3 Finesse Light Precise Thrown
Plumbata 1d4 piercing 2 Finesse Light Thrown Anti-Armor
Lance 1d12 piercing 10
"""


def test_the_thirty_weapons_and_the_lance():
    printed = {WEAPONS[name]: rest for name, *rest in map(str.split, PRINTED.strip().splitlines())}
    assert len(printed) == len(WEAPONS) == 31
    for weapon, figures in printed.items():
        assert [str(weapon.damage), weapon.type, str(weapon.cost_sp), *weapon.properties] == figures


@pytest.mark.parametrize(("tier", "price"), [(1, 23), (2, 100), (3, 510)])
def test_a_full_set_costs_what_the_manual_says(tier, price):
    assert sum(piece.cost_sp for piece in ARMOUR if piece.tier == tier) == price


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Heater Shield", "Round Shield"),
        ("Heater / Round Shield", "Round Shield"),
        ("Warhorse", "Destrier"),
        ("Brigandine", "Mail Hauberk"),
        ("Kettle Hat", "Padded Cap"),
        ("Mail Coif", "Open-Faced Helm"),
    ],
)
def test_a_row_answers_to_each_name(one, other):
    assert GEAR[one] is GEAR[other]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Axe,melee,1d,slashing,5,", "row 2, column damage cannot be “1d”"),
        ("Axe,melee,1d6,slashing,five,", "row 2, column cost_sp must be a whole number"),
        ("Axe,melee,1d6,slashing,5,Hok", "column properties .* The nearest is “Hook”"),
        ("Axe,magic,1d6,slashing,5,", "column kind .* must be melee"),
        ("Axe,melee,,slashing,5,", "row 2, column damage is blank"),
    ],
)
def test_a_bad_cell_is_named_by_file_row_and_column(row, fault):
    with pytest.raises(sm.SteelMudError, match=f"^arms.csv, .*{fault}"):
        parse("arms.csv", f"name,kind,damage,type,cost_sp,properties\n{row}", Weapon)


def test_house_rules_start_as_the_rulings_say():
    rules = sm.Rules()
    assert (rules.proficiency, rules.anti_armor, rules.bodkin, rules.forceful, rules.press_limit) == (2, 3, 5, 2, 4)
    assert (rules.dents, rules.brace_against, rules.supply_price) == ("every hit", "damage taken", 3)
    assert {*HOUSE_RULES, "optional"} == set(fields_dict(sm.Rules))


@pytest.mark.parametrize(("rule", "cause"), [({"bodkin": -1}, "from 0 to 12"), ({"dents": "crits"}, "critical hits")])
def test_an_impossible_house_rule(rule, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.Rules(**rule)
