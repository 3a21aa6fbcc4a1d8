import sqlite3
from contextlib import closing, suppress

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.campaign import Slot, books
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.road import JOURNEY, example_journey
from steelmud_kit.campaign.tourneys import BOUT, TOURNAMENT, event_slot
from steelmud_kit.errors import StaleError
from tests.campaign.keeping import FORMAT_1, run_sql, save, undo
from tests.kit import block_text, foe, hob, maud, person


def test_every_kind_of_creature_comes_back_the_same_from_one_file(campaign, other, path):
    creatures = [
        maud(),
        maud(),
        foe(dr=3),
        sm.beast("Adder"),
        person(name="'; DROP TABLE heads; --", injuries=["Lost Eye"]),
    ]
    campaign.add(creatures[0])
    campaign.add(creatures)
    assert other.roster == creatures
    assert list(path.parent.iterdir()) == [path]


def test_a_changed_rule_reaches_stored_creatures(campaign, other):
    campaign.add(maud())
    assert other.roster[0].attacks[0].to_hit == 5
    campaign.set_rules(proficiency=3)
    other.set_rules(bodkin=4)
    assert (other.roster[0].attacks[0].to_hit, campaign.rules) == (6, sm.Rules(proficiency=3, bodkin=4))


def test_stale_house_rules_do_not_overwrite_newer_ones(campaign, other):
    seen = campaign.rules
    other.set_rules(bodkin=9)
    with pytest.raises(StaleError):
        campaign.rules = evolve(seen, anti_armor=1)
    campaign.rules = evolve(campaign.rules, anti_armor=1)
    assert other.rules == sm.Rules(bodkin=9, anti_armor=1)


def test_a_creature_with_no_printed_ac_survives_the_raw_ac_rule(campaign):
    [block] = sm.read_statblocks(block_text(more="Gear Chain Mail").replace("Armor Class 10\n", ""))
    campaign.add(sm.convert(block))
    campaign.set_rules(converted_dr="raw AC")
    assert campaign.roster[0].dr == 6


def test_a_stale_creature_never_overwrites_a_newer(campaign, other):
    campaign.add(old := maud())
    newer = other.replace(old, hob())
    for attempt in (lambda: campaign.add(old), lambda: campaign.replace(old, maud()), lambda: campaign.remove(old)):
        with pytest.raises(StaleError):
            attempt()
    assert (campaign.roster, newer.id, newer.name) == ([newer], old.id, "Hob")
    campaign.remove(newer)
    assert other.roster == []


def test_a_change_that_spans_things_is_whole_or_not_at_all(campaign, other):
    seen = campaign.read(DRAFT)
    save(other, DRAFT, Draft("theirs"))

    def both():
        with campaign.edit("both") as edit:
            edit.put(campaign.read(JOURNEY), example_journey(sm.Rules()))
            edit.put(seen, Draft("mine"))

    with pytest.raises(StaleError, match="Another page changed the converter"):
        both()
    assert (campaign.read(JOURNEY).value, campaign.read(DRAFT).value) == (None, Draft("theirs"))
    assert [change.label for change in campaign.history()] == ["a change"]


def test_undo_goes_back_step_by_step_after_a_restart_and_history_keeps_it_all(campaign, other):
    days = [example_journey(sm.Rules())]
    for number in (1, 2, 3):
        days.append(days[-1].play_day())
        save(campaign, JOURNEY, days[-1], f"day {number}")
    assert (other.read(JOURNEY).value, other.read(JOURNEY).undoes) == (days[3], "day 3")
    assert [undo(other, JOURNEY) for _ in range(3)] == [days[2], days[1], None]
    with pytest.raises(sm.SteelMudError, match="nothing to undo"):
        undo(other, JOURNEY)
    assert len(campaign.history()) == 6


def test_each_day_is_stored_once(campaign, path):
    journey = example_journey(sm.Rules())
    for _ in range(4):
        save(campaign, JOURNEY, journey := journey.play_day())
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("SELECT count(*) FROM entries").fetchone() == (4,)


def test_a_long_paste_is_stored_once(campaign, other, path):
    book = "x" * 200_000
    for pick in range(10):
        save(campaign, DRAFT, Draft(book + "y" * pick), "the paste", typing=True)
    for pick in range(10):
        save(campaign, DRAFT, Draft(book, pick))
    assert other.read(DRAFT).value == Draft(book, 9)
    assert path.stat().st_size < 4 * len(book)


def test_keystrokes_are_one_step_of_history(campaign):
    save(campaign, DRAFT, Draft("start"), "the opening")
    for text in ("O", "Og", "Ogre"):
        save(campaign, DRAFT, Draft(text), "the paste", typing=True)
    assert (len(campaign.history()), undo(campaign, DRAFT)) == (2, Draft("start"))


A, B, C = (Slot(key, int, key) for key in "abc")


def held(campaign):
    return [campaign.read(slot).value for slot in (A, B, C)]


def change(campaign, label, *puts):
    with campaign.edit(label):
        for slot, value in puts:
            save(campaign, slot, value, label)


def undo_whole(campaign, slot):
    with campaign.edit("undo") as edit:
        edit.undo_whole(campaign.read(slot))
    return held(campaign)


def test_whole_changes_are_undone_one_after_another_from_any_of_their_slots(campaign, other):
    change(campaign, "first", (A, 1), (B, 1))
    change(campaign, "second", (A, 2), (B, 2), (A, 3), (B, 3), (C, 3))
    change(campaign, "third", (A, 4), (B, None))
    assert [undo_whole(other, slot) for slot in (A, A, B)] == [[3, 3, 3], [1, 1, None], [None, None, None]]
    with pytest.raises(sm.SteelMudError, match="nothing to undo"):
        undo_whole(other, A)


def test_a_whole_change_is_not_undone_over_a_later_one(campaign):
    change(campaign, "the day", (A, 1), (B, 1), (C, 1))
    save(campaign, C, 2)
    with pytest.raises(StaleError, match="More has happened since the day"):
        undo_whole(campaign, A)
    assert (held(campaign), len(campaign.history())) == ([1, 1, 2], 2)
    undo(campaign, C)
    assert undo_whole(campaign, A) == [None, None, None]


def test_a_part_that_is_undone_already_or_a_turn_of_the_page_does_not_stop_the_rest(campaign):
    tab = Slot("tab", str, "the tab")
    change(campaign, "the day", (A, 1), (B, 1), (tab, "Travel"))
    undo(campaign, B)
    save(campaign, tab, "Party")
    assert (undo_whole(campaign, A), campaign.read(tab).value) == ([None, None, None], "Party")


def test_a_run_of_typing_is_undone_whole(campaign):
    save(campaign, A, 1)
    for value in (2, 3):
        save(campaign, A, value, "typing", typing=True)
        save(campaign, B, value)
    assert undo_whole(campaign, A) == [1, 3, None]


def test_an_inner_edit_that_fails_leaves_no_part_of_itself(campaign, other):
    with campaign.edit("outer") as edit:
        with suppress(ZeroDivisionError), campaign.edit("inner") as inner:
            inner.put(campaign.read(A), 1)
            edit.remarks.append(campaign.read(A).value)
            raise ZeroDivisionError
        edit.put(campaign.read(B), 2)
        assert ([value for _, value in edit.replaced], edit.remarks) == ([2], [])
    assert held(campaign) == held(other) == [None, 2, None]
    assert [one.label for one in other.history()] == ["outer"]


def test_an_unchanged_roster_is_not_read_again_and_a_changed_one_is(campaign, other):
    campaign.add([maud(), hob()])
    assert len(campaign.roster) == 2
    asked = []
    campaign.store._db.set_trace_callback(asked.append)
    assert len(campaign.roster) == 2
    assert not [sql for sql in asked if "SELECT" in sql]
    other.add(foe())
    assert len(campaign.roster) == 3
    with suppress(ZeroDivisionError), campaign.together():
        campaign.add(person())
        raise ZeroDivisionError(campaign.roster)
    other.add(person(name="Bo"))
    assert [one.name for one in campaign.roster][2:] == ["Lout", "Bo"]


def test_a_campaign_in_format_1_opens_whole(path):
    run_sql(path, FORMAT_1)
    with sm.Campaign.open(path) as campaign:
        assert [(one.name, one.hp, one.max_hp, one.ac, one.dr) for one in campaign.roster[:2]] == [
            ("Ser Maud", 16, 19, 12, 12),
            ("Toll-Bridge Reaver", 14, 14, 13, 5),
        ]
        book = books.shelved(campaign, campaign.read(DRAFT).value.book)
        assert (campaign.rules.bodkin, list(book.labels), undo(campaign, DRAFT).adjustments.dr) == (4, ["Al", "Bo"], 5)
        den, bridge = map(campaign.encounter, ("The den", "The bridge"))
        assert ([one.name for one in den["foes"]], den["surprised"]) == (["Owlbear", "Dire Wolf"], "foes")
        assert (bridge["leader"], bridge["tempers"]) == (campaign.roster[1], ["focused", "reckless"])
        ended, paused = campaign.fights
        assert (ended.ended, ended.undo().ended, paused.prompt.label) == (True, False, "Damage")
        assert paused.answer(6)["Toll-Bridge Reaver"].hp == 14 - (6 + 3 - 5)
        assert len(campaign.read(BOUT).value.joust.passes) == 1
        cast, melee = (campaign.read(event_slot(kind)).value for kind in ("Cast", "Grand Melee"))
        assert (cast.winners, melee["Wren"].state, melee.undo()["Wren"].state) == (["Wren"], "yielded", "up")
        campaign.unsettle(campaign.read(TOURNAMENT).value)
        assert campaign.survivors()["ready-hedge-knight"] == sm.ready_made(rules=campaign.rules)[0]
        journey = campaign.read(JOURNEY).value
        assert (len(journey.days), len(journey.play_day().days), len(undo(campaign, JOURNEY).days)) == (2, 3, 1)
