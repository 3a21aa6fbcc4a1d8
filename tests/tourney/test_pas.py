import pytest

import steelmud_kit as sm
from tests.deeds import adept
from tests.kit import foe, maud, person
from tests.tourney.fighting import begun, struck
from tests.tracker.playing import answered, option


def duel(**terms):
    """Ann's mace does 3 more than its die to Al, who has 40 HP."""
    return begun(sm.pas_d_armes(person("Mace"), foe(name="Al"), **terms), (0, 1))


def landed(fray, times=1):
    for _ in range(times):
        fray = struck(fray, "Ann", "Mace", "Al", 15, 1)
    return fray


def test_three_hits_win_and_a_miss_counts_for_nothing():
    fray = struck(landed(duel(), 2), "Ann", "Mace", "Al", 2)
    assert (fray.blows, fray.over) == ({"Ann": 2, "Al": 0}, False)
    fray = landed(fray)
    assert (fray.verdict, fray["Al"].hp) == ("Ann wins by 3 blows to 0", 28)
    assert [(one.copper, one.renown) for one in fray.payments] == [(0, 1)]


@pytest.mark.parametrize(("hp", "blows"), [(24, 1), (23, 2), (20, 2), (19, 1)])
def test_only_the_blow_that_crosses_half_hp_counts_twice(hp, blows):
    assert landed(duel().set("Al", hp=hp)).blows["Ann"] == blows


def test_a_blow_is_counted_ahead_of_the_riposte_that_it_draws():
    fray = begun(sm.pas_d_armes(foe(name="Al"), adept("Master's Riposte", "Rapier"), blows=1), (0, 1))
    fray = struck(fray, "Al", "Club", 1, 19, True, 1, 15, 1)
    assert (list(fray.blows.values()), fray.winners) == ([1, 1], ["Al"])


def test_the_marshal_can_disallow_a_winning_blow_or_award_one():
    fray = landed(duel(blows=1)).marshal("disallow", "Ann")
    assert (fray.over, fray["Al"].state, fray["Al"].hp) == (False, "up", 36)
    with pytest.raises(sm.SteelMudError, match="no blow"):
        fray.marshal("disallow", "Ann")
    assert fray.marshal("award", "Al").winners == ["Al"]


@pytest.mark.parametrize("hp", [40, 1])
def test_a_cheat_loses_a_bout_that_they_had_won(hp):
    fray = landed(duel(blows=1, ransoms=True).set("Al", hp=hp)).marshal("disgrace", "Ann")
    assert (fray.verdict, fray.over) == ("Al wins, and Ann is disgraced", True)
    assert [(one.reason, one.copper) for one in fray.payments] == [("Ransom to Al", -500)]


def test_with_sharp_steel_there_is_a_trauma_check_and_the_loser_may_not_rise():
    fray = begun(sm.pas_d_armes(foe(name="Al"), person(), sharp=True, blows=5), (0, 1))
    fray = fray.do("Club", "Ann").answer(15).answer(6)
    assert fray.prompt.label == "Trauma Check"
    fray = struck(answered(fray, 20), "Al", "Club", "Ann", 15, 6)
    assert fray["Ann"].state == "dying"
    fray = answered(fray.end(), 1, 1, 1, 2)  # Al fails to stanch the wound, twice
    assert (fray["Ann"].state, fray.winners) == ("dead", ["Al"])


def test_the_agreed_arm_is_lent_to_both_and_it_is_fought_on_foot():
    fray = begun(sm.pas_d_armes(maud(), foe(name="Al"), arm="poleaxe"), (0, 1))
    assert [one.attacks[0].to_hit for one in fray.cast] == [3 + 2, 0 + 2]
    assert option(fray, "Poleaxe", "Al")
    assert (option(fray, "Longsword", "Al"), option(fray, "Mount"), fray["Ser Maud"].mounted) == (None, None, False)


@pytest.mark.parametrize(("terms", "words"), [({"blows": 0}, "count of blows"), ({"arm": "Longbow"}, "hand to hand")])
def test_terms_that_cannot_be_are_refused(terms, words):
    with pytest.raises(sm.SteelMudError, match=words):
        duel(**terms)


def test_the_first_to_the_count_wins_though_the_riposte_fells_him():
    fray = begun(sm.pas_d_armes(foe(name="Al", hp=2), adept("Master's Riposte", "Rapier"), blows=1), (0, 1))
    fray = struck(fray, "Al", "Club", 1, 19, True, 1, 15, 6)
    assert (fray["Al"].hp, fray.winners, fray.captives) == (0, ["Al"], {1: 0})
    assert answered(fray.end(), 20).winners == ["Al"]


def test_a_loser_whom_the_gm_puts_back_by_hand_has_not_lost():
    assert landed(duel(blows=1)).set("Al", state="up").verdict == ""


def test_an_agreed_ransom_is_owed_by_one_who_yields_untouched():
    fray = duel(ransoms=True)
    assert fray.payments == fray.end().payments == []
    assert [(one.copper, one.renown) for one in fray.yields("Al").payments] == [(500, 0), (0, 1)]


def test_a_heavy_blow_from_blunted_arms_calls_for_a_trauma_check():
    fray = begun(sm.pas_d_armes(foe(name="Al"), person()), (0, 1))
    assert fray.do("Club", "Ann").answer(15).answer(6).prompt.label == "Trauma Check"
