"""Weighs the supplied tables of Men-at-arms. Run with `uv run python -m tests.benchmarks.men_at_arms_balance`."""

from attrs import evolve

from steelmud_kit import men_at_arms as maa
from steelmud_kit.men_at_arms.skirmishes import MOST_A_SIDE

FIGHTS = 400
FOUR = [[maa.recruit(seed=4 * n + one).outfitted() for one in range(4)] for n in range(FIGHTS)]
PLAIN = maa.recruit("Plain", (3, 4, 3, 4, 2, 2), seed=0)


def wins(companies, foes, distance=20):
    return sum(maa.skirmish(men, foes, distance, seed=n).play_out().won for n, men in enumerate(companies)) / FIGHTS


def with_gear(*gear, foes, distance=20):
    return maa.skirmish([evolve(PLAIN, gear=gear)] * 3, foes, distance).odds(FIGHTS).win


if __name__ == "__main__":
    print("Four rolled recruits in the usual kit, at 20 paces: the most foes that they beat half the time")
    for row in maa.FOES:
        chances = []
        while len(chances) < MOST_A_SIDE and (not chances or chances[-1] >= 0.5):
            chances.append(wins(FOUR, [row.name] * (len(chances) + 1)))
        print(f"  {row.name}: {len(chances) - 1};", *(f"{one:.0%}" for one in chances[-2:]))
    print("Three with one item, against four brigands, the same at 70 paces, and one knight")
    for item in (one for one in maa.ITEMS if one.sold and one.kind != "goods"):
        gear = [item.name, *(["Gambeson", "Buckler"] if item.reach else ["Axe"])]
        gear += ["Club"] * (item.kind == "missile") + ["Gambeson"] * (item.kind in {"shield", "mount"})
        trials = (["Brigand"] * 4, 20), (["Brigand"] * 4, 70), (["Knight"], 20)
        print(f"  {item.name}, {item.price} Coin:", *(f"{with_gear(*gear, foes=f, distance=d):.0%}" for f, d in trials))
    print(f"Four recruits against six brigands: {wins(FOUR, ['Brigand'] * 6):.0%}. With one hireling:")
    for row in maa.HIRELINGS:
        print(f"  {row.name}, {row.fee} Coin: {wins([[*men, maa.hireling(row.name)] for men in FOUR], ['Brigand'] * 6):.0%}")
