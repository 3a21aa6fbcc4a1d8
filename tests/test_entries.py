import pytest

from steelmud_kit import SteelMudError
from steelmud_kit.entries import choices, given_name, whole_number

ARMS = choices("weapon", ["Longsword", "War Pick", "Épée"])


@pytest.mark.parametrize(
    ("typed", "meant"), [(" war-pick ", "War Pick"), ("LONG SWORD", "Longsword"), ("epee", "Épée")]
)
def test_names_ignore_case_spacing_and_accents(typed, meant):
    assert ARMS[typed] == meant


@pytest.mark.parametrize(("typed", "nearest"), [("Longswrod", "Longsword"), ("pick", "War Pick")])
def test_an_unknown_name_is_answered_with_the_nearest(typed, nearest):
    with pytest.raises(SteelMudError, match=f"no weapon called “{typed}”. The nearest is “{nearest}”"):
        ARMS[typed]


@pytest.mark.parametrize(("typed", "meant"), [(" 12 ", 12), ("+3", 3), ("−2", -2), ("1,000", 1000), (7.0, 7)])
def test_numbers_as_people_type_them(typed, meant):
    assert whole_number(typed, "It", -5, 1000) == meant


@pytest.mark.parametrize("typed", ["", "six", "1.5", "1,5", 1001, -6, None, True, "9" * 5000])
def test_impossible_numbers_are_named(typed):
    with pytest.raises(SteelMudError, match="HP must be a whole number from -5 to 1,000"):
        whole_number(typed, "HP", -5, 1000)


@pytest.mark.parametrize(("typed", "cause"), [("  ", "needs a name"), (None, "needs a name"), ("x" * 121, "longer")])
def test_bad_names(typed, cause):
    with pytest.raises(SteelMudError, match=cause):
        given_name(typed, "A survivor")
