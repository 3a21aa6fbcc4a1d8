import pytest

import steelmud_kit as sm
from steelmud_kit.combat import holds, moving
from steelmud_kit.combat.muster import Footing, Muster
from steelmud_kit.combat.tactics.races import grapple, turns_to_deal
from steelmud_kit.rules import vitality
from tests.combat.test_tactics import turn
from tests.kit import arena, foe, maud, person, rolling

MAUL = "Maul. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 16 (4d6 + 2) bludgeoning damage."
SWORDSMAN = ["Pommel Strike", "Half-Swording"]


def tempered(fight, temper):
    fight.sides[0].temper = temper
    return fight


def test_the_focused_go_for_the_weakened():
    fight = arena([person("Falchion")], [foe(name="Whole"), foe(name="Hurt")])
    fight.fighters[2].hp = 10
    assert turn(fight, 1)[-1] == "Falchion at Hurt"


def test_the_focused_go_for_the_more_dangerous_of_two_as_tough():
    assert turn(arena([person("Falchion")], [foe(), foe(name="Brute", actions=MAUL)]), 1)[-1] == "Falchion at Brute"


def test_the_spread_out_leave_a_foe_who_is_being_fought():
    fight = arena([person("Falchion"), person()], [foe(name="Taken", hp=1), foe(name="Free")])
    fight.engage(fight.fighters[1], fight.fighters[2])
    assert turn(tempered(fight, "spread out"), 1)[-1] == "Falchion at Free"


def test_the_reckless_take_anyone_and_tend_nobody():
    fight = tempered(arena([person("Falchion"), person()], [foe(name="Weak", hp=1), foe(name="Whole")]), "reckless")
    vitality.hurt(fight, fight.fighters[1], 99)
    fight.fighters[1].saves_failed = 2
    assert turn(fight, 2, 1)[-1] == "Falchion at Whole"


def test_a_swordsman_half_swords_against_mail_and_not_against_a_shirt():
    knight = person("Longsword", perks=SWORDSMAN)
    assert turn(arena([knight], [foe(dr=6)], engaged=True), 1)[0] == "Half-Swording"
    assert turn(arena([knight], [foe(dr=0)], engaged=True), 1) == ["Longsword at Lout"]


@pytest.mark.parametrize(("temper", "used"), [("focused", False), ("reckless", True)])
def test_only_the_reckless_spend_their_last_stamina(temper, used):
    fight = tempered(arena([person("Longsword", perks=SWORDSMAN)], [foe(dr=6)], engaged=True), temper)
    fight.actor.stamina = sm.perks.PERKS["Half-Swording"].stamina
    assert ("Half-Swording" in turn(fight, 1)) == used


def test_a_crossbowman_cranks_and_shoots_in_one_turn():
    fight = arena([sm.foe("Crossbowman")], [foe()], distance=90)
    fight.actor.spent = ("Heavy Crossbow",)
    done = turn(fight, 1)
    assert (done[0], done[-1]) == ("Rapid Crank", "Heavy Crossbow at Lout")


def test_a_devout_raises_a_dying_comrade_with_a_perk():
    fight = arena([person("Club", perks=["Battlefield Triage"]), person()], [foe()], distance=300)
    vitality.hurt(fight, fight.fighters[1], 99)
    fight.fighters[1].saves_failed = 1
    fight.dice = sm.dice.Seeded(1)
    sm.combat.tactics.take_turn(fight)
    assert fight.fighters[1].state == "up"


WRESTLER = person("Dagger", abilities=(18, 10, 14, 10, 10, 10), skills=["Athletics"])
PLATED = foe(hp=12, dr=14, scores=(8, 8, 10, 10, 10, 10), kind="Medium construct")


def test_a_knife_man_clinches_pins_and_executes_what_he_cannot_cut():
    fight = arena([WRESTLER], [PLATED], engaged=True)
    me, victim = fight.fighters
    for stage in (holds.CLINCHED, holds.PINNED):
        turn(fight, 15, 5)
        assert holds.stage_of(me, victim) == stage
        with rolling(*[True] * (stage == holds.PINNED), on=fight):
            fight.hand_turn_to(me)
    turn(fight, 15, 15, 1)
    assert victim.hp == 12 - (1 + 4)


def test_he_does_not_wrestle_the_unarmoured_or_with_two_at_him():
    assert turn(arena([WRESTLER], [foe(hp=12)], engaged=True), 1) == ["Dagger at Lout"]
    fight = arena([WRESTLER], [PLATED, foe(name="Other", hp=999, dr=14)], engaged=True)
    fight.engage(fight.fighters[0], fight.fighters[2])
    assert turn(fight, 1) == ["Dagger at Lout"]


def test_the_turns_to_win_a_clinch_are_those_of_the_contest():
    # +6 against −1 wins unless the foe's die is 7 or more higher: 1 + 2 + … + 13 = 91 of 400 ways.
    assert grapple(WRESTLER, PLATED).clinch == pytest.approx(400 / 309)


def test_turns_are_counted_to_the_part_of_the_last():
    assert turns_to_deal(iter([2, 4, 8]), 10) == 2.5
    assert turns_to_deal(iter([2, 4]), 10) == float("inf")


def set_out(footing, distance=30):
    return Muster([[person("Longbow", "Arrows")], [maud()]], sm.Rules(), distance, None, [Footing(), footing]).fight(
        sm.Scripted([20, 1, 1]), []
    )


def test_cover_counts_until_an_enemy_gets_there():
    fight = set_out(Footing(cover="Three-Quarters Cover")).begin()
    assert fight.fighters[1].cover_bonus == 5
    moving.approach(fight, fight.fighters[1])
    assert fight.fighters[1].cover_bonus == 0


def test_the_surprised_lose_their_first_turn_only():
    fight = set_out(Footing(surprised=True)).begin()
    acts = []
    for _ in range(3):
        fight.next_turn()
        acts.append(fight.action)
    assert acts == [False, True, True]
