import pytest

import steelmud_kit as sm
from steelmud_kit.campaign.tourneys import BOUT, TOURNAMENT
from tests.deeds import adept
from tests.kit import hob, maud, person
from tests.tourney.riding import entered, won


@pytest.fixture
def campaign(tmp_path):
    with sm.Campaign.open(tmp_path / "campaign.sqlite") as opened:
        yield opened


def save(campaign, slot, value):
    with campaign.edit("a test") as edit:
        edit.put(campaign.read(slot), value)


def test_a_joust_writes_wounds_an_eye_and_stamina_once_and_can_be_taken_back(campaign):
    campaign.add(rider := adept("Collected Seat"))
    dice = sm.Scripted([1, 15, 3, True, 1, 1, 2])
    match = sm.joust(rider, hob()).ride("Eyes Fixed", "Aggressive", dice=dice)
    campaign.settle(match)
    [after] = campaign.roster
    assert (after.hp, after.stamina, after.injuries) == (14 - 5, 4, ("Lost Right Eye",))
    with pytest.raises(sm.SteelMudError, match="already settled"):
        campaign.settle(match)
    campaign.unsettle(match)
    assert campaign.roster == [rider]


def test_a_tournament_pays_and_a_short_purse_owes_the_rest(campaign):
    campaign.add(riders := [sm.career(maud()).with_purse(100).creature, hob()])
    event = won(entered(riders), "Hob", "lances")
    receipts = campaign.settle(event).receipts
    assert [(one.build.copper, one.build.renown, one.hp) for one in campaign.roster] == [(0, 0, 16), (2500, 1, 19)]
    assert [one.unpaid for one in receipts if one.unpaid] == [1500]
    campaign.unsettle(event)
    assert campaign.roster == riders


def test_what_a_survivor_did_meanwhile_is_kept_and_then_stops_the_undo(campaign):
    campaign.add(rider := hob())
    event = won(entered([rider, sm.foe("Levy")]), "Hob")
    campaign.replace(rider, sm.career(rider).award(silver=7).creature)
    campaign.settle(event)
    [paid] = campaign.roster
    assert paid.build.copper == 570
    spent = campaign.replace(paid, sm.career(paid).buy("Dagger").creature)
    with pytest.raises(sm.SteelMudError, match="Hob has changed since the tournament was settled"):
        campaign.unsettle(event)
    assert campaign.roster == [spent]


def test_what_cannot_be_settled(campaign):
    event = entered([maud(), hob()])
    for wrong, cause in [(event, "until it is over"), (event.joust(1), "with the tournament"), ("it", "Only a joust")]:
        with pytest.raises(sm.SteelMudError, match=cause):
            campaign.settle(wrong)
    with pytest.raises(sm.SteelMudError, match="not been settled"):
        campaign.unsettle(event)


@pytest.mark.parametrize("seed", range(4))
def test_a_bout_reloaded_after_every_answer_matches_one_that_never_stopped(campaign, seed):
    match = sm.joust(adept(["The Tell", "Collected Seat"], "Mail Hauberk"), sm.foe("Tourney Champion"), seed=seed)

    def step(held):
        if not held.halt:
            return held.lock(0, "Eyes Fixed").ride()
        question = held.halt.question
        return held.answer("Braced" if hasattr(question, "seen") else None if question.dice else True)

    save(campaign, BOUT, unbroken := sm.bout(match).rolling(0))
    while not unbroken.joust.result:
        unbroken = step(unbroken)
        with sm.Campaign.open(campaign.path) as reopened:
            save(reopened, BOUT, step(reopened.read(BOUT).value))
        assert campaign.read(BOUT).value == unbroken


def test_a_tournament_reloaded_after_every_bout_matches_one_that_never_stopped(campaign):
    unbroken = sm.tournament([hob(), sm.foe("Knight"), sm.foe("Hedge Knight"), *[sm.random_knight(seed=1)] * 3], seed=2)
    save(campaign, TOURNAMENT, unbroken)
    while unbroken.ready:
        with sm.Campaign.open(campaign.path) as reopened:
            save(reopened, TOURNAMENT, reopened.read(TOURNAMENT).value.resolve(unbroken.ready[0]))
        unbroken = unbroken.resolve(unbroken.ready[0])
        assert campaign.read(TOURNAMENT).value == unbroken


def test_only_an_event_can_be_unsettled(campaign):
    with pytest.raises(sm.SteelMudError, match="Only a joust"):
        campaign.unsettle("the melee")


def test_one_eye_that_is_lost_in_two_unsettled_jousts_is_written_once(campaign):
    campaign.add(rider := person())
    for _ in range(2):
        campaign.settle(sm.joust(rider, hob()).ride("Eyes Fixed", "Aggressive", dice=sm.Scripted([1, 15, 3, 1, 2])))
    [after] = campaign.roster
    assert (after.hp, after.injuries) == (14 - 2 * 5, ("Lost Right Eye",))
