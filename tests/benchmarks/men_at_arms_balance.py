"""Weighs the supplied tables of Men-at-arms. Run with `uv run python -m tests.benchmarks.men_at_arms_balance`.

Each fight starts at a rolled distance within walls, since any one distance decides who strikes first.
"""

from attrs import evolve

from steelmud_kit import men_at_arms as maa
from steelmud_kit.men_at_arms.skirmishes import MOST_A_SIDE

FIGHTS = 300
FOURS = [[maa.recruit(seed=4 * n + one).outfitted() for one in range(4)] for n in range(FIGHTS)]
DISTANCES = [maa.meeting(within_walls=True, seed=n).distance for n in range(FIGHTS)]
TRIALS = ["Brigand"] * 4, ["Serjeant"] * 3


def wins(companies, foes):
    fights = (maa.skirmish(men, foes, DISTANCES[n]) for n, men in enumerate(companies))
    return sum(fight.odds(1, seed=n).win for n, fight in enumerate(fights)) / FIGHTS


def kit_with(item):
    """An axe and a gambeson, with the item added or in the place of one."""
    weapons = {"melee": [], "missile": ["Club"]}.get(item.kind, ["Axe"])
    return (item.name, *weapons, *["Gambeson"] * (item.kind != "armour"))


def report(title, companies):
    print(f"  {title}:", *(f"{wins(companies, foes):.0%}" for foes in TRIALS))


if __name__ == "__main__":
    print("Four rolled recruits with one item each, against four brigands and against three serjeants")
    for item in (one for one in maa.ITEMS if one.sold and one.kind != "goods"):
        report(f"{item.name}, {item.price} Coin", [[evolve(man, gear=kit_with(item)) for man in men] for men in FOURS])
    report("The usual kit", FOURS)
    for row in maa.HIRELINGS:
        report(f"and one {row.name}, {row.fee} Coin", [[*men, maa.hireling(row.name)] for men in FOURS])
    print("The most foes that they beat half the time in the usual kit, that chance, and the chance against one more")
    for row in maa.FOES:
        chances = []
        while len(chances) < MOST_A_SIDE and (not chances or chances[-1] >= 0.5):
            chances.append(wins(FOURS, [row.name] * (len(chances) + 1)))
        print(f"  {row.name}: {len(chances) - 1};", *(f"{one:.0%}" for one in chances[-2:]))
