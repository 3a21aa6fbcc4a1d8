"""Times a Grand Melee of forty, and clicks in one. Run with `uv run python -m tests.benchmarks.events`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import steelmud_kit as sm
from steelmud_kit.panels import EventsPanel
from steelmud_kit.panels.desk import Desk
from tests.benchmarks.tilt import clicks, report, timed
from tests.reading import press

FIELDS = 7


def resolved(knights, teams, sharp):
    sides = (knights[:20], knights[20:]) if teams else (knights,)
    assert sm.grand_melee(*sides, sharp=sharp, seed=1).play_out().end().winners


if __name__ == "__main__":
    seeds = iter(range(10_000))  # each field is new, so nothing is cached for it
    for title, *terms in ("two companies, blunted", 1, 0), ("all against all, blunted", 0, 0), ("sharp", 1, 1):
        fields = [[sm.random_knight(seed=next(seeds)) for _ in range(40)] for _ in range(FIELDS)]
        times = [timed(resolved, field, *map(bool, terms))[0] for field in fields]
        print(f"Forty fighters, {title}: {median(times):,.0f} ms, and {max(times):,.0f} ms at worst")
    with TemporaryDirectory() as folder:
        desk = Desk(Path(folder) / "campaign.sqlite")
        board = desk.panel(EventsPanel).board
        for words in "Open the lists", "Roll Initiative", "Play the round":
            press(board, words)
        for words in "End turn", "Play the round", "Play it out":
            report(f"{words} in the panel", clicks(board, words, "Undo"))
        desk.close()
