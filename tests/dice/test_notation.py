import pytest
from hypothesis import given
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.dice import Dice


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2d8 + 4", "2d8+4"),
        ("D20", "1d20"),
        ("1d4 − 1", "1d4-1"),
        ("d%", "1d100"),
        ("1", "1"),
        ("4d6dl1", "4d6kh3"),
        ("2d20kl1", "2d20kl1"),
        ("1d6+2-1d4+1", "1d6-1d4+3"),
    ],
)
def test_notation(typed, written):
    assert str(Dice.parse(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "written like"),
        ("2d", "at “d”"),
        ("2d6 fire", "at “fire”"),
        ("0d6", "at least one die"),
        ("9999999d9999999", "100 sides"),
        ("101d6", "more than 100 dice"),
        ("2d6kh3", "keep from 1 to 2"),
        ("50d20kh1", "too large a pool"),
    ],
)
def test_bad_dice_name_their_fault(typed, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        Dice.parse(typed)


def test_a_critical_hit_doubles_the_dice_only():
    assert str(Dice.parse("2d6+4").doubled()) == "4d6+4"


@given(st.text("0123456789dkhl+-% ", max_size=12))
def test_any_text_is_dice_that_read_back_or_is_refused(text):
    try:
        dice = Dice.parse(text)
    except sm.SteelMudError:
        return
    assert Dice.parse(str(dice)) == dice
