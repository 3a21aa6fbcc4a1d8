"""A campaign of 50,000 changes. Run with `uv run python -m tests.benchmarks.store`; it takes a few minutes to play."""

import subprocess
import sys
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from attrs import evolve

import steelmud_kit as sm
from steelmud_kit.campaign import timeline
from steelmud_kit.campaign.calendar import pass_day, today
from steelmud_kit.campaign.encounters import ENCOUNTER, InHand
from tests.benchmarks.large import book
from tests.kit import person

CHANGES = 50_000
REPEATS = 9


def steps(party, foes, seed):
    """A fight, as the panel would save it after each click."""
    fight = sm.fight(party, foes, seed=seed).begin()
    while not fight.over and len(fight.steps) < 40:
        yield (fight := fight.answer() if fight.prompt else fight.take_turn())


def play(path):
    """330 conversions and 12 survivors. Each day changes every survivor, and every third has a fight."""
    with sm.Campaign.open(path) as campaign:
        party = [person("Longsword", "Shortbow", "Mail Hauberk", name=f"Ann {n}") for n in range(12)]
        foes = [sm.convert(block) for block in sm.read_statblocks(book(330))]
        campaign.add([*party, *foes])
        fights = [list(steps(party[:4], foes[seed : seed + 6], seed)) for seed in range(10)]
        for day in count(1):
            with campaign.together():
                for one in campaign.survivors().values():
                    if one.name.startswith("Ann "):
                        campaign.replace(one, one.rebuilt(copper=90_000 + day % 7))
                if day % 3 == 0:
                    fight_on(campaign, day, fights[day % len(fights)], party, foes)
                pass_day(campaign)
            if campaign.store.revision() >= CHANGES:
                return


def fight_on(campaign, day, states, party, foes):
    with campaign.edit("the new encounter") as edit:
        saved, band = campaign.read(ENCOUNTER), ((foes[day % len(foes)].id, 6),)
        held = saved.value or InHand(tuple(one.id for one in party[:4]), ())
        edit.put(saved, (held.deleted() if len(held.others) > 50 else held).beginning(foes=band, name=f"Day {day}"))
    for edition, state in enumerate(states):
        campaign.keep(evolve(state, id=f"day-{day}", edition=edition))


def timed(job):
    clock, processor = perf_counter(), process_time()
    job()
    return (perf_counter() - clock) * 1000, (process_time() - processor) * 1000


def report(what, times):
    clock, processor = zip(*times, strict=True)
    print(f"{what}: {median(clock):,.2f} ms ({median(processor):,.2f} of processor time, worst {max(clock):,.2f})")


def opening(path):
    with sm.Campaign.open(path) as campaign:
        return campaign.roster, today(campaign)


def cold(path):
    line = [sys.executable, "-m", __spec__.name, "open", path]
    return tuple(map(float, subprocess.run(line, capture_output=True, check=True, text=True).stdout.split()))


def measure(path):
    folder = sm.Folder(path.parent)
    report("Open, with the roster and the date, in a new process", [cold(path) for _ in range(5)])
    with folder.open(folder.copy(path.stem)) as campaign:
        last, _ = today(campaign).day, campaign.roster
        print(f"{len(campaign.history()):,} changes, {last:,} days, {path.stat().st_size / 1e6:,.0f} MB")

        def award():
            campaign.replace(one := campaign.roster[0], one.rebuilt(renown=one.build.renown + 1))

        jobs = {
            "Save a change": award,
            "Read the roster again": lambda: campaign.roster,
            "Read the survivors again": campaign.survivors,
            "A page of history": lambda: timeline.moments(campaign.store, 13, 120),
            "The latest removals": lambda: campaign.removed(7),
        }
        for what, job in jobs.items():
            report(what, [timed(job) for _ in range(REPEATS)])
        for day in (last - 7, 1):
            report(f"Go back {last - day:,} days", [timed(lambda day=day: campaign.go_back(day))])
            report("Undo that", [timed(campaign.undo_going_back)])
        report("Check every page", [timed(campaign.store.check)])
        file = campaign.path.with_suffix(".json")
        report("Export the present alone", [timed(lambda: campaign.to_json(history=False))])
        report("Export", [timed(lambda: campaign.export(file))])
        report(f"Import {file.stat().st_size / 1e6:,.0f} MB", [timed(lambda: folder.import_json(file))])


if __name__ == "__main__":
    if sys.argv[1:2] == ["open"]:
        print(*timed(lambda: opening(sys.argv[2])))
    else:
        with TemporaryDirectory() as scratch:
            play(file := Path(scratch, "campaign.sqlite"))
            measure(file)
