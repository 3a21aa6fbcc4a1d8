import pytest

import steelmud_kit as sm
from tests.kit import foe, person


def test_each_dr_is_the_forecast_of_that_foe_on_the_same_dice():
    party = [person("Longsword"), person("Spear", name="Bea")]
    odds = sm.dr_odds(party, foe(hp=12, dr=3), count=2, drs=[12, 0], fights=60, seed=4)
    for dr in (0, 12):
        plain = sm.forecast(party, [foe(hp=12, dr=dr)] * 2, fights=60, seed=4)
        assert (odds.at[dr].win, odds.at[dr].down) == (plain.win, plain.down)
    assert odds.at[0].win > odds.at[12].win
    assert (list(odds.table().index), odds.fights, odds.dr) == ([0, 12], 60, 3)


def test_a_beast_that_was_never_converted_can_be_tuned():
    wolf, party = sm.beast("Dire Wolf"), [person("Longsword")]
    odds = sm.dr_odds(party, wolf, drs=[wolf.dr, 30], fights=60, seed=4)
    assert odds.at[wolf.dr].win == sm.forecast(party, [wolf], fights=60, seed=4).win > odds.at[30].win


@pytest.mark.parametrize("bad", [{"drs": []}, {"drs": [-1]}, {"drs": ["x"]}, {"count": 0}, {"fights": 0}])
def test_a_question_that_makes_no_sense_is_refused(bad):
    with pytest.raises(sm.SteelMudError):
        sm.dr_odds([person()], foe(), **bad)


def damage(odds, group, weapon):
    [row] = [row for row in odds.rows if row.group == group and row.weapon.startswith(weapon)]
    return row.damage


def test_damage_a_swing_is_exact():
    """+5 against AC 10 hits on 15 faces and is critical on one. In two hands the hammer is 1d10+3, less DR − 3."""
    odds = sm.weapon_odds([person("Warhammer")], foe(), drs=[0, 3, 5, 40])
    bare = 0.75 * 8.5 + 0.05 * 14
    assert damage(odds, "carried", "Warhammer") == pytest.approx((bare, bare, bare - 0.8 * 2, 0.8 * 2))
    assert list(odds.table().columns) == [0, 3, 5, 40]


def test_mercy_ignores_the_armour_of_a_foe_that_can_be_pinned():
    party = [person("Dagger")]
    odds = sm.weapon_odds(party, foe(), drs=[0, 14])
    bare, plated = damage(odds, "pinned", "Dagger")
    assert bare == plated > damage(odds, "carried", "Dagger")[1]
    assert "pinned" not in {row.group for row in sm.weapon_odds(party, foe(kind="Gargantuan beast"), drs=[0]).rows}


def test_the_price_list_offers_the_pick_against_heavy_armour():
    """Only it has both Anti-Armor and Bodkin."""
    odds = sm.weapon_odds([person("Club")], foe(), drs=[0, 8])
    assert damage(odds, "price list", "War Pick")[1] == max(row.damage[1] for row in odds.rows if row.group != "pinned")
