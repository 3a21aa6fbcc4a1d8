"""Bouts that go the way a test needs."""

import steelmud_kit as sm
from tests.kit import person


def field(count):
    return [person(name=f"Rider {chr(65 + n // 26)}{chr(97 + n % 26)}") for n in range(count)]


def entered(riders, **options):
    return sm.tournament(riders, **{"seeding": "as entered", "seed": 1} | options)


class Loaded(sm.Scripted):
    """One rider hits for the least damage and the other misses. Each Brace Check shows `brace`."""

    def __init__(self, winner, brace):
        super().__init__()
        self.winner, self.brace = winner, brace

    def die(self, sides, label, who):
        return {"Lance": 15 if who == self.winner else 1, "Brace Check": self.brace, "Damage": 1}.get(label, 20)

    def agrees(self, offer, who, cost=0):
        return False


def won(event, winner, by="fall"):
    """The tournament after the named rider wins their next bout."""
    bout = next(number for number in event.ready if event.place_of(winner) in event.pair_in(number))
    match = event.joust(bout)
    while not match.result:
        match = match.ride("High in Saddle", "High in Saddle", dice=Loaded(winner, 1 if by == "fall" else 20))
    after = event.record(match)
    assert after.decided[bout].how == by
    return after
