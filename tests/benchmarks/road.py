"""1,000 two-week journeys on one core. Run with `uv run python -m tests.benchmarks.road`."""

from time import process_time

import steelmud_kit as sm
from steelmud_kit.travel import journey_odds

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


if __name__ == "__main__":
    for name, trip in cases():
        start = process_time()
        odds = journey_odds(trip, journeys=1000, seed=1, workers=1)
        took, days = process_time() - start, odds.tally.levels.total() / odds.journeys
        print(f"{name}: {took:.2f} s for journeys of {days:.1f} days, of which {odds.runs_out:.0%} run out")
