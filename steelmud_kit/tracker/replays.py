"""One of a forecast's fights, played again by the live tracker on the same dice."""

from attrs import evolve

from steelmud_kit.dice import Seeded
from steelmud_kit.entries import choices, of_kind, whole_number
from steelmud_kit.forecasts import Forecast
from steelmud_kit.tracker.orders import Order
from steelmud_kit.tracker.snapshots import freeze, thaw
from steelmud_kit.tracker.steps import Pending, Step, run
from steelmud_kit.tracker.trackers import Tracker, tracker_of

NAMED = choices("fight to replay", ["typical", "worst"])


def replay(odds: Forecast, which: str | int = "typical") -> Tracker:
    """The "typical" fight, the "worst", or the one of a number from 0. `undo` goes back through it by rounds."""
    of_kind(odds, Forecast, "Give what forecast() returned")
    number = getattr(odds, NAMED[which]) if isinstance(which, str) else which
    dice = Seeded(odds.seed, whole_number(number, "The number of the fight", 0, odds.fights - 1))
    tracker = tracker_of(odds.matchup)
    steps, fight = list(tracker.steps), tracker.settled
    while not fight.ended:
        now = fight.round if fight.order else 0
        label = "Afterwards" if fight.over else f"Round {now}" if now else "Initiative"
        order = Order("play_the_end" if fight.over else "play_round", label)
        result = run(thaw(steps[-1].snapshot, tracker.cast), Pending(order), dice, (), momentous=False)
        fight = result.fight
        steps.append(Step(label, now, result.notes, freeze(fight)))
    return evolve(tracker, steps=tuple(steps), at=len(steps) - 1)
