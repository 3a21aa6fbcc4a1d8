from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.forecasts import Matchup
from steelmud_kit.forecasts.running import sharpening
from tests.kit import foe, maud, person

WOLVES = [sm.beast("Dire Wolf")] * 3


def test_one_seed_gives_one_result_on_any_number_of_workers():
    alone = sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=7, workers=1)
    assert alone == sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=7, workers=2)
    with ThreadPoolExecutor(3) as threads:
        assert alone == sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=7, executor=threads)
    assert alone.fates != sm.forecast(sm.ready_made(), WOLVES, fights=300, seed=8).fates


def test_a_mirror_match_is_even():
    odds = sm.forecast(sm.ready_made(), sm.ready_made(), fights=3000, seed=1)
    assert odds.win == pytest.approx(0.5, abs=1.5 * odds.margin(0.5))


def test_a_duel_to_first_blood_matches_its_sum():
    # Either falls to one hit. Al hits 15 times in 20, Bo 8, and each goes first half the time.
    al, bo = Fraction(15, 20), Fraction(8, 20)
    first, second = al / (al + bo - al * bo), al * (1 - bo) / (al + bo - al * bo)
    odds = sm.forecast([foe(hp=1, ac=17)], [foe(hp=1, ac=10)], fights=6000, seed=1)
    assert odds.win == pytest.approx(float(first + second) / 2, abs=1.5 * odds.margin(odds.win))


def test_a_duel_of_many_blows_matches_its_exact_odds():
    """Neither can deal half of the other's HP at a blow, so there is no Trauma Check and it is a plain race."""
    jab = "Jab. Melee Weapon Attack: +{} to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) piercing damage."
    al, bo = foe(hp=19, ac=12, actions=jab.format(5)), foe(hp=24, ac=13, actions=jab.format(3))

    def ends_at(attacker, target):
        """The chance that each blow in turn is the one that kills."""
        blow, left = sm.attack_odds(attacker, "Jab", target).damage, {target.hp: 1.0}
        for _ in range(60):
            after = Counter()
            for (hp, chance), (dealt, share) in product(left.items(), blow):
                after[max(0, hp - dealt)] += chance * share
            yield after.pop(0, 0)
            left = after

    races = product(enumerate(ends_at(al, bo)), enumerate(ends_at(bo, al)))
    exact = sum(p * q * ((mine < theirs) + (mine == theirs) / 2) for (mine, p), (theirs, q) in races)
    odds = sm.forecast([al], [bo], fights=4000, seed=1)
    assert 0.2 < exact < 0.8
    assert odds.win == pytest.approx(exact, abs=1.5 * odds.margin(exact))


def test_left_alone_the_dying_live_as_often_as_5e_has_it():
    smash = "Smash. Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: 99 bludgeoning damage."
    odds = sm.forecast([person()], [foe(hp=999, actions=smash)], fights=6000, seed=1)
    assert (odds.win, odds.down) == (0, 1)
    assert odds.death == pytest.approx(1 - 0.595125, abs=1.5 * odds.margin(0.4))
    assert odds.fates[0].maimed == pytest.approx(0.595125 * 5 / 20, abs=1.5 * odds.margin(0.15))


def test_each_fate_is_within_the_one_before():
    table = sm.forecast(sm.ready_made(), WOLVES * 2, fights=300, seed=1).table()
    assert list(table.index) == [one.name for one in sm.ready_made()]
    assert ((table.wounded > table.down) & (table.down > table.dead + table.maimed) & (table.dead > 0)).all()


def test_house_rules_change_the_odds():
    def win(rules):
        return sm.forecast([maud()], WOLVES, fights=400, seed=1, rules=rules).win

    assert win(sm.Rules(dents="never")) > win(sm.Rules()) + 0.1


def test_sides_that_cannot_hurt_each_other_are_unfinished():
    ghost = foe(more="Damage Immunities bludgeoning")
    odds = sm.forecast([ghost], [ghost], fights=5)
    assert (odds.unfinished, odds.verdict) == (1, "Stalemate")
    assert odds.rounds <= 5


def test_sides_that_cannot_reach_each_other_stop_after_three_rounds():
    odds = sm.forecast([foe(speed=0)] * 4, [foe(speed=0)] * 4, fights=20)
    assert (odds.unfinished, odds.lengths) == (1, {3: 1})


def test_a_slow_walk_is_no_standoff():
    assert sm.forecast([foe(speed=5)], [foe(speed=0)], fights=5, distance=200).unfinished == 0


def test_routs_follow_the_morale_roll():
    """The first death calls for one roll, and 2d6 passes Morale 6 in 21 ways of 36."""
    slay = "Slay. Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: 99 slashing damage."
    odds = sm.forecast([foe(hp=999, actions=slay)], [foe(hp=1, morale=6)] * 6, fights=2000, seed=1)
    assert odds.breaks[1] == pytest.approx(21 / 36 * 19 / 20, abs=1.5 * odds.margin(0.5))
    assert odds.rout == pytest.approx(1 - (15 / 36) ** 2, abs=1.5 * odds.margin(0.8))
    assert (odds.win, odds.defeat, sum(odds.lengths.values())) == (1, 0, pytest.approx(1))


@pytest.mark.parametrize(
    ("shares", "verdict"),
    [
        ({"down": 0.049}, "Walkover"),
        ({"down": 0.05}, "Scrape"),
        ({"down": 0.15}, "Hard"),
        ({"down": 0.4, "defeat": 0.149}, "Bloody"),
        ({"down": 0.4, "defeat": 0.15}, "Deadly"),
        ({"down": 0.9, "defeat": 0.5}, "Massacre"),
    ],
)
def test_the_verdicts_thresholds(shares, verdict):
    odds = sm.forecast([maud()], [foe(hp=1)], fights=1, seed=1)
    assert evolve(odds, **shares).verdict == verdict


@pytest.mark.parametrize(
    "edge", [{"surprised": "foes"}, {"cover": ("Three-Quarters", None)}, {"wounds": {sm.foe("Longbowman"): 11}}]
)
def test_each_edge_tips_an_even_fight(edge):
    archers = [sm.foe("Longbowman")] * 2
    odds = sm.forecast([one.known_as("ours") for one in archers], archers, fights=400, seed=1, distance=120, **edge)
    assert odds.win > 0.6


def test_progress_is_reported_up_to_the_end():
    seen = []
    sm.forecast([maud()], WOLVES, fights=200, progress=lambda done, of: seen.append((done, of)))
    assert seen == sorted(set(seen))
    assert seen[-1] == (200, 200)


def test_closing_a_run_hands_out_no_more_work():
    matchup, played = Matchup.of([maud()], WOLVES), []

    def play(numbers):
        played.append(tally := matchup.play(numbers))
        return tally

    with ThreadPoolExecutor(2) as threads:
        counts = sharpening(play, range(1_000_000), 2, threads)
        next(counts), next(counts)
        counts.close()
    assert len(played) <= 5


def test_it_says_what_it_did_not_use():
    lout = foe(more="Leadership. It barks orders.")
    assert sm.forecast([maud()], [lout], fights=1).unused == ("Ser Maud: Warhorse", "Lout: Leadership")


def test_a_perk_is_unused_only_where_it_was_no_use():
    knight = person("Longsword", perks=["Pommel Strike", "Half-Swording"])
    assert "Half-Swording" in sm.forecast([knight], [foe(dr=0)], fights=5).unused[0]
    assert "Half-Swording" not in "".join(sm.forecast([knight], [foe(dr=6)], fights=5).unused)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"party": []}, "The party has nobody"),
        ({"foes": WOLVES * 200}, "600 fighters, and a side can have 100"),
        ({"foes": ["wolf"]}, "“wolf” is not a creature"),
        ({"tempers": "cross"}, "no temper called “cross”"),
        ({"tempers": ["focused"] * 3}, "one name for both sides"),
        ({"cover": "Total"}, "Nobody fights from Total Cover"),
        ({"surprised": "both"}, "no side called “both”"),
        ({"wounds": {sm.beast("Adder"): 2}}, "Only those who fight"),
        ({"wounds": {WOLVES[0]: -2}}, "HP lost"),
        ({"executor": 4}, "concurrent.futures"),
        ({"fights": 0}, "number of fights"),
        ({"distance": -5}, "starting distance"),
        ({"leader": sm.beast("Adder")}, "one of those who fight"),
    ],
)
def test_bad_input(changes, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.forecast(**{"party": [maud()], "foes": WOLVES} | changes)
