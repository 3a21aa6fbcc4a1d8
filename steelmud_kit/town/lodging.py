"""The bed that a survivor pays for, and what a night in it gives back."""

from attrs import evolve

from steelmud_kit.rules.creature import Creature
from steelmud_kit.survivors import career, long_rest
from steelmud_kit.survivors.resting import usual_tending
from steelmud_kit.town.dates import WEEK
from steelmud_kit.town.day import Day
from steelmud_kit.town.orders import LIFESTYLES, POOREST, Lifestyle
from steelmud_kit.town.other_books import tell_of


def rent(lifestyle: Lifestyle, nights: int) -> int:
    """For the night after so many. Any seven in a row come to the week's price."""
    return lifestyle.weekly_cp * (nights + 1) // WEEK - lifestyle.weekly_cp * nights // WEEK


def take_a_bed(day: Day, who: str) -> Lifestyle:
    """The lifestyle that they chose, or else the best that the party can still pay for."""
    lodger, name = day.lodgers[who], day.people[who].name
    wanted = LIFESTYLES[lodger.lifestyle]
    day.revise(who, nights=(lodger.nights + 1) % WEEK)
    for bed in sorted((row for row in LIFESTYLES if row.weekly_cp <= wanted.weekly_cp), key=lambda row: -row.weekly_cp):
        if payer := day.payer(who, copper := rent(bed, lodger.nights)):
            if copper:
                day.earn(payer, "Lodging", f"{bed.name} lodging for {name}.", -copper)
            break
    else:
        bed = POOREST
    if bed is not wanted:
        day.tell(who, "Want", f"Nobody can pay for {name}'s {wanted.name} lodging, so the night is {bed.name}.")
    return bed


def sleep(day: Day, beds: dict[str, Lifestyle], patients: dict[str, str]) -> None:
    """A long rest. `patients` are those whom healers chose to tend by day, and keep through the night."""
    before = dict(day.people)
    rest = long_rest(before.values(), tending=_night_nursing(day, beds, patients), dice=day.dice)
    for one in rest.party:
        was, toll, bed = before[one.id], one.toll, beds[one.id]
        toll = evolve(
            toll,
            stamina_lost=toll.stamina_lost if bed.restores else was.toll.stamina_lost,
            exhaustion=max(0, toll.exhaustion - 1),
            frostbite=max(0, toll.frostbite - 1),
            heatstroke=max(0, toll.heatstroke - 1),
            sleepless=0,
            boon=("hp" if day.lodgers[one.id].boon == "hp" else "stamina") if bed.boon else "",
        )
        day.people[one.id] = one if toll == one.toll else one.rebuilt(toll=toll)
        if one.hp > was.hp:
            day.notes += [note for note in rest.notes if note.who == one.name and note.result.endswith("HP")]
            day.tell(one.id, "Healing", f"{one.name} is nursed through the night: +{one.hp - was.hp} HP.")
        if toll.kept != was.toll.kept:
            tell_of(day, one, "The night", [note for note in rest.notes if not note.result.endswith("HP")])
        if was.toll.stages and not toll.stages:
            day.tell(one.id, "Mended", f"{one.name} has slept off the road.")


def _night_nursing(day: Day, beds: dict[str, Lifestyle], patients: dict[str, str]) -> dict[Creature, Creature]:
    """Nobody in a Squalid bed can be healed overnight, so healers pass them over."""
    people = {
        who: one if beds[who].restores or one.hp == one.max_hp else career(one).with_hp(one.max_hp).creature
        for who, one in day.people.items()
    }
    chosen: dict[Creature, Creature] = {}
    for healer, patient in patients.items():
        if usual_tending([people[healer], people[patient]], "long").get(people[healer]):
            chosen[people[healer]] = people[patient]
    others = [one for one in people.values() if one not in chosen and one not in chosen.values()]
    return chosen | usual_tending(others, "long")
