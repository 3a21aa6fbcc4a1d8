import pytest

import steelmud_kit as sm
from steelmud_kit.combat import attacking
from steelmud_kit.combat.muster import Muster
from steelmud_kit.rules import vitality
from tests.kit import arena, foe, person, rolling, swing


def order(party, foes, *faces):
    fight = Muster([party, foes], sm.Rules()).fight(sm.Scripted(faces)).begin()
    assert not fight.dice.answers
    return [fight.fighters[index].name for index in fight.order]


def test_initiative_is_a_dexterity_check_with_ties_to_the_higher_score():
    assert order([person()], [foe(), foe()], 10, 12, 9) == ["Lout 1", "Ann", "Lout 2"]
    assert order([foe()], [person()], 11, 10) == ["Ann", "Lout"]


def test_a_dead_tie_goes_to_a_coin():
    assert order([foe(name="Al")], [foe(name="Bo")], 9, 9, 1) == ["Al", "Bo"]
    assert order([foe(name="Al")], [foe(name="Bo")], 9, 9, 2) == ["Bo", "Al"]


def test_a_trauma_stun_costs_the_next_turn_and_no_more():
    fight = arena([foe()], [person()], engaged=True)
    with rolling(15, 6, 1, on=fight):
        attacking.attack(fight, swing(fight.actor), fight.fighters[1])
    assert [fight.next_turn() or fight.action for _ in range(3)] == [False, True, True]
    assert fight.actor.status.names == {"Prone"}


VENOM = "Sting. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 piercing damage, and "


def stung(effect, *dice):
    fight = arena([foe(actions=VENOM + effect)], [person(), person()], engaged=True)
    with rolling(15, *dice, on=fight):
        attacking.attack(fight, swing(fight.actor), fight.fighters[1])
    return fight, fight.fighters[1]


def test_a_save_is_repeated_at_the_end_of_each_turn():
    fight, victim = stung(
        "it fails a DC 14 Constitution save and is poisoned for 1 minute. It repeats the save later.", 1
    )
    with rolling(9, 10, on=fight):
        poisoned = [fight.next_turn() or "Poisoned" in victim.status.names for _ in range(5)]
    assert poisoned == [True, True, True, True, False]


def test_an_effect_timed_by_the_attacker():
    fight, victim = stung("the target has the Poisoned condition until the start of the lout's next turn.")
    assert [fight.next_turn() or "Poisoned" in victim.status.names for _ in range(3)] == [True, True, False]


def test_a_grip_ends_with_its_holder():
    fight, victim = stung("the target is grappled (escape DC 12).")
    assert victim.speed == 0
    vitality.hurt(fight, fight.fighters[0], 99)
    assert victim.speed == 30


def test_the_dying_save_on_their_turn():
    fight = arena([foe()], [person(), person()])
    vitality.hurt(fight, fight.fighters[1], 99)
    with rolling(9, on=fight):
        fight.next_turn()
    assert (fight.actor.saves_failed, fight.action) == (1, False)


def fell(fight, *places):
    for place in places:
        vitality.hurt(fight, fight.fighters[place], 999)
        fight.test_nerve(fight.fighters[place])
    return [one.state for one in fight.fighters[1:]]


def test_one_morale_roll_is_held_against_each_rating():
    fight = arena([person()], [foe(), foe(morale=6), foe(morale=7), foe(morale=8), foe(morale=8)])
    with rolling(3, 4, on=fight):
        assert fell(fight, 1) == ["dead", "fled", "up", "up", "up"]


def test_each_trigger_comes_once():
    fight = arena([person()], [foe(morale=8)] * 6)
    with rolling(4, 4, on=fight):  # the first death
        fell(fight, 1, 2)
    with rolling(4, 4, on=fight):  # half strength
        fell(fight, 3, 4, 5)
    assert not fight.over


def test_losing_the_leader_is_a_trigger_and_a_broken_side_has_lost():
    chief = foe(name="Chief")
    fight = arena([person()], [*[foe(morale=8)] * 5, chief], leader=chief)
    with rolling(1, 1, 4, 5, on=fight):
        fell(fight, 1, 6)
    assert (fight.over, fight.winner) == (True, 0)


@pytest.mark.parametrize(("damage", "dice", "state"), [(19, [], "up"), (20, [6, 6], "fled")])
def test_a_lone_foe_checks_at_half_hp(damage, dice, state):
    fight = arena([person()], [foe(morale=8)])
    vitality.hurt(fight, fight.fighters[1], damage)
    with rolling(*dice, on=fight):
        fight.test_nerve(fight.fighters[1])
    assert fight.fighters[1].state == state


def test_survivors_never_roll_morale():
    fight = arena([foe()], [person(), person()])
    with rolling(on=fight):
        assert fell(fight, 1) == ["dying", "up"]


def test_a_breath_recharges_on_its_die():
    breath = "Breath (Recharge 5-6). A 30-foot cone, DC 12 Dexterity save: 7 (2d6) fire damage, or half as much."
    fight = arena([foe(actions=breath)], [foe(), foe()])
    drake, *targets = fight.fighters
    with rolling(11, 4, 5, 12, on=fight):
        attacking.unleash(fight, drake.creature.blasts[0], targets)
    assert [target.hp for target in targets] == [31, 36]
    with rolling(4, 5, on=fight):
        assert [fight.next_turn() or bool(drake.spent) for _ in range(6)] == [True] * 5 + [False]
