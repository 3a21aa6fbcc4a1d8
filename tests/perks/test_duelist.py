import pytest

from steelmud_kit.combat.field import gap
from tests.deeds import BITE, SLING, adept, attacked, bout, do, has, lasts, paid, refuses, turn_of
from tests.kit import LIGHT, body, foe, person


@pytest.mark.parametrize(("faces", "taken"), [((11, 10), 6 + 3 - 1), ((10, 10), 6 + 3 - 6)])
def test_the_feint_ignores_five_dr_on_one_attack(faces, taken):
    fight, ann, _ = bout(adept(["The Feint", "Extra Attack"], "Shortsword"), foe(dr=6))
    do(fight, "The Feint", *faces)
    assert paid(fight, ann) == (1, "Bonus Action")
    assert [do(fight, "Shortsword", 15, 6) for _ in range(2)] == [taken, 6 + 3 - 5]  # after one Dent


def test_the_feint_does_not_make_bodkin_count_twice():
    fight, *_ = bout(adept("The Feint", "Rapier"), foe(dr=10))
    do(fight, "The Feint", 11, 10)
    assert do(fight, "Rapier", 15, 6) == 6 + 3 - 5


def test_voiding_the_line_steps_clear_and_gives_advantage():
    fight, ann, lout = bout(adept("Voiding the Line", "Club"))
    attacked(fight, lout, 2, True)
    assert (gap(ann, lout), lout.reaction, paid(fight, ann)) == (10, True, (1, "Reaction"))
    assert (attacked(fight, ann, 2, 15, 1), has(lout)) == (4, set())


def test_voiding_the_line_answers_a_missed_shot():
    fight, ann, lout = bout(adept("Voiding the Line"), foe(actions=SLING), feet=20)
    attacked(fight, lout, 2, True, using="Sling")
    assert (gap(ann, lout), has(lout)) == (25, {"Exposed"})


@pytest.mark.parametrize(("conditions", "dice"), [([], (15, 1)), ([], (2, False)), (["Grappled"], (2,))])
def test_voiding_the_line_needs_a_miss_and_free_feet(conditions, dice):
    fight, ann, lout = bout(adept("Voiding the Line"))
    body(ann, *conditions)
    attacked(fight, lout, *dice)
    assert (gap(ann, lout), paid(fight, ann)) == (5, (0,))


def test_the_bind_stops_a_foe_moving_and_attacking():
    fight, ann, lout = bout(adept("The Bind", "Rapier"))
    do(fight, "The Bind", 10, 10)  # +5 against +4
    assert paid(fight, ann) == (1, "Action")
    turn_of(fight, lout)
    refuses(fight, "Club", "cannot use Club")
    assert (fight.movement, lasts(fight, lout, "Bound")) == (0, 2)


@pytest.mark.parametrize(("weapon", "dice", "taken"), [("Dagger", (2, 15, 1), 4), ("Rapier", (2,), 0)])
def test_the_bind_gives_advantage_to_light_weapons_only(weapon, dice, taken):
    fight, ann, _ = bout(adept("The Bind", "Rapier", "Dagger"))
    do(fight, "The Bind", 10, 10)
    assert attacked(fight, ann, *dice, using=weapon) == taken


def test_the_bind_fails_on_a_tie_and_ends_when_the_binder_leaves():
    fight, ann, lout = bout(adept("The Bind", "Rapier"))
    do(fight, "The Bind", 10, 11)
    assert not has(lout)
    attacked(fight, ann, 10, 10, using="The Bind")
    do(fight, "Back away", feet=5)
    assert not has(lout)


@pytest.mark.parametrize("enemy", [person(), foe(kind="Medium beast", actions=BITE)])
def test_the_bind_needs_a_weapon_to_trap(enemy):
    refuses(bout(adept("The Bind", "Rapier"), enemy, feet=20)[0], "The Bind", "no weapon to cross")


@pytest.mark.parametrize(
    ("weapon", "dice", "taken"),
    [("Rapier", (9, True, 4), 4), ("Rapier", (8, True, 3), 3), ("Rapier", (7,), 0), ("Maul", (9,), 0)],
)
def test_the_draw_cut_follows_a_miss_by_two_or_less_and_passes_dr(weapon, dice, taken):
    fight, ann, _ = bout(adept("The Draw Cut", weapon), foe(ac=15, dr=12))
    assert (do(fight, weapon, *dice), paid(fight, ann)) == (taken, (min(taken, 1), "Action"))


def test_no_draw_cut_on_a_natural_1_or_a_harmless_attack():
    assert do(bout(adept("The Draw Cut", "Rapier"), foe(ac=7))[0], "Rapier", 1) == 0
    fight, *_ = bout(adept(["The Draw Cut", "Hooking Strike"], "Rapier"))
    assert do(fight, "Hooking Strike with Rapier: floor", 4) == 0


@pytest.mark.parametrize(
    ("dice", "hp", "cost"), [((15, True, 3, 15, 5), [12, 32], (2, "Reaction")), ((15, False, 3), [9, 40], (0,))]
)
def test_masters_riposte_halves_and_strikes_back(dice, hp, cost):
    fight, ann, lout = bout(adept("Master's Riposte", "Rapier"))
    attacked(fight, lout, *dice)
    assert ([ann.hp, lout.hp], paid(fight, ann)) == (hp, cost)


def test_masters_riposte_halves_a_shot_from_beyond_reach():
    fight, _, lout = bout(adept("Master's Riposte", "Rapier"), foe(actions=SLING), feet=20)
    assert (attacked(fight, lout, 15, True, 4, using="Sling"), lout.hp) == (3, 40)


def test_masters_riposte_needs_a_weapon_and_someone_left_standing():
    fight, _, lout = bout(adept("Master's Riposte"))
    assert attacked(fight, lout, 15, 3) == 5
    fight, ann, lout = bout(adept("Master's Riposte", "Rapier"))
    attacked(fight, lout, 15, True, 3, at=body(ann, hp=2))
    assert (ann.state, lout.hp) == ("dying", 40)


def test_two_masters_riposte_once_each():
    master = adept("Master's Riposte", "Rapier")
    fight, first, second = bout(master, master)
    do(fight, "Rapier", 15, True, 1, 15, True, 3, 15, 2)
    assert [(one.hp, one.reaction) for one in (first, second)] == [(14 - 3, False), (14 - 2 - 5, False)]


def test_a_riposte_that_fells_the_attacker_ends_their_attacks():
    fight, ann, _ = bout(adept("Extra Attack", "Club"), adept("Master's Riposte", "Rapier"))
    body(ann, hp=1)
    do(fight, "Club", 15, True, 1, 15, 1)
    fight.next_turn()
    assert (ann.state, ann.contacts) == ("dying", ())


@pytest.mark.parametrize(("gear", "ac"), [([], 14), (LIGHT, 14), (["Mail Bracers"], 11)])
def test_duelist_mastery(gear, ac):
    assert adept("Duelist Mastery", *gear, abilities=(10, 12, 10, 10, 10, 16)).ac == ac
