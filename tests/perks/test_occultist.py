import pytest

from steelmud_kit.rules.attacks import Rider
from steelmud_kit.rules.damage import escapes
from tests.deeds import SLING, adept, attacked, bout, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import CLUB, PLATE, body, foe, hit, rolling


def test_the_hex_frightens_until_the_next_turn():
    fight, ann, lout = bout(adept("The Hex"), feet=30)
    do(fight, "The Hex", 11, 10)
    assert paid(fight, ann) == (1, "Action")
    turn_of(fight, lout)
    refuses(fight, "Advance", "no nearer")
    assert lasts(fight, lout, "Frightened") == 1


@pytest.mark.parametrize(("enemy", "faces"), [(foe(), (10, 10)), (adept("Master of the Mind"), (20, 1))])
def test_the_hex_needs_a_win_over_someone_who_can_fear(enemy, faces):
    fight, _, target = bout(adept("The Hex"), enemy)
    do(fight, "The Hex", *faces)
    assert not has(target)


def test_adrenaline_surge_trades_two_hp_for_stamina():
    fight, ann, _ = bout(adept("Adrenaline Surge", *PLATE))
    assert not offers(fight, "Adrenaline Surge")
    body(ann, stamina=0)
    assert (do(fight, "Adrenaline Surge"), ann.stamina, fight.action, fight.bonus_action) == (2, 1, True, False)


def test_adrenaline_surge_can_fell_its_user():
    fight, ann, _ = bout(adept("Adrenaline Surge", "Club"))
    body(ann, stamina=0, hp=2)
    do(fight, "Adrenaline Surge")
    assert (ann.state, offers(fight, "Club")) == ("dying", False)


@pytest.mark.parametrize("weapon", ["Club", "Longsword"])
def test_nerve_strike_halves_the_next_melee_attack(weapon):
    fight, ann, lout = bout(adept("Nerve Strike", weapon), foe(actions=f"{CLUB}\n{SLING}"))
    do(fight, weapon, 15, 1, True)
    assert paid(fight, ann) == (1, "Action")
    assert attacked(fight, lout, 15, 15, 2, using="Sling") == 4
    assert [attacked(fight, lout, 15, 4) for _ in range(2)] == [3, 6]


@pytest.mark.parametrize(("weapon", "dice"), [("Falchion", (15, 1)), ("Club", (2,))])
def test_nerve_strike_needs_a_hit_with_a_light_or_precise_weapon(weapon, dice):
    fight, _, lout = bout(adept("Nerve Strike", weapon))
    do(fight, weapon, *dice)
    assert not has(lout)


@pytest.mark.parametrize(("condition", "faces"), [("Frightened", [2, 15]), ("Dazed", [2, 15]), ("Blinded", [2])])
def test_cold_blooded(condition, faces):
    with rolling(*faces) as scene:
        saved = escapes(scene, body(adept("Cold-Blooded")), Rider(ability="wis", dc=12, conditions=(condition,)))
    assert saved == (len(faces) == 2)


def test_the_death_knell_stuns_enemies_within_fifteen_feet_until_their_turn():
    fight, ann, _, shaken, steady, far = bout(adept("The Death Knell", "Club"), foe(hp=1), foe(), foe(), foe())
    steady.at, far.at = ann.at + 15, ann.at + 20
    do(fight, "Club", 15, 1, True, 13, 14)
    assert [has(one) for one in (shaken, steady, far)] == [{"Stunned"}, set(), set()]
    assert paid(fight, ann) == (2, "Action", "Reaction")
    turn_of(fight, shaken)
    assert fight.action


@pytest.mark.parametrize("victim", [foe(), foe(hp=1, named=True)])
def test_the_death_knell_needs_a_kill(victim):
    fight, ann, _, witness = bout(adept("The Death Knell", "Club"), victim, foe())
    do(fight, "Club", 15, 1)
    assert (has(witness), paid(fight, ann)) == (set(), (0, "Action"))


@pytest.mark.parametrize(("weapon", "lowest"), [("Rapier", 18), ("War Pick", 19), ("Falchion", 20)])
def test_anatomical_mastery(weapon, lowest):
    master = adept("Anatomical Mastery", weapon)
    assert (hit(master, foe(), lowest, 2, 2).taken, hit(master, foe(), lowest - 1, 2).taken) == (7, 5)
