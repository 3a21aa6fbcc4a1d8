from fractions import Fraction

import pytest

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from tests.men_at_arms.making import lout, man, rolled


def test_a_rolled_recruit_has_the_books_figures():
    hob = rolled(maa.recruit, "Hob", faces=[2, 5, 6, 3, 1, 4, 6, 5, 4])
    assert hob.saves == {"Intelligence": 2, "Constitution": 5, "Strength": 9, "Speed": 5}
    assert (hob.luck, hob.injury_maximum, hob.damage_bonus, hob.pace, hob.slots, hob.coin) == (11, 10, 2, 5, 9, 4)


def test_assigned_scores_roll_only_luck_and_coin():
    hob = rolled(maa.recruit, "Hob", [3, 2, 4, 4, 2, 3], faces=[1, 2, 3, 6])
    assert (hob.scores, hob.luck, hob.coin) == ((3, 2, 4, 4, 2, 3), 6, 6)
    assert maa.recruit(seed=3) == maa.recruit(seed=3) != maa.recruit(seed=4)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: maa.recruit("Hob", [4] * 6), "4, 4, 3, 3, 2 and 2"),
        (lambda: maa.recruit("Hob", [4, 4]), "a score for each"),
        (lambda: maa.recruit(" "), "needs a name"),
        (lambda: maa.foe("Brigant"), "nearest is “Brigand”"),
        (lambda: lout(scores=[7] * 6), "from 1 to 6"),
        (lambda: lout(size="vast"), "no size"),
        (lambda: man(coin=1).buy("Sword"), "costs 2 Coin, and Hob has 1"),
        (lambda: man().take("Fangs"), "cannot be bought"),
        (lambda: man("Horse").take("Horse"), "one mount"),
        (lambda: man().sell("Sword"), "has no Sword"),
        (lambda: man("Rope").wield("Rope"), "not a weapon"),
        (lambda: man(injuries=1).short_rest(), "Hob has 0"),
        (lambda: man(clock=1).short_rest(), "no injury"),
        (lambda: man(clock=1).long_rest(), "no point"),
        (lambda: man(clock=7).advance("Trunk"), "Hob has 7"),
        (lambda: man(clock=8, scores=(6,) * 6).advance("Trunk"), "which is the most"),
        (lambda: maa.save(man(dead=True), "Speed"), "is dead"),
        (lambda: maa.save(man(), "Charm"), "no save"),
        (lambda: maa.save("Hob", "Speed"), "made by a man-at-arms"),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(call, said):
    with pytest.raises(sm.SteelMudError, match=said):
        call()


def test_the_damage_bonus_for_every_strength():
    arms = [(strength // 2, strength - strength // 2) for strength in range(2, 13)]
    assert [man(scores=(1, 1, *pair, 1, 1)).damage_bonus for pair in arms] == [-1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3]


def test_slots_are_strength_and_three_small_things_share_one():
    hob = man(coin=9).buy("Spear", "Rope", "Candles", "Tinderbox", "Lockpicks")
    assert (hob.slots_used, hob.slots, hob.coin) == (4, 4, 6)
    with pytest.raises(sm.SteelMudError, match="4 of 4 slots"):
        hob.buy("Candles")
    assert (hob.sell("spear").coin, hob.sell("spear").slots_used) == (6, 2)


@pytest.mark.parametrize("coin", range(1, 7))
def test_the_usual_kit_arms_and_clothes_anyone(coin):
    for arms in (1, 6):
        hob = man(coin=coin, scores=(1, 1, arms, arms, 1, 1)).outfitted()
        assert hob.weapon.sold
        assert hob.figures.armour
        assert hob.slots_used <= hob.slots
    assert hob.coin == 0


def test_every_hireling_can_carry_the_gear_of_its_row():
    assert [row.name for row in maa.HIRELINGS if (one := maa.hireling(row.name)).slots_used > one.slots] == []


@pytest.mark.parametrize(
    ("faces", "edges", "clean"),
    [
        ([3, 4], {}, True),
        ([4, 4], {}, False),
        ([4, 4], {"upper_hand": True}, True),
        ([3, 4], {"drawback": True}, False),
        ([3, 4], {"upper_hand": True, "drawback": True}, True),
    ],
)
def test_a_save_is_clean_at_or_under_its_score(faces, edges, clean):
    made = rolled(maa.save, man(), "Speed", faces=faces, **edges)
    assert (made.clean, made.effect) == (clean, faces[0])


def test_luck_makes_up_the_difference_and_the_last_point_is_a_misfortune():
    made = rolled(maa.save, man(luck=4), "Speed", faces=[6, 4]).with_luck()
    assert (made.clean, made.man.luck, made.effect, made.misfortune) == (True, 1, 4, False)
    assert rolled(maa.save, made.man, "Speed", faces=[4, 4]).with_luck().misfortune
    with pytest.raises(sm.SteelMudError, match="take 2 Luck, and Hob has 1"):
        rolled(maa.save, made.man, "Speed", faces=[5, 4]).with_luck()


def test_the_odds_of_a_save_are_those_of_two_dice():
    odds = maa.save_odds(man(luck=3), "Speed", drawback=True)
    assert [36 * one for one in (odds.clean, odds.with_luck, odds.with_all_luck)] == [15, 26, 30]
    assert odds.effects == {effect: Fraction(13 - 2 * effect, 36) for effect in range(1, 7)}


def test_each_rest_erases_a_segment():
    hob = man(points=(0, 4, 1, 2, 1, 3), injuries=2, clock=2)
    assert hob.short_rest() == man(points=hob.points, injuries=1, clock=1)
    assert hob.long_rest() == man(points=(1, 4, 2, 2, 2, 3), injuries=2, clock=1)


def test_advancing_erases_eight_and_moves_all_that_follows_from_the_zone():
    hob = man(clock=8, scores=(1, 4, 2, 3, 4, 3), luck_dice=(2,), luck=1)
    stronger = rolled(hob.advance, "Left Arm")
    assert (stronger.clock, stronger.points[2], stronger.slots, stronger.damage_bonus) == (0, 3, 6, 1)
    assert rolled(hob.advance, "Trunk").injury_maximum == 10
    wiser = rolled(hob.advance, "Head", faces=[5])
    assert (wiser.luck, wiser.most_luck) == (6, 7)
