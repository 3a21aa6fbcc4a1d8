"""A stay in town as a value: passing a day returns the stay that follows it."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve, field, frozen

from steelmud_kit.dice import Scripted, Source, chosen_dice, chosen_seed
from steelmud_kit.entries import Index, choices, given_name, listed, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature, agreed, alive
from steelmud_kit.rules.gear import GEAR, Item
from steelmud_kit.rules.house import Rules
from steelmud_kit.survivors import career
from steelmud_kit.town import routine
from steelmud_kit.town.dates import Date
from steelmud_kit.town.day import Day
from steelmud_kit.town.ledgers import Holding, collected
from steelmud_kit.town.orders import ACTIVITIES, LIFESTYLES, SLOTS, USUAL, Lodger, Option, Task
from steelmud_kit.town.record import Claim, Entry

MOST_DAYS = 365
MOST_LODGERS = 100
BOONS = choices("boon", ["hp", "stamina"])


@frozen
class Passed:
    """All that one day came to."""

    date: Date
    entries: tuple[Entry, ...]
    claims: tuple[Claim, ...]
    tended_beasts: tuple[str, ...]


@frozen(kw_only=True, repr=False, cache_hash=True)
class Town:
    name: str
    date: Date
    party: tuple[Creature, ...]
    lodgers: tuple[Lodger, ...]  # in the same order
    holdings: tuple[Holding, ...] = ()  # that fill or drain their purses
    arriving: bool = True
    seed: int = 0
    edition: int = field(default=0, eq=False)  # the version of the campaign's orders from which it was read
    wares: Index[Item] = field(default=GEAR, eq=False)  # the price list, for a Smith
    days: tuple[Passed, ...] = field(default=(), eq=False)

    def named(self, name: str) -> Town:
        """Another settlement, in which the party is new."""
        name = given_name(name, "A settlement")
        return evolve(self, name=name, arriving=self.arriving or name != self.name)

    def survivor(self, who: Creature | str) -> Creature:
        """One of the party as they are now, given as they once were, or by id or name."""
        key = getattr(who, "id", who)
        if found := next((one for one in self.party if one.id == key), None):
            return found
        if isinstance(who, Creature):
            raise SteelMudError(f"{who.name} is not in {self.name}.")
        name = choices("survivor in town", (one.name for one in self.party))[who]
        first, *namesakes = (one for one in self.party if one.name == name)
        if namesakes:
            raise SteelMudError(f"More than one survivor is called {name}. Give the survivor, not the name.")
        return first

    def lodger(self, who: Creature | str) -> Lodger:
        return self.lodgers[self.party.index(self.survivor(who))]

    def _with(self, who: Creature | str, **changes: Any) -> Town:
        old = self.lodger(who)
        return evolve(self, lodgers=tuple(evolve(one, **changes) if one is old else one for one in self.lodgers))

    def lodge(
        self,
        who: Creature | str,
        lifestyle: str = "",
        *,
        surgeon: bool | None = None,
        boon: str = "",
        may_brew: bool | None = None,
    ) -> Town:
        """Change how someone lives. `boon` is "hp" or "stamina", and `may_brew` is leave to brew with no perk."""
        was = self.lodger(who)
        return self._with(
            who,
            lifestyle=LIFESTYLES[lifestyle or was.lifestyle].name,
            boon=BOONS[boon or was.boon],
            surgeon=yes_or_no(was.surgeon if surgeon is None else surgeon, "A surgeon"),
            may_brew=yes_or_no(was.may_brew if may_brew is None else may_brew, "Leave to brew"),
        )

    def options(self, who: Creature | str) -> list[Option]:
        """All that a survivor could be told to do today."""
        day, key = self._day(Scripted()), self.survivor(who).id
        return [option for row in ACTIVITIES for option in routine.options(day, key, row)]

    @property
    def doing(self) -> dict[str, tuple[Task, ...]]:
        """By id, what each will do today: their orders, or else what the day needs of them."""
        return routine.tasks_today(self._day(Scripted()))

    def pruned(self) -> Town:
        """Without the orders that there is no longer any call for, such as tending someone who is well."""
        doing = self.doing
        lodgers = (evolve(one, tasks=tuple(t for t in one.tasks if t in doing[one.id])) for one in self.lodgers)
        return evolve(self, lodgers=tuple(lodgers))

    def order(
        self,
        who: Creature | str,
        activity: str = "",
        what: Creature | str = "",
        *,
        how: str = "",
        aimed_at: str = "",
        slot: int | str = 1,
    ) -> Town:
        """Fill the first or second of someone's activity slots from today on. No activity empties it."""
        tasks, place = list(self.lodger(who).tasks), whole_number(slot, "The slot", 1, SLOTS) - 1
        if not activity:
            return self._with(who, tasks=(*tasks[:place], *tasks[place + 1 :]))
        task = self._task(self.survivor(who), ACTIVITIES[activity].name, what, how, aimed_at)
        same = next((one for one in tasks if (one.activity, one.what) == (task.activity, task.what)), None)
        tasks[place : place + 1] = [
            task := evolve(task, done=same.done if same and same.aimed_at == task.aimed_at else 0)
        ]
        fits = [one for one in tasks if one is task or one.row.slots + task.row.slots <= SLOTS]
        if any(one is not task and one.activity == task.activity != "Leisure" for one in fits):
            raise SteelMudError(
                f"{task.activity} takes only one of a day's slots. Choose something else for the other."
            )
        return self._with(who, tasks=tuple(fits))

    def _task(self, one: Creature, activity: str, what: Creature | str, how: str, aimed_at: str) -> Task:
        row, day = ACTIVITIES[activity], self._day(Scripted())
        if not (open_to := routine.options(day, one.id, row)):
            need = f" That takes {listed(row.perks, 'or')}." if row.perks else ""
            raise IllegalActionError(f"{one.name} cannot take up {activity} now.{need}")
        key = getattr(what, "id", what)
        if not (option := next((one for one in open_to if one.what == key or not what), None)):
            if isinstance(what, Creature):
                raise IllegalActionError(f"{what.name} is not among those whom {one.name} can {activity.lower()} now.")
            label = choices(f"choice of {activity}", (one.label for one in open_to))[what]
            option, *namesakes = (one for one in open_to if one.label == label)
            if namesakes:
                raise SteelMudError(f"More than one choice is called {label}. Give the `what` of one of options().")
        day.must_afford(one.id, option.copper)
        way = choices(f"way to {activity}", option.ways)[how] if how else next(iter(option.ways), "")
        aim = given_name(aimed_at, "Its object") if row.aimed_at and str(aimed_at).strip() else ""
        return Task(activity, option.what, way, aim)

    def _day(self, dice: Source) -> Day:
        people, lodgers = {one.id: one for one in self.party}, {one.id: one for one in self.lodgers}
        return Day(self.date, self.arriving, people, lodgers, dice, self.wares)

    def pass_days(self, days: int | str = 1, *, dice: Source | None = None) -> Town:
        stay = self
        for _ in range(whole_number(days, "The number of days", 1, MOST_DAYS)):
            day = stay._day(chosen_dice(dice, self.seed, stay.date.day))
            if day.people:
                routine.live(day)
            people, dues, debts = collected(self.holdings, day.people, day.date.day)
            passed = Passed(day.date, (*day.entries, *dues), (*day.claims, *debts), tuple(day.tended_beasts))
            party, lodgers = tuple(people.values()), tuple(day.lodgers.values())
            stay = evolve(
                stay, date=day.date.after(), party=party, lodgers=lodgers, arriving=False, days=(*stay.days, passed)
            )
        return stay

    @property
    def journal(self) -> list[Entry]:
        return [entry for day in self.days for entry in day.entries]

    def __repr__(self) -> str:
        return f"<{self.name}: {self.date}, {len(self.party)} in town>"


def in_town(
    party: Iterable[Creature],
    *,
    name: str = "Town",
    lifestyle: str = USUAL.name,
    season: str = "Autumn",
    seed: int | None = None,
    rules: Rules | None = None,
) -> Town:
    """Take lodgings. Until they are given orders, the hurt keep to their beds and the healers tend them."""
    people = tuple(alive(career(one).creature) for one in agreed(several(party), rules)[0])
    if not 1 <= len(people) <= MOST_LODGERS or len({one.id for one in people}) < len(people):
        raise SteelMudError(f"A town takes from 1 to {MOST_LODGERS} survivors, each of them once.")
    lodgers = tuple(Lodger(one.id, LIFESTYLES[lifestyle].name) for one in people)
    date, name = Date().in_season(season), given_name(name, "A settlement")
    return Town(name=name, date=date, party=people, lodgers=lodgers, seed=chosen_seed(seed))
