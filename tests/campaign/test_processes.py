"""Real processes on one file: killed, racing, and short of room. Each is forked, with its importing done."""

import multiprocessing
import os
import random
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import steelmud_kit as sm
from steelmud_kit.campaign import Slot
from steelmud_kit.campaign.calendar import today
from steelmud_kit.campaign.drafts import DRAFT, Draft
from steelmud_kit.campaign.tourneys import TOURNAMENT, settle_as_seen
from steelmud_kit.panels import TownPanel, TravelPanel
from steelmud_kit.panels.desk import Desk
from tests.campaign.keeping import FORMAT_1, names, run_sql, save
from tests.kit import foe, hob, maud, person
from tests.reading import press, shown
from tests.tourney.riding import entered, won
from tests.tracker.playing import staged

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These fork, and use POSIX limits.")

TOTAL = Slot("total", int, "the total")
PAGES, PATIENCE, NOBODY = 4, 60, 65534


@pytest.fixture(scope="module")
def forks():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__", __name__])
    return context


def line(key):
    return Slot(f"line/{key}", str, "a line")


def write(path, name, numbers, pipe):
    """Each change adds a line of several pages and raises the total, and is acknowledged once it has returned."""
    with sm.Campaign.open(path) as campaign:
        for number in numbers:
            with campaign.edit(f"{name}-{number}") as edit:
                total = campaign.read(TOTAL)
                edit.put(campaign.read(line(edit.label)), edit.label * 2000)
                edit.put(total, (total.value or 0) + 1)
            pipe.send(edit.label)


def write_for_ever(path, name, pipe):
    write(path, name, count(), pipe)


def started(forks, job, *arguments):
    here, there = forks.Pipe(duplex=False)
    process = forks.Process(target=job, args=(*arguments, there), daemon=True)
    process.start()
    there.close()
    return process, here


def heard(process, pipe):
    said = []
    with pipe:
        try:
            while pipe.poll(PATIENCE):
                said.append(pipe.recv())
        except EOFError:
            process.join()
    return said


def assert_whole(path, acknowledged):
    with sm.Campaign.open(path) as campaign:
        campaign.store.check()
        labels = [change.label for change in campaign.history()]
        assert set(acknowledged) <= set(labels)
        assert [saved.value for saved in campaign.read_all("line/", line)] == [label * 2000 for label in labels]
        assert campaign.read(TOTAL).value == len(labels)


def test_a_writer_that_is_killed_fifty_times_loses_nothing_acknowledged(forks, path):
    acknowledged, dice, caught_writing = [], random.Random(1), 0
    for life in range(50):
        process, pipe = started(forks, write_for_ever, path, life)
        acknowledged.append(pipe.recv())
        time.sleep(dice.uniform(0, 0.01))
        process.kill()
        acknowledged += heard(process, pipe)
        assert process.exitcode == -9
        caught_writing += Path(f"{path}-journal").exists()
    assert caught_writing
    assert_whole(path, acknowledged)


def test_two_writers_at_once_on_a_new_file_lose_nothing(forks, path):
    writers = [started(forks, write, path, name, range(60)) for name in "AB"]
    acknowledged = [label for writer in writers for label in heard(*writer)]
    assert len(acknowledged) == 120
    assert_whole(path, acknowledged)


def page(path, look, click, barrier, pipe):
    with sm.Campaign.open(path) as campaign:
        seen = look(campaign)
        barrier.wait(PATIENCE)
        try:
            click(campaign, seen)
            pipe.send("done")
        except sm.SteelMudError:
            pipe.send("refused")


def race(forks, campaign, look, click, late="refused"):
    """Every page reads, and then all click together. Exactly one change must come of it."""
    barrier, before = forks.Barrier(PAGES), len(campaign.history())
    pages = [started(forks, page, campaign.path, look, click, barrier) for _ in range(PAGES)]
    assert sorted(word for one in pages for word in heard(*one)) == ["done", *[late] * (PAGES - 1)]
    assert len(campaign.history()) == before + 1


def the_fight(campaign):
    return campaign.fights[0]


def end_it(campaign, fight):
    campaign.keep(fight.end())


def test_a_fight_ends_once(forks, campaign):
    campaign.add(party := [person(), person(name="Bo")])
    campaign.keep(staged(party, [foe()]).damage("Ann", 4).damage("Bo", 3))
    race(forks, campaign, the_fight, end_it, late="done")  # the same end again is no change
    assert ([one.hp for one in campaign.roster], campaign.fights[0].ended) == ([10, 11], True)


def the_tournament(campaign):
    return campaign.read(TOURNAMENT)


def settle_it(campaign, seen):
    settle_as_seen(campaign, seen, seen.value)


def test_a_ransom_is_paid_once(forks, campaign):
    campaign.add(riders := [sm.career(maud()).with_purse(600).creature, hob()])
    save(campaign, TOURNAMENT, won(entered(riders), "Hob", "lances"))
    race(forks, campaign, the_tournament, settle_it)
    assert [one.build.copper for one in campaign.roster] == [6000 - 2500, 2500]


def the_town(campaign):
    desk = Desk(campaign.path)
    desk.lock.acquire()  # which keeps it from hearing of the other pages' clicks
    return desk.panel(TownPanel)


def end_the_day(_campaign, panel):
    panel.bar.receive({"act": '["pass", 1]', "values": []})
    if "Another page" in shown(panel.message):
        raise sm.SteelMudError


def test_a_day_passes_once(forks, campaign):
    race(forks, campaign, the_town, end_the_day)
    assert today(campaign).day == 2


def the_road(campaign):
    desk = Desk(campaign.path)
    desk.lock.acquire()
    return desk.panel(TravelPanel)


def play_the_day(_campaign, panel):
    press(panel.board, "Play day")
    if "Another page" in shown(panel.message):
        raise sm.SteelMudError


def test_a_day_on_the_road_passes_once(forks, campaign):
    race(forks, campaign, the_road, play_the_day)
    assert (today(campaign).day, len(campaign.road.journey.days)) == (2, 1)


def try_to_write(path, pipe):
    try:
        with sm.Campaign.open(path) as campaign:
            pipe.send(names(campaign))
            save(campaign, DRAFT, Draft("x" * 500_000))
    except sm.SteelMudError as error:
        pipe.send(str(error))


def short_of_room(path, room, pipe):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    try_to_write(path, pipe)


def test_a_disk_that_fills_in_the_middle_of_a_commit(forks, campaign, path):
    campaign.add(person())
    before = path.read_bytes()
    read, refusal = heard(*started(forks, short_of_room, path, len(before) + 20_000))
    assert (read, "the disk is full" in refusal, path.read_bytes()) == (["Ann"], True, before)


def test_a_disk_that_fills_in_the_middle_of_a_migration(forks, path):
    run_sql(path, FORMAT_1)
    before = path.read_bytes()
    [refusal] = heard(*started(forks, short_of_room, path, len(before)))
    assert ("the disk is full" in refusal, path.read_bytes()) == (True, before)


def without_privilege(path, pipe):
    """Root may write to any file, so a child of root's becomes nobody."""
    if not os.getuid():
        with sm.Campaign.open(path) as campaign:
            names(campaign)  # which imports all that it needs while it can
        os.setuid(NOBODY)
    try_to_write(path, pipe)


def test_a_read_only_file_can_be_read_and_says_why_it_is_not_written(forks):
    with TemporaryDirectory() as folder:
        with sm.Campaign.open(path := Path(folder, "campaign.sqlite")) as campaign:
            campaign.add(person())
        Path(folder).chmod(0o755)
        path.chmod(0o444)
        before = path.read_bytes()
        read, refusal = heard(*started(forks, without_privilege, path))
        assert (read, "read-only" in refusal, path.read_bytes()) == (["Ann"], True, before)
