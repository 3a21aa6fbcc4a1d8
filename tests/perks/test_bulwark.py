import pytest

from steelmud_kit.combat.field import gap
from steelmud_kit.rules import vitality
from tests.deeds import adept, attacked, bout, do, has, lasts, offers, paid, turn_of
from tests.kit import LIGHT, body, foe, person


@pytest.mark.parametrize(
    ("how", "save", "left", "feet"), [("floor", 12, {"Prone"}, 5), ("shove", 12, set(), 10), ("shove", 13, set(), 5)]
)
def test_shield_bash(how, save, left, feet):
    fight, ann, lout = bout(adept("Shield Bash", "Club", "Shield"))
    do(fight, "Club", 2)
    do(fight, f"Shield Bash: {how}", save)
    assert (has(lout), gap(ann, lout), paid(fight, ann)) == (left, feet, (1, "Action", "Bonus Action"))


@pytest.mark.parametrize(
    ("gear", "first"), [(["Shield"], ["Dodge"]), (["Club"], ["Club", 2]), (["Maul", "Shield"], ["Maul", 2])]
)
def test_shield_bash_needs_the_attack_action_and_a_shield_in_hand(gear, first):
    fight, *_ = bout(adept("Shield Bash", *gear))
    do(fight, *first)
    assert not offers(fight, "Shield Bash")


def test_no_shield_bash_in_a_clinch():
    fight, ann, _ = bout(adept("Shield Bash", "Club", "Shield"))
    do(fight, "Clinch", 15, 2)
    attacked(fight, ann, 2)
    assert not offers(fight, "Shield Bash")


@pytest.mark.parametrize(
    ("perks", "start", "end", "left"), [("Iron Sentinel", 30, 5, 0), ("Iron Sentinel", 35, 10, 5), ([], 35, 5, 0)]
)
def test_iron_sentinel_doubles_an_enemys_last_five_feet(perks, start, end, left):
    fight, ann, lout = bout(adept(perks), feet=start)
    attacked(fight, lout, using="Advance")
    assert (gap(ann, lout), fight.movement) == (end, left)


def test_iron_sentinel_does_not_slow_an_ally():
    fight, _, sentinel, _ = bout(person(), allies=[adept("Iron Sentinel")], feet=90)
    do(fight, "Advance", at=body(sentinel, at=35))
    assert gap(fight.actor, sentinel) == 5


@pytest.mark.parametrize(
    ("braces", "die", "taken", "dents", "cost"),
    [(True, 6, 0, 0, (1, "Reaction")), (False, 6, 4, 1, (0,))],
)
def test_brace_for_impact_can_stop_a_blow_and_its_dent(braces, die, taken, dents, cost):
    fight, ann, lout = bout(adept("Brace for Impact", *LIGHT))
    assert (attacked(fight, lout, 15, braces, die), ann.dents, paid(fight, ann)) == (taken, dents, cost)


@pytest.mark.parametrize(("die", "taken"), [(8, 3), (6, 2), (5, 0)])
def test_what_passes_a_brace_dents_and_is_still_forceful(die, taken):
    fight, ann, enemy = bout(adept("Brace for Impact", *LIGHT), person("Falchion"))
    assert (attacked(fight, enemy, 15, True, die, using="Falchion"), ann.dents) == (taken, min(taken, 1))


def test_brace_for_impact_serves_one_blow_a_round():
    fight, _, enemy = bout(adept("Brace for Impact"), adept("Extra Attack", "Club"))
    assert (attacked(fight, enemy, 15, True, 2), do(fight, "Club", 15, 2)) == (1, 5)


@pytest.mark.parametrize(("victim", "dice"), [(0, [15, 1]), (1, [15, 2])])
def test_mocking_clatter_goads_a_foe_off_everyone_else(victim, dice):
    fight, ann, _, lout = bout(adept("Mocking Clatter", "Shield"), allies=[person()])
    do(fight, "Mocking Clatter", 9)
    assert paid(fight, ann) == (1, "Bonus Action")
    assert attacked(fight, lout, *dice, at=fight.fighters[victim]) == (0 if victim else 3)
    assert lasts(fight, lout, "Goaded") == 0


def test_mocking_clatter_needs_a_shield_and_a_failed_save():
    fight, _, lout = bout(adept("Mocking Clatter", "Shield"))
    do(fight, "Mocking Clatter", 10)
    assert not has(lout)
    assert not offers(bout(adept("Mocking Clatter"))[0], "Mocking Clatter")


def test_a_goad_means_nothing_once_the_goader_is_down():
    fight, ann, ally, lout = bout(adept("Mocking Clatter", "Shield"), allies=[person()])
    do(fight, "Mocking Clatter", 1)
    vitality.hurt(fight, ann, 99)
    assert attacked(fight, lout, 15, 1, at=ally) == 3


def phalanx():
    fight, ann, ally, far, lout = bout(adept("Phalanx Stand"), allies=[person(), person()])
    fight.relocate(far, ann.at - 10)
    do(fight, "Phalanx Stand")
    return fight, ann, ally, far, lout


def test_phalanx_stand_covers_those_within_five_feet_until_the_next_turn():
    fight, ann, ally, far, _ = phalanx()
    assert ([one.cover_bonus for one in (ann, ally, far)], paid(fight, ann)) == ([2, 2, 0], (2, "Action"))
    assert (lasts(fight, ann, "Phalanx"), has(ally)) == (4, set())


def test_phalanx_stand_cannot_be_moved_or_floored():
    fight, ann, ally, _, lout = phalanx()
    for one in ann, ally:
        fight.pushed(body(one, "Prone"), lout, 10)
    assert [("Prone" in has(one), gap(one, lout)) for one in (ann, ally)] == [(False, 5), (True, 15)]


@pytest.mark.parametrize(("dice", "hp"), [((9, True, 1), [11, 14]), ((9, False, 1), [14, 11]), ((8,), [14, 14])])
def test_phalanx_stand_takes_an_allys_hit(dice, hp):
    fight, ann, ally, _, lout = phalanx()
    attacked(fight, lout, *dice, at=ally)
    assert ([ann.hp, ally.hp], ann.reaction) == (hp, hp[0] == 14)


def test_a_hit_taken_for_the_helpless_is_not_critical():
    fight, ann, ally, _, lout = phalanx()
    attacked(fight, lout, 15, 15, True, 1, at=body(ally, "Paralyzed"))
    assert ann.hp == 11


@pytest.mark.parametrize("mover", [0, 1])
def test_an_allys_cover_ends_when_either_walks_off(mover):
    fight, _, ally, _, lout = phalanx()
    if mover:
        turn_of(fight, ally)
    do(fight, "Back away", False, at=lout, feet=10)
    assert ally.cover_bonus == 0


def test_phalanx_stand_falls_with_its_maker():
    fight, ann, ally, *_ = phalanx()
    vitality.hurt(fight, ann, 99)
    assert (has(ann), has(ally)) == ({"Unconscious", "Prone"}, set())


def test_bulwark_mastery_needs_a_shield_in_hand():
    assert (adept("Bulwark Mastery", "Shield").ac, adept("Bulwark Mastery").ac) == (11 + 2 + 4, 11)
    fight, ann, _ = bout(adept("Bulwark Mastery", "Shield", "Maul"), foe())
    do(fight, "Maul", 2)
    assert ann.ac == 11
