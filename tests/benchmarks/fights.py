"""Fights a second. Run with `uv run python -m tests.benchmarks.fights`."""

from time import perf_counter

import steelmud_kit as sm
from tests.kit import foe


def plain(name, ac, hp, to_hit, dice):
    attack = f"Sword. Melee Weapon Attack: +{to_hit} to hit, reach 5 ft., one target. Hit: {dice} slashing damage."
    return foe(name=name, ac=ac, hp=hp, actions=attack)


PLAIN = [plain("Hero", 14, 14, 5, "1d8+3")] * 4, [plain("Bandit", 12, 11, 3, "1d6+1")] * 6
ARMOURED = sm.ready_made(), [foe(hp=12, ac=13, dr=4, morale=8)] * 6
CASES = [
    ("Plain fight, 4 against 6", PLAIN, 20_000, 1),
    ("Plain fight on two cores", PLAIN, 40_000, 2),
    ("The ready-made four against six in mail", ARMOURED, 10_000, 1),
    ("40 against 60", (PLAIN[0] * 10, PLAIN[1] * 10), 500, 1),
]

if __name__ == "__main__":
    for title, sides, fights, workers in CASES:
        times = []
        for seed in range(3):
            start = perf_counter()
            sm.forecast(*sides, fights=fights, seed=seed, workers=workers)
            times.append(perf_counter() - start)
        print(f"{title}: {fights / sorted(times)[1]:,.0f} fights a second")
