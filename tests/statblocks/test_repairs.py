import pytest

import steelmud_kit as sm
from tests.kit import CLUB, block

BITE = "Melee Weapon Attack: +7 to hit, reach 5 ft. Hit: 2d4 piercing damage."


def test_a_line_that_is_filled_in_is_no_longer_a_problem():
    torn = block(kind="Large beast", hp="?")
    whole = sm.mend(torn, hp="45 (6d10 + 12)")
    assert (len(torn.problems), whole.problems, whole.hit_dice) == (1, (), "6d10 + 12")
    assert sm.convert(whole).max_hp == 15
    assert sm.mend(whole, hp="") == torn


@pytest.mark.parametrize(
    ("line", "typed", "field", "value"),
    [
        ("kind", "Huge giant", "size", "huge"),
        ("ac", "18 (plate)", "ac_note", "plate"),
        ("speed", "10 ft., fly 60 ft.", "other_speeds", (("fly", 60),)),
        ("abilities", "19 (+4), 8 (-1), 16, 5, 7, 7", "abilities", (19, 8, 16, 5, 7, 7)),
        ("skills", "Stealth +6, animal handling -1", "skills", (("Stealth", 6), ("Animal Handling", -1))),
    ],
)
def test_a_line_is_typed_as_a_book_prints_it(line, typed, field, value):
    assert getattr(sm.mend(block(), **{line: typed}), field) == value


@pytest.mark.parametrize(
    "bad",
    [
        {"hp": 0},
        {"kind": "big"},
        {"abilities": [10] * 5},
        {"speed": "30, teleport 5"},
        {"saves": "Luck +2"},
        {"senses": "x" * 401},
        {"colour": "red"},
        {"wording": {"Tail": BITE}},
        {"actions": {"Bite": ""}},
        {"accept": "No such problem."},
    ],
)
def test_a_repair_that_makes_no_sense_is_refused(bad):
    with pytest.raises(sm.SteelMudError):
        sm.mend(block(), **bad)


def test_entries_are_reworded_retitled_struck_out_and_added():
    torn = block(actions=f"{CLUB}\nBite. Melee Weapon Attack: it bites hard.")
    whole = sm.mend(torn, wording={"Bite": BITE, "Club": ""}, titles={"Bite": "Fangs"}, actions={"Tusk": BITE})
    assert torn.problems
    assert ([(one.name, one.to_hit) for one in whole.attacks], whole.problems) == ([("Fangs", 7), ("Tusk", 7)], ())


def test_a_problem_can_be_left_as_it_is():
    torn = block(speed="?")
    assert torn.problems
    assert sm.mend(torn, accept=torn.problems).problems == ()
