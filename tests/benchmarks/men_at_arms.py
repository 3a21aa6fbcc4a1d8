"""Times the calls and clicks of Men-at-arms. Run with `uv run python -m tests.benchmarks.men_at_arms`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from steelmud_kit import men_at_arms as maa
from steelmud_kit.campaign.men_at_arms import keep
from steelmud_kit.men_at_arms import games
from steelmud_kit.panels.desk import Desk
from steelmud_kit.panels.men_at_arms import MenAtArmsPanel
from tests.benchmarks.tilt import timed
from tests.reading import control, press

REPEATS = 3


def report(title, times):
    print(f"{title}: {median(times):,.1f} ms")


def clicks(panel, words):
    """The odds that a click sets going are not timed with it, and Undo puts things back."""
    for _ in range(REPEATS):
        message = {"act": control(panel.board, words)["data-act"], "values": []}
        with panel.desk.lock:
            took = timed(panel.board.receive, message)[0]
            press(panel.bar, "Undo")
        yield took


if __name__ == "__main__":
    fight = games.example(0).prospect
    calls = {
        "A recruit": lambda: maa.recruit().outfitted(),
        "The odds of a save": lambda: maa.save_odds(fight.actor.man, "Speed"),
        "Three against three, played out": fight.play_out,
        "Their odds, from 1,000 fights": fight.odds,
    }
    for title, call in calls.items():
        report(title, [timed(call)[0] for _ in range(REPEATS)])
    with TemporaryDirectory() as folder:
        desk = Desk(Path(folder) / "campaign.sqlite")
        with desk.lock:
            took, panel = timed(desk.panel, MenAtArmsPanel)
        report("Building the panel", [took])
        for words in "Strength save", "Find the Rope", "Begin":
            report(words, clicks(panel, words))
        for size in 3, 20:
            band = maa.company([maa.recruit(seed=n).outfitted() for n in range(size)], seed=0)
            keep(desk.campaign, band, band.skirmish(["Brigand"] * size, 5).play_round().open_round())
            desk.refresh()
            for words in "Play it for them", "Play it out":
                report(f"{words}, {size} a side", clicks(panel, words))
        desk.close()
