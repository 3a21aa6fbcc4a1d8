"""Variations, fights in a row, cracking and replays."""

from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import steelmud_kit as sm
from steelmud_kit.combat.aftermath import see_to_the_fallen
from steelmud_kit.combat.tactics import play_out
from steelmud_kit.dice import Seeded
from tests.combat.test_tactics_choices import PLATED, WRESTLER
from tests.kit import foe, maud, person
from tests.tracker.random_builds import build

PARTY = sm.ready_made()
LEVY, SERJEANT = sm.foe("Levy"), sm.foe("Serjeant")
JAB = "Jab. Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: 3 piercing damage."


def test_one_more_or_fewer_are_the_forecasts_of_those_fights_on_the_same_seed():
    def odds(levies):
        return sm.forecast(PARTY, [LEVY] * levies + [SERJEANT], fights=60, seed=5)

    found = sm.one_more_or_fewer(odds(3))
    assert (found.foe, found.fewer, found.same, found.more) == (LEVY, odds(2), odds(3), odds(4))
    assert list(found.table().index) == ["one fewer", "as it stands", "one more"]


def test_a_lone_foe_has_no_fewer_and_a_stranger_is_refused():
    odds = sm.forecast(PARTY, [LEVY], fights=5)
    assert sm.one_more_or_fewer(odds).fewer is None
    with pytest.raises(sm.SteelMudError, match="one of those who fight"):
        sm.one_more_or_fewer(odds, SERJEANT)


def test_wounds_carry_from_fight_to_fight():
    """Each lout strikes first, for 3, and then dies. 14 HP are Wounded by the third and gone at the fifth."""
    slayer = foe(hp=14, named=True, actions=JAB.replace("3 piercing", "99 piercing"))
    run = sm.gauntlet([slayer], [[foe(hp=1, actions=JAB)]] * 6, surprised="party", fights=200, seed=1)
    assert run.after[0].fates[0].wounded < 0.05
    assert run.after[3].fates[0].wounded > 0.99
    assert run.after[5].defeat > 0.99
    assert [odds.win for odds in run.after] == sorted((odds.win for odds in run.after), reverse=True)
    assert len(run.table()) == 6


def test_the_first_fight_of_a_row_is_the_plain_forecast_on_any_workers():
    run = sm.gauntlet(PARTY, [[LEVY] * 4, [SERJEANT]], fights=80, seed=2)
    assert run.after[0] == sm.forecast(PARTY, [LEVY] * 4, fights=80, seed=2)
    assert run == sm.gauntlet(PARTY, [[LEVY] * 4, [SERJEANT]], fights=80, seed=2, workers=2)


def test_a_rest_brings_stamina_back_for_the_next_fight():
    knight = person("Longsword", perks=["Pommel Strike", "Half-Swording"])

    def second(rest):
        return sm.gauntlet([knight], [[foe(dr=9, speed=0, actions="")]] * 2, rest=rest, fights=10, seed=1).after[1]

    assert "Half-Swording" in second(False).unused[0]
    assert "Half-Swording" not in "".join(second(True).unused)


@pytest.mark.parametrize(("row", "cause"), [([], "nobody in it"), ([[LEVY]] * 11, "1 to 10"), ([[LEVY], []], "nobody")])
def test_a_bad_row(row, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.gauntlet(PARTY, row, fights=1)


def test_each_survivor_gets_the_line_that_suits_them():
    found = sm.crack([person("Warhammer", "Falchion", name="Smith"), WRESTLER], [foe(hp=5), foe(hp=12, dr=6)])
    assert (found.foe.dr, found.lines[0].weapon, found.only_scratch) == (6, "Warhammer", False)
    assert "Anti-Armor" in found.lines[0].way
    assert sm.crack([WRESTLER], [PLATED]).lines[0].way == "Clinch, Pin and Mercy"


def test_the_rounds_are_hp_over_damage_a_round():
    # It misses only on a 1, and a critical hit has no dice to double.
    [line] = sm.crack([foe(actions=JAB)], [foe(hp=57)]).lines
    assert (line.per_hit, line.rounds) == (pytest.approx(3), pytest.approx(57 / (3 * 19 / 20)))


def test_a_party_that_can_only_scratch_is_told_so():
    assert sm.crack([person("Club")], [maud()]).only_scratch
    ghost = foe(more="Damage Immunities bludgeoning")
    assert sm.crack([person("Club")], [ghost]).together == inf


FOES = st.lists(st.sampled_from([*sm.humans(), *sm.beasts(), sm.foe("Young Red Dragon")]), min_size=1, max_size=4)


@given(FOES, st.integers(0, 2), st.sampled_from(["focused", "spread out", "reckless"]), st.sampled_from([None, "foes"]))
def test_a_forecasts_fight_replays_in_the_tracker_to_the_same_log_and_end(foes, number, temper, surprised):
    odds = sm.forecast(
        [PARTY[1], sm.foe("Knight in Plate")], foes, fights=3, seed=9, tempers=temper, surprised=surprised
    )
    silent, logged = (odds.matchup.muster().fight(Seeded(9, number), log) for log in (None, []))
    for fight in silent, logged:
        play_out(fight.begin())
        see_to_the_fallen(fight, fight.fighters[:2])
    tracker = sm.replay(odds, number)
    assert tracker.log[: len(logged.log)] == logged.log
    assert [(one.state, one.hp, one.stamina) for one in tracker.now.fighters] == [
        (one.state, one.hp, one.stamina) for one in silent.fighters
    ]


def test_the_worst_fight_has_the_most_dead_and_the_typical_has_none():
    odds = sm.forecast(PARTY, [LEVY] * 4 + [SERJEANT], fights=60, seed=1)

    def dead(which):
        return sum(one.state == "dead" for one in sm.replay(odds, which).now.fighters[:4])

    assert dead("worst") == max(map(dead, range(60))) > 0
    assert dead("typical") == 0


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_fighters_with_any_perks_replay_to_the_forecasts_ending(seed):
    random = Random(seed)
    odds = sm.forecast(*([build(random), build(random)] for _ in range(2)), fights=1, seed=seed)
    fight = sm.replay(odds).now
    assert [one.state == "dead" for one in fight.fighters[:2]] == [fate.dead for fate in odds.fates]
    assert fight.round == odds.rounds
