import pytest

import steelmud_kit as sm
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Dice, Question, Scripted, Seeded, UnansweredError


@pytest.mark.parametrize(("edge", "face"), [(0, 9), (ADVANTAGE, 17), (DISADVANTAGE, 9), (ADVANTAGE | DISADVANTAGE, 9)])
def test_advantage_and_disadvantage_cancel(edge, face):
    dice = Scripted([9, 17])
    assert dice.d20("Attack", "Ann", edge) == face
    assert len(dice.answers) == (edge not in {ADVANTAGE, DISADVANTAGE})


def test_dropped_dice():
    assert Scripted([1, 6, 4, 3]).total(Dice.parse("4d6dl1+1"), "", "") == 14


def test_a_script_that_runs_out_stops_with_its_question():
    with pytest.raises(UnansweredError) as stopped:
        Scripted([3]).total(Dice.parse("2d6"), "Morale", "Wolf")
    assert stopped.value.question == Question("Morale", "Wolf", 6)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(sm.SteelMudError, match="Ann's d6 for Damage must be a whole number from 1 to 6"):
        Scripted([7]).die(6, "Damage", "Ann")


def test_seeded_dice_repeat_and_show_every_face():
    def rolls(*seed):
        dice = Seeded(*seed)
        return [dice.die(6, "", "") for _ in range(200)]

    assert rolls(1) == rolls(1) != rolls(1, 1) != rolls(2)
    assert set(rolls(1)) == {1, 2, 3, 4, 5, 6}
    assert {sm.roll("1d2+10", seed=seed) for seed in range(40)} == {11, 12}
