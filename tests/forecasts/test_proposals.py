import pytest

import steelmud_kit as sm
from steelmud_kit.forecasts.proposals import THEMES, pool_of
from tests.kit import foe

PARTY = sm.ready_made()


def test_three_different_bands_bring_the_chance_that_was_asked_for():
    found = sm.propose(PARTY, 0.25, "A lord's men", seed=1)
    assert len({frozenset(one.foes) for one in found}) == 3
    assert max(len(set(one.foes)) for one in found) == 3
    for one in found:
        assert (one.on_target, one.odds.seed) == (True, 2)
        again = sm.forecast(PARTY, one.foes, leader=one.leader, fights=600, seed=77)
        assert again.down == pytest.approx(0.25, abs=0.12)


def test_a_verdict_is_met_from_a_pool_and_the_setting_is_kept():
    pool = [sm.foe("Wolf"), sm.foe("Dire Wolf")]
    found = sm.propose(PARTY, "deadly", pool, surprised="party", seed=1)
    assert [one.odds.verdict for one in found] == ["Deadly"] * 3
    assert all(set(one.foes) <= set(pool) and one.odds.matchup.footings[0].surprised for one in found)


def test_foes_who_cannot_bring_the_danger_are_marked():
    found = sm.propose(PARTY[:1], "Walkover", [foe(hp=900, dr=20, actions=SMASH)], seed=1)
    assert [one.on_target for one in found] == [False] * 3


SMASH = "Smash. Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: 99 bludgeoning damage."


@pytest.mark.parametrize("theme", [row.name for row in THEMES])
def test_every_foe_of_a_theme_is_in_the_bestiary(theme):
    assert [one.name for one in pool_of(theme)] == list(THEMES[theme].foes)


@pytest.mark.parametrize(
    ("danger", "foes", "cause"),
    [
        ("Tricky", "Bandits", "no danger called"),
        (25, "Bandits", "from 0 to 1"),
        ("Hard", "Pirates", "no theme called"),
        ("Hard", [], "nobody in it"),
        ("Hard", sm.humans(), "a pool can have 20"),
    ],
)
def test_bad_input(danger, foes, cause):
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.propose(PARTY, danger, foes)
