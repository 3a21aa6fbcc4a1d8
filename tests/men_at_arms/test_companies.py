import pytest

import steelmud_kit as sm
from steelmud_kit import men_at_arms as maa
from steelmud_kit.men_at_arms.games import LONGEST_LOG, Game
from tests.men_at_arms.making import lout, man, rolled


def test_survivors_keep_their_wounds_and_mark_a_segment_up_to_eight():
    band = maa.company([man("Axe"), man(name="Ann", clock=8), man(name="Wat", injuries=7)])
    fight = band.skirmish([lout(), lout()], 1).open_round(dice=sm.Scripted([1])).end_turn().end_turn().end_turn()
    fight = rolled(rolled(fight.attack, "Wat", faces=[1]).attack, "Hob", faces=[2])
    assert [(one.clock, one.injuries, one.dead) for one in band.after(fight).men] == [
        (1, 1, False),
        (8, 0, False),
        (0, 8, True),
    ]
    with pytest.raises(sm.SteelMudError, match="not of this company"):
        band.strike_off("Ann").after(fight)


def test_a_dropped_weapon_is_found_only_on_a_field_that_is_held():
    band = maa.company([man("Axe", points=(0,) * 6), man(name="Ann", scores=(3, 3, 3, 3, 1, 1))])
    fight = rolled(band.skirmish([lout()], 1).end_turn().attack, "Hob", faces=[1, 1, 4])
    assert band.after(fight)["Hob"].gear == ()
    assert band.after(fight.end_turn().flee())["Hob"].gear == ("Axe",)


def test_a_short_rest_is_a_turn_and_a_long_rest_a_watch_for_all_who_can():
    hurt = {"points": (0, 4, 2, 2, 4, 3), "injuries": 1}
    band = maa.company([man(clock=2, **hurt), man(name="Ann", **hurt), man(name="Wat", clock=3)]).short_rest()
    assert (band.time, [one.injuries for one in band.men]) == ((1, 1, 2), [0, 1, 0])
    band = band.long_rest()
    assert (band.time, [(one.clock, one.points[0]) for one in band.men]) == ((1, 2, 2), [(0, 1), (0, 0), (3, 3)])
    with pytest.raises(sm.SteelMudError, match="Nobody who needs"):
        band.long_rest()


def test_luck_comes_back_at_each_dawn_up_to_its_start():
    band = maa.company([man(luck_dice=(6,), luck=1), man(name="Ann", luck_dice=(6,), luck=6)])
    band = rolled(rolled(band.travel, True).travel)
    assert (band.time, band["Hob"].luck) == ((1, 4, 1), 1)
    band = rolled(band.travel, faces=[3])
    assert (band.time, band["Hob"].luck) == ((2, 1, 1), 4)
    assert rolled(band.await_dawn, faces=[3])["Hob"].luck == 6
    with pytest.raises(sm.SteelMudError, match="from 1 to 3"):
        rolled(band.await_dawn, faces=[4])


def test_luck_is_spent_only_straight_after_a_save():
    band = rolled(maa.company(man(luck=5)).save, "Hob", "Speed", faces=[5, 4])
    assert band.spend_luck()["Hob"].luck == 3
    with pytest.raises(sm.SteelMudError, match="straight after"):
        band.travel().spend_luck()


def test_a_one_while_exploring_is_an_encounter_at_its_distance():
    band = maa.company(man())
    assert rolled(band.explore, faces=[2]).met is None
    band = rolled(band.explore, faces=[1, 3, 4, 6, 6])
    assert (band.met.distance, band.met.reaction, band.skirmish("Cur")["Cur"].at) == (70, "Friendly", 70)
    outside = rolled(maa.meeting, faces=[1, 2, 3, 6, 1, 2])
    assert (outside.distance, outside.reaction) == (120, "Murderous")


def test_a_search_takes_four_watches_and_the_fee_comes_from_the_fullest_purses():
    band = rolled(maa.company([man(coin=1), man(name="Ann", coin=2)]).seek_hirelings, "town", faces=[2, 4, 5])
    watchman, archer = band.offers
    assert (band.time, watchman.calling, archer.calling) == ((2, 1, 1), "Watchman", "Archer")
    with pytest.raises(sm.SteelMudError, match="the company has 3"):
        band.hire(archer.name)
    band = band.hire(watchman.name)
    assert ([one.coin for one in band.men], band.offers, band.men[-1]) == ([0, 0, 0], (archer,), watchman)
    assert band.travel().offers == ()


def test_a_fall_injures_and_shocks_as_a_blow_does():
    band = rolled(maa.company(man("Plate")).hurt, "Hob", "left leg", 4)
    assert band["Hob"].injuries == 1
    assert rolled(band.hurt, "Hob", "left leg", 1, faces=[2, 2])["Hob"].dead


def test_names_are_kept_apart_and_a_company_has_a_limit():
    band = maa.company(man()).enlist(man()).enlist(man(name="hob"))
    assert [one.name for one in band.men] == ["Hob", "Hob 2", "hob"]
    assert [one.coin for one in band.set_coin("hob", 3).men] == [0, 0, 3]
    assert band.skirmish(lout(name="Hob")).field.fighters[-1].name == "Hob 3"
    with pytest.raises(sm.SteelMudError, match="room for 20"):
        band.enlist(*[man()] * 18)


def test_an_order_waits_for_each_real_die_and_takes_no_more():
    game = Game(company=maa.company(man()), real_dice=True).order("save", "Hob", "Speed")
    for typed, said in ("7", "from 1 to 6"), ("12", "from 1 to 6"), ("1 2 3", "1 die more"), ("four", "what each die"):
        with pytest.raises(sm.SteelMudError, match=said):
            game.answer(typed)
    with pytest.raises(sm.SteelMudError, match="A die is wanted first"):
        game.order("travel")
    assert game.answer(6).answer(1) == game.answer("6, 1")
    assert game.answer(6).roll().company.last_save.faces[0] == 6


def test_a_game_keeps_camp_and_skirmish_apart_and_its_log_short():
    game = Game(company=maa.company(man()), foes=("Cur",))
    with pytest.raises(sm.SteelMudError, match="during a skirmish"):
        game.begin().order("long_rest")
    with pytest.raises(sm.SteelMudError, match="outside a skirmish"):
        game.order("flee")
    for coin in range(LONGEST_LOG + 1):
        game = game.order("set_coin", "Hob", coin)
    assert (len(game.log) <= LONGEST_LOG, game.log[-1].text) == (True, "Hob now has 600 Coin.")
