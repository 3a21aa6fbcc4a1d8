"""A party partway through a day in town, and the register of what it can do there."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from attrs import Factory, define, evolve

from steelmud_kit.dice import Source
from steelmud_kit.entries import Index
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.everyday import Everyday
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gear import Item
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.survivors import Survivor, career
from steelmud_kit.survivors.careers import MOST_COPPER, MOST_RENOWN
from steelmud_kit.survivors.money import coins
from steelmud_kit.town.dates import Date
from steelmud_kit.town.orders import Lodger, Option, Task
from steelmud_kit.town.record import Claim, Entry


@define
class Day:
    date: Date
    arriving: bool  # it is their first day here
    people: dict[str, Creature]
    lodgers: dict[str, Lodger]
    dice: Source
    wares: Index[Item]
    tasks: dict[str, tuple[Task, ...]] = Factory(dict)  # what each is really doing
    entries: list[Entry] = Factory(list)
    claims: list[Claim] = Factory(list)
    tended_beasts: list[str] = Factory(list)  # their keepers
    notes: list[Note] = Factory(list)  # rolls that no entry has yet taken up

    def build(self, who: str) -> Survivor:
        return career(self.people[who]).build

    def tell(self, who: str, topic: str, text: str, copper: int = 0, renown: int = 0) -> None:
        """Write an entry, with the rolls made since the last. It moves no money."""
        name = self.people[who].name
        self.entries.append(Entry(topic, text, who, copper, renown, name, tuple(self.notes), self.date.day))
        self.notes = []

    def earn(self, who: str, topic: str, text: str, copper: int = 0, renown: int = 0) -> None:
        """Write an entry, and move what it says."""
        if copper or renown:
            self.must_afford(who, -copper)
            build = self.build(who)
            purse, fame = min(MOST_COPPER, build.copper + copper), min(MOST_RENOWN, build.renown + renown)
            self.people[who] = self.people[who].rebuilt(copper=purse, renown=fame)
            copper, renown = purse - build.copper, fame - build.renown
        self.tell(who, topic, text, copper, renown)

    def must_afford(self, who: str, copper: int) -> None:
        if (purse := self.build(who).copper) < copper:
            raise IllegalActionError(f"That costs {coins(copper)}, and {self.people[who].name} has {coins(purse)}.")

    def payer(self, who: str, copper: int) -> str:
        """Who meets a bill: they themselves or, failing that, their richest companion. Blank if nobody can."""
        richest = max(self.people, key=lambda other: self.build(other).copper)
        return next((one for one in (who, richest) if self.build(one).copper >= copper), "")

    def revise(self, who: str, **changes: Any) -> None:
        self.lodgers[who] = evolve(self.lodgers[who], **changes)

    @contextmanager
    def acting(self, who: str) -> Iterator[tuple[Scene, Fighter]]:
        """For rolls. Whatever Stamina or HP they cost is taken from the survivor."""
        was = self.people[who]
        body = Fighter.fresh(was)
        yield Everyday(self.dice, was.rules, self.notes), body
        if (body.hp, body.stamina) != (was.hp, was.stamina):
            self.people[who] = career(was).with_hp(max(1, body.hp)).with_stamina(body.stamina).creature
        if body.kept != was.toll.kept:
            self.people[who] = self.people[who].rebuilt(toll=evolve(self.people[who].toll, kept=body.kept))

    def passes(self, who: str, roll: str, dc: int, label: str, *circumstances: str, edge: int = 0) -> bool:
        with self.acting(who) as (scene, body):
            return check(scene, body, check_of(roll, "", *circumstances), dc, label, edge)


Options = Callable[[Day, str], Iterable[Option]]
Play = Callable[[Day, str, Task], bool]  # true if the task is finished with


class Pursuit(NamedTuple):
    options: Options | None  # None if there is one way to do it, open to anyone with its perks
    play: Play


PURSUITS: dict[str, Pursuit] = {}


def activity(name: str, options: Options | None = None) -> Callable[[Play], Play]:
    """Files what an activity does under its row's name."""

    def file(play: Play) -> Play:
        PURSUITS[name] = Pursuit(options, play)
        return play

    return file
