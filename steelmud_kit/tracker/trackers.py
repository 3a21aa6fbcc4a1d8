"""A fight as a value: each order returns the fight that follows it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any, Self, Unpack
from uuid import uuid4

from attrs import evolve, field, frozen
lazy import pandas as pd

from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.combat.field import APART
from steelmud_kit.combat.fight import Fight
from steelmud_kit.combat.muster import headcount
from steelmud_kit.dice import Scripted, Seeded
from steelmud_kit.entries import Index, choices, given_name, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.forecasts import Matchup
from steelmud_kit.forecasts.matchups import MOST_ON_A_SIDE, SIDES, Setting
from steelmud_kit.rules.calls import chosen_dc, trial_under
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import Creature, agreed, alive
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.gauges import Gauge, gauges_of
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.survivors import Survivor
from steelmud_kit.tracker import by_hand
from steelmud_kit.tracker.options import Option, foresee, likeliest_foe, options_of
from steelmud_kit.tracker.orders import FOES, PARTY, Order, deed_called
from steelmud_kit.tracker.snapshots import freeze, thaw
from steelmud_kit.tracker.steps import Pending, Run, Step, run
from steelmud_kit.tracker.table_dice import Prompt

Who = str | int | Fighter | Creature


@frozen(repr=False)
class Tracker:
    id: str
    title: str
    seed: int
    steps: tuple[Step, ...]
    at: int = 0  # the last step that stands; those after it can be redone
    pending: Pending | None = None
    typed: tuple[int, ...] = ()  # the fighters whose dice are real ones
    stops: bool = True  # for every Trauma Check, death save and Morale roll
    edition: int = field(default=0, eq=False)  # how often the campaign had saved it when this was read
    written: tuple[tuple[Creature, Creature], ...] = field(default=(), eq=False)  # survivors before and after its end

    # Reading

    @cached_property
    def cast(self) -> list[Creature]:
        """Each fighter's creature as it came to the fight."""
        return [one for step in self.steps[: self.at + 1] for one, count in step.joined for _ in range(count)]

    @property
    def rules(self) -> Rules:
        return self.steps[0].joined[0][0].rules

    @cached_property
    def settled(self) -> Fight:
        """The state after the last whole step. It is for reading."""
        return thaw(self.steps[self.at].snapshot, self.cast)

    @cached_property
    def progress(self) -> Run:
        """If new house rules would let a waiting order finish unseen, its last answer is asked for again.

        If they would not allow it at all, it is dropped.
        """
        for given in range(len(self.pending.answers), -1, -1) if self.pending else ():
            assert self.pending
            with suppress(SteelMudError):
                if (result := self._run(Pending(self.pending.order, self.pending.answers[:given]))).prompt:
                    return result
        return Run(self.settled)

    @property
    def now(self) -> Fight:
        """The state as far as any waiting order has got."""
        return self.progress.fight if self.pending and self.settled.order else self.settled

    @property
    def prompt(self) -> Prompt | None:
        return self.progress.prompt

    @property
    def begun(self) -> bool:
        return bool(self.settled.order)

    @property
    def over(self) -> bool:
        return self.settled.over

    @property
    def ended(self) -> bool:
        return self.settled.ended

    @property
    def round(self) -> int:
        return self.settled.round if self.begun else 0

    @property
    def actor(self) -> Fighter | None:
        return self.now.actor if self.begun else None

    @property
    def log(self) -> list[Note]:
        return [note for step in self.steps[: self.at + 1] for note in step.notes] + list(self.progress.notes)

    def __getitem__(self, who: Who) -> Fighter:
        fighters = self.now.fighters
        if isinstance(who, Creature):
            who = next((one.index for one in fighters if one.creature.id == who.id), who.name)
        who = who.name if isinstance(who, Fighter) else who
        if isinstance(who, int) and 0 <= who < len(fighters):
            return fighters[who]
        exact = next((one for one in fighters if one.name == who), None)
        return exact or Index("fighter", fighters, lambda one: [one.name])[str(who)]

    def __repr__(self) -> str:
        return f"<{self.title}: " + ("ended>" if self.ended else f"round {self.round}>")

    def options(self, target: Who | None = None, *, by: Who | None = None) -> list[Option]:
        """The legal deeds of the fighter whose turn it is, or of another."""
        doer = self.actor if by is None else self[by]
        if not doer or self.prompt or self.over or self.ended:
            return []
        return options_of(self.now, doer, None if target is None else self[target])

    def gauges(self, who: Who) -> tuple[Gauge, ...]:
        """What the optional rules that are on count for a fighter."""
        return gauges_of(self.now, self[who])

    def table(self) -> pd.DataFrame:
        """Every fighter, a row each, in the order of their turns."""
        columns = ("name", "side", "initiative", "state", "hp", "stamina", "ac", "dr", "dents")
        fighters = [self.now.fighters[index] for index in self.now.order] or self.now.fighters
        rows = [{c: getattr(one, c) for c in columns} | {"conditions": sorted(one.status.names)} for one in fighters]
        return pd.DataFrame(rows).set_index("name")

    # Playing

    def begin(self) -> Self:
        if self.begun or self.over:
            raise IllegalActionError("Initiative has been rolled." if self.begun else "Only one side is standing.")
        return self._order(Order("begin", "Initiative"))

    def do(self, deed: str, *targets: Who, by: Who | None = None, feet: int | str = 0) -> Self:
        """Do one of the `options`. With no target given, one that needs an enemy goes for the likeliest."""
        self._must_be_open()
        doer = self._acting() if by is None else self[by]
        chosen, aimed = deed_called(self.now, doer, deed), [self[target] for target in targets]
        if not aimed and chosen.aim in {"enemy", "anyone"}:
            aimed = several(likeliest_foe(self.now, doer))
        feet = whole_number(feet or 0, "The feet to move", 0, by_hand.MOST)
        foresee(self.now, chosen, doer, aimed, feet)
        label = f"{doer.name}: {chosen.name}"
        return self._order(Order("do", label, doer.index, tuple(one.index for one in aimed), chosen.name, amount=feet))

    def end_turn(self) -> Self:
        return self._order(Order("end_turn", f"{self._acting().name} ends the turn"))

    def take_turn(self) -> Self:
        """Have the toolkit play the rest of this turn, and end it."""
        return self._order(Order("take_turn", f"{self._acting().name}’s turn"))

    def take_foes_turns(self) -> Self:
        """Have the toolkit play each foe, until one of the party is up."""
        if self.now.is_played(self._acting()):
            raise IllegalActionError("It is the party's turn.")
        return self._order(Order("take_foes_turns", "The foes’ turns"))

    def play_out(self) -> Self:
        """Have the toolkit play everyone, and roll every die, until one side stands."""
        if self.over:
            raise IllegalActionError("This fight is over.")
        return self._order(Order("play_out", "Playing it out"))

    def end(self) -> Self:
        """See to the party's fallen and their armour. A campaign that keeps the result writes it to the party."""
        return self._order(Order("end", "The end of the fight"))

    def answer(self, given: object = None) -> Self:
        """Answer the `prompt`. With nothing given, the toolkit makes the roll."""
        if not (self.pending and self.prompt):
            raise IllegalActionError("Nothing is waiting for an answer.")
        answers = (*self.pending.answers[: self.progress.answered], self.prompt.read(given))
        return self._advance(Pending(self.pending.order, answers))

    def undo(self) -> Self:
        """Take back the last answer, the order that is waiting, or else the last step."""
        if self.pending:
            answers = self.pending.answers
            return evolve(self, pending=Pending(self.pending.order, answers[:-1]) if answers else None)
        if not self.at:
            raise IllegalActionError("There is nothing to undo.")
        return evolve(self, at=self.at - 1)

    def redo(self) -> Self:
        if self.pending or self.at + 1 == len(self.steps):
            raise IllegalActionError("There is nothing to redo.")
        return evolve(self, at=self.at + 1)

    def rolling(self, who: Who, *, typed: bool = True) -> Self:
        """Say whether someone's dice are real ones, to be typed in."""
        self._must_be_open()
        others = set(self.typed) - {index := self[who].index}
        return evolve(self, typed=tuple(sorted(others | {index} if yes_or_no(typed) else others)))

    def stopping(self, stops: bool) -> Self:
        self._must_be_open()
        return evolve(self, stops=yes_or_no(stops))

    # By hand

    def damage(self, who: Who, amount: int | str) -> Self:
        """Damage that has already met DR. It can call for a Trauma Check and for Morale."""
        amount = whole_number(amount, "Damage", 1, by_hand.MOST)
        return self._by_hand("damage", who, f"{amount} damage", amount=amount)

    def heal(self, who: Who, amount: int | str) -> Self:
        amount = whole_number(amount, "Healing", 1, by_hand.MOST)
        return self._by_hand("heal", who, f"{amount} healing", amount=amount)

    def check(self, who: Who, roll: str, dc: int | str | None = None) -> Self:
        """Call for a roll such as "Perception" or "Dex save"."""
        name = trial_under(roll, self.rules).name
        return self._by_hand("call_for", who, name, name=name, amount=chosen_dc(dc) or 0)

    def set(self, who: Who, **figures: object) -> Self:
        """Set figures or `gauges`, a step each."""
        tracker = self
        for typed, value in figures.items():
            name = choices("figure", [*by_hand.FIGURES, *(one.label for one in tracker.gauges(who))])[typed]
            text = {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value).strip()
            verb, label = ("set_figure", by_hand.label_of(name)) if name in by_hand.FIGURES else ("set_gauge", name)
            tracker = tracker._by_hand(verb, who, label, name=name, value=text)
        return tracker

    def add_condition(self, who: Who, condition: str, *, turns: int | str = 0, by: Who | None = None) -> Self:
        """It lasts through this many of the bearer's turns, or else its usual time: for most, until it is removed."""
        name, turns = CONDITIONS[condition].name, whole_number(turns or 0, "The number of turns", 0, by_hand.MOST)
        cause = () if by is None else (self[by].index,)
        return self._by_hand("add_condition", who, name, name=name, amount=turns, targets=cause)

    def remove_condition(self, who: Who, condition: str) -> Self:
        name = CONDITIONS[condition].name
        return self._by_hand("remove_condition", who, f"not {name}", name=name)

    def join(
        self, creature: Creature, count: int | str = 1, *, side: str = "", feet: int | str = 30, hidden: bool = False
    ) -> Self:
        """Bring in newcomers, this far from the other side. A survivor joins the party, unless `side` is given."""
        [creature], _ = agreed([creature], self.rules)
        survivor = isinstance(alive(creature).build, Survivor | Companion)
        number = SIDES[side] if side else PARTY if survivor else FOES
        room = MOST_ON_A_SIDE - len(self.now.sides[number].members)
        if not room or (survivor and any(one.id == creature.id for one in self.cast)):
            raise SteelMudError(f"{creature.name} is here already." if room else f"A side can have {MOST_ON_A_SIDE}.")
        count = whole_number(count, "The number who join", 1, 1 if survivor else room)
        feet = whole_number(feet, "The distance in feet", APART, by_hand.MOST)
        condition = "Hidden" if yes_or_no(hidden) else ""
        return self._order(Order("join", f"{creature.name} joins", number, (), condition, str(feet), count, creature))

    def leave(self, who: Who) -> Self:
        return self._by_hand("set_figure", who, "leaves", name="state", value="gone")

    def _by_hand(self, verb: str, who: Who, what: str, **details: Any) -> Self:
        fighter = self[who]
        return self._order(Order(verb, f"{fighter.name}: {what}", fighter.index, **details))

    def _must_be_open(self) -> None:
        if self.prompt:
            raise IllegalActionError(f"Answer this first, or undo it. {self.prompt}")
        if self.ended:
            raise IllegalActionError("This fight has ended. Undo that to go on with it.")

    def _acting(self) -> Fighter:
        if not self.actor or self.over:
            raise IllegalActionError("This fight is over." if self.over else "Roll Initiative first.")
        return self.actor

    def _order(self, order: Order) -> Self:
        self._must_be_open()
        return self._advance(Pending(order))

    def _run(self, pending: Pending) -> Run:
        fresh = thaw(self.steps[self.at].snapshot, self.cast)
        return run(fresh, pending, Seeded(self.seed, self.at), self.typed, self.stops)

    def _advance(self, pending: Pending) -> Self:
        result, order = self._run(pending), pending.order
        if result.prompt:
            return evolve(self, pending=pending)
        joined = ((order.creature, order.amount),) if order.creature else ()
        step = Step(order.label, self.round, result.notes, freeze(result.fight), joined)
        typed = tuple(index for index in self.typed if index < len(self.cast))
        return evolve(self, steps=(*self.steps[: self.at + 1], step), at=self.at + 1, pending=None, typed=typed)


def tracker_of(matchup: Matchup, title: str = "") -> Tracker:
    joined = tuple((one, len(list(same))) for one, same in groupby((*matchup.party, *matchup.foes)))
    title = title or headcount(matchup.foes)
    first = Step("The start", 0, (), freeze(matchup.muster().fight(Scripted())), joined)
    return Tracker(uuid4().hex, title, matchup.seed, (first,))


def fight(
    party: Iterable[Creature],
    foes: Iterable[Creature],
    *,
    typed: Iterable[Who] = (),
    title: str = "",
    **setting: Unpack[Setting],
) -> Tracker:
    """Set out a fight, ready to `begin`. Those in `typed` roll real dice.

    It takes `forecast`'s `distance`, `leader`, `tempers`, `cover`, `condition`, `surprised`, `wounds`, `seed` and
    `rules`.
    """
    matchup = Matchup.of(party, foes, **setting)
    tracker = tracker_of(matchup, given_name(title, "A fight") if title else "")
    for who in several(typed):
        tracker = tracker.rolling(who)
    return tracker
