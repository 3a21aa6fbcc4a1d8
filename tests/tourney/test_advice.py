from collections import Counter

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.tourney import STANCES, solver
from tests.deeds import adept
from tests.kit import hob, maud

NAMES = [stance.name for stance in STANCES]
GLANCE = [15, 1, 15, 1, 20, 20]


def afresh():
    solver.outlook.cache_clear()
    solver._SOLVED.clear()


def after(match, *passes):
    for dice in passes:
        match = match.ride("Aggressive", "Aggressive", dice=sm.Scripted(dice))
    return match


@pytest.mark.parametrize("eyes_fixed", [True, False])
def test_neither_rider_gains_by_leaving_the_best_mix(eyes_fixed):
    advice = sm.tilt_advice(after(sm.joust(maud(), hob()), GLANCE), eyes_fixed=eyes_fixed)
    (own, other), lead = advice.odds.mixes, advice.odds.first - advice.odds.second
    leads = {pair: first - second for pair, (first, second) in advice.table.items()}
    assert (len(leads), "Eyes Fixed" in advice.stances) == (25, eyes_fixed)
    assert max(sum(leads[s, t] * other[t] for t in other) for s in advice.stances) == pytest.approx(lead)
    assert min(sum(leads[s, t] * own[s] for s in own) for t in advice.stances) == pytest.approx(lead)


def test_the_risks_from_the_dice_themselves():
    """Against Hob's Eyes Fixed, at +9, an AC of 12 is hit on a 3, and the splinters take an eye on a 1 or a 2."""
    advice = sm.tilt_advice(sm.joust(maud(), hob()))
    assert advice.odds.mixes[1] == {"Eyes Fixed": pytest.approx(1)}
    risks = advice.risks[0]
    assert (risks["Eyes Fixed"].eye, risks["Braced"].eye) == (pytest.approx(0.9 * 0.1), 0)
    # Braced, her +11 fails only against 13 or 14 damage, and 10 or more calls for a Trauma Check, an even chance.
    trauma = {total: (25 - total) / 144 for total in range(20, 25)}
    falls = sum(chance * (1 - 0.5 * (1 - max(0, total + 2 - 12 - 12) / 20)) for total, chance in trauma.items())
    assert risks["Braced"].fall == pytest.approx(falls / 20)


def test_an_eye_can_go_with_the_last_hit_point_and_is_safer_for_the_unflinching():
    failing = sm.tilt_advice(sm.joust(sm.career(maud()).with_hp(1).creature, hob()), eyes_fixed=False).risks[0]
    assert failing["Braced"].eye == pytest.approx(failing["Braced"].fall / 20)
    steady = sm.tilt_advice(sm.joust(maud().rebuilt(perks=(*maud().build.perks, "Unflinching")), hob()))
    assert steady.risks[0]["Eyes Fixed"].eye == pytest.approx(0.9 * 0.1**2)


def test_later_passes_reuse_the_solution_and_lose_nothing_by_it():
    afresh()
    match = after(sm.joust(maud(), hob()), GLANCE, [1, 1], [15, 7, 1, 20])
    line, reused = sm.fortunes(match), sm.tilt_advice(match)
    assert len(solver._SOLVED) == 1
    afresh()
    solved = sm.tilt_advice(match)
    assert [*reused.table.values()] == [pytest.approx(cell) for cell in solved.table.values()]
    assert (len(line), line[1], line[3][0]) == (4, pytest.approx(line[2]), pytest.approx(solved.odds.first))


def test_a_perk_that_leaves_the_solved_positions_is_solved_from_there():
    match = after(sm.joust(adept("Brace for Impact", "Mail Hauberk"), hob()), [1, 15, True, 1, 20])
    assert (match.lances, match.riders[0].hp, match.riders[0].dents) == ((0, 1), 14, 0)
    start, now = sm.fortunes(match)
    assert 0 < now[0] < start[0]


def test_the_line_ends_with_the_result():
    assert sm.fortunes(after(sm.joust(maud(), hob()), [15, 11, 1, 1]))[1:] == [(1, 0)]


def test_riders_who_follow_the_advice_win_as_often_as_it_says():
    start = sm.bout(sm.joust(maud(), hob())).played_by(0, "Best play").played_by(1, "Best play").advised(False)
    results, jousts = Counter(), 600
    for seed in range(jousts):
        held = evolve(start, joust=evolve(start.joust, seed=seed))
        while not held.joust.result:
            held = held.ride()
        results[held.joust.result] += 1 / jousts
        assert not any(lance.stance == "Eyes Fixed" for one in held.joust.passes for lance in one.lances)
    assert results["first"] + results["draw"] / 2 == pytest.approx(0.72833, abs=0.05)
