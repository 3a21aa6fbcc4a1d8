"""Gritty Injuries, Instant Death and Hit Point Burn. Figures are those of `tests/deeds.py`."""

import pytest

import steelmud_kit as sm
from steelmud_kit.combat.tactics.ring import ENDLESS, ring
from steelmud_kit.dice import Dice
from steelmud_kit.rules.attacks import Damage, Rider
from steelmud_kit.rules.harm import afflict, deal
from steelmud_kit.rules.vitality import death_save, hurt
from steelmud_kit.survivors.resting import restored, week_rest
from tests.deeds import do
from tests.kit import body, foe, hit, person, rolling
from tests.optional.switching import bout, on
from tests.tracker.playing import staged

INJURIES, DEATH, BURN = on("Gritty Injuries"), on("Instant Death"), on("Hit Point Burn")
VOLLEY = Rider(ability="dex", dc=12, damage=(Damage(Dice(bonus=2), "piercing"),))


def test_a_critical_hit_injures_and_a_plain_one_does_not():
    lout = foe(rules=INJURIES)
    assert not hit(lout, person(rules=INJURIES), 19, 1).target.creature.injuries
    assert hit(person("Mace", rules=INJURIES), lout, 20, 1, 1, 20).target.creature.injuries == ("Rattled Nerves",)


@pytest.mark.parametrize(
    ("vigour", "hp", "injury"),
    [(17, 16, "Shattered Bone"), (8, 16, "Maimed Foot"), (1, 16, "Maimed Hand"), (1, 8, "Lost Ear")],
)
def test_each_physical_state_takes_one_more_off_the_roll(vigour, hp, injury):
    rules = INJURIES.switch_on("Health and Stamina")
    ann = body(person(rules=rules), cushion=vigour, hp=hp)
    assert hit(foe(rules=rules), ann, 20, 1, 1, 6).target.creature.injuries == (injury,)


@pytest.mark.parametrize(
    ("rider", "dice", "injuries"),
    [
        (VOLLEY, [1, 20], ("Flesh Wound",)),
        (VOLLEY, [2], ()),
        (Rider(ability="dex", dc=12, conditions=("Prone",)), [1], ()),
    ],
)
def test_a_1_injures_only_on_a_save_against_damage(rider, dice, injuries):
    fight, ann, lout = bout(INJURIES, person())
    with rolling(*dice, on=fight):
        afflict(fight, lout, [ann], rider)
    assert ann.creature.injuries == injuries


def test_a_1_on_a_death_save_is_one_failure_and_an_injury():
    ann = body(person(rules=INJURIES), hp=0, state="dying")
    with rolling(1, 5, rules=INJURIES) as scene:
        death_save(scene, ann)
    assert (ann.saves_failed, ann.creature.injuries) == (1, ("Lost Eye",))


def test_the_dead_blunted_arms_and_the_tactics_trials_leave_no_injury():
    assert hit(person("Mace", rules=INJURIES), foe(hp=2, rules=INJURIES), 20, 1, 1).target.state == "dead"
    fight, _, lout = bout(INJURIES, person("Mace"))
    fight.blunted = True
    do(fight, "Mace", 20, 1, 1)
    trial = ring(sm.Scripted(), lout.creature, lout.creature)
    hurt(trial, trial.fighters[1], 5, critical=True)
    assert (lout.creature.injuries, trial.fighters[1].hp) == ((), ENDLESS - 5)


def test_a_forecast_counts_those_who_are_maimed_on_their_feet():
    [fate] = sm.forecast([person("Mace")], [foe(hp=9)], fights=400, seed=1, rules=INJURIES).fates
    [plain] = sm.forecast([person("Mace")], [foe(hp=9)], fights=400, seed=1).fates
    assert fate.maimed > plain.maimed


@pytest.mark.parametrize(
    ("rules", "damage", "state"),
    [
        (DEATH, 27, "dying"),
        (DEATH, 28, "dead"),
        (sm.Rules(), 28, "dying"),
        (DEATH.switch_on("Health and Stamina"), 17 + 16 + 15, "dying"),
        (DEATH.switch_on("Health and Stamina"), 17 + 16 + 16, "dead"),
    ],
)
def test_a_blow_kills_if_what_is_left_of_it_equals_the_maximum(rules, damage, state):
    with rolling(rules=rules) as scene:
        deal(scene, None, ann := body(person(rules=rules)), damage, "A boulder")
    assert ann.state == state


@pytest.mark.parametrize(("blunted", "types", "state"), [(True, (), "yielded"), (False, ("Nonlethal",), "stable")])
def test_blunted_and_nonlethal_blows_never_kill_outright(blunted, types, state):
    fight, ann, _ = bout(DEATH.switch_on("Nonlethal Damage"), person())
    fight.blunted = blunted
    hurt(fight, ann, 99, types)
    assert (ann.state, any(note.what == "Instant Death" for note in fight.log)) == (state, False)


def burnt(kind, amount):
    return sm.set_gauge(person(rules=BURN), kind, amount)


def counts(one):
    """HP, its maximum, Burn, Temporary Burn and Hit Dice."""
    return one.hp, one.max_hp, *(gauge.value for gauge in one.gauges)


def rest(kind, one, *dice):
    with rolling(*dice) as scene:
        return kind([one], dice=scene.dice).party[0]


def test_burn_lowers_the_maximum_and_never_kills():
    assert counts(burnt("Burn", 9)) == (5, 5, 9, 0, 2)
    assert counts(sm.set_gauge(sm.career(person(rules=BURN)).with_hp(6).creature, "Burn", 3))[:2] == (6, 11)
    with pytest.raises(sm.SteelMudError, match="0 to 4"):
        sm.set_gauge(burnt("Burn", 9), "Temporary Burn", 5)


def test_an_hour_lifts_no_burn_a_night_twice_the_level_and_a_week_all():
    ann = burnt("Burn", 9)
    assert counts(rest(sm.short_rest, ann)) == (5, 5, 9, 0, 2)
    assert counts(rest(sm.long_rest, ann)) == (5, 9, 5, 0, 2)
    assert counts(rest(week_rest, ann)) == (5, 14, 0, 0, 2)
    assert restored(ann).max_hp == 14


def test_temporary_burn_takes_hit_dice_at_full_hp():
    ann = burnt("Temporary Burn", 10)
    assert counts(rest(sm.short_rest, sm.career(ann).with_hp(3).creature)) == (3, 4, 0, 10, 2)
    assert counts(rest(sm.short_rest, ann, 8)) == (14, 14, 0, 0, 1)
    assert counts(ann := rest(sm.short_rest, ann, 1, 1)) == (10, 10, 0, 4, 0)
    assert counts(rest(sm.long_rest, ann, 1)) == (13, 13, 0, 1, 0)


def test_burn_dealt_in_a_fight_goes_home_and_outlasts_the_switch(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as campaign:
        campaign.switch_on("Hit Point Burn")
        campaign.add(burnt("Burn", 2))
        fight = staged(campaign.roster, [foe(rules=BURN)]).damage("Ann", 1).set("Ann", burn=6).set("Lout", burn=30)
        assert [(one.hp, one.max_hp) for one in fight.now.fighters] == [(8, 8), (10, 10)]
        campaign.keep(fight.damage("Ann", 1).end())
        campaign.switch_off("Hit Point Burn")
        assert counts(campaign.roster[0]) == (13, 14)
        campaign.switch_on("Hit Point Burn")
        assert counts(campaign.roster[0]) == (7, 8, 6, 0, 2)
