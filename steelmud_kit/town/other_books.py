"""What the optional rules make of days in town: their errands, and their counts of days and weeks."""

from collections.abc import Iterable, Iterator
from functools import partial

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors.errands import errands, run_errand
from steelmud_kit.survivors.resting import day_passes, week_passes
from steelmud_kit.town.dates import WEEK
from steelmud_kit.town.day import Day, activity
from steelmud_kit.town.orders import ACTIVITIES, Option, Task


def _errands(row: str, day: Day, who: str) -> Iterator[Option]:
    for errand in errands(day.people[who]):
        if errand.slots == ACTIVITIES[row].slots and not errand.barred:
            ways = tuple(choice.name for choice in errand.choices if not choice.barred)
            yield Option(row, errand.name, errand.name, errand.cost.copper, ways=ways)


@activity("Errand", partial(_errands, "Errand"))
@activity("Long errand", partial(_errands, "Long errand"))
def run(day: Day, who: str, task: Task) -> bool:
    """It is repeated each day for as long as it is open."""
    was = day.build(who)
    if not _is_open(day, who, task):
        raise IllegalActionError(f"{task.how} is no longer open to them.")
    outcome = run_errand(day.people[who], task.what, task.how, dice=day.dice)
    day.people[who] = outcome.survivor
    day.notes += outcome.notes
    text = f"{was.name}: {task.what}" + (f", {task.how}." if task.how else ".")
    text += f" {_summed(outcome.notes)}." if outcome.notes else ""
    day.tell(who, "Errand", text, day.build(who).copper - was.copper, day.build(who).renown - was.renown)
    if why := _beyond_their_means(outcome.survivor, task):
        day.tell(who, "Want", f"{was.name} cannot go on with {task.what}. {why}")
    return not _is_open(day, who, task)


def _is_open(day: Day, who: str, task: Task) -> bool:
    return any(
        one.what == task.what and (not task.how or task.how in one.ways) for one in _errands(task.activity, day, who)
    )


def _beyond_their_means(one: Creature, task: Task) -> str:
    for errand in errands(one):
        for choice in errand.choices:
            if (errand.name, choice.name) == (task.what, task.how):
                return (choice.cost or errand.cost).beyond(one)
    return ""


def _summed(notes: Iterable[Note]) -> str:
    return "; ".join(f"{note.what} {note.result}" for note in notes)


def count_the_day(day: Day) -> None:
    """Seven days in a row in a settlement are a week's rest."""
    for who, lodger in day.lodgers.items():
        day.revise(who, stayed=(lodger.stayed + 1) % WEEK)
    if any(one.rules.optional for one in day.people.values()):
        _take(day, "The day", *day_passes(day.people.values(), day.dice))
        if rested := [one for who, one in day.people.items() if not day.lodgers[who].stayed]:
            _take(day, "A week", *week_passes(rested, day.dice))


def _take(day: Day, topic: str, party: Iterable[Creature], notes: Iterable[Note]) -> None:
    for one in party:
        day.people[one.id] = one
        tell_of(day, one, topic, notes)


def tell_of(day: Day, one: Creature, topic: str, notes: Iterable[Note]) -> None:
    if own := [note for note in notes if note.who == one.name]:
        day.notes += own
        day.tell(one.id, topic, f"{one.name}: {_summed(own)}.")
