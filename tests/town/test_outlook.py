import random

import pytest

import steelmud_kit as sm
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.town.orders import LIFESTYLES
from tests.kit import foe
from tests.optional.switching import random_rules
from tests.town.kit import folk


def test_with_no_dice_the_day_is_certain_and_the_cost_is_the_rent():
    ann, bo, cy = folk(hp=4), folk("Bo", injuries=["Cracked Ribs"]), folk("Cy")
    found = sm.outlook(sm.in_town([ann, bo, cy]))
    assert [(wait.soon, wait.days, wait.late) for wait in found.fit.values()] == [(4, 4, 4), (7, 7, 7), (0, 0, 0)]
    assert (found.day_of(found.all_fit), found.copper, found.in_want) == (8, 30, 0)


def test_a_concussion_spreads_over_its_die():
    [wait] = sm.outlook(sm.in_town([folk(injuries=["Concussion"])])).fit.values()
    assert (wait.soon, wait.late) == (1, 6)
    assert wait.days in {3, 4}


def test_someone_who_labours_on_a_broken_bone_is_not_mending():
    found = sm.outlook(sm.in_town([folk(injuries=["Shattered Bone"])]).order("Ann", "Work"))
    assert found.all_fit.days is None


def test_it_sees_the_purse_run_out():
    assert sm.outlook(sm.in_town([folk(injuries=["Shattered Bone"], silver=1)])).in_want == 1


@pytest.mark.parametrize("switched", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_ordered_the_journal_accounts_for_every_coin(seed, switched):
    chance, party = random.Random(seed), []
    rules = random_rules(chance) if switched else sm.Rules()
    for number in range(4):
        one = (
            sm.career(sm.random_survivor(seed=4 * seed + number)).with_purse(chance.choice([0, 3, 400])).with_renown(30)
        )
        for perk in chance.sample(["Flash Powder", "Field Craft", "Soft Diplomacy", "Find a Flaw", "Triage Care"], 2):
            one = one if perk in one.build.perks else one.learn(perk)
        party.append(one.injure(chance.choice(list(INJURIES)).name).with_hp(2).creature.under(rules))
    stay = sm.in_town(party, seed=seed)
    for _ in range(15):
        one = chance.choice(stay.party)
        option = chance.choice([option for option in stay.options(one) if option.copper <= one.build.copper])
        stay = stay.order(one, option.activity, option.what).lodge(one, chance.choice(list(LIFESTYLES)).name)
        stay = stay.lodge(one, surgeon=chance.random() < 0.3).pass_days()
    for was, now in zip(party, stay.party, strict=True):
        own = [entry for entry in stay.journal if entry.who == now.id]
        assert now.build.copper == was.build.copper + sum(entry.copper for entry in own) >= 0
        assert now.build.renown == was.build.renown + sum(entry.renown for entry in own)
        assert 1 <= now.hp <= now.max_hp


def test_a_rest_costs_rent_and_days_and_buys_a_safer_fight():
    ann = folk(hp=2, gear=["Longsword"])
    trip = sm.journey([ann], [sm.Leg("Edgecombe", 24, "Farmland", road=True)], supply=5, weather="Clear")
    today, rested = sm.rest_or_march(sm.in_town([ann]), trip, foes=[foe(hp=8)])
    assert [(one.rest, one.leaves, one.copper, one.hp) for one in (today, rested)] == [(0, 1, 0, 2 / 14), (4, 5, 5, 1)]
    assert rested.arrives == today.arrives + 4
    assert rested.fight.down < today.fight.down - 0.2


def test_waiting_can_let_the_winter_in():
    stay = sm.in_town([folk()]).pass_days(85)
    trip = sm.journey(stay.party, [sm.Leg("Edgecombe", 24, "Farmland")], supply=5)
    assert [one.season for one in sm.rest_or_march(stay, trip, rests=[0, 7])] == ["Autumn", "Winter"]
