"""Who meets whom. Riders are known here only by their seeds, from 0 for the best."""

from functools import lru_cache
from typing import Literal, NamedTuple

Format = Literal["knock-out", "round robin"]
KNOCK_OUT: Format = "knock-out"
ROUND_ROBIN: Format = "round robin"
MOST_RIDERS: dict[Format, int] = {KNOCK_OUT: 64, ROUND_ROBIN: 16}


class Feed(NamedTuple):
    """Where one rider of a bout comes from: a seed, or the winner of an earlier bout."""

    number: int
    winner: bool = False


class Fixture(NamedTuple):
    number: int  # from 1, in the order of riding
    round: int  # from 1
    row: int  # its place down its round, counting those that byes leave empty
    feeds: tuple[Feed, Feed]
    after: tuple[int, ...]  # the bouts that must be decided first


@lru_cache(maxsize=128)
def fixtures(format: Format, riders: int) -> tuple[Fixture, ...]:
    if riders < 2:
        return ()
    return _knock_out(riders) if format == KNOCK_OUT else _round_robin(riders)


def _knock_out(riders: int) -> tuple[Fixture, ...]:
    """The best seeds meet last, and have the byes."""
    seeds = [0]
    while len(seeds) < riders:
        seeds = [seed for high in seeds for seed in (high, 2 * len(seeds) - 1 - high)]
    feeds = [Feed(seed) if seed < riders else None for seed in seeds]
    found: list[Fixture] = []
    for round_ in range(1, len(seeds).bit_length()):
        pairs, feeds = list(zip(feeds[::2], feeds[1::2], strict=True)), []
        for row, (one, other) in enumerate(pairs):
            if one and other:
                after = tuple(feed.number for feed in (one, other) if feed.winner)
                found.append(Fixture(len(found) + 1, round_, row, (one, other), after))
            feeds.append(Feed(len(found), winner=True) if one and other else one)
    return tuple(found)


def _round_robin(riders: int) -> tuple[Fixture, ...]:
    """One rider stays put while the others circle. With an odd number, one sits out each round."""
    ring, latest = list(range(riders + riders % 2)), dict[int, int]()
    found: list[Fixture] = []
    for round_ in range(1, len(ring)):
        pairs = [sorted((ring[n], ring[-1 - n])) for n in range(len(ring) // 2)]
        for row, (one, other) in enumerate(pair for pair in pairs if pair[1] < riders):
            after = tuple(latest[seed] for seed in (one, other) if seed in latest)
            found.append(Fixture(len(found) + 1, round_, row, (Feed(one), Feed(other)), after))
            latest[one] = latest[other] = len(found)
        ring = [ring[0], *ring[2:], ring[1]]
    return tuple(found)
