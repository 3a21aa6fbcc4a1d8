from collections import Counter
from itertools import combinations

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules.creature import Toll
from steelmud_kit.tourney.draws import fixtures
from steelmud_kit.tourney.temperaments import Temperament
from tests.deeds import adept
from tests.kit import foe, hob, maud, person
from tests.tourney.riding import entered, field, won


def test_the_seeds_of_a_field_of_eight():
    event = entered(field(8))
    assert [event.riders_of(bout) for bout in event.ready] == [(0, 7), (3, 4), (1, 6), (2, 5)]


@pytest.mark.parametrize("riders", range(2, 65))
def test_every_knock_out_gives_byes_to_the_best_and_keeps_the_two_best_apart(riders):
    winners, rounds = {}, fixtures("knock-out", riders)
    for bout in rounds:
        pair = [winners[feed.number] if feed.winner else feed.number for feed in bout.feeds]
        winners[bout.number] = min(pair)
    byes = 2 ** (riders - 1).bit_length() - riders
    assert (len(rounds), sorted(pair)) == (riders - 1, [0, 1])
    assert sorted(feed.number for bout in rounds if bout.round == 1 for feed in bout.feeds) == list(range(byes, riders))


@pytest.mark.parametrize("riders", range(2, 17))
def test_in_a_round_robin_everyone_meets_once_and_rides_once_a_round(riders):
    bouts = fixtures("round robin", riders)
    assert sorted(tuple(feed.number for feed in one.feeds) for one in bouts) == list(combinations(range(riders), 2))
    assert max(Counter((one.round, feed.number) for one in bouts for feed in one.feeds).values()) == 1


def test_seeding():
    riders = [person(), hob(), maud()]
    assert sm.tournament(riders).seeds == (2, 1, 0)
    assert len({sm.tournament(riders, seeding="by lot", seed=seed).seeds for seed in range(40)}) == 6


def test_a_round_robin_goes_by_wins_then_falls_then_lances():
    event = entered([person("Mail Hauberk", name=name) for name in ("Ann", "Bo", "Cy")], format="round robin")
    event = won(won(won(event, "Bo", "lances"), "Ann", "lances"), "Cy", "fall")
    assert [tuple(row) for row in event.standings] == [(2, 1, 1, 1, 1), (0, 1, 1, 0, 3), (1, 1, 1, 0, 3)]
    assert event.champion == "Cy"


def test_wounds_and_spent_perks_carry_and_dents_and_stamina_do_not():
    rider = adept(["Collected Seat", "Indomitable"], "Gambeson").rebuilt(toll=Toll(hp_lost=11))
    event = entered([maud(), rider, hob()])
    match = event.joust(1).ride("Eyes Fixed", "Aggressive", dice=sm.Scripted([15, 8, 15, 2, 1, True, True, 20, 20, 1]))
    assert (match.result, match.riders[0].stamina, match.riders[0].dents) == ("first", 4, 1)
    carried = event.record(match).joust(2).riders[1]
    assert (carried.hp, carried.creature.injuries, carried.used) == (1, ("Lost Left Eye",), ("Indomitable",))
    assert (carried.stamina, carried.dents) == (5, 0)
    assert event.record(match).tend("Ann", 9).joust(2).riders[1].hp == 9


def test_a_draw_is_ridden_again_with_its_wounds():
    event = entered([hob(), hob()])
    drawn = event.record(event.joust(1).ride("Aggressive", "Aggressive", dice=sm.Scripted([15, 12, 15, 12, 1, 1])))
    assert (drawn.ready, drawn.champion, [one.hp for one in drawn.joust(1).riders]) == ([1], None, [10, 10])
    assert drawn.joust(1).seed != event.joust(1).seed


def test_a_joust_is_recorded_once_and_only_as_it_was_opened():
    event = entered([maud(), hob()])
    match = event.joust(1).ride("Aggressive", "Aggressive", dice=sm.Scripted([15, 11, 1, 1]))
    for wrong, joust, cause in [
        (event.record(match), match, "already recorded"),
        (event, event.joust(1), "not over"),
        (event.tend("Hob", 3), match, "have changed"),
        (entered([maud(), hob()]), match, "not one of this"),
    ]:
        with pytest.raises(sm.SteelMudError, match=cause):
            wrong.record(joust)


def test_whoever_withdraws_gives_a_walkover():
    event = entered([maud(), hob()]).withdraw("Ser Maud")
    assert (sm.ride_on(event).champion, sm.payments(sm.ride_on(event))[0].reason) == ("Hob", "Champion")
    with pytest.raises(sm.SteelMudError, match="Ser Maud has withdrawn"):
        event.joust(1)


def test_the_toolkit_stops_at_a_players_bout():
    event = sm.ride_on(entered([maud(), *(sm.random_knight(seed=seed) for seed in range(7))]))
    assert (event.ready, sorted(event.decided)) == ([1], [2, 3, 4, 6])


@pytest.mark.parametrize(("riders", "format"), [(64, "knock-out"), (37, "knock-out"), (7, "round robin")])
def test_a_whole_tournament_is_ridden_the_same_way_from_one_seed(riders, format):
    event = sm.tournament([sm.random_knight(seed=n) for n in range(riders)], format=format, seed=5)
    ended = sm.ride_on(event)
    assert (ended.over, ended) == (True, sm.ride_on(event))
    assert ended.outcomes != sm.ride_on(evolve(event, seed=6)).outcomes


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: entered([sm.foe("Levy")] * 65), "up to 64 riders"),
        (lambda: entered([sm.foe("Levy")] * 17, format="round robin"), "up to 16 riders"),
        (lambda: entered([maud()] * 2), "already entered"),
        (lambda: entered([foe(hp=200)]), "riders of up to 60"),
        (lambda: entered(["Maud"]), "not a creature"),
        (lambda: entered([], format="swiss"), "no format"),
        (lambda: entered(field(1)).joust(1), "needs two riders"),
        (lambda: sm.title_chances(entered(field(1))), "needs two riders"),
        (lambda: entered(field(4)).joust(3), "waits on an earlier"),
        (lambda: entered(field(4)).resolve(1).resolve(1), "already decided"),
        (lambda: entered(field(4)).resolve(1).enter(hob()), "draw closed"),
        (lambda: entered(field(2)).tend(0, 15), "from 1 to 14"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        attempt()


def test_title_chances_count_the_bye_and_the_fallen():
    event = entered(field(3))
    chances = sm.title_chances(event, runs=600).title
    # Level riders would give the bye a half. It is worth more, since the other finalist comes wounded.
    assert (sum(chances.values()), chances["Rider Aa"] > 0.5) == (pytest.approx(1), True)
    assert chances["Rider Ab"] == pytest.approx(chances["Rider Ac"], abs=0.08)
    assert sm.title_chances(won(event, "Rider Ab"), runs=50).title["Rider Ac"] == 0


def test_title_chances_agree_with_the_exact_odds(monkeypatch):
    """The reference riders draw, and so ride again, only once in 280 jousts."""
    monkeypatch.setattr(
        Temperament, "stance", lambda _self, _dice, who: "Aggressive" if who == "Ser Maud" else "Braced"
    )
    chances = sm.title_chances(entered([maud(), hob()]), runs=1500)
    assert (chances.title["Ser Maud"], chances.bouts[1]) == pytest.approx((0.80173, 0.80173), abs=0.03)
