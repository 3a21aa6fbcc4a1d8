"""Gritty No Magic's costs of falling to 0 and of failed death saves. Ann has 14 HP."""

from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.rules import vitality
from steelmud_kit.rules.harm import deal
from tests.deeds import has
from tests.kit import foe, rolling
from tests.optional.minds import ann, stress
from tests.optional.switching import bout, on
from tests.tracker.playing import answered, staged

FALLING = on("Costs of Falling")


def weary(level):
    one = ann(rules=FALLING)
    return one.rebuilt(toll=evolve(one.toll, exhaustion=level))


def felled(damage, level=0, blunted=False):
    fight, hero, _ = bout(FALLING, weary(level))
    fight.blunted = blunted
    with rolling(on=fight):
        deal(fight, None, hero, damage, "A rock")
    return fight, hero


def test_a_fall_brings_a_level_of_exhaustion_and_the_damage_left_over_as_stress():
    assert [(stress(one), "Exhaustion 1" in has(one)) for _, one in (felled(14), felled(17))] == [(0, True), (3, True)]
    assert "Exhaustion 3" in has(felled(14, level=2)[1])
    assert felled(14, level=5)[1].state == "dead"


def test_yielding_to_blunted_arms_costs_nothing():
    _, hero = felled(17, blunted=True)
    assert (stress(hero), has(hero)) == (0, set())


def test_each_failed_death_save_brings_one_stress_and_a_1_an_injury_in_place_of_a_second():
    fight, hero = felled(14)
    with rolling(10, 9, 1, 1, on=fight):
        for _ in range(3):
            vitality.death_save(fight, hero)
    assert (stress(hero), hero.saves_failed, hero.creature.injuries) == (2, 2, ("Internal Trauma",))


def test_a_run_of_fights_carries_the_exhaustion_into_the_next():
    fight, hero, _ = bout(FALLING, weary(1))
    hero.kept, fight.dice = felled(14, level=1)[1].kept, sm.dice.Seeded(1)
    assert has(fight.begin().fighters[0]) == {"Exhaustion 1", "Exhaustion 2"}


def test_the_exhaustion_comes_home_unless_the_gm_lifts_it(tmp_path):
    for number, (lifted, level) in enumerate([(False, 2), (True, 1)]):
        with sm.Campaign.open(tmp_path / f"{number}.sqlite") as campaign:
            campaign.rules = FALLING
            campaign.add(weary(1))
            fight = staged(list(campaign.roster), [foe()]).damage("Ann", 16).set("Ann", hp=3)
            fight = fight.remove_condition("Ann", "Exhaustion 2") if lifted else fight
            campaign.keep(answered(fight.end(), 1))
            assert (campaign.roster[0].toll.exhaustion, campaign.roster[0].toll.kept) == (level, ann(3).toll.kept)


def test_a_nonlethal_blow_stops_short_of_the_exhaustion_that_kills():
    for level, reached in [(2, 3), (5, 5)]:
        fight, hero, _ = bout(FALLING.switch_on("Nonlethal Damage"), weary(level))
        with rolling(on=fight):
            vitality.hurt(fight, hero, hero.hp, ("Nonlethal",))
        assert (hero.state, hero.status.fatal) == ("stable", False)
        assert {f"Exhaustion {reached}", f"Exhaustion {reached + 1}"} & has(hero) == {f"Exhaustion {reached}"}
