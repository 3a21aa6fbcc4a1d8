"""Python calls and the command line, each from cold. Run with `uv run python -m tests.benchmarks.calls`."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import large
from tests.browser.server import STEELMUD

REPEATS = 5
SETUP = """
import time, numpy, steelmud_kit as sm
from tests.kit import *
from tests.benchmarks.large import book
sm.tilt_odds, sm.journey, sm.attack_odds, sm.Campaign
"""
CONVERT = "[sm.convert(block) for block in sm.read_statblocks(text)]"
CALLS = {
    "import steelmud_kit, and build a survivor": (
        "import time",
        "import steelmud_kit as sm; sm.survivor('Ann', path='Knight', abilities=[10] * 6)",
    ),
    "Convert one block": (f"{SETUP}text = book(1)", CONVERT),
    "Convert 330": (f"{SETUP}text = book(330)", CONVERT),
    "Convert 3,300": (f"{SETUP}text = book(3300)", CONVERT),
    "Export 330 as HTML": (f"{SETUP}cards = list(sm.convert_book(book(330)))", "sm.export(cards, 'html')"),
    "Odds at 15 DRs": (f"{SETUP}a, b = sm.ready_made(), foe(hp=14)", "sm.dr_odds(a, b, count=3, seed=1)"),
    "Weapons at 15 DRs": (f"{SETUP}a, b = sm.ready_made(), foe(hp=14)", "sm.weapon_odds(a, b)"),
    "One attack's odds": (f"{SETUP}a, b = maud(), foe()", "sm.attack_odds(a, 'Longsword', b)"),
    "Tilt odds in plate, fixed stances": (
        f"{SETUP}a, b = maud(), maud()",
        "sm.tilt_odds(a, b, stances=['Braced'] * 2)",
    ),
    "Tilt odds in plate, best play": (f"{SETUP}a, b = maud(), maud()", "sm.tilt_odds(a, b)"),
    "Open the large campaign and read its roster": (SETUP, "sm.Campaign.open({path!r}).roster"),
    "Add a survivor to it": (f"{SETUP}campaign, a = sm.Campaign.open({{path!r}}), maud()", "campaign.add(a)"),
}


def cold(setup, call):
    script = f"{setup}\nstart = time.perf_counter()\n{call}\nprint(time.perf_counter() - start)"
    return float(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)


def command(*arguments):
    start = perf_counter()
    subprocess.run([*STEELMUD, *arguments], capture_output=True, check=True)
    return perf_counter() - start


def report(title, run, *arguments):
    print(f"{title}: {1000 * median(run(*arguments) for _ in range(REPEATS)):,.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        large.fill(path := str(Path(folder) / "campaign.sqlite"))
        for title, code in CALLS.items():
            report(title, cold, *(part.format(path=path) for part in code))
        for monsters in (1, 330):
            (file := Path(folder) / "book.txt").write_text(large.book(monsters))
            report(f"steelmud convert, {monsters} in the file", command, "convert", file)
