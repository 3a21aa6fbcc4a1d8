"""Where the calendar, the road, the ledgers and the party meet."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.bestiary.companions import companion_of, tame
from steelmud_kit.campaign import calendar
from steelmud_kit.campaign.ledgers import LEDGERS
from steelmud_kit.town.mending import is_fit
from tests.campaign.test_companions import BOAR, tender
from tests.town.kit import folk


def test_what_was_written_on_a_day_that_is_undone_is_not_left_in_the_future(campaign):
    campaign.add(folk())
    campaign.pass_days(2)
    campaign.ledger.note("A rider comes.")
    campaign.add(folk("Bo"))
    with campaign.edit("undo day 2") as edit:
        edit.undo_whole(campaign.read(calendar.TOWN))
    assert [(entry.day, entry.topic) for entry in campaign.ledger.journal[-2:]] == [(2, "Note"), (2, "Party")]
    assert max(campaign.ledger.accounts().purse) == 2


def test_the_first_rest_of_a_campaign_ends_on_the_day_that_all_are_fit(campaign, monkeypatch):
    seeds = iter(range(1000))
    monkeypatch.setattr(calendar, "chosen_seed", lambda _: next(seeds))
    campaign.add(sm.career(folk()).injure("Concussion").creature)
    for _ in range(5):
        count, first = campaign.rest_until_fit(), len(campaign.history())
        assert all(map(is_fit, campaign.town.party))
        assert [entry.day for entry in campaign.ledger.journal if entry.topic == "Mended"] == [count]
        campaign.go_back_before(campaign.history()[first - count])


def test_the_outlook_counts_what_holdings_bring_in(campaign):
    campaign.add(ann := sm.career(folk(silver=20)).injure("Cracked Ribs").creature)
    campaign.ledger.hold("The Mill", ann, 4)
    assert sm.outlook(campaign.town).copper == 10 - 40
    assert campaign.rest_until_fit() == 7
    assert campaign.roster[0].build.copper == 200 - 10 + 40


def test_upkeep_that_cannot_be_met_is_foreseen_and_stops_a_rest(campaign):
    campaign.add(ann := sm.career(folk(silver=20)).injure("Shattered Bone").creature)
    campaign.ledger.hold("The Keep", ann, -50)
    assert sm.outlook(campaign.town).in_want == 1
    assert campaign.rest_until_fit() == 7
    assert [one.copper for one in campaign.ledger.standings] == [200 - 10 - 500]


@pytest.mark.parametrize("leave", [sm.Campaign.remove, sm.Campaign.retire])
def test_the_party_collects_the_debt_of_someone_who_has_left_it(campaign, leave):
    campaign.add([ann := folk(), bo := folk("Bo", silver=5)])
    debt = campaign.ledger.owe("The Church", "debt", 3, who=ann)
    leave(campaign, ann)
    campaign.ledger.settle(debt)
    assert campaign.party()[bo.id].build.copper == 80


def test_a_payment_to_nobody_is_refused(campaign):
    with pytest.raises(sm.SteelMudError, match="nobody"):
        campaign.ledger.pay([], 5)


@pytest.mark.parametrize("line", [None, 5])
def test_striking_out_what_is_no_line_is_refused(campaign, line):
    with pytest.raises(sm.SteelMudError, match="not in the ledger"):
        campaign.ledger.strike(line)


def hurt_beast(keeper, **toll):
    beast = tame(keeper, BOAR)
    return beast.rebuilt(toll=evolve(companion_of(beast).toll, hp_lost=beast.max_hp - 1, **toll))


def test_a_dead_keepers_companion_still_heals(campaign):
    campaign.add([ann := tender(), folk("Bo"), beast := hurt_beast(ann)])
    campaign.replace(ann, sm.career(ann).with_death().creature)
    campaign.pass_days(1)
    assert campaign.companions()[beast.id].hp > 1


def test_tending_does_not_heal_a_companion_on_the_day_of_its_wound(campaign):
    campaign.add([ann := tender(), beast := hurt_beast(ann, bled=True)])
    campaign.town = campaign.town.order(ann, "Tend the beasts")
    campaign.pass_days(1, dice=sm.Scripted([20]))
    assert campaign.companions()[beast.id].hp == 1


def test_the_dead_do_not_count_toward_the_hp_with_which_a_party_leaves():
    ann, bo = folk(), sm.career(folk("Bo", hp=1)).with_death().creature
    trip = sm.journey([ann, folk("Bo")], [sm.Leg("Edgecombe", 10, "Farmland")], supply=5)
    trip = evolve(trip, travellers=[trip.travellers[0], trip.travellers[1].being(bo)])
    assert sm.rest_or_march(sm.in_town([ann]), trip, rests=[0])[0].hp == 1


def test_a_healer_is_not_sent_to_a_patients_namesake():
    well, hurt, other, healer = folk(), folk(hp=3), folk(hp=4), folk("Bo")
    stay = sm.in_town([well, hurt, other, healer])
    with pytest.raises(sm.SteelMudError, match="Ann is not among"):
        stay.order(healer, "Tend", well)
    with pytest.raises(sm.SteelMudError, match="More than one"):
        stay.order(healer, "Tend", "Ann")
    assert stay.order(healer, "Tend", other).lodger(healer).tasks[0].what == other.id


def test_a_payment_that_was_handed_back_elsewhere_is_not_undone_as_well(campaign):
    campaign.add(ann := folk())
    campaign.ledger.pay(ann, 5)
    campaign.replace(campaign.roster[0], ann)
    with pytest.raises(sm.SteelMudError, match="More has happened"), campaign.edit("undo the payment") as edit:
        edit.undo_whole(campaign.read(LEDGERS))
    assert sum(entry.copper for entry in campaign.ledger.journal) == ann.build.copper
