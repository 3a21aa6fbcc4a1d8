"""Sever, readied shields and weapon masteries. Figures are those of `tests/deeds.py`."""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat.tactics import take_turn
from steelmud_kit.optional.masteries import MASTERIES
from steelmud_kit.rules.gear import SHIELDS, WEAPONS
from steelmud_kit.survivors.errands import errands, run_errand
from tests.deeds import adept, do, has, lasts, offers, paid, refuses, turn_of
from tests.kit import foe, hit, person, rolling, swing
from tests.optional.switching import bout, master, on
from tests.tracker.playing import answered, option, staged

SEVER, READIED, MASTERED = on("Sever"), on("Readied Shields"), on("Weapon Masteries")


@pytest.mark.parametrize(("save", "injuries"), [(9, ("Maimed Foot",)), (10, ())])
def test_sever_is_saved_against_at_the_damage_plus_twice_proficiency(save, injuries):
    fight, _, lout = bout(SEVER, person("Arming Sword"), foe(dr=2))
    lout.hp = 20
    assert do(fight, "Sever a foot with Arming Sword", 15, 5, save) == 6
    assert (lout.creature.injuries, lout.speed) == (injuries, 20 if injuries else 30)


def test_sever_needs_an_edge_a_wounded_target_and_a_limb_to_take():
    fight, _, wolf, lout = bout(SEVER, person("Arming Sword", "Mace"), sm.beast("Dire Wolf"), foe())
    assert not offers(fight, "Sever")
    wolf.hp = 1
    assert not offers(fight, "Sever a foot with Mace")
    refuses(fight, "Sever a foot with Arming Sword", "Wounded", at=lout)
    refuses(fight, "Sever a hand with Arming Sword", "no hand")
    do(fight, "Sever a foot with Arming Sword", 2)
    assert wolf.creature.injuries == ()


def test_tactics_sever_in_place_of_a_plain_cut():
    fight, _, lout = bout(SEVER, person("Arming Sword"))
    lout.hp = 20
    with rolling(15, 5, 1, on=fight):
        take_turn(fight)
    assert lout.creature.injuries == ("Maimed Hand",)


def test_a_severed_hand_is_undone_at_the_table():
    fight = staged([person("Arming Sword")], [person("Shield", name="Bo")], rules=SEVER).set("Bo", hp=7)
    fight = answered(fight.do("Sever a hand with Arming Sword", "Bo"), 15, 1, 1)
    assert (fight["Bo"].ac, fight.undo()["Bo"].ac) == (11, 13)


@pytest.mark.parametrize(
    ("shield", "ac", "bash"), [("Buckler", 12 + 1, "1d4"), ("Heater", 13 + 2, "1d6"), ("Kite Shield", 13 + 3, "1d8")]
)
def test_a_readied_shield_adds_strength_up_to_its_limit_and_each_has_its_bash(shield, ac, bash):
    for face, taken in [(ac - 5, 0), (ac - 4, 3)]:
        fight, ann, lout = bout(READIED, person(shield))
        fight.moved = True  # so that a kite shield is not braced
        do(fight, "Ready the shield")
        assert paid(fight, ann) == (0, "Bonus Action")
        turn_of(fight, lout)
        assert do(fight, "Club", face, *[1] * bool(taken)) == taken
    strike = swing(ann, "Shield Strike")
    assert (strike.to_hit, str(strike.physical.dice).replace(" ", "")) == (5, f"{bash}+3")


def test_it_lasts_a_round_and_needs_a_shield_and_some_strength():
    fight, ann, _ = bout(READIED, person("Heater"))
    do(fight, "Ready the shield")
    assert lasts(fight, ann, "Shield Readied") == 2
    for hero in person("Mace"), person("Heater", abilities=[10] * 6):
        assert not offers(bout(READIED, hero)[0], "Ready the shield")
    assert all(swing(person(row.name, rules=READIED), "Shield Strike") for row in SHIELDS)


def test_a_buckler_is_a_light_finesse_weapon_and_helps_a_feint():
    fight, _, _ = bout(READIED, person("Shortsword", "Buckler", abilities=(8, 16, 10, 10, 10, 10)))
    do(fight, "Shortsword", 2)
    assert do(fight, "Shield Strike (off hand)", 5, 4) == 4
    fight, _, lout = bout(READIED, adept("The Feint", "Rapier", "Buckler"))
    do(fight, "The Feint", 1, 20, 10)
    assert "Feinted" in has(lout)


def test_tactics_ready_a_shield_with_a_spare_bonus_action():
    fight, ann, _ = bout(READIED, person("Longsword", "Heater"))
    with rolling(2, on=fight):
        take_turn(fight)
    assert "Shield Readied" in has(ann)


def mastering(weapon, mastery, *foes, more=()):
    return bout(MASTERED, master(person(weapon, *more), mastery), *foes)


def test_every_weapon_has_one_of_the_eight():
    assert len(MASTERIES) == 8
    assert sorted(name for row in MASTERIES for name in row.weapons) == sorted(row.name for row in WEAPONS)


def test_a_mastery_costs_one_renown_and_can_be_given_back():
    ann = person("Maul", rules=MASTERED).rebuilt(renown=1)
    assert errands(ann)[0].choices[0].name == "Topple"
    learned = run_errand(ann, "Learn a mastery", "topple").survivor
    assert (learned.build.renown, learned.remarks[-1].name) == (0, "Topple mastery")
    for choice, cause in [("Vex", "costs 1 Renown"), ("Topple", "already"), ("", "needs a choice")]:
        with pytest.raises(sm.SteelMudError, match=cause):
            run_errand(learned, "Learn a mastery", choice)
    assert run_errand(learned, "Give a mastery back", "Topple").survivor == ann


def test_a_mastery_that_is_not_the_weapons_does_nothing():
    fight, _, lout = mastering("Mace", "Topple")
    do(fight, "Mace", 15, 1)
    assert not has(lout)


@pytest.mark.parametrize(("dr", "taken"), [(0, 3), (2, 1), (5, 0)])
def test_graze_deals_the_modifier_on_a_miss_and_is_in_the_exact_odds(dr, taken):
    ann, lout = master(person("Greatsword"), "Graze"), foe(dr=dr)
    fight, _, target = bout(MASTERED, ann, lout)
    assert (do(fight, "Greatsword", 2), target.dents) == (taken, 0)
    plain, grazing = (sm.attack_odds(ann, "Greatsword", lout, rules=rules) for rules in (None, MASTERED))
    assert grazing.hit == plain.hit == 0.8
    assert grazing.mean_damage == pytest.approx(plain.mean_damage + 0.2 * taken)


def test_a_graze_that_kills_counts_and_none_is_made_outside_a_fight():
    fight, ann, lout = mastering("Greatsword", "Graze", foe(hp=3))
    do(fight, "Greatsword", 2)
    assert lout.state == "dead"
    assert hit(ann.creature, foe(), 2).taken == 0


def test_push_drives_back_ten_feet_if_wanted_and_only_up_to_large():
    fight, ann, lout = mastering("Warhammer", "Push")
    do(fight, "Warhammer", 15, 1, True)
    assert (lout.at - ann.at, ann.contacts) == (15, ())
    for target, answers in [(foe(), [False]), (foe(kind="Huge giant"), [])]:
        fight, ann, _ = mastering("Warhammer", "Push", target)
        do(fight, "Warhammer", 15, 1, *answers)
        assert ann.contacts


def test_sap_hinders_one_attack_before_the_sappers_next_turn():
    fight, _, lout = mastering("Mace", "Sap")
    do(fight, "Mace", 15, 1)
    turn_of(fight, lout)
    assert (do(fight, "Club", 19, 2), has(lout)) == (0, set())
    fight, _, lout = mastering("Mace", "Sap")
    do(fight, "Mace", 15, 1)
    assert lasts(fight, lout, "Sapped") == 2


def test_slow_takes_ten_feet_however_often_it_hits():
    fight, _, lout = mastering("Club", "Slow")
    for _ in range(2):
        fight.action = True
        do(fight, "Club", 15, 1)
    assert (lout.speed, lasts(fight, lout, "Slowed")) == (20, 2)


@pytest.mark.parametrize(("save", "prone"), [(12, True), (13, False)])
def test_topple_is_saved_against_at_eight_plus_modifier_plus_proficiency(save, prone):
    fight, _, lout = mastering("Quarterstaff", "Topple")
    do(fight, "Quarterstaff", 15, 1, True, save)
    assert ("Prone" in has(lout)) == prone


def test_vex_gives_advantage_once_against_that_creature_through_the_next_turn():
    fight, ann, _, other = mastering("Rapier", "Vex", foe(), foe(name="Other"))
    fight.engage(ann, other)
    do(fight, "Rapier", 15, 1)
    turn_of(fight, ann)
    do(fight, "Rapier", 2, at=other)
    fight.action = True
    do(fight, "Rapier", 2, 2)
    assert not has(ann)
    fight, ann, _ = mastering("Rapier", "Vex")
    do(fight, "Rapier", 15, 1)
    assert lasts(fight, ann, "Vexing") == 3


def test_cleave_follows_a_hit_once_at_another_enemy_with_no_modifier():
    fight, ann, _, other = mastering("Falchion", "Cleave", foe(), foe(name="Other"))
    fight.engage(ann, other)
    assert not offers(fight, "Cleave")
    do(fight, "Falchion", 15, 4)
    refuses(fight, "Cleave with Falchion", "second enemy")
    assert do(fight, "Cleave with Falchion", 15, 4, at=other) == 4
    assert (offers(fight, "Cleave"), paid(fight, ann)) == (False, (0, "Action"))


def test_tactics_cleave_and_nick():
    fight, ann, lout, other = mastering("Falchion", "Cleave", foe(hp=30), foe(name="Other"))
    fight.engage(ann, other)
    with rolling(15, 4, 15, 4, on=fight):
        take_turn(fight)
    assert (lout.hp, other.hp) == (23, 36)
    fight, _, lout = mastering("Dagger", "Nick", more=["Dagger"])
    with rolling(15, 4, 15, 4, on=fight):
        take_turn(fight)
    assert (lout.hp, fight.bonus_action) == (29, True)


def test_nick_is_the_turns_one_off_hand_attack_and_needs_two_such_weapons():
    ann = master(person("Dagger", "Dagger"), "Nick")
    fight = answered(staged([ann], [foe()], rules=MASTERED).do("Dagger"), 2)
    assert (option(fight, "Nick with Dagger").time, option(fight, "Nick with Dagger").chance) == ("free", 0.8)
    assert not option(answered(fight.do("Nick with Dagger"), 2), "Dagger (off hand)")
    assert not option(answered(fight.do("Dagger (off hand)"), 2), "Nick with Dagger")
    fight, _, _ = mastering("Dagger", "Nick", more=["Shortsword"])
    do(fight, "Dagger", 2)
    assert not offers(fight, "Nick")
