import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.campaign import books
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.road import JOURNEY, example_journey
from steelmud_kit.campaign.tourneys import BOUT, TOURNAMENT, event_slot
from steelmud_kit.errors import StaleError
from tests.kit import block_text, foe, hob, maud, person


@pytest.fixture
def path(tmp_path):
    return tmp_path / "our game.sqlite"


@pytest.fixture
def campaign(path):
    with sm.Campaign.open(path) as opened:
        yield opened


@pytest.fixture
def other(path):
    with sm.Campaign.open(path) as opened:
        yield opened


def save(campaign, slot, value, label="a change", **options):
    with campaign.edit(label) as edit:
        edit.put(campaign.read(slot), value, **options)


def undo(campaign, slot):
    with campaign.edit("undo") as edit:
        edit.undo(campaign.read(slot))
    return campaign.read(slot).value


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


WRITER = """
import sys, steelmud_kit as sm
campaign = sm.Campaign.open(sys.argv[1])
for number in range(int(sys.argv[3])):
    campaign.add(sm.survivor(f"{sys.argv[2]}{number}", path="Knight", abilities=[10] * 6))
    print(f"{sys.argv[2]}{number}", flush=True)
"""


def writer(path, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, name, str(count)], stdout=subprocess.PIPE, text=True)


def test_two_writers_at_once_and_one_that_is_killed_lose_nothing_acknowledged(path):
    with writer(path, "A", 40) as first, writer(path, "B", 40) as second, writer(path, "C", 5000) as doomed:
        acknowledged = [doomed.stdout.readline().strip() for _ in range(15)]
        doomed.kill()
        acknowledged += first.stdout.read().split() + second.stdout.read().split()
    with sm.Campaign.open(path) as campaign:
        assert len(acknowledged) == 95
        assert set(acknowledged) <= {one.name for one in campaign.roster}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("My campaign notes. " * 20), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE songs (title)"), "some other program's"),
        (
            lambda path: sm.Campaign.open(path).close() or run_sql(path, "PRAGMA user_version = 99"),
            "newer .* format 99",
        ),
    ],
)
def test_a_file_that_cannot_be_opened_is_left_as_it_was(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(sm.SteelMudError, match=cause):
        sm.Campaign.open(path)
    assert path.read_bytes() == before


def test_a_damaged_document_is_named(campaign, other, path):
    save(campaign, DRAFT, Draft("text"))
    run_sql(path, "UPDATE versions SET body = '{'")
    with pytest.raises(sm.SteelMudError, match="damaged: the converter cannot be read"):
        other.read(DRAFT)


def test_a_full_disk_changes_nothing(campaign):
    campaign.add(maud())
    campaign.store._run("PRAGMA max_page_count = 1")
    with pytest.raises(sm.SteelMudError, match="disk is full"):
        save(campaign, DRAFT, Draft("x" * 100_000))
    assert (len(campaign.roster), campaign.read(DRAFT).value) == (1, None)


def test_a_campaign_in_format_1_opens_whole(path):
    run_sql(path, (Path(__file__).parent / "format_1.sql").read_text(encoding="utf-8"))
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
