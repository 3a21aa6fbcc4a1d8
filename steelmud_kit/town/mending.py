"""Getting well: bed rest, a companion's care, a hired surgeon and a prosthetic."""

from collections.abc import Iterator
from math import ceil

from attrs import field, frozen

from steelmud_kit.dice import DISADVANTAGE
from steelmud_kit.perks import PERKS
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.creature import Creature, Part
from steelmud_kit.rules.injuries import INJURIES
from steelmud_kit.rules.rests import care_from
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.sums import d20_sum
from steelmud_kit.rules.tables import Provenance, known, load
from steelmud_kit.survivors import career
from steelmud_kit.survivors.ageing import RECOVERIES, TOWN, Need, clocks, ticked, with_clocks
from steelmud_kit.survivors.money import SILVER, TRADE
from steelmud_kit.survivors.resting import Camp, restored
from steelmud_kit.town.dates import days
from steelmud_kit.town.day import Day, activity
from steelmud_kit.town.orders import BED_REST, Lifestyle, Option, Task

MEDICINE = check_of("Medicine")
SURGEON = "The surgeon"


@frozen(kw_only=True)
class Prosthetic:
    name: str = field(validator=known(INJURIES))
    replaces: str = field(validator=known(INJURIES))
    cost_sp: int
    maker: str = field(validator=known(PERKS))  # whoever holds this makes it for the cost of its materials
    source: Provenance


PROSTHETICS = {row.name: row for row in load("prosthetics", Prosthetic)}


def festering(one: Creature) -> list[str]:
    """The injuries that only Medicine cures, and that stop natural healing until it has."""
    return [name for name in one.injuries if name in RECOVERIES and RECOVERIES[name].needs == "checks"]


def needs_bed(one: Creature) -> bool:
    return one.hp < one.max_hp or any(RECOVERIES[name].needs in {"bed rest", "checks"} for name, _ in clocks(one))


def wants_surgeon(one: Creature) -> bool:
    return one.hp < one.max_hp or bool(festering(one))


def is_fit(one: Creature) -> bool:
    """Nothing is left that time could mend."""
    whole = one.hp == one.max_hp and restored(one) == one
    return whole and not one.toll.stages and RECOVERIES.keys().isdisjoint(one.injuries)


def natural_healing(one: Creature) -> int:
    return max(TOWN["natural_healing"], TOWN["natural_healing"] + one.modifiers["con"])


def surgeons_fee(one: Creature) -> int:
    """In copper: a silver for each fifth of their HP that is gone, and one for each injury that is mending."""
    least, most = TOWN["surgeon_least_sp"], TOWN["surgeon_most_sp"]
    return SILVER * max(least, min(most, ceil(most * (one.max_hp - one.hp) / one.max_hp) + len(clocks(one))))


def start_clocks(day: Day, who: str) -> None:
    """Roll the length of each injury whose length is a die."""
    one = day.people[who]
    if any(left is None for _, left in clocks(one)):
        rolled = []
        for name, left in clocks(one):
            rolled.append((name, left or day.dice.total(RECOVERIES[name].takes, name, one.name)))
            if left is None:
                day.tell(who, "Healing", f"{one.name}'s {name} will take {days(rolled[-1][1])} of rest.")
        day.people[who], _ = with_clocks(one, rolled)


def recover(day: Day, who: str, bed: Lifestyle, nurse: str) -> None:
    """All that a day's rest does for one survivor. `nurse` is whoever tends them, if anyone does."""
    one, tasks = day.people[who], day.tasks[who]
    abed = BED_REST in tasks
    surgeon = abed and day.lodgers[who].surgeon and wants_surgeon(one) and _hire(day, who)
    if abed and one.hp < one.max_hp:
        _lie_still(day, who, bed, surgeon)
    if festering(one) and (abed or nurse):
        _dress(day, who, nurse, surgeon)
    if not (one.toll.bled or any(task.row.strenuous for task in tasks)):
        given: set[Need] = {"rest", "bed rest"} if abed else {"rest"}
        mend(day, who, *ticked(day.people[who], given))


def mend(day: Day, who: str, mended: Creature, notes: tuple[Note, ...]) -> None:
    day.people[who] = mended
    for note in notes:
        day.tell(who, "Mended" if note.what in RECOVERIES else "Spoiled", f"{note.who}'s {note.what} {note.result}.")


def _hire(day: Day, who: str) -> bool:
    one = day.people[who]
    if payer := day.payer(who, fee := surgeons_fee(one)):
        day.earn(payer, "Surgeon", f"A surgeon's fee for {one.name}.", -fee)
    else:
        day.tell(who, "Want", f"Nobody can pay the surgeon for {one.name}.")
    return bool(payer)


def _lie_still(day: Day, who: str, bed: Lifestyle, surgeon: bool) -> None:
    one = day.people[who]
    parts = [Part(natural_healing(one), "bed rest")] if bed.restores and not (festering(one) or one.toll.bled) else []
    if surgeon:
        parts.append(Part(day.dice.die(TOWN["surgeon_die"], "Surgeon's care", SURGEON), "surgeon"))
    if parts:
        hp = min(one.max_hp, one.hp + sum(part.amount for part in parts))
        day.people[who] = career(one).with_hp(hp).creature
        day.notes.append(Note(one.name, "Bed rest", f"+{hp - one.hp} HP", " + ".join(f"{n} {why}" for n, why in parts)))
        day.tell(who, "Healing", f"{one.name} mends in bed, to {hp} of {one.max_hp} HP.")


def _dress(day: Day, who: str, nurse: str, surgeon: bool) -> None:
    """The day's one Medicine check for each such wound, by the best hands there are."""
    left = []
    for name, count in clocks(day.people[who]):
        passed = RECOVERIES[name].needs == "checks" and _treat(day, who, name, nurse, surgeon)
        left.append((name, count - passed if count else count))
    mend(day, who, *with_clocks(day.people[who], left))


def _treat(day: Day, who: str, wound: str, nurse: str, surgeon: bool) -> bool:
    dc, skill = RECOVERIES[wound].dc, TOWN["surgeon_medicine"]
    if surgeon and not (nurse and medicine_of(day.people[nurse]) > skill):
        face, by = day.dice.d20("Medicine", SURGEON), SURGEON
        passed, worked = face + skill >= dc, d20_sum(face, 0, [Part(skill, "")], f"against DC {dc}")
        day.notes.append(Note(by, "Medicine", "passed" if passed else "failed", worked))
    else:
        passed = day.passes(nurse or who, "Medicine", dc, "Medicine", edge=0 if nurse else DISADVANTAGE)
        by = day.people[nurse or who].name
    result = "it is cleaner for it" if passed else "it is no better"
    day.tell(who, "Healing", f"{by} dresses {day.people[who].name}'s {wound}, and {result}.")
    return passed


def medicine_of(one: Creature) -> int:
    return one.aptitudes[MEDICINE][0]


def _patients(day: Day, who: str) -> Iterator[Option]:
    for other, one in day.people.items():
        if other != who and wants_surgeon(one):
            yield Option("Tend", other, one.name)


@activity("Tend", _patients)
def tend(day: Day, who: str, task: Task) -> bool:
    healer, patient = day.people[who], day.people[task.what]
    if care_from(healer, "short").reason and patient.hp < patient.max_hp:
        camp = Camp([healer, patient], "short", day.dice)
        camp.tend({healer: patient})
        day.people[task.what] = tended = camp.present(patient)
        day.notes += camp.notes
        day.tell(task.what, "Healing", f"{healer.name} tends {patient.name}: +{tended.hp - patient.hp} HP.")
    return False


def _prosthetics(day: Day, who: str) -> Iterator[Option]:
    for row in PROSTHETICS.values():
        if row.replaces in day.people[who].injuries:
            yield Option("Be fitted", row.name, row.name, _fitting(day, row)[0])


def _fitting(day: Day, row: Prosthetic) -> tuple[int, str]:
    maker = next((one.name for who, one in day.people.items() if row.maker in day.build(who).perks), "")
    return row.cost_sp * SILVER // (TRADE["smith_share"] if maker else 1), maker or "a blacksmith"


@activity("Be fitted", _prosthetics)
def be_fitted(day: Day, who: str, task: Task) -> bool:
    row, one = PROSTHETICS[task.what], day.people[who]
    copper, maker = _fitting(day, row)
    day.people[who] = career(one).cure(row.replaces).injure(row.name).creature
    day.earn(who, "Prosthetic", f"{one.name} is fitted with a {row.name} by {maker}.", -copper)
    return True


@activity("Bed rest")
@activity("Leisure")
def take_it_easy(_day: Day, _who: str, _task: Task) -> bool:
    return False


@activity("Tend the beasts")
def tend_the_beasts(day: Day, who: str, task: Task) -> bool:
    name = day.people[who].name
    if passed := day.passes(who, task.row.roll, task.row.dc, task.activity):
        day.tended_beasts.append(who)
    day.tell(
        who, "Beasts", f"{name} tends the beasts, {'and they mend the faster' if passed else 'to little purpose'}."
    )
    return False
