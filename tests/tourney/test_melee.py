import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE
from steelmud_kit.tourney.events.lineups import Lineup
from tests.kit import foe, maud, person
from tests.tourney.fighting import begun, struck
from tests.tracker.playing import answered, option, staged


def louts(*names, **figures):
    return [foe(name=name, **figures) for name in names]


def paid(fray):
    return [(one.name, one.copper // 10, one.renown) for one in fray.payments]


@pytest.mark.parametrize(("sharp", "state"), [(False, "yielded"), (True, "dead")])
def test_at_0_hp_blunted_arms_beat_and_sharp_steel_kills(sharp, state):
    fray = begun(sm.grand_melee([person("Mace")], louts("Al", hp=4), sharp=sharp), (0, 1))
    fray = struck(fray, "Ann", "Mace", "Al", 15, 1)
    assert (fray["Al"].state, fray.winners) == (state, ["Ann"])


def test_a_survivor_at_0_hp_makes_no_death_saves_and_still_rolls_an_injury():
    fray = begun(sm.grand_melee([person()], louts("Al")), (0, 1)).set("Ann", hp=3)
    fray = struck(fray, "Al", "Club", "Ann", 15, 1).end()
    assert fray.prompt.label == "Lingering Injury"
    assert len(answered(fray, 20)["Ann"].creature.injuries) == 1


def test_0_hp_set_by_hand_is_a_yield_too():
    assert sm.grand_melee(louts("Al", "Bo")).set("Al", hp=0)["Al"].state == "yielded"


@pytest.mark.parametrize(
    ("weapon", "foes", "edge"),
    [("Greatsword", 2, 0), ("Greatsword", 3, DISADVANTAGE), ("Spear", 3, DISADVANTAGE), ("Mace", 3, 0)],
)
def test_the_press_of_three_hinders_reach_and_two_handed_weapons(weapon, foes, edge):
    fray = sm.grand_melee([person(weapon)], louts("Al", "Bo", "Cy"))
    fray = begun(fray, *((n + 1, 0) for n in range(foes)))
    assert option(fray, weapon, "Al").edge == edge


def test_two_attackers_single_a_fighter_out_unless_one_cannot_act():
    fray = begun(sm.grand_melee([person("Mace"), person(name="Bea")], louts("Al")), (0, 2))
    assert option(fray, "Mace", "Al").edge == 0
    fray = fray.set("Bea", engaged="Al")
    assert option(fray, "Mace", "Al").edge == ADVANTAGE
    assert struck(fray, "Ann", "Mace", "Al", "2 15", 1)["Al"].hp == 40 - 4
    assert option(fray.add_condition("Bea", "Stunned"), "Mace", "Al").edge == 0


def test_an_ordinary_fight_has_neither_rule():
    fight = staged([person("Greatsword")], louts("Al", "Bo", "Cy"))
    for name in "Al", "Bo", "Cy":
        fight = fight.set(name, engaged="Ann")
    assert option(fight, "Greatsword", "Al").edge == option(fight.set("Al", turn="now"), "Club", "Ann").edge == 0


def test_a_wrestler_can_clinch_pin_and_finish():
    fray = begun(sm.grand_melee([person("Dagger")], louts("Al", hp=5, dr=12)), (0, 1))
    fray = answered(fray.do("Clinch", "Al"), 20, 1).set(0, turn="now")
    fray = answered(fray.do("Pin"), 20, 1)
    fray = answered(fray.set(0, turn="now"), True)
    fray = answered(fray.do("Execution with Dagger", "Al"), 15, 2)
    assert (fray["Al"].state, fray.captives) == ("yielded", {1: 0})


def test_yielding_is_free_passes_the_turn_and_costs_no_injury():
    fray = begun(sm.grand_melee([person(), *louts("Al", "Bo")])).yields("Ann")
    assert (fray.actor.name, fray.over) == ("Al", False)
    fray = fray.yields("Bo").end()
    assert (fray.verdict, fray["Ann"].creature.injuries, fray.payments) == ("Al holds the field", (), [])


def test_a_foe_whose_morale_breaks_yields_and_owes_the_least_ransom():
    fray = begun(sm.grand_melee([person("Mace"), *louts("Al", morale=5)]), (0, 1)).set("Al", hp=22)
    fray = struck(fray, "Ann", "Mace", "Al", 15, 1, 6)
    assert (fray["Al"].state, paid(fray)) == ("yielded", [("Ann", 50, 0), ("Ann", 0, 1)])
    assert paid(fray.waive("Al")) == paid(fray.with_ransoms(False)) == [("Ann", 0, 1)]


@pytest.mark.parametrize(
    ("birth", "mounted", "renown"), [("Commoner", True, 2), ("Commoner", False, 1), ("High-born", True, 1)]
)
def test_a_commoner_who_unhorses_a_titled_knight_has_double_renown(birth, mounted, renown):
    fray = begun(sm.grand_melee([person("Mace")], [maud()], mounted=mounted).born("Ann", birth), (0, 1))
    fray = struck(fray.set("Ser Maud", hp=1), "Ann", "Mace", "Ser Maud", 15, 6)
    assert paid(fray) == [("Ann", 250, 0), ("Ser Maud", -250, 0), ("Ann", 0, renown)]


def test_a_winner_who_yielded_shares_the_renown_and_pays_the_last_foe_to_hit_her():
    fray = begun(sm.grand_melee([person(), *louts("Cy", "Di")], louts("Al", "Bo")), (0, 3))
    fray = struck(fray, "Al", "Club", "Ann", 15, 1).yields("Ann").yields("Al").yields("Bo")
    assert [(one.reason, one.copper, one.renown) for one in fray.payments] == [
        ("Ransom to Al", -500, 0),
        ("Champion", 0, 2),
    ]


def test_the_toolkit_plays_everyone_but_the_survivors_on_either_side():
    fray = sm.grand_melee(louts("Al", "Bo"), [*louts("Cy"), person()], seed=1).begin()
    for place, name in enumerate(["Al", "Bo", "Cy", "Ann"]):
        fray = fray.set(name, initiative=20 - place)
    fray = fray.set("Al", turn="now").take_foes_turns()
    assert (fray.actor.name, fray.round) == ("Ann", 1)


def test_nothing_is_shot_or_thrown():
    fray = sm.grand_melee([person("Shortbow", "Arrows", "Handaxe"), person(name="Bea")])
    assert {swing.name for swing in fray["Ann"].creature.attacks} == {"Handaxe", "Unarmed Strike"}


@pytest.mark.parametrize(
    ("sides", "words"),
    [
        ([[foe()]], "from 2 to 64"),
        ([[foe()] * 65], "not 65"),
        ([[maud()] * 2], "only once"),
        ([[foe()], []], "Each company"),
    ],
)
def test_a_field_that_cannot_be_is_refused(sides, words):
    with pytest.raises(sm.SteelMudError, match=words):
        sm.grand_melee(*sides)


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), teams=st.booleans(), sharp=st.booleans())
def test_forty_fight_until_one_side_stands(seed, teams, sharp):
    field = [*sm.humans()[:20], *(sm.random_knight(seed=n) for n in range(20))]
    sides = (field[::2], field[1::2]) if teams else (field,)
    fray = sm.grand_melee(*sides, sharp=sharp, seed=seed).play_out()
    standing = {one.name for one in fray.now.fighters if one.state == "up"}
    assert standing
    assert standing <= set(fray.end().winners)
    assert len(fray.winners) == (20 if teams else 1)
    assert sharp or {one.state for one in fray.now.fighters} == {"up", "yielded"}
    assert fray.undo().play_out().log == fray.log


@pytest.mark.parametrize(("feet", "edge"), [(5, ADVANTAGE | DISADVANTAGE), (10, ADVANTAGE)])
def test_a_spear_from_10_feet_is_clear_of_the_press_around_its_target(feet, edge):
    fray = begun(sm.grand_melee([person("Spear"), *louts("Bo", "Cy", "Di")], louts("Al")), (1, 4), (2, 4), (3, 4))
    fray = fray.set("Ann", engaged="Al") if feet == 5 else fray.set("Ann", position=fray["Al"].at - feet)
    assert option(fray, "Spear", "Al").edge == edge


def test_one_who_yields_in_a_hold_owes_the_wrestler_a_ransom():
    fray = begun(sm.grand_melee([person(), *louts("Al", "Bo")]), (0, 1))
    assert paid(answered(fray.do("Clinch", "Al"), 20, 1).yields("Al")) == [("Ann", 50, 0)]


def test_no_vial_is_thrown_and_its_owner_keeps_it(tmp_path):
    ann = person("Firepot", "Oil Flask", "Antitoxin")
    fray = begun(sm.grand_melee([ann], louts("Al")))
    assert [one.name for one in fray.options("Al") if one.name.startswith(("Fire", "Oil", "Anti"))] == ["Antitoxin"]
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.add(ann)
        campaign.settle(fray.yields("Al").end())
        assert campaign.survivors()[ann.id].gear == ann.gear


def test_namesakes_keep_their_numbers_from_the_entries_to_the_lists():
    entries = Lineup("Grand Melee").enter(foe(hp=hp) for hp in (10, 20, 30))
    fray = entries.opened()
    assert [fray[name].hp for name in entries.names] == [10, 20, 30]
