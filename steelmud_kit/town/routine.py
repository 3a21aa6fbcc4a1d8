"""One day in town, from who does what to the night's sleep."""

from attrs import evolve

from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.rests import care_from
from steelmud_kit.survivors.ageing import a_day_older
from steelmud_kit.town import crafts, lodging, mending, other_books, society
from steelmud_kit.town.day import PURSUITS, Day
from steelmud_kit.town.orders import BED_REST, Activity, Option, Task

__all__ = ["crafts", "live", "options", "society", "tasks_today"]  # importing those two files their activities


def options(day: Day, who: str, row: Activity) -> list[Option]:
    """The ways in which a survivor could take up an activity. There are none if it is closed to them."""
    if row.perks and set(row.perks).isdisjoint(day.build(who).perks):
        return []
    if listed := PURSUITS[row.name].options:
        return list(listed(day, who))
    return [Option(row.name, copper=row.cp if row.roll else 0, effort=row.effort)]


def option_for(day: Day, who: str, task: Task) -> Option | None:
    return next((one for one in options(day, who, task.row) if one.what == task.what), None)


def tasks_today(day: Day) -> dict[str, tuple[Task, ...]]:
    """Those with no orders keep to their beds if they need to. Otherwise the best healers tend the worst hurt."""
    tasks = {
        who: tuple(task for task in lodger.tasks if option_for(day, who, task)) for who, lodger in day.lodgers.items()
    }
    tasks |= {who: (BED_REST,) for who, one in day.people.items() if not tasks[who] and mending.needs_bed(one)}
    tended = {task.what for given in tasks.values() for task in given if task.activity == "Tend"}
    free = [one for who, one in day.people.items() if not tasks[who]]
    waiting = [one for who, one in day.people.items() if who not in tended and mending.needs_bed(one)]
    for patient in sorted(waiting, key=lambda one: (not mending.festering(one), one.hp - one.max_hp)):
        if mending.festering(patient):
            healer = max(free, key=mending.medicine_of, default=None)
        else:
            skilled = [one for one in free if care_from(one, "short").reason and patient.hp < patient.max_hp]
            healer = next(iter(skilled), None)
        if healer:
            free.remove(healer)
            tasks[healer.id] = (Task("Tend", patient.id),)
    return tasks


def live(day: Day) -> None:
    day.tasks = tasks_today(day)
    beds = {who: lodging.take_a_bed(day, who) for who in day.people}
    patients: dict[str, str] = {}
    for who, tasks in day.tasks.items():
        mending.start_clocks(day, who)
        going_on = []
        for task in tasks:
            if task.activity == "Tend":
                if task.what in patients.values():
                    continue
                patients[who] = task.what
            if left := _pursue(day, who, task):
                going_on.append(left)
        ordered = {(task.activity, task.what) for task in day.lodgers[who].tasks}
        day.revise(who, tasks=tuple(task for task in going_on if (task.activity, task.what) in ordered))
    nurses = {patient: healer for healer, patient in patients.items()}
    for who in day.people:
        mending.recover(day, who, beds[who], nurses.get(who, ""))
        mending.mend(day, who, *a_day_older(day.people[who]))
    lodging.sleep(day, beds, patients)
    other_books.count_the_day(day)


def _pursue(day: Day, who: str, task: Task) -> Task | None:
    """What is left of a task after today. One that cannot be done is given up, and the journal says why."""
    try:
        if not (option := option_for(day, who, task)):
            raise IllegalActionError("There is no longer any call for it.")
        day.must_afford(who, option.copper)
        further = evolve(task, done=task.done + task.row.slots if option.effort else 1)
        if further.done >= option.effort and PURSUITS[task.activity].play(day, who, task):
            return None
    except IllegalActionError as error:
        day.tell(who, "Want", f"{day.people[who].name} gives up {task.activity}. {error}")
        return None
    return further if task != BED_REST else task
