"""Days of work: for a wage, at the still, and at the forge."""

from collections.abc import Iterator

from steelmud_kit.perks import PERKS
from steelmud_kit.rules.gear import VIALS
from steelmud_kit.rules.rests import MENDING
from steelmud_kit.survivors import career, shop
from steelmud_kit.survivors.ageing import RECIPES, TOWN
from steelmud_kit.survivors.money import SILVER
from steelmud_kit.survivors.smithing import forge, forgeable
from steelmud_kit.town.day import Day, Options, activity
from steelmud_kit.town.orders import Option, Task

BATCHES = {f"{count} vials": count for count in range(TOWN["batch"], 1, -1)}


@activity("Work")
def work(day: Day, who: str, task: Task) -> bool:
    day.earn(who, "Wages", f"{day.people[who].name} does a day's labour.", task.row.cp)
    return False


def _recipes(name: str, ways: tuple[str, ...] = ()) -> Options:
    def options(day: Day, who: str) -> Iterator[Option]:
        if day.lodgers[who].may_brew or any(PERKS[perk].path == "Alchemist" for perk in day.build(who).perks):
            for vial in VIALS:
                yield Option(name, vial.short_name, vial.short_name, vial.craft_sp * SILVER, ways=ways)

    return options


@activity("Brew", _recipes("Brew"))
@activity("Brew a batch", _recipes("Brew a batch", tuple(BATCHES)))
def brew(day: Day, who: str, task: Task) -> bool:
    vial, name = VIALS[task.what], day.people[who].name
    reagents = vial.craft_sp * SILVER
    for _ in range(BATCHES.get(task.how, 1)):
        day.must_afford(who, reagents)
        if day.passes(who, task.row.roll, RECIPES[vial.name].dc, f"Brewing {task.what}", "alchemy"):
            day.people[who] = career(day.people[who]).give(task.what).creature
            day.earn(who, "Brewing", f"{name} brews a vial: {task.what}.", -reagents)
        else:
            day.earn(who, "Brewing", f"{name} botches the {task.what}, and saves half the reagents.", -reagents // 2)
    return True


def _commissions(day: Day, who: str) -> Iterator[Option]:
    if MENDING in day.people[who].hooks:
        for work in forgeable(day.people[who], wares=day.wares):
            yield Option("Smith", work.item, work.item, work.copper, work.slots, work.improvements)


@activity("Smith", _commissions)
def smith(day: Day, who: str, task: Task) -> bool:
    """The materials are paid for on the last day."""
    name, purse = day.people[who].name, day.build(who).copper
    forging = forge(day.people[who], task.what, improvement=task.how, wares=day.wares, dice=day.dice)
    day.people[who] = forging.smith
    day.notes += forging.notes
    text = f"{name} finishes a piece: {forging.item}." if forging.item else f"{name} spoils the {task.what}."
    day.tell(who, "Smithing", text, day.build(who).copper - purse)
    return True


def _repairs(day: Day, who: str) -> Iterator[Option]:
    for owner, one in day.people.items():
        for piece in dict.fromkeys(one.toll.worn):
            if shop.repair_of(day.build(owner).item(piece), [day.people[who]]).smith:
                yield Option("Repair", f"{owner} {piece}", f"{one.name}'s {piece}")


@activity("Repair", _repairs)
def repair(day: Day, who: str, task: Task) -> bool:
    """The owner pays for the materials."""
    owner = next(one for one in day.people if task.what.startswith(f"{one} "))
    piece, smith, purse = task.what.removeprefix(f"{owner} "), day.people[who], day.build(owner).copper
    day.people[owner] = career(day.people[owner]).repair(piece, [smith]).creature
    day.tell(
        owner, "Repair", f"{smith.name} mends {day.people[owner].name}'s {piece}.", day.build(owner).copper - purse
    )
    return True
