"""A traveller who retires, or is removed, while a journey is under way."""

import pytest

import steelmud_kit as sm
from tests.town.kit import folk

ROUTE = [sm.Leg("Edgecombe", 200, "Farmland", road=True)]


@pytest.mark.parametrize("leave", [sm.Campaign.remove, sm.Campaign.retire])
def test_they_travel_and_pay_no_more(campaign, leave):
    campaign.road.plan(sm.journey([ann := folk(), bo := folk("Bo", silver=5)], ROUTE, supply=5, seed=1))
    campaign.travel()
    leave(campaign, campaign.party()[ann.id])
    campaign.road.buy("Supply", 2)
    assert campaign.party()[bo.id].build.copper == 50 - 6
    assert campaign.travel().names == ["Bo"]


def test_the_last_of_them_buys_nothing_on_credit(campaign):
    campaign.road.plan(sm.journey([ann := folk()], ROUTE, supply=5, seed=1))
    campaign.travel()
    campaign.retire(ann)
    with pytest.raises(sm.SteelMudError, match="Ann has left the party"):
        campaign.road.buy("Supply")


def test_ready_made_travellers_stay_in_the_party_when_the_gm_adds_their_own(campaign):
    route = [sm.Leg("Edgecombe", 200, "Farmland", road=True)]
    campaign.road.plan(sm.journey(sm.ready_made(), route, supply=20, orders="always", weather="Clear", seed=1))
    campaign.travel()
    campaign.add(folk("Zed"))
    assert len(campaign.party()) == 5
