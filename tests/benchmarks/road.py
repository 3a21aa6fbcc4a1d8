"""1,000 two-week journeys on one core. Run with `uv run python -m tests.benchmarks.road`."""

from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep, thread_time

import steelmud_kit as sm
from steelmud_kit.travel import journey_odds
from tests.reading import press

ROUTE = [
    sm.Leg("Edgecombe", 70, "Farmland", road=True, inn=True),
    sm.Leg("Whitewater Ford", 100, "Forest", danger="Uneasy"),
    sm.Leg("Thornby", 100, "Hills", danger="Perilous"),
]
SHORTER = [sm.Leg(leg.to, leg.miles * 4 // 5, leg.terrain, leg.road, leg.danger, leg.inn) for leg in ROUTE]


def cases():
    party = sm.ready_made()
    clad = [sm.career(one).give("Cold-Weather Gear").creature for one in party]
    yield "Autumn, 40 Supply", sm.journey(party, ROUTE, supply=40)
    yield "Autumn, no Supply", sm.journey(party, ROUTE, supply=0)
    yield "Winter, 100 Supply", sm.journey(clad, SHORTER, supply=100, mules=3, season="Winter")
    yield "Winter, 20 Supply", sm.journey(clad, SHORTER, supply=20, season="Winter")
    healer = sm.survivor("Leech", path="Scholar", abilities=(10,) * 6, perks=["Triage Care", "Rapid Recovery"])
    tended = [*clad[:3], sm.career(healer).give("Cold-Weather Gear").creature]
    yield "Winter, 100 Supply and a healer", sm.journey(tended, SHORTER, supply=100, mules=3, season="Winter")


def in_the_panel():
    """From a change to the first figures, and the kernel's share of a click."""
    with TemporaryDirectory() as folder:
        panel, firsts, clicks = sm.travel_panel(f"{folder}/campaign.sqlite"), [], []
        for _ in range(9):
            panel.outlook.backstage.wait()
            start, spent = perf_counter(), thread_time()
            press(panel.board, "Play day")
            clicks.append(thread_time() - spent)
            while not panel.outlook.odds:
                sleep(0.005)
            firsts.append(perf_counter() - start)
            press(panel.board, "Undo")
        panel.desk.close()
    print(
        f"Play a day: {median(clicks) * 1000:.0f} ms in the kernel, and first odds after {median(firsts) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    for name, trip in cases():
        start = process_time()
        odds = journey_odds(trip, journeys=1000, seed=1, workers=1)
        took, days = process_time() - start, odds.tally.levels.total() / odds.journeys
        print(f"{name}: {took:.2f} s for journeys of {days:.1f} days, of which {odds.runs_out:.0%} run out")
    in_the_panel()
