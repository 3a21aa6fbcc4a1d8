import pytest

import steelmud_kit as sm
from tests.deeds import adept
from tests.kit import foe, person


def three(*gear):
    """Each has +3 with a bow, and +5 with a thrown weapon."""
    return [person(*gear, name=name) for name in ("Ann", "Bea", "Cal")]


def shot(contest, *dice):
    script = sm.Scripted(dice)
    while script.answers:
        contest = contest.shoot(dice=script)
    return contest


def test_a_miss_is_out_and_the_mark_goes_from_12_to_15_to_18_and_back_by_2():
    contest = shot(sm.archery(three()), 9, 9, 8, 12, 12, 15, 15, 17, 17, 18, 19)
    assert list(contest.table().ac) == [12, 12, 12, 15, 15, 18, 18, 20, 20, 22, 22]
    assert contest.winners == ["Bea"]
    assert [(one.name, one.renown) for one in contest.payments] == [("Bea", 1)]
    with pytest.raises(sm.SteelMudError, match="over"):
        contest.shoot()


def test_when_all_who_are_left_miss_they_shoot_again_at_the_same_mark():
    contest = shot(sm.archery(three()), 9, 9, 8, 11, 11)
    assert (contest.standing.round, contest.mark.ac, contest.standing.due) == (3, 15, (0, 1))


def test_a_precise_weapon_strikes_any_mark_on_a_19_and_another_does_not():
    contest = sm.the_cast([person("Throwing Axe"), person("Dagger", name="Bea")])
    contest = shot(contest, 20, 20, 20, 20, 20, False, 20, False, *[20] * 6)
    assert contest.mark.ac == 26
    assert contest.rolling("Bea").shoot(dice=sm.Scripted([19])).shoot().prompt.need == 19
    assert shot(contest, 19, 19).winners == ["Bea"]


@pytest.mark.parametrize(
    ("dice", "renown"),
    [
        ((7, 6, 6, 10, 13, True), [1, 1]),
        ((7, 6, 6, 10, 13, False), [1]),
        ((7, 6, 6, 9), [1]),
        ((6, 6, 6, 7, 6, 6), [1]),
    ],
)
def test_only_a_clean_sweep_can_be_milked_for_renown(dice, renown):
    contest = shot(sm.the_cast(three()), *dice)
    assert (contest.winners, [one.renown for one in contest.payments]) == (["Ann"], renown)


def test_a_player_aims_types_her_die_and_can_take_it_back():
    ann = person("Longbow", "Arrows", path="Outrider", perks=["Aimed Shot"])
    start = sm.archery([ann, person(name="Bea")], typed=[ann])
    aimed = start.shoot()
    assert aimed.prompt.need == 12 - 3 - 2
    with pytest.raises(sm.SteelMudError, match="1 to 20"):
        aimed.answer(21)
    assert [aimed.answer(face).shots[0].hit for face in (6, 7)] == [False, True]
    assert aimed.answer(7).undo() == aimed.undo() == start


def test_a_perk_is_the_players_choice_and_its_stamina_stays_spent():
    contest = sm.archery([adept("Desperate Genius"), person(name="Bea")], typed=[0]).shoot().answer(2)
    assert contest.prompt.label == "Desperate Genius"
    assert not contest.answer(False).shots[0].hit
    contest = contest.answer(True)
    assert (contest.shots[0].hit, contest.bodies[0][1].stamina) == (True, 5 - 1)


def test_one_seed_gives_one_contest_by_shots_by_rounds_or_at_once():
    contest = by_rounds = sm.archery([sm.random_knight(seed=n) for n in range(64)], seed=3)
    while not by_rounds.over:
        by_rounds = by_rounds.shoot_on()
    assert (by_rounds, by_rounds.payments) == (contest.play_out(), [])


def test_a_converted_archer_shoots_a_bow_that_is_not_on_the_price_list():
    bow = (
        "Yew Warbow. Ranged Weapon Attack: +8 to hit, range 150/600 ft., one target. Hit: 8 (1d8 + 4) piercing damage."
    )
    contest = sm.archery([foe(actions=bow), person()])
    assert [shot(contest, face).shots[0].hit for face in (3, 4)] == [False, True]
