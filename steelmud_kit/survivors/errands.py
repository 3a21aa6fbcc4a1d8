"""What a survivor does between fights under the optional rules, and the gauges that those rules keep."""

from collections.abc import Callable

from attrs import Factory, define, evolve, field, frozen

from steelmud_kit.dice import Source, chosen_dice
from steelmud_kit.entries import Index, listed, quoted
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, alive
from steelmud_kit.rules.gauges import put_gauge
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.switches import announce
from steelmud_kit.survivors.careers import career
from steelmud_kit.survivors.interludes import Interlude
from steelmud_kit.survivors.money import coins


@frozen
class Cost:
    renown: int = 0
    copper: int = 0
    other: str = ""  # in words, for what the errand takes by itself

    def __str__(self) -> str:
        parts = [self.renown and f"{self.renown} Renown", self.copper and coins(self.copper), self.other]
        return listed(str(part) for part in parts if part)

    def beyond(self, survivor: Creature) -> str:
        """Why they cannot pay it. Blank if they can."""
        build = career(survivor).build
        if self.renown > build.renown:
            return f"It costs {self.renown} Renown, and {build.name} has {build.renown}."
        if self.copper > build.copper:
            return f"It costs {coins(self.copper)}, and the purse holds {coins(build.copper)}."
        return ""


@frozen
class Choice:
    name: str
    summary: str = ""
    cost: Cost | None = None  # in place of the errand's
    barred: str = ""  # why it cannot be chosen


@frozen(kw_only=True)
class Errand:
    """`run` is called once the Renown and copper are paid, with the name of the choice. It may still refuse."""

    name: str
    rule: str
    summary: str
    run: Callable[[Interlude, str], object] = field(eq=False, repr=False)
    choices: tuple[Choice, ...] = ()
    cost: Cost = Cost()
    barred: str = ""  # why it cannot be run
    slots: int = 0  # of a week's activities in a settlement
    rolls: str = ""  # its dice in order, in words, if it has any
    quick: bool = False  # each choice is a button of its own


@define
class Agenda:
    survivor: Creature
    errands: list[Errand] = Factory(list)


ERRANDS: Moment[Agenda] = Moment("a survivor looks for something to do between fights")


@frozen
class Outcome:
    errand: str
    survivor: Creature
    notes: tuple[Note, ...]
    slots: int


def errands(survivor: Creature) -> tuple[Errand, ...]:
    """All that the optional rules that are on let a survivor do. Each that they cannot do now says why."""
    agenda = Agenda(career(survivor).creature)
    if not survivor.toll.dead:
        announce(survivor.rules, ERRANDS, agenda)
    return tuple(_priced(errand, survivor) for errand in agenda.errands)


def _priced(errand: Errand, survivor: Creature) -> Errand:
    choices = tuple(evolve(c, barred=c.barred or (c.cost or errand.cost).beyond(survivor)) for c in errand.choices)
    if not choices:
        return evolve(errand, barred=errand.barred or errand.cost.beyond(survivor))
    none_open = choices[0].barred if all(choice.barred for choice in choices) else ""
    return evolve(errand, choices=choices, barred=errand.barred or none_open)


def run_errand(
    survivor: Creature, errand: str, choice: str = "", *, dice: Source | None = None, seed: int | None = None
) -> Outcome:
    """Pay for one of a survivor's `errands`, and run it."""
    open_to = errands(alive(career(survivor).creature))
    chosen = Index(f"errand open to {survivor.name}", open_to, lambda one: [one.name])[errand]
    way = _way(chosen, choice)
    if barred := way.barred or chosen.barred:
        raise SteelMudError(barred)
    cost, build = way.cost or chosen.cost, career(survivor).build
    paid = survivor.rebuilt(renown=build.renown - cost.renown, copper=build.copper - cost.copper)
    interlude = Interlude(paid, chosen_dice(dice, seed))
    chosen.run(interlude, way.name)
    return Outcome(chosen.name, interlude.survivor, tuple(interlude.notes), chosen.slots)


def _way(errand: Errand, choice: str) -> Choice:
    if errand.choices and choice:
        return Index(f"choice for {errand.name}", errand.choices, lambda one: [one.name])[choice]
    if errand.choices:
        raise SteelMudError(f"{errand.name} needs a choice: {listed((one.name for one in errand.choices), 'or')}.")
    if choice:
        raise SteelMudError(f"{errand.name} takes no choice, and was given {quoted(choice)}.")
    return Choice("")


def set_gauge(survivor: Creature, label: str, value: int | str, *, seed: int | None = None) -> Creature:
    """Set one of a survivor's `gauges` by hand."""
    interlude = Interlude(alive(career(survivor).creature), chosen_dice(None, seed))
    with interlude.in_play() as (scene, fighter):
        put_gauge(scene, fighter, label, value)
    return interlude.survivor
