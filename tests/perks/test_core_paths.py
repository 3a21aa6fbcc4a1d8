"""Each perk fires when the manual says, and not otherwise."""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat import actions, attacking
from steelmud_kit.dice import ADVANTAGE, Dice
from steelmud_kit.perks import PERKS
from steelmud_kit.rules import vitality
from steelmud_kit.rules.abilities import INITIATIVE, KEYS, check_of, save_of
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.checks import check, total
from steelmud_kit.rules.damage import rider_damage
from tests.deeds import adept, bout, do, refuses
from tests.kit import LIGHT, arena, body, foe, hit, person, rolling, swing

# For each path, a perk of Tier 1 and one of Tier 2 that open the higher tiers and change no test's figures.
OPENERS = {
    "Knight": ["Armor Mastery", "Extra Attack"],
    "Outrider": ["First to Draw", "Opportunist's Strike"],
    "Scholar": ["Fast Hands", "Field Advice"],
}


def having(name, *gear, **more):
    row = PERKS[name]
    return person(*gear, path=row.path, perks=[*OPENERS[row.path][: row.tier - 1], name], **more)


@pytest.mark.parametrize(
    ("name", "hp", "stamina"),
    [("Hardened Vitality", 19, 5), ("Stalwart", 14, 7), ("Second Wind", 14, 7), ("Deep Reserves", 14, 8)],
)
def test_flat_bonuses(name, hp, stamina):
    assert (having(name).max_hp, having(name).max_stamina) == (hp, stamina)


@pytest.mark.parametrize(
    ("name", "saves"),
    [
        ("Master of the Field", {"str", "dex", "con"}),
        ("Master of the Fringes", {"dex", "int", "cha"}),
        ("Master of the Mind", {"int", "wis", "cha"}),
    ],
)
def test_the_masters_add_two_to_three_saves(name, saves):
    master, novice = having(name), person(path=PERKS[name].path)
    gains = {key: master.aptitudes[save_of(key)][0] - novice.aptitudes[save_of(key)][0] for key in KEYS}
    assert gains == {key: 2 * (key in saves) for key in KEYS}


@pytest.mark.parametrize("name", ["Hardened Vitality", "Stalwart", "Second Wind", "Deep Reserves"])
def test_a_flat_bonus_changes_no_other_figure(name):
    assert (adept(name).ac, adept(name).dr, adept(name).speed) == (11, 0, 30)


def test_master_of_the_mind_is_never_frightened():
    assert not body(having("Master of the Mind"), "Frightened").status.names
    assert body(having("Deep Reserves"), "Frightened").status.names


def test_armor_mastery_needs_armour():
    assert (having("Armor Mastery", "Padded Cap").ac, having("Armor Mastery").ac) == (13, 11)


@pytest.mark.parametrize(("name", "attacks"), [("Extra Attack", 2), ("Stalwart", 1)])
def test_extra_attack(name, attacks):
    fight = arena([having(name, "Falchion")], [foe()], engaged=True)
    knight, target = fight.fighters
    with rolling(*[2] * attacks, on=fight):
        for _ in range(attacks):
            attacking.attack(fight, swing(knight), target)
        with pytest.raises(sm.SteelMudError, match="no attack"):
            attacking.attack(fight, swing(knight), target)


def test_extra_attack_comes_only_with_the_attack_action():
    fight, *_ = bout(having("Extra Attack", "Falchion"))
    do(fight, "Clinch", 2, 15)
    refuses(fight, "Falchion", "no attack")


def test_indomitable_works_once_and_only_on_a_felling_blow():
    knight = body(having("Indomitable"))
    with rolling(True) as scene:
        left = [vitality.hurt(scene, knight, amount) and knight.hp for amount in (3, 50, 1)]
    assert left == [11, 1, 0]


@pytest.mark.parametrize(("gear", "ac", "quick"), [([], 12, True), (LIGHT, 12, True), (["Mail Bracers"], 11, False)])
def test_skirmishers_pace(gear, ac, quick):
    fight = arena([having("Skirmisher's Pace", *gear)], [foe()])
    actions.dash(fight)
    assert (fight.actor.creature.ac, fight.action, fight.movement) == (ac, quick, 60)


def test_first_to_draw():
    scout = body(having("First to Draw"))
    with rolling(3, 15, 3) as scene:
        assert (total(scene, scout, INITIATIVE), total(scene, scout, check_of("dex"))) == (16, 4)


def test_opportunists_strike_needs_advantage_or_an_ally():
    scout = having("Opportunist's Strike", "Club")
    assert hit(scout, foe(), 15, 2, 1, 6, edge=ADVANTAGE).taken == 1 + 6 + 3
    assert hit(scout, foe(), 15, 1).taken == 1 + 3


def test_opportunists_strike_needs_an_ally_who_can_act():
    fight, _, ally, _ = bout(having("Opportunist's Strike", "Club"), allies=[person()])
    body(ally, "Stunned")
    assert do(fight, "Club", 15, 1) == 1 + 3


def test_opportunists_strike_comes_once_a_turn():
    fight = arena([having("Opportunist's Strike", "Club", "Club"), person()], [foe()], engaged=True)
    scout, _, target = fight.fighters
    with rolling(15, 1, 6, 15, 1, on=fight):
        assert attacking.attack(fight, swing(scout), target).taken == 10
        assert attacking.off_hand(fight, target).taken == 1


@pytest.mark.parametrize(
    ("ability", "passed", "dice", "taken"),
    [("dex", True, [], 0), ("dex", False, [6], 3), ("con", True, [6], 3), ("con", False, [6], 6)],
)
def test_evasion(ability, passed, dice, taken):
    flame = Rider(ability=ability, dc=12, damage=(Damage(Dice.parse("1d6"), "fire"),), half=True)
    with rolling(*dice) as scene:
        assert rider_damage(scene, body(foe()), body(having("Evasion")), flame, passed, 0) == taken


def test_evasion_does_nothing_where_a_save_is_all_or_nothing():
    flame = Rider(ability="dex", dc=12, damage=(Damage(Dice.parse("1d6"), "fire"),))
    with rolling(6) as scene:
        assert rider_damage(scene, body(foe()), body(having("Evasion")), flame, False, 0) == 6


@pytest.mark.parametrize(("name", "keeps_action"), [("Fast Hands", True), ("Deep Reserves", False)])
def test_fast_hands(name, keeps_action):
    fight = arena([having(name, "Healer's Kit"), person()], [foe()])
    vitality.hurt(fight, fight.fighters[1], 99)
    actions.tend(fight, fight.fighters[1])
    assert (fight.fighters[1].state, fight.action) == ("stable", keeps_action)


@pytest.mark.parametrize(
    ("name", "figures"),
    [("Sling", (6, "1d4")), ("Dagger (thrown)", (6, "1d4")), ("Dagger", (3, "1d4+1")), ("Shortbow", (3, "1d6+1"))],
)
def test_calculated_trajectory(name, figures):
    scholar = having("Calculated Trajectory", "Sling", "Dagger", "Shortbow", abilities=(8, 12, 10, 14, 18, 10))
    assert (swing(scholar, name).to_hit, str(swing(scholar, name).damage[0].dice)) == figures


def test_field_advice_helps_from_thirty_feet_and_restores_stamina():
    fight = arena([having("Field Advice"), person()], [foe()])
    ally = body(fight.fighters[1], at=30, stamina=2)
    actions.help_ally(fight, ally)
    assert (ally.stamina, ally.status.names) == (3, {"Helped"})


def test_plain_help_restores_no_stamina():
    fight, _, ally, _ = bout(having("Deep Reserves"), allies=[person()])
    do(fight, "Help", at=body(ally, stamina=2))
    assert (ally.stamina, ally.status.names) == (2, {"Helped"})


@pytest.mark.parametrize(("name", "feet"), [("Field Advice", 35), ("Deep Reserves", 10)])
def test_help_has_its_range(name, feet):
    fight = arena([having(name), person()], [foe()])
    with pytest.raises(sm.SteelMudError, match=f"within {feet - 5} feet"):
        actions.help_ally(fight, body(fight.fighters[1], at=feet))


def test_polymath_doubles_two_skills():
    sage = having("Polymath", skills=["History", "Nature", "Arcana"])
    assert [sage.aptitudes[check_of(skill)][0] for skill in ("History", "Nature", "Arcana")] == [4, 4, 2]


@pytest.mark.parametrize(
    ("answers", "dc", "stamina", "result"),
    [
        ((3, True), 15, 5, (True, 4)),
        ((3, False), 15, 5, (False, 5)),
        ((4,), 15, 5, (False, 5)),
        ((1,), 15, 0, (False, 0)),
        ((1,), 16, 5, (False, 5)),  # a 15 would not help, so it is not offered
    ],
)
def test_desperate_genius(answers, dc, stamina, result):
    sage = body(having("Desperate Genius"), stamina=stamina)
    with rolling(*answers) as scene:
        assert (check(scene, sage, check_of("int"), dc), sage.stamina) == result
