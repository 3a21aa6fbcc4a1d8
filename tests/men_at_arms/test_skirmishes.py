from fractions import Fraction

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from tests.men_at_arms.making import begun, lout, man, rolled

STRONG = (3, 4, 5, 4, 4, 3)  # a Damage Bonus of +2
HEAD, TRUNK = 1, 2


def dealt(hob, foe, *faces, distance=1, frenzy=1):
    """What Hob's attack takes from a zone of 6."""
    return 6 - min(rolled(begun(hob, foe, distance, frenzy).attack, "Lout", faces=faces)["Lout"].man.points[:2])


def struck(hob, foe, *faces, frenzy=1):
    return rolled(begun(hob, foe, frenzy=frenzy).end_turn().attack, "Hob", faces=faces)


def test_turns_go_by_speed_and_each_round_rolls_one_frenzy_die():
    fight = begun([man(name="Slow", scores=(3,) * 6), man()], ["Brigand", "Wolf", "Brigand"], frenzy=4)
    assert [one.name for one in fight.field.fighters] == ["Wolf", "Hob", "Slow", "Brigand 1", "Brigand 2"]
    for _ in range(5):
        assert (fight.round, fight.frenzy) == (1, 4)
        fight = rolled(fight.end_turn)
    fight = rolled(fight.end_turn, faces=[2])
    assert (fight.round, fight.frenzy, fight.actor.name) == (2, 2, "Hob")


def test_an_attack_is_the_first_die_with_bonus_and_frenzy_less_armour():
    assert dealt(man("Axe", scores=STRONG), lout("Axe", "Gambeson", "Buckler"), 2, TRUNK, frenzy=3) == 2 + 2 + 3 - 3


def test_a_defence_is_one_die_and_frenzy_serves_the_enemy_too():
    assert struck(man("Gambeson"), lout(), TRUNK, frenzy=2)["Hob"].man.points == (3, 4 - (3 + 2 - 2), 2, 2, 4, 3)


@pytest.mark.parametrize(
    ("size", "places"), [("medium", [0, 1, 2, 3, 4, 5]), ("large", [1, 2, 3, 4, 5, 5]), ("small", [0, 0, 1, 2, 3, 4])]
)
def test_the_location_moves_with_size(size, places):
    fight = begun(man("Axe"), lout(size=size))
    assert [rolled(fight.attack, "Lout", faces=[1, face])["Lout"].struck for face in range(1, 7)] == places


def test_a_larger_foe_strikes_higher():
    assert struck(man(), lout(size="large"), TRUNK)["Hob"].struck == 0


def test_note_a_ignores_a_shield():
    shielded = lout("Axe", "Kite Shield")
    assert dealt(man("Flail"), shielded, 2, TRUNK) == dealt(man("Flail"), lout(), 2, TRUNK) == 4
    assert dealt(man("Mace"), shielded, 2, TRUNK) == 2


def test_note_b_adds_one_against_plate_alone():
    assert dealt(man("Mace"), lout("Plate"), 5, TRUNK) == 5 + 1 + 1 + 1 - 6
    assert dealt(man("Mace"), lout("Mail"), 5, TRUNK) == 5 + 1 + 1 - 4


def test_note_c_leaves_the_shield_idle():
    assert dealt(man("Axe"), lout("Bill", "Kite Shield"), 3, TRUNK) == 4


def test_note_d_parries_in_melee_alone():
    assert dealt(man("Axe"), lout("Sword"), 3, TRUNK) == 3
    assert dealt(man("Bow"), lout("Sword"), 4, TRUNK, distance=9) == 4 - 2 + 1


def test_note_e_strikes_a_charger_first_for_double():
    fight = rolled(begun(man("Spear"), lout("Axe", "Buckler"), 7).set_weapon)
    fight = rolled(fight.attack, "Hob", faces=[2, TRUNK, HEAD])
    assert (fight["Lout"].man.points[1], fight["Hob"].man.points[0]) == (6 - (2 * (2 + 1) - 1), 0)
    no_run_up = rolled(begun(man("Spear"), lout(), 3).set_weapon)
    assert rolled(no_run_up.attack, "Hob", faces=[HEAD])["Lout"].man.points == lout().scores


def test_a_charger_who_is_felled_does_not_strike():
    frail = evolve(lout(), injuries=11)
    fight = rolled(rolled(begun(man("Spear"), frail, 7).set_weapon).attack, "Hob", faces=[6, TRUNK])
    assert fight.won
    assert fight["Hob"].man == man("Spear")


def test_note_f_unhorses_on_doubles():
    fight = begun(man("Bill"), lout("Axe", "Horse"))
    assert (fight["Lout"].pace, rolled(fight.attack, "Lout", faces=[2, 2])["Lout"].pace) == (14, 6)
    assert rolled(fight.attack, "Lout", faces=[1, 2])["Lout"].mounted
    assert rolled(begun(man("Axe"), lout("Axe", "Horse")).attack, "Lout", faces=[2, 2])["Lout"].mounted
    assert not struck(man("Horse"), lout("Bill"), 5, 5)["Hob"].mounted


def test_note_g_rolls_two_dice_from_the_saddle():
    assert dealt(man("Lance", "Horse"), lout(), 1, TRUNK, 3) == 5
    assert dealt(man("Lance"), lout(), 1, TRUNK) == 2
    assert struck(man("Mail"), lout("Lance", "Horse"), TRUNK)["Hob"].man.points[1] == 4 - (3 + 3 + 1 - 4)


def test_note_h_gives_a_missile_the_damage_bonus():
    bow, longbow = (dealt(man(one, scores=STRONG), lout(), 2, TRUNK, distance=9) for one in ("Bow", "Longbow"))
    assert (bow, longbow) == (2 - 2 + 1, 2 - 2 + 1 + 2)


def test_a_zone_at_0_is_one_injury_and_the_last_injury_kills():
    hob = struck(man(), lout(blow=20), HEAD)["Hob"]
    assert (hob.man.points[0], hob.man.injuries, hob.state) == (0, 1, "standing")
    fight = struck(man(injuries=7), lout(), HEAD)
    assert (fight["Hob"].state, fight.over, fight.won) == ("dead", True, False)


def shocked(*faces, **state):
    hob = man("Axe", **{"points": (0, 4, 2, 2, 4, 3), "injuries": 1, "luck_dice": (1, 2, 6), "luck": 9} | state)
    return struck([hob, man(name="Ann", scores=(3, 3, 3, 3, 1, 1))], lout(), HEAD, *faces)


def test_system_shock_by_the_gap_between_its_dice():
    assert shocked(4, 4)["Hob"].man.dead
    senseless = shocked(4, 5)["Hob"]
    assert (senseless.state, senseless.man.scores[0], senseless.man.luck) == ("unconscious", 2, 3)
    reeling = shocked(3, 1)
    assert (reeling["Hob"].man.injuries, reeling.end_turn().actor.name) == (2, "Lout")
    assert reeling.play_round().end_turn().end_turn().actor.name == "Hob"
    fled = shocked(2, 5)["Hob"]
    assert (fled.state, fled.man.gear) == ("fled", ())
    furious = rolled(shocked(6, 2).end_turn().attack, "Lout", faces=[1, 2, TRUNK])
    assert furious["Lout"].man.points[1] == 6 - (1 + 2 + 1)
    unmoved = shocked(1, 6)["Hob"]
    assert (unmoved.state, unmoved.man.injuries, unmoved.fury, unmoved.turns_lost) == ("standing", 1, 0, 0)
    assert shocked(3, 1, injuries=7)["Hob"].state == "dead"


def test_a_blow_that_armour_stops_shocks_nobody():
    assert struck(man("Plate", points=(0,) * 6), lout(), HEAD)["Hob"].standing


def test_a_turn_is_one_pace_and_an_action_which_may_be_a_second_move():
    fight = begun(man("Axe"), lout(), 30)
    assert (fight.move(7).actor.name, fight.move(7).move(7).actor.name) == ("Hob", "Lout")
    assert fight.move(14).move(-3)["Lout"].at == 33
    assert rolled(begun(man("Axe"), lout(), 8).attack, "Lout", faces=[1, 1])["Hob"].at == 7
    shot = rolled(begun(man("Bow"), lout(), 9).attack, "Lout", then_move=True, faces=[1, 1])
    assert (shot.move(-7)["Hob"].at, shot.move(-7).actor.name) == (-7, "Lout")
    with pytest.raises(sm.SteelMudError, match="has taken this turn's action"):
        shot.attack("Lout")


def test_an_archer_in_contact_has_fists_until_another_weapon_is_drawn():
    fight = begun(man("Bow", "Axe"), lout())
    assert fight.attack_odds("Lout").weapon == "Fists"
    drawn = rolled(fight.take_turn)
    assert (drawn["Hob"].man.weapon.name, drawn.actor.name) == ("Axe", "Lout")


def test_fleeing_from_contact_risks_a_parting_blow():
    fight = begun(man(), lout())
    assert rolled(fight.flee, faces=[3, 4])["Hob"].man == man()
    caught = rolled(fight.flee, faces=[4, 4, HEAD])["Hob"]
    assert (caught.state, caught.man.injuries) == ("fled", 1)
    assert rolled(begun(man(), lout(), 5).flee).over


def test_the_approach_stops_at_the_first_who_can_strike_and_a_spear_is_set_on_the_way():
    fight = maa.skirmish(man("Spear"), lout(), 40).close()
    assert (fight["Hob"].at, fight["Hob"].is_set, fight.actor.name, fight["Lout"].at) == (21, True, "Lout", 28)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda fight: fight.attack("Lout"), "can reach this turn"),
        (lambda fight: fight.attack("Hob"), "not a standing enemy"),
        (lambda fight: fight.move(-15), "14 paces more"),
        (lambda fight: fight.move(9), "8 paces before meeting"),
        (lambda fight: fight.move("far"), "whole number"),
        (lambda fight: fight.set_weapon(), "cannot be set"),
        (lambda fight: fight.draw("Axe"), "in hand"),
        (lambda fight: fight.save("Lout", "Speed"), "Only the players roll"),
        (lambda fight: fight.flee().end_turn(), "is over"),
        (lambda fight: fight.odds(10**9), "100,000"),
        (lambda _: maa.skirmish(man(), ["Cur"] * 21), "from 1 to 20"),
        (lambda _: maa.skirmish(man(dead=True), "Cur"), "from 1 to 20"),
        (lambda _: maa.skirmish(man(), man()), "no fixed blow"),
    ],
)
def test_what_the_rules_forbid_changes_nothing(call, said):
    fight = begun(man("Axe"), lout(), 9)
    with pytest.raises(sm.SteelMudError, match=said):
        call(fight)
    assert fight.field == begun(man("Axe"), lout(), 9).field


def test_the_odds_of_a_blow_are_exact():
    odds = begun(man("Axe"), evolve(lout("Gambeson"), points=(0, 6, 2, 2, 3, 3))).attack_odds("Lout")
    # The damage is 0 to 5: five faces shock the Head, four injure each arm, and three each leg.
    assert (odds.damage, odds.shock, odds.injury) == (Fraction(5, 2), Fraction(5, 36), Fraction(14, 36))


def test_the_odds_of_a_skirmish_agree_with_a_race_worked_by_hand():
    # Any blow on a whole zone kills either. Hob strikes first, and a 1 on his damage die is stopped.
    hob, foe = man("Axe", injuries=7), evolve(lout(hide=2, blow=20), injuries=11, points=(1,) * 6)
    odds = begun(hob, foe).odds(1500)
    assert odds.win == pytest.approx(5 / 6, abs=1.5 * odds.margin)
    assert odds.death == odds.deaths["Hob"] == pytest.approx(1 - odds.win)
    assert (odds.rounds, round(odds.margin, 2)) == (1, 0.02)
