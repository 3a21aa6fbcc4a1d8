"""Each way of deleting or writing over something can be undone."""

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import books, events, fights
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from steelmud_kit.campaign.party import PARTY, PartyBook
from steelmud_kit.campaign.road import JOURNEY, example_journey
from steelmud_kit.campaign.tourneys import BOUT, TOURNAMENT, event_slot
from steelmud_kit.errors import StaleError
from tests.campaign.keeping import save
from tests.kit import block, foe, hob, maud, person
from tests.tourney.riding import entered, won
from tests.tracker.playing import staged


def listed(campaign):
    return [(one.kind, one.name) for one in campaign.removed()]


def test_creatures_come_back_as_they_last_were_and_only_once(campaign, other):
    campaign.add([ann := person(), lout := foe()])
    ann = campaign.replace(ann, ann.rebuilt(renown=3))
    example = sm.ready_made()[0]
    for one in (ann, lout, campaign.replace(example, example.rebuilt(renown=1))):
        campaign.remove(one)
    assert listed(other) == [("Foe", "Lout"), ("Survivor", "Ann")]
    [seen] = campaign.removed(1)
    other.restore("ann")
    other.restore(seen)
    with pytest.raises(StaleError, match="no longer among"):
        campaign.restore(seen)
    with pytest.raises(sm.SteelMudError, match="no removed thing called"):
        campaign.restore("Ann")
    assert (campaign.roster, listed(campaign)) == ([ann, lout], [])


def test_a_deleted_encounter_comes_back_beside_those_made_since(campaign):
    ford = InHand((), (("beast-adder", 2),), name="The ford")
    save(campaign, ENCOUNTER, ford)
    save(campaign, ENCOUNTER, den := ford.beginning(name="The den"))
    assert listed(campaign) == []
    save(campaign, ENCOUNTER, ford := den.opening(den.others[0]).with_foes("beast-adder", 5))
    save(campaign, ENCOUNTER, ford.deleted(), "the deletion")
    save(campaign, ENCOUNTER, ford.deleted().beginning(name="The mill"))
    assert (listed(campaign), campaign.removed()[0].by.label) == ([("Encounter", "The ford")], "the deletion")
    campaign.restore("The ford")
    assert (sorted(campaign.encounters), listed(campaign)) == (["The den", "The ford", "The mill"], [])
    assert len(campaign.encounter("The ford")["foes"]) == 5


def test_a_fight_that_going_back_took_comes_back_paused_and_is_written_once(campaign):
    campaign.add(ann := person())
    ended = campaign.keep(staged([ann], [foe()]).damage("Ann", 4).end())
    campaign.go_back_before(campaign.history()[-1])
    campaign.restore(ended.title)
    fight = campaign.read(fights.current_slot(campaign)).value
    assert (fight.ended, fight["Ann"].hp, campaign.roster) == (False, 10, [ann])
    campaign.keep(fight.end())
    assert campaign.roster[0].hp == 10


def test_a_tournament_changes_places_with_the_one_that_replaced_it_unless_it_was_settled(campaign):
    first, second = (
        won(entered([maud(), hob()]), "Hob", "lances").named("Thornby"),
        entered([maud(), hob()]).named("York"),
    )
    for event in (first, second):
        save(campaign, TOURNAMENT, event)
    campaign.restore("Thornby")
    assert (campaign.read(TOURNAMENT).value.champion, listed(campaign)) == ("Hob", [("Tournament", "York")])
    campaign.settle(first)
    campaign.restore("York")
    assert listed(campaign) == []


def test_a_joust_a_journey_and_a_recruit(campaign):
    match = sm.bout(sm.joust(maud(), hob(), seed=1).ride("Braced", "Braced"))
    trip, recruit = example_journey(sm.Rules()), sm.recruit("Wat")
    for slot, old, new in [
        (BOUT, match, sm.bout(sm.joust(maud(), hob()))),
        (JOURNEY, trip, example_journey(sm.Rules())),
        (PARTY, PartyBook(recruit), PartyBook()),
    ]:
        save(campaign, slot, old)
        save(campaign, slot, new)
    assert listed(campaign) == [("Recruit", "Wat"), ("Journey", "To Thornby Lists"), ("Joust", "Ser Maud against Hob")]
    for one in campaign.removed():
        campaign.restore(one)
    assert (len(campaign.read(BOUT).value.joust.passes), campaign.read(JOURNEY).value) == (1, trip)
    assert campaign.read(PARTY).value.recruit == recruit


def test_a_recruit_who_joined_was_not_removed(campaign):
    recruit = sm.random_recruit(seed=1)
    save(campaign, PARTY, PartyBook(recruit))
    with campaign.edit("adding them"):
        campaign.add(recruit.finish())
        save(campaign, PARTY, PartyBook())
    assert listed(campaign) == []


def test_a_book_that_gave_way_to_a_paste(campaign):
    with campaign.edit("the opening") as edit:
        book = Draft("", book=books.shelve(campaign, edit, books.packed([block()])), title="louts.json")
        edit.put(campaign.read(DRAFT), book)
    save(campaign, DRAFT, Draft("a paste"))
    campaign.restore("louts.json")
    assert campaign.read(DRAFT).value.contents(campaign).labels == ("Lout",)


def test_an_event_that_gave_way_to_another(campaign):
    first, second = (sm.archery([maud(), hob()], seed=seed) for seed in (1, 2))
    for event in (first, second):
        campaign.hold(event)
    events.show(campaign, "Cast")
    campaign.restore("Archery")
    assert (campaign.read(event_slot("Archery")).value.id, events.shown(campaign)) == (first.id, "Archery")
