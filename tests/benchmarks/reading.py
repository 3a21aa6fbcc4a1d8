"""Reading and converting stat blocks. Run with `uv run python -m tests.benchmarks.reading`."""

import json
import sys
from itertools import count
from statistics import fmean
from time import process_time

import yaml

import steelmud_kit as sm
from tests.benchmarks.large import book
from tests.statblocks import samples

PASTE, BOOK, GROWTH = 0.02, 1.0, 13  # seconds, seconds, and times as long for ten times the book
SERIAL = count()


def differing(text):
    """Each monster with a trait of its own, so that none is read from the cache of another."""
    return "".join(f"{piece}habit {next(SERIAL)} " for piece in text.split("its ways"))


def records(one, monsters):
    return json.loads(differing(json.dumps([one] * monsters).replace("Mud never", "its ways")).rpartition("]")[0] + "]")


def rows(monsters):
    return [samples.TABLE[0], *records(samples.TABLE[1], monsters)]


FORMATS = {
    "text": lambda monsters: differing(book(monsters)),
    "5e-database": lambda monsters: json.dumps(records(samples.DATABASE, monsters)),
    "5etools": lambda monsters: json.dumps(records(samples.FIVETOOLS, monsters)),
    "Foundry": lambda monsters: json.dumps(records(samples.RECORDS["Foundry 4"], monsters)),
    "YAML": lambda monsters: yaml.safe_dump(records(samples.FANTASY, monsters)),
    "CSV": lambda monsters: samples.as_csv(rows(monsters)),
    "xlsx": lambda monsters: samples.as_xlsx(rows(monsters)),
}


def seconds(write, monsters):
    source, start = write(monsters), process_time()
    creatures = [sm.convert(block) for block in sm.read_statblocks(source)]
    taken = process_time() - start
    assert sum(bool(one.build.block.attacks) for one in creatures) == monsters
    return taken


def main():
    missed = False
    print(f"{'':12}{'one':>9}{'330':>9}{'3,300':>9}")
    for name, write in FORMATS.items():
        seconds(write, 1)  # the first call imports its libraries
        one, some = (fmean(seconds(write, monsters) for _ in range(10)) for monsters in (1, 330))
        many = seconds(write, 3300)
        slow = one > PASTE or some > BOOK or many > GROWTH * some
        missed |= slow
        print(f"{name:12}{one * 1000:6.1f} ms{some:7.2f} s{many:7.2f} s  ×{many / some:.1f}{'  too slow' * slow}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
