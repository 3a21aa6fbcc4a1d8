"""Clicks on the fight panel. Run with `uv run python -m tests.benchmarks.table`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import steelmud_kit as sm
from tests.benchmarks import large
from tests.benchmarks.clicks import timed
from tests.browser.server import chromium, open_screen, running, tab
from tests.kit import MAIL, foe, person

PERKS = ["Armor Mastery", "Extra Attack", "Pommel Strike", "Half-Swording", "The Mordhau", "Shield Bash", "The Feint"]
GEAR = [*MAIL, "Longsword", "Dagger", "Handaxe", "Heater Shield", "Firepot", "Basic Poison"]
CASES = [
    ("12 fighters", 4, 8, 0),
    ("60 fighters", 12, 48, 0),
    ("60 fighters, 500 steps in, large campaign", 12, 48, 500),
]


def under_way(heroes, foes, steps):
    """A round has been fought, and it is a veteran's turn."""
    party = [person(*GEAR, name=f"Ann {n}", perks=PERKS, abilities=(16, 12, 30, 10, 10, 10)) for n in range(heroes)]
    fight = sm.fight(party, [foe(hp=99, dr=4)] * foes, seed=1).stopping(False).begin()
    while fight.round == 1:
        fight = fight.take_turn()
    for _ in range(steps // 2):
        fight = fight.damage(heroes, 1).heal(heroes, 1)
    return fight.set(0, turn="now")


def in_python(fight):
    times = []
    for _ in range(9):
        start = perf_counter()
        fight.do("Longsword").options()
        times.append(perf_counter() - start)
    return f"{1000 * median(times):.0f} ms"


if __name__ == "__main__":
    for title, heroes, foes, steps in CASES:
        fight = under_way(heroes, foes, steps)
        with TemporaryDirectory() as folder, running(folder) as address, chromium() as browser:
            if steps:
                large.fill(Path(folder) / "campaign.sqlite")
            with sm.Campaign.open(Path(folder) / "campaign.sqlite") as campaign:
                campaign.keep(fight)
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            open_screen(page, address)
            panel = tab(page, "Fight")
            print(title)
            print("  Attack:", timed(panel, ".sm-surface", r"^\s*Longsword", "Undo"))
            print("  End a turn:", timed(panel, ".sm-surface", "End turn", "Undo"))
            print("  Choose a target:", timed(panel, ".sm-surface", "^Lout 7$", "^Lout 8$"))
            print("  Attack and list the options, in Python:", in_python(fight))
