import pytest

import steelmud_kit as sm
from steelmud_kit.combat.deeds import Doing, perform
from steelmud_kit.combat.field import gap
from steelmud_kit.combat.menu import deeds_of
from steelmud_kit.perks import PERKS
from steelmud_kit.rules import vitality
from steelmud_kit.rules.gear import VIALS, WEAPONS
from tests.deeds import SLING, adept, attacked, bout, do, has, menu, offers, paid, refuses, turn_of
from tests.kit import PLATE, body, foe, person

PRINTED = {"Club", "Dash", "Disengage", "Dodge", "Help", "Hide", "Ready Club", "Catch Your Breath", "Clinch"}


def test_the_menu_holds_every_printed_action():
    fight, ann, _ = bout(person("Club"))
    body(ann, stamina=1)
    assert {*PRINTED, "Use an Object"} <= menu(fight).keys()


def test_no_two_deeds_share_a_name():
    fight, ann, _ = bout(adept([row.name for row in PERKS], *(row.short_name for row in (*WEAPONS, *VIALS))))
    assert len(deeds_of(fight, ann)) == len(menu(fight)) > 100


def test_nothing_is_offered_out_of_turn_or_to_the_helpless():
    fight, ann, lout = bout(person("Club"))
    assert (menu(fight, lout), menu(fight, body(ann, "Stunned"))) == ({}, {})


def test_a_deed_cannot_be_kept_for_anothers_turn():
    fight, ann, _ = bout(person())
    dodge = menu(fight)["Dodge"]
    fight.next_turn()
    with pytest.raises(sm.SteelMudError, match="not Ann's turn"):
        perform(Doing(dodge, fight, ann))


@pytest.mark.parametrize(("weapon", "feet", "left"), [("Club", 5, 5), ("Pike", 15, 15), ("Sling", 30, 30)])
def test_a_deed_walks_no_further_than_it_must(weapon, feet, left):
    fight, ann, lout = bout(person(weapon), feet=30)
    do(fight, weapon, 2)
    assert (gap(ann, lout), fight.movement) == (feet, left)


def test_nobody_walks_to_a_deed_that_they_cannot_then_do():
    fight, *_ = bout(person("Club", "Lance", "Dagger"), feet=20)
    refuses(fight, "Lance", "cannot use Lance")
    refuses(fight, "Execution with Dagger", "Pinned")
    do(fight, "Dodge")
    refuses(fight, "Club", "no attack")
    refuses(fight, "Clinch", "no Action")


def test_a_refused_perk_costs_nothing_and_rolls_nothing():
    fight, _, hal, _ = bout(adept("Battlefield Triage", injuries=["Cracked Ribs"]), allies=[person()])
    refuses(fight, "Battlefield Triage", "unhurt", at=hal)


def test_someone_felled_by_the_effort_does_not_do_the_deed():
    fight, ann, lout = bout(adept("Flash Powder", injuries=["Cracked Ribs"]))
    body(ann, hp=1)
    do(fight, "Flash Powder", 1)
    assert (ann.state, has(lout)) == ("dying", set())


def test_a_deed_needs_the_right_targets():
    fight, ann, lout, other = bout(person("Club"), foe(), foe())
    refuses(fight, "Club", "needs a target", at=[])
    refuses(fight, "Club", "1 at most", at=[lout, other])
    refuses(fight, "Club", "cannot use", at=ann)
    refuses(fight, "Help", "cannot use", at=lout)


def test_the_dying_can_be_neither_helped_nor_bound():
    fight, ann, hal, enemy = bout(adept("The Bind", "Rapier"), person("Club"), allies=[person()], feet=20)
    for one in hal, enemy:
        vitality.hurt(fight, body(one, at=ann.at + 20), 99)
    refuses(fight, "Help", "is down", at=hal)
    refuses(fight, "The Bind", "no weapon")


def test_dash_doubles_the_way():
    fight, ann, lout = bout(person(), feet=90)
    do(fight, "Dash")
    do(fight, "Advance")
    assert (gap(ann, lout), paid(fight, ann)) == (30, (0, "Action"))


@pytest.mark.parametrize(("gear", "faces", "left"), [([], [9], {"Hidden"}), ([], [8], set()), (PLATE, [20, 8], set())])
def test_hide_is_stealth_against_passive_perception(gear, faces, left):
    fight, ann, _ = bout(person(*gear), feet=30)
    do(fight, "Hide", *faces)
    assert (has(ann), paid(fight, ann)) == (left, (0, "Action"))


def test_nobody_hides_from_an_enemy_at_hand():
    refuses(bout(person())[0], "Hide", "enemy at hand")


def test_the_hidden_are_hard_to_hit_and_attack_once_with_advantage():
    fight, ann, lout = bout(person("Sling"), foe(actions=SLING), feet=30)
    do(fight, "Hide", 20)
    assert attacked(fight, lout, 15, 2, using="Sling") == 0
    assert (attacked(fight, ann, 2, 15, 1, using="Sling"), has(ann)) == (2, set())


def test_a_wound_finds_the_hidden():
    fight, ann, _ = bout(person(), feet=30)
    vitality.hurt(fight, body(ann, "Hidden"), 1)
    assert not has(ann)


@pytest.mark.parametrize(("quivers", "shots"), [([], 20), (["Quiver", "Quiver"], 40)])
def test_each_shot_takes_one_of_a_quivers_twenty(quivers, shots):
    fight, ann, _ = bout(person("Shortbow", *quivers), feet=30)
    do(fight, "Shortbow", 2)
    assert ann.shots == shots - 1


def test_an_empty_quiver_stops_a_bow_and_not_a_javelin():
    fight, ann, _ = bout(person("Shortbow", "Javelin"), feet=30)
    body(ann, shots=0)
    refuses(fight, "Shortbow", "cannot use")
    assert do(fight, "Javelin", 15, 1) == 4


def test_reloading_takes_a_whole_action_even_with_fast_hands():
    fight, ann, _ = bout(adept("Fast Hands", "Light Crossbow"), feet=30)
    refuses(fight, "Reload Light Crossbow", "needs no loading")
    do(fight, "Light Crossbow", 2)
    attacked(fight, ann, using="Reload Light Crossbow")
    assert (paid(fight, ann), attacked(fight, ann, 15, 2, using="Light Crossbow")) == ((0, "Action"), 3)


def test_a_thrown_weapon_is_gone_until_it_is_picked_up():
    fight, ann, _ = bout(person("Handaxe"), feet=20)
    assert not offers(fight, "Pick up")
    do(fight, "Handaxe (thrown)", 2)
    turn_of(fight, ann)
    refuses(fight, "Handaxe", "cannot use")
    do(fight, "Pick up Handaxe")
    assert (paid(fight, ann), attacked(fight, ann, 15, 1, using="Handaxe")) == ((0, "Action"), 4)


def test_a_slung_shield_is_taken_up_on_a_later_turn():
    fight, ann, _ = bout(person("Shortbow", "Shield"), feet=30)
    do(fight, "Shortbow", 2)
    refuses(fight, "Take up the shield", "before acting")
    attacked(fight, ann, using="Take up the shield")
    assert (ann.ac, paid(fight, ann)) == (13, (0,))


def test_a_hook_needs_someone_on_their_feet_and_the_helpless_cannot_resist():
    fight, ann, lout = bout(person("Flail"))
    do(fight, "Hook with Flail", at=body(lout, "Stunned"))
    turn_of(fight, ann)
    refuses(fight, "Hook with Flail", "down already")
