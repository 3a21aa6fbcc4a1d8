import pytest

import steelmud_kit as sm
from steelmud_kit.rules.abilities import check_of, modifier, save_of
from steelmud_kit.rules.checks import check, contest
from steelmud_kit.rules.gear import COVERS
from tests.kit import PLATE, body, person, rolling

ATHLETICS = check_of("Athletics")


def passes(fighter, trial, dc, *faces):
    with rolling(*faces) as scene:
        return check(scene, body(fighter), trial, dc)


def test_modifiers():
    assert [modifier(score) for score in (1, 8, 9, 10, 14, 15)] == [-5, -1, -1, 0, 2, 2]


def test_meeting_the_dc_succeeds_and_training_adds_two():
    assert passes(person(skills=["Athletics"]), ATHLETICS, 15, 10)
    assert not passes(person(skills=["Athletics"]), ATHLETICS, 15, 9)
    assert not passes(person(), ATHLETICS, 15, 11)


def test_no_face_is_special_on_a_check():
    assert passes(person(), ATHLETICS, 4, 1)
    assert not passes(person(), ATHLETICS, 24, 20)


@pytest.mark.parametrize(("path", "trained"), [("Knight", "str con"), ("Outrider", "dex int"), ("Scholar", "int wis")])
def test_each_core_path_trains_two_saves(path, trained):
    plain = person(path=path, abilities=(10,) * 6)
    saves = [key for key in ("str", "dex", "con", "int", "wis", "cha") if passes(plain, save_of(key), 12, 10)]
    assert saves == trained.split()


@pytest.mark.parametrize(("faces", "winner"), [((11, 10), 0), ((10, 11), 1), ((10, 10), None)])
def test_a_tied_contest_has_no_winner(faces, winner):
    pair = body(person()), body(person())
    with rolling(*faces) as scene:
        assert contest(scene, pair[0], ATHLETICS, pair[1], ATHLETICS) is (None if winner is None else pair[winner])


@pytest.mark.parametrize("trial", [check_of("Stealth"), check_of("dex"), save_of("dex")])
def test_wounded_at_half_hp_hampers_dexterity(trial):
    assert not passes(body(person(), hp=7), trial, 15, 20, 2)
    assert passes(body(person(), hp=8), trial, 15, 20)


def test_wounded_leaves_strength_alone():
    assert passes(body(person(), hp=1), ATHLETICS, 15, 20)


def test_fatigued_halves_speed_and_hampers_athletics():
    spent = body(person(), stamina=0)
    assert (spent.speed, body(person(), stamina=1).speed) == (15, 30)
    assert not passes(spent, ATHLETICS, 15, 20, 2)
    assert passes(spent, save_of("str"), 15, 20)


def test_plate_hampers_stealth():
    assert not passes(person(*PLATE[:2]), check_of("Stealth"), 15, 20, 2)
    assert passes(person(*PLATE[:1]), check_of("Stealth"), 15, 20)


@pytest.mark.parametrize(("cover", "need"), [("Half-Cover", 12), ("Three-Quarters Cover", 9)])
def test_cover_adds_to_dexterity_saves_only(cover, need):
    hidden = body(person(), cover=COVERS[cover])
    assert passes(hidden, save_of("dex"), 15, need)
    assert not passes(hidden, save_of("dex"), 15, need - 1)
    assert not passes(hidden, save_of("wis"), 15, 14)


def test_the_stunned_fail_strength_saves_without_a_roll():
    assert not passes(body(person(), "Stunned"), save_of("str"), 1)


def test_a_check_explains_itself():
    with rolling(9) as scene:
        check(scene, body(person(skills=["Athletics"])), ATHLETICS, 15)
    assert str(scene.log[0]) == "Ann, Athletics: failed (rolled 9 + 3 Str + 2 trained = 14 against DC 15)"


def test_reaction_rolls():
    moods = [sm.reaction_roll(sm.Scripted([total // 2, total - total // 2])).name for total in range(2, 13)]
    assert moods == ["Hostile", *["Wary"] * 3, *["Neutral"] * 3, *["Amenable"] * 3, "Warm"]
