"""Fights a second, beside npm's fastest simulator. Needs Node. Run with `uv run python -m tests.benchmarks.fights`."""

import shutil
import subprocess
import tracemalloc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import steelmud_kit as sm
from steelmud_kit.combat.tactics import take_turn
from steelmud_kit.dice import Seeded
from steelmud_kit.forecasts import Matchup
from tests.kit import foe

PEER = "dnd-combat-simulator@0.3.15"
RUNS = range(3)


def plain(name, ac, hp, to_hit, dice):
    attack = f"Sword. Melee Weapon Attack: +{to_hit} to hit, reach 5 ft., one target. Hit: {dice} slashing damage."
    return foe(name=name, ac=ac, hp=hp, actions=attack)


PLAIN = [plain("Hero", 14, 14, 5, "1d8+3")] * 4, [plain("Bandit", 12, 11, 3, "1d6+1")] * 6
PERKED = (
    [sm.foe(name) for name in ("Knight in Plate", "Duellist", "Longbowman", "Serjeant")],
    [sm.foe("Man-at-Arms")] * 6,
)
READY = sm.ready_made(), [foe(hp=12, ac=13, dr=4, morale=8)] * 6
CASES = [
    ("The plain fight", PLAIN, 10_000, 1),
    ("The plain fight on two cores", PLAIN, 30_000, 2),
    ("The ready-made four against six in mail", READY, 8_000, 1),
    ("Four with Martial perks against six men-at-arms", PERKED, 6_000, 1),
]
PROPOSALS = [("Hard", "A lord's men"), (0.25, "Bandits"), ("Deadly", "Wild beasts"), ("Bloody", "A free company")]


def peer():
    with TemporaryDirectory() as folder:
        subprocess.run([shutil.which("npm"), "install", "--silent", "--prefix", folder, PEER], check=True)
        script = shutil.copy(Path(__file__).with_name("peer.js"), folder)
        return median(float(subprocess.check_output(["node", script])) for _ in RUNS)


def seconds(call, *arguments, **keywords):
    start = perf_counter()
    call(*arguments, **keywords)
    return perf_counter() - start


def a_turn(times):
    """Microseconds, with setting out and Initiative counted in."""
    muster, turns, start = Matchup.of(PLAIN[0] * times, PLAIN[1] * times).muster(), 0, perf_counter()
    for number in range(3000 // times):
        fight = muster.fight(Seeded(1, number)).begin()
        while not fight.over:
            take_turn(fight)
            turns += 1
            if not fight.over:
                fight.next_turn()
    return 1e6 * (perf_counter() - start) / turns


def peak(fights):
    tracemalloc.start()
    sm.forecast(*PLAIN, fights=fights, seed=1, workers=1, progress=False)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most // 1000


if __name__ == "__main__":
    for danger, theme in PROPOSALS:
        print(f"Three proposals, {danger}, {theme}: {seconds(sm.propose, READY[0], danger, theme, seed=1):.1f} s")
    print(f"{PEER}: {(theirs := peer()):,.0f} fights a second")
    for title, sides, fights, workers in CASES:
        effort = {"fights": fights, "workers": workers, "progress": False}
        ours = fights / median(seconds(sm.forecast, *sides, seed=seed, **effort) for seed in RUNS)
        print(f"{title}: {ours:,.0f} fights a second, {ours / theirs:.3f}× the peer")
    for times in (1, 10):
        print(f"A turn with {10 * times} fighters: {median(a_turn(times) for _ in RUNS):.1f} µs")
    for fights in (1_000, 10_000):
        print(f"Peak memory over {fights:,} fights: {peak(fights)} kB")
