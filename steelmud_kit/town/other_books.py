"""What the optional rules make of days in town: their errands, and their counts of days and weeks."""

from collections.abc import Iterable, Iterator

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors.errands import errands, run_errand
from steelmud_kit.survivors.resting import day_passes, week_passes
from steelmud_kit.town.dates import WEEK
from steelmud_kit.town.day import Day, activity
from steelmud_kit.town.orders import Option, Task


def _errands(day: Day, who: str) -> Iterator[Option]:
    for errand in errands(day.people[who]):
        if errand.slots and not errand.barred:
            ways = tuple(choice.name for choice in errand.choices if not choice.barred)
            effort = errand.slots if errand.slots > 1 else 0
            yield Option("Errand", errand.name, errand.name, errand.cost.copper, effort, ways)


@activity("Errand", _errands)
def run(day: Day, who: str, task: Task) -> bool:
    """One that fits in a slot is repeated for as long as it is open."""
    was, ways = day.build(who), next(one.ways for one in _errands(day, who) if one.what == task.what)
    if task.how and task.how not in ways:
        raise IllegalActionError(f"{task.how} is no longer open to them.")
    outcome = run_errand(day.people[who], task.what, task.how, dice=day.dice)
    day.people[who] = outcome.survivor
    day.notes += outcome.notes
    text = f"{was.name}: {task.what}" + (f", {task.how}." if task.how else ".")
    day.tell(who, "Errand", text, day.build(who).copper - was.copper, day.build(who).renown - was.renown)
    return outcome.slots > 1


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
        day.tell(one.id, topic, f"{one.name}: {'; '.join(f'{note.what} {note.result}' for note in own)}.")
