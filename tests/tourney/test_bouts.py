from collections import Counter

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.survivors.build import check_build
from steelmud_kit.tourney.bouts import Glimpse
from steelmud_kit.tourney.riders import RANKS, birth_of, is_player, unfit
from tests.deeds import adept
from tests.kit import hob, maud, person


def locked(first=None, second=None, stances=("Aggressive", "Braced")):
    held = sm.bout(sm.joust(first or maud(), second or hob(), seed=1))
    return held.rolling(0).rolling(1).lock(0, stances[0]).lock(1, stances[1])


def test_a_pass_waits_for_every_stance_that_is_chosen_by_hand():
    held = sm.bout(sm.joust(maud(), sm.foe("Hedge Knight")))
    with pytest.raises(sm.SteelMudError, match=r"^Ser Maud must lock in"):
        held.ride()
    ridden = held.lock(0, "braced").ride()
    assert (ridden.joust.passes[0].lances[0].stance, ridden.undecided) == ("Braced", ["Ser Maud"])


def test_typed_dice_are_asked_for_in_turn():
    held, asked = locked().ride(), []
    for typed in "15", "11", "1", "1":
        asked.append((str(held.halt.question), held.halt.question.need))
        held = held.answer(typed)
    assert asked == [
        ("Ser Maud: Lance (1d20)", 5),
        ("Ser Maud: Damage (1d12)", 0),
        ("Hob: Lance (1d20)", 8),
        ("Hob: Brace Check (1d20)", 1),
    ]
    assert (held.halt, held.joust.riders[1].hp, all(note.typed for note in held.joust.passes[0].notes)) == (
        None,
        10,
        True,
    )


@pytest.mark.parametrize("typed", ["21", "", "ten", "3 4"])
def test_a_die_that_cannot_be_is_refused(typed):
    with pytest.raises(sm.SteelMudError, match="1d20"):
        locked().ride().answer(typed)


def test_nothing_changes_in_the_middle_of_a_pass():
    with pytest.raises(sm.SteelMudError, match="under way"):
        locked().ride().lock(1, "Defensive")
    with pytest.raises(sm.SteelMudError, match="Nothing is waiting"):
        locked().answer(3)


def test_the_tell_shows_the_stance_and_takes_a_second_choice():
    held = locked(adept("The Tell")).ride().answer("yes").answer("3 18").answer(4)
    assert held.halt.question == Glimpse(0, "Braced")
    ridden = held.answer("High in Saddle").answer(1).answer(1).joust
    assert ([lance.stance for lance in ridden.passes[0].lances], ridden.riders[0].stamina) == (
        ["High in Saddle", "Braced"],
        4,
    )


@pytest.mark.parametrize(("chooser", "answer"), [("Stubborn", "Defensive"), ("Best play", None)])
def test_a_foe_who_reads_answers_what_they_saw(chooser, answer):
    held = locked(maud(), adept("The Tell")).played_by(1, chooser)
    ridden = held.ride().answer(20).answer(1).answer(1).answer(1).joust.passes[0]
    table = held.advice.table
    best = max(held.advice.stances, key=lambda own: table["Aggressive", own][1] - table["Aggressive", own][0])
    assert ridden.lances[1].stance == (answer or best)


@pytest.mark.parametrize("chooser", ["Wary", "Best play"])
def test_a_foe_chooses_blind(chooser):
    start = sm.bout(sm.joust(maud(), maud())).played_by(1, chooser).advised(False)
    for seed in range(12):
        held = evolve(start, joust=evolve(start.joust, seed=seed))
        chosen = {
            held.lock(0, own).ride().joust.passes[0].lances[1].stance for own in ("Aggressive", "Defensive", "Braced")
        }
        assert len(chosen) == 1


def test_a_temperament_rides_its_stances_in_their_shares():
    start = sm.bout(sm.joust(maud(), hob())).played_by(0, "Wary").played_by(1, "Wary")
    passes = (evolve(start, joust=evolve(start.joust, seed=seed)).ride().joust.passes[0] for seed in range(400))
    ridden = Counter(lance.stance for one in passes for lance in one.lances)
    assert {name: count / 800 for name, count in ridden.items()} == pytest.approx(
        {"Defensive": 0.6, "Braced": 0.2, "Aggressive": 0.2}, abs=0.05
    )


@pytest.mark.parametrize("rank", [row.name for row in RANKS])
def test_a_rolled_knight_is_a_legal_rider_and_no_players(rank):
    for seed in range(12):
        knight = sm.random_knight(rank, seed=seed)
        check_build(knight.build)
        assert (knight == sm.random_knight(rank, seed=seed), bool(knight.mount), is_player(knight)) == (
            True,
            True,
            False,
        )


def test_birth_is_guessed_from_name_and_origin():
    aldith, corvin, piers, _ = sm.ready_made()
    riders = aldith, piers, corvin, sm.foe("Knight in Plate"), person(name="Sirius")
    assert [birth_of(one) for one in riders] == ["Titled knight", "High-born", "Commoner", "Titled knight", "Commoner"]


def test_the_master_of_revels_minds_two_injuries():
    assert unfit(person(injuries=["Shattered Bone", "Lost Eye", "Septic Wound"])) == ["Septic Wound", "Shattered Bone"]
    assert unfit(person(injuries=["Cracked Ribs"])) == []
