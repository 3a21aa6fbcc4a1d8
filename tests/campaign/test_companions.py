import pickle

import pytest

import steelmud_kit as sm
from steelmud_kit.bestiary.companions import changed_companion, rested, tame
from steelmud_kit.campaign.companions import companions_of, rest_all
from steelmud_kit.campaign.encounters import Encounter
from steelmud_kit.rules.creature import Toll
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.tracker import tolls
from tests.kit import body, foe, hit, person

PERKS = ["Win a Beast", "Win a Great Beast", "Prime Stock"]
BOAR, BEAR = sm.beast("Wild Boar"), sm.beast("Brown Bear")


def tender(perks=1):
    return person("Spear", perks=PERKS[:perks])


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        yield opened


@pytest.mark.parametrize(
    ("keeper", "animal", "hurt", "said"),
    [
        (tender(0), BOAR, False, "no perk"),
        (tender(1), BOAR, True, "was hurt"),
        (tender(1), BEAR, False, "Medium at most"),
        (sm.career(tender(2)).with_hp(7).creature, BEAR, True, "is Wounded"),
        (tender(2), sm.foe("Levy"), False, "not an animal"),
    ],
)
def test_the_perks_conditions_hold_unless_the_gm_overrules_them(keeper, animal, hurt, said):
    with pytest.raises(sm.SteelMudError, match=said):
        tame(keeper, animal, hurt=hurt)
    assert tame(keeper, animal, "Tib", hurt=hurt, overrule=True).name == "Tib"


def test_a_great_beast_is_won_by_someone_hurt_but_not_wounded():
    bear = tame(sm.career(tender(2)).with_hp(8).creature, BEAR, hurt=True)
    assert (bear.name, bear.max_hp, bear.named) == ("Brown Bear", 12, True)
    assert pickle.loads(pickle.dumps(bear)) == bear


def test_prime_stock_raises_the_figures_by_half_and_they_tell_in_a_fight():
    bear = tame(tender(3), BEAR)
    assert (bear.max_hp, bear.ac, bear.dr, bear.speed, bear.abilities.strength) == (18, 10, 1, 60, 28)
    assert (bear.attacks[0].to_hit, str(bear.attacks[0].damage[0].dice)) == (9, "1d8+8")
    assert hit(bear, foe(ac=19), 10, 3).taken == 11


def test_the_figures_follow_the_keepers_perks_and_the_wounds_stay(campaign):
    keeper = sm.career(tender(2)).with_renown(3).creature
    bear = changed_companion(tame(keeper, BEAR), hp=10)
    campaign.add([keeper, bear])
    lord = campaign.replace(keeper, sm.career(keeper).learn("Prime Stock").creature)
    assert [(one.hp, one.max_hp) for one in companions_of(campaign).values()] == [(16, 18)]
    campaign.replace(lord, keeper)
    assert companions_of(campaign) == {bear.id: bear}


def test_a_fight_writes_its_wounds_and_death_back_and_undo_takes_them_off(campaign):
    keeper = tender(2)
    boar, bear = tame(keeper, BOAR, "Truffle"), tame(keeper, BEAR, "Bruin")
    campaign.add([keeper, boar, bear])
    fight = sm.fight([keeper, boar], [sm.foe("Levy")], seed=1).join(bear)
    assert fight["Bruin"].side == fight["Ann"].side
    ended = campaign.keep(fight.set("Truffle", state="dead").set("Bruin", hp=5).end())
    boar_now, bear_now = companions_of(campaign).values()
    assert (boar_now.toll.dead, bear_now.hp, bear_now.toll.bled) == (True, 5, True)
    campaign.keep(ended.undo())
    assert list(companions_of(campaign).values()) == [boar, bear]


def test_it_heals_while_its_keeper_rests_but_not_on_the_day_of_the_wound(campaign):
    keeper = tender(2)
    bear = tame(keeper, BEAR).rebuilt(toll=Toll(hp_lost=9, bled=True))
    campaign.add([keeper, bear])
    seen = []
    for resting in ([keeper.id], [], [keeper.id], [keeper.id], [keeper.id]):
        rest_all(campaign, resting)
        seen.append(companions_of(campaign)[bear.id].hp)
    assert seen == [3, 3, 7, 11, 12]  # 1 + 3 Con a day
    assert rested(changed_companion(bear, dead=True)).hp == 0


def test_it_is_no_foe_and_retires_with_its_keeper(campaign):
    keeper = tender()
    boar = tame(keeper, BOAR, "Truffle")
    campaign.add([keeper, boar])
    encounter = Encounter((keeper.id, boar.id), ())
    assert boar.id not in campaign.foes().labels()
    assert encounter.keywords(campaign.survivors() | campaign.foes())["party"] == [keeper, boar]
    campaign.retire(keeper)
    assert (companions_of(campaign), encounter.keywords(campaign.survivors() | campaign.foes())["party"]) == ({}, [])


@pytest.mark.parametrize(("lowest", "bled"), [(1, True), (14, False)])
def test_a_hit_is_a_fresh_wound_even_if_it_was_healed(lowest, bled):
    one = person()
    assert tolls.after(None, body(one, lowest_hp=lowest), one, one).toll.bled == bled


def test_the_fourth_level_of_exhaustion_halves_the_hp_that_someone_brings_to_a_fight():
    one = person().rebuilt(toll=Toll(exhaustion=4))
    assert (Fighter.fresh(one).hp, tolls.after(None, Fighter.fresh(one), one, one).toll.bled) == (7, False)
