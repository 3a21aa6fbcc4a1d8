"""Times the tilt's odds beside icepool's, and a tournament. Run with `uv run python -m tests.benchmarks.tilt`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import steelmud_kit as sm
from steelmud_kit.panels import TiltPanel, TourneyPanel
from steelmud_kit.panels.desk import Desk
from tests.kit import hob, maud
from tests.reading import change, control
from tests.tourney import by_icepool

REPEATS = 5
STANCES = ("Aggressive", "Braced")


def timed(call, *arguments, **options):
    start = process_time()
    result = call(*arguments, **options)
    return 1000 * (process_time() - start), result


def cold(call):
    """New riders have new ids, so nothing is cached for them."""
    return timed(call, maud(), maud())[0]


def report(title, times):
    print(f"{title}: {median(times):,.0f} ms")


def later_pass():
    sm.tilt_advice(match := sm.joust(maud(), maud()))
    return timed(sm.tilt_advice, match.ride(*STANCES, dice=sm.Scripted([15, 5, 20, 1, 1, 20, 20])))[0]


def clicks(surface, *words):
    """The time of the first. The others put things back."""
    for _ in range(REPEATS):
        first, *_ = (timed(surface.receive, {"act": control(surface, one)["data-act"], "values": []}) for one in words)
        yield first[0]


def panels(folder):
    desk = Desk(Path(folder) / "campaign.sqlite")
    with desk.lock:  # which holds back the reckoning of chances, whose time would be counted
        tilt, tourney = desk.panel(TiltPanel), desk.panel(TourneyPanel)
        change(tilt.board, "First rider’s stances", "Steady")
        report("Ride a pass in the panel", clicks(tilt.board, "Ride pass", "Undo"))
        for riders in 8, 64:
            tourney.act(lambda riders=riders: tourney.save("the field", knights(riders)))
            report(f"Resolve a bout in the panel, {riders} riders", clicks(tourney.board, "Resolve bout 1", "Undo"))
        desk.close()


def knights(count):
    return sm.tournament([sm.random_knight(seed=seed) for seed in range(count)], seed=1)


if __name__ == "__main__":
    sm.tilt_odds(hob(), hob())  # imports NumPy
    ours, odds = timed(sm.tilt_odds, maud(), hob(), stances=STANCES)
    theirs, chances = timed(by_icepool.odds, by_icepool.MAUD, by_icepool.HOB, STANCES)
    print(
        f"Maud against Hob: {ours:,.0f} ms, and {theirs:,.0f} ms in icepool, {abs(odds.first - chances[0]):.0e} apart"
    )
    report("Fixed stances in plate", (cold(lambda *two: sm.tilt_odds(*two, stances=STANCES)) for _ in range(REPEATS)))
    report("Best play and advice in plate", (cold(lambda *two: sm.tilt_advice(sm.joust(*two))) for _ in range(REPEATS)))
    report("Advice on a later pass", (later_pass() for _ in range(REPEATS)))
    report("Ride a knock-out of 64", (timed(sm.ride_on, knights(64))[0] for _ in range(REPEATS)))
    for count in 8, 64:
        spent, found = timed(sm.title_chances, knights(count))
        print(f"Title chances, {count} riders, {found.runs:,} runs: {spent:,.0f} ms")
    with TemporaryDirectory() as folder:
        panels(folder)
