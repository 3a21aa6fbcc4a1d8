"""Days among people: carousing, news, secrets and plots. What they win goes to the ledger of favours."""

from collections.abc import Iterator
from typing import Any

from steelmud_kit.perks import PERKS
from steelmud_kit.rules.tables import figures_in
from steelmud_kit.rules.talents import Cue, Venture, talents_of, use
from steelmud_kit.survivors.ageing import TOWN
from steelmud_kit.town.day import Day, activity
from steelmud_kit.town.orders import ACTIVITIES, Option, Task
from steelmud_kit.town.record import Claim, Kind

WELCOMES = figures_in("welcomes")
COMPANY = {"with commoners": False, "with middling folk": True}
MARKS = {"a careless mark (+0)": 0, "a wary mark (+3)": 3, "a secretive mark (+6)": 6}
TOWNSFOLK, STRANGER = "The townsfolk", "Someone unnamed"
DIPLOMACY = "Soft Diplomacy"


def _use(day: Day, who: str, perk: str, **details: Any) -> Cue:
    talent = next(one for one in talents_of(day.people[who]) if one.name == perk)
    with day.acting(who) as (scene, body):
        return use(talent, Venture(scene, body, **details))


def _claim(day: Day, who: str, faction: str, kind: Kind, amount: int, about: str) -> None:
    day.claims.append(Claim(faction=faction, kind=kind, amount=amount, about=about, who=who, day=day.date.day))


def _may_grow_famous(day: Day, who: str) -> bool:
    last = day.lodgers[who].famed_on
    return not last or day.date.day - last >= TOWN["renown_wait"]


def _taverns(day: Day, who: str) -> Iterator[Option]:
    ways = tuple(COMPANY) if DIPLOMACY in day.build(who).perks else ()
    yield Option("Carouse", copper=ACTIVITIES["Carouse"].cp, ways=ways)


@activity("Carouse", _taverns)
def carouse(day: Day, who: str, task: Task) -> bool:
    """Soft Diplomacy sets the mood of the room, and a first night with a faction is a first impression."""
    name, faction, lodger = day.people[who].name, task.aimed_at or TOWNSFOLK, day.lodgers[who]
    merry = DIPLOMACY in day.build(who).perks
    mood = _use(day, who, DIPLOMACY, middling=COMPANY.get(task.how, False)).result if merry else "Neutral"
    first = () if task.done else ("first impression",)
    if not day.passes(who, task.row.roll, task.row.dc + WELCOMES[mood], task.activity, *first):
        if mood == "Hostile":
            _claim(day, who, faction, "favour", -1, f"{name} gave offence in drink.")
        ending = "gives offence" if mood == "Hostile" else "makes no friends"
        day.earn(who, "Carousing", f"{name} drinks with {faction}, and {ending}.", -task.row.cp)
        return False
    day.earn(who, "Carousing", f"{name} has a good night with {faction}.", -task.row.cp)
    welcomes, fame = (*lodger.welcomes, faction), lodger.fame + (merry and _may_grow_famous(day, who))
    if welcomes.count(faction) >= TOWN["nights_for_favour"]:
        welcomes = tuple(other for other in welcomes if other != faction)
        _claim(day, who, faction, "favour", 1, f"Won by {name}'s good company.")
        day.tell(who, "Favour", f"{name} has earned a favour from {faction}.")
    day.revise(who, welcomes=welcomes, fame=fame)
    if fame >= TOWN["nights_for_renown"]:
        _grow_famous(day, who)
    return False


def _grow_famous(day: Day, who: str) -> None:
    day.revise(who, fame=0, famed_on=day.date.day)
    day.earn(who, "Renown", f"{day.people[who].name}'s name is on every tongue.", renown=1)


@activity("Hold a revel")
def revel(day: Day, who: str, task: Task) -> bool:
    name, faction = day.people[who].name, task.aimed_at or TOWNSFOLK
    cue = _use(day, who, task.row.perks[0])
    passed = day.passes(who, task.row.roll, task.row.dc, task.activity, "at the revel")
    ending = "It earns a favour." if passed else "The great eat well, and promise nothing."
    day.earn(who, "Revel", f"{name} gives {faction} {cue.result}. {ending}", -task.row.cp)
    if passed:
        _claim(day, who, faction, "favour", 1, f"Won at {name}'s revel.")
        if _may_grow_famous(day, who):
            _grow_famous(day, who)
    return True


@activity("Call on a friend")
def call_on_a_friend(day: Day, who: str, task: Task) -> bool:
    _use(day, who, task.row.perks[0])
    day.tell(who, "Favour", f"{day.people[who].name} calls on {task.aimed_at or 'a friend'}, who does them a favour.")
    return True


@activity("Gather news")
def gather_news(day: Day, who: str, task: Task) -> bool:
    return _learn(day, who, task, "hears a true and useful rumour", *(["new in town"] if day.arriving else []))


@activity("Read the town")
def read_the_town(day: Day, who: str, task: Task) -> bool:
    return _learn(day, who, task, "sees what is really going on here", "places and events")


def _learn(day: Day, who: str, task: Task, prize: str, *circumstances: str) -> bool:
    passed = day.passes(who, task.row.roll, task.row.dc, task.activity, *circumstances)
    day.tell(who, "News", f"{day.people[who].name} {prize if passed else 'learns nothing new'}.")
    return passed


def _ways_to_pry(day: Day, who: str) -> Iterator[Option]:
    for perk in reversed(ACTIVITIES["Pry"].perks):
        if perk in day.build(who).perks:
            yield Option("Pry", perk, perk, ways=tuple(MARKS))


@activity("Pry", _ways_to_pry)
@activity("Dig deep")
def pry(day: Day, who: str, task: Task) -> bool:
    """A secret is worth as many favours as the tier of the perk that found it."""
    name, mark, perk = day.people[who].name, task.aimed_at or STRANGER, PERKS[task.what or task.row.perks[0]]
    if _use(day, who, perk.name, against=MARKS.get(task.how, 0)).success is False:
        day.tell(who, "Secret", f"{name} pries into {mark}, and finds nothing.")
        return False
    _claim(day, who, mark, "secret", perk.tier, f"Found by {name} with {perk.name}.")
    day.tell(who, "Secret", f"{name} learns a secret about {mark}, with {perk.name}.")
    return True


@activity("Sabotage")
def sabotage(day: Day, who: str, task: Task) -> bool:
    """A plot reaches as far as the saboteur's highest tier: one enemy, a squad or an army."""
    name, enemy, path = day.people[who].name, task.aimed_at or STRANGER, PERKS[task.row.perks[0]].path
    if day.passes(who, task.row.roll, task.row.dc, task.activity):
        tier = max(PERKS[perk].tier for perk in day.build(who).perks if PERKS[perk].path == path)
        _claim(day, who, enemy, "plot", tier, f"Laid by {name}.")
        day.tell(who, "Plot", f"{name} lays a plot against {enemy}.")
    else:
        _claim(day, who, enemy, "favour", -1, f"{name} was caught at sabotage.")
        day.tell(who, "Plot", f"{name} is caught plotting against {enemy}.")
    return True
