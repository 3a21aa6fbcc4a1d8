"""Going back to an earlier day, or to before a change."""

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.campaign import Slot, timeline
from steelmud_kit.campaign.calendar import CALENDAR, pass_day, set_season, today
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from tests.campaign.keeping import names, run_sql, save
from tests.kit import foe, person
from tests.tracker.playing import staged

MARK = Slot("mark", str, "the mark")  # a slot that nothing has heard of is play


def play(campaign, *marks):
    """One day for each mark, which is the last thing done on it."""
    for mark in marks:
        save(campaign, MARK, mark)
        pass_day(campaign)


def standing(campaign):
    return today(campaign).day, campaign.read(MARK).value


def test_play_goes_back_and_preparation_stays(campaign, other):
    campaign.add(ann := person())
    play(campaign, "one")
    campaign.add([bo := person(name="Bo"), lout := foe()])
    campaign.keep(staged([campaign.roster[0]], [lout]).damage("Ann", 4).end())
    campaign.set_rules(bodkin=4)
    save(campaign, DRAFT, Draft("a paste"))
    save(campaign, ENCOUNTER, InHand((ann.id, bo.id), ((lout.id, 2),), name="The ford"))
    play(campaign, "two")
    changes, roster = len(campaign.history()), campaign.roster

    campaign.go_back(1)
    assert (standing(other), names(other), other.roster[0].hp, other.fights) == ((1, "one"), ["Ann", "Lout"], 14, [])
    assert (other.rules.bodkin, other.read(DRAFT).value.text, len(other.history())) == (4, "a paste", changes + 1)
    assert [one.name for one in other.encounter("The ford")["party"]] == ["Ann"]

    other.undo_going_back()
    assert (standing(campaign), campaign.roster, len(campaign.fights)) == ((3, "two"), roster, 1)
    assert [one.name for one in campaign.encounter("The ford")["party"]] == ["Ann", "Bo"]
    with pytest.raises(sm.SteelMudError, match="no going back to undo"):
        campaign.undo_going_back()


def test_a_day_is_the_one_on_the_present_timeline(campaign):
    play(campaign, "old 1", "old 2", "old 3", "old 4")
    campaign.go_back(2)
    assert (standing(campaign), campaign.earlier_days()) == ((2, "old 2"), [1])
    play(campaign, "new 2", "new 3")
    campaign.go_back(3)
    assert standing(campaign) == (3, "new 3")
    campaign.undo_going_back()
    assert (standing(campaign), timeline.played_since(campaign.store)) == ((4, "new 3"), True)
    campaign.undo_going_back()
    assert (standing(campaign), campaign.earlier_days()) == ((5, "old 4"), [1, 2, 3, 4])
    campaign.go_back(3)
    assert (standing(campaign), timeline.played_since(campaign.store)) == ((3, "old 3"), False)


def test_a_day_that_was_undone_and_a_change_of_season_are_not_ends_of_days(campaign):
    play(campaign, "first try")
    with campaign.edit("undo") as edit:
        edit.undo_whole(campaign.read(CALENDAR))
    set_season(campaign, "Winter")
    play(campaign, "second try", "two")
    campaign.go_back(1)
    assert (standing(campaign), today(campaign).season) == ((1, "second try"), "Winter")


def test_typing_on_a_later_day_does_not_erase_an_earlier_one(campaign):
    for mark in ("one", "two", "three"):
        save(campaign, MARK, mark, "the mark", typing=True)
        pass_day(campaign)
    campaign.go_back(1)
    assert standing(campaign) == (1, "one")
    save(campaign, MARK, "again", "the mark", typing=True)
    campaign.undo_going_back()
    assert standing(campaign) == (4, "three")


@pytest.mark.parametrize(
    ("day", "cause"),
    [(4, "not an earlier day"), (0, "whole number"), ("soon", "whole number"), (3, "nearest is day 2")],
)
def test_days_that_cannot_be_gone_back_to(campaign, day, cause):
    play(campaign, "one")
    with campaign.edit("two days at once"):
        play(campaign, "two", "three")
    before = campaign.history()
    with pytest.raises(sm.SteelMudError, match=cause):
        campaign.go_back(day)
    assert campaign.history() == before


def test_going_back_before_a_change_takes_back_its_own_preparation_too(campaign):
    campaign.add(lout := foe(dr=1))
    campaign.replace(lout, foe(dr=5))
    overwritten = campaign.history()[-1]
    save(campaign, DRAFT, Draft("later"))
    play(campaign, "one")
    campaign.go_back_before(overwritten)
    assert (campaign.roster[0].dr, campaign.read(DRAFT).value.text, standing(campaign)) == (1, "later", (1, None))
    with pytest.raises(sm.SteelMudError, match="already stands"):
        campaign.go_back_before(overwritten)
    with pytest.raises(sm.SteelMudError, match="no change 999"):
        campaign.go_back_before(999)
    campaign.undo_going_back()
    assert (campaign.roster[0].dr, standing(campaign)) == (5, (2, "one"))


def test_an_ended_fight_is_paused_again_and_its_end_is_written_once(campaign):
    campaign.add(ann := person())
    fight = campaign.keep(staged([ann], [foe()]).damage("Ann", 4))
    campaign.keep(fight.end())
    campaign.go_back_before(campaign.history()[-1].number)
    assert (campaign.roster, campaign.fights[0].ended) == ([ann], False)
    campaign.keep(campaign.fights[0].end())
    assert campaign.roster[0].hp == 10


def test_going_back_mends_a_damaged_document_and_never_brings_one_back(campaign, other, path):
    campaign.add(ann := person())
    campaign.replace(ann, ann.rebuilt(renown=1))
    spoilt = campaign.history()[-1].number
    run_sql(path, f"UPDATE versions SET body = '{{' WHERE change = {spoilt} AND key LIKE 'creature/%'")
    other.go_back_before(spoilt)
    with pytest.raises(sm.SteelMudError, match="damaged"):
        other.undo_going_back()
    assert other.roster == [ann]


def test_the_history_is_paged_dated_and_searched_without_turns_of_the_page(campaign):
    save(campaign, MARK, "a", "50% off")
    pass_day(campaign)
    save(campaign, evolve(MARK, key="tab"), "Party", "a change of tab")
    save(campaign, MARK, "b", "the Ford")

    def page(*arguments):
        return [(one.day, one.change.label) for one in timeline.moments(campaign.store, *arguments)]

    assert (page(2), page(2, 2)) == ([(2, "the Ford"), (1, "day 1")], [(1, "50% off")])
    assert (page(9, 0, "FORD"), page(9, 0, "%")) == ([(2, "the Ford")], [(1, "50% off")])
