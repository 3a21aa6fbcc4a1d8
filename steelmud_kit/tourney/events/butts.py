"""The Archery and the Cast: rounds at a mark that goes back and back, until one stands."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Self
from uuid import uuid4

from attrs import evolve, frozen
lazy import pandas as pd

from steelmud_kit.dice import Seeded, Source, chosen_dice, chosen_seed
from steelmud_kit.entries import Index, several, yes_or_no
from steelmud_kit.errors import IllegalActionError
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.tourney.entrants import Entrant
from steelmud_kit.tourney.events.arms import missile_of
from steelmud_kit.tourney.events.field import ARCHERY, CAST, FIGURES, entered
from steelmud_kit.tourney.events.shots import MARKS, Mark, loose, mark_at
from steelmud_kit.tourney.stakes import Payment, laurel
from steelmud_kit.tracker.table_dice import Answer, Prompt, TableDice, Waiting

Who = str | int | Creature
FLOURISH = "A flourish for the crowd"


@frozen
class Shot:
    by: int
    round: int
    stage: int  # of the mark
    hit: bool
    flourish: bool
    stamina: int  # that is left
    notes: tuple[Note, ...]


class Standing(NamedTuple):
    round: int
    stage: int
    left: tuple[int, ...]  # in the contest as this round began
    due: tuple[int, ...]  # yet to shoot in it; nobody, once the contest is over


@frozen(repr=False)
class Butts:
    id: str
    title: str
    seed: int
    entrants: tuple[Entrant, ...]
    shots: tuple[Shot, ...] = ()
    typed: tuple[int, ...] = ()  # those whose dice are real ones
    answers: tuple[Answer, ...] | None = None  # so far, for a shot that waits on a person

    def __repr__(self) -> str:
        return f"<{self.title}: {self.verdict or f'round {self.standing.round}, at {self.mark.name}'}>"

    @property
    def rules(self) -> Rules:
        return self.entrants[0].creature.rules

    def place_of(self, who: Who) -> int:
        places = range(len(self.entrants))
        if isinstance(who, Creature):
            who = next((place for place in places if self.entrants[place].creature.id == who.id), who.name)
        if isinstance(who, int) and who in places:
            return who
        return Index("entrant", places, lambda place: [self.entrants[place].name])[str(who)]

    def weapon_of(self, who: Who) -> Swing:
        return missile_of(self.entrants[self.place_of(who)].creature, self.title == CAST)

    @cached_property
    def standing(self) -> Standing:
        """A miss is out, unless all who are left miss. A lone thrower with no miss may go on for the clean sweep."""
        number, stage, left, at = 1, 0, tuple(range(len(self.entrants))), 0
        while len(volley := self.shots[at : at + len(left)]) == len(left):
            at, hits = at + len(left), tuple(shot.by for shot in volley if shot.hit)
            left, stage = hits or left, stage + bool(hits)
            if len(left) == 1 and not (self.title == CAST and stage < len(MARKS) and self._is_clean(left[0], at)):
                return Standing(number, volley[0].stage, left, ())
            number += 1
        return Standing(number, stage, left, left[len(volley) :])

    def _is_clean(self, place: int, shots: int) -> bool:
        return all(shot.hit for shot in self.shots[:shots] if shot.by == place)

    @property
    def mark(self) -> Mark:
        return mark_at(self.standing.stage)

    @property
    def over(self) -> bool:
        return not self.standing.due

    @property
    def ended(self) -> bool:
        return self.over

    @property
    def next_up(self) -> Entrant | None:
        return None if self.over else self.entrants[self.standing.due[0]]

    @property
    def winners(self) -> list[str]:
        return [self.entrants[self.standing.left[0]].name] if self.over else []

    @property
    def verdict(self) -> str:
        return f"{self.winners[0]} wins" if self.over else ""

    @cached_property
    def prompt(self) -> Prompt | None:
        try:
            if self.answers is not None:
                self._at_the_table(self.answers)
        except Waiting as waiting:
            sure = self.weapon_of(self.standing.due[0]).critical_from
            return evolve(waiting.prompt, need=min(waiting.prompt.need, sure))
        return None

    @property
    def payments(self) -> list[Payment]:
        """The Renown that the players have won so far."""
        showy = [self.entrants[shot.by] for shot in self.shots if shot.flourish]
        paid = [Payment(one.creature.id, one.name, FLOURISH, renown=FIGURES["flourish_renown"]) for one in showy]
        if self.over:
            paid.append(laurel(self.entrants[self.standing.left[0]], len(self.entrants), ()))
        players = {one.creature.id for one in self.entrants if one.player}
        return [payment for payment in paid if payment.to in players]

    @property
    def bodies(self) -> list[tuple[Creature, Fighter]]:
        """Each entrant as they came, and as they are."""
        return [(one.creature, self._archer(place)) for place, one in enumerate(self.entrants)]

    def table(self) -> pd.DataFrame:
        """Every shot, a row each."""
        rows = [(one.round, self.entrants[one.by].name, mark_at(one.stage).ac, one.hit) for one in self.shots]
        return pd.DataFrame(rows, columns=["round", "name", "ac", "hit"])

    def shoot(self, *, dice: Source | None = None) -> Self:
        """The next shot. It waits on a `prompt` for real dice or a player's choice, unless `dice` answer for them."""
        self._must_be_open()
        if dice is None:
            return self._advance(())
        log: list[Note] = []
        shot = self._shot(Scene(chosen_dice(dice), self.rules, log))
        return evolve(self, shots=(*self.shots, evolve(shot, notes=tuple(log))))

    def answer(self, given: object = None) -> Self:
        """Answer the `prompt`. With nothing given, the toolkit makes the roll."""
        if self.answers is None or not self.prompt:
            raise IllegalActionError("Nothing is waiting for an answer.")
        return self._advance((*self.answers, self.prompt.read(given)))

    def shoot_on(self) -> Self:
        """Shoot to the end of the round, or until a person is asked for something."""
        now = self.shoot()
        while not (now.over or now.prompt) and now.standing.round == self.standing.round:
            now = now.shoot()
        return now

    def play_out(self, *, dice: Source | None = None) -> Self:
        """Have the toolkit shoot for everyone to the end, on its own dice or on these."""
        self._must_be_open()
        now = self
        while not now.over:
            now = now.shoot(dice=dice or Seeded(now.seed, len(now.shots)))
        return now

    def undo(self) -> Self:
        """Take back the last answer, the shot that is waiting, or else the last shot."""
        if self.answers is not None:
            return evolve(self, answers=self.answers[:-1] if self.answers else None)
        if not self.shots:
            raise IllegalActionError("There is nothing to undo.")
        return evolve(self, shots=self.shots[:-1])

    def rolling(self, who: Who, *, typed: bool = True) -> Self:
        """Say whether someone's dice are real ones, to be typed in."""
        self._must_be_open()
        others = set(self.typed) - {place := self.place_of(who)}
        return evolve(self, typed=tuple(sorted(others | {place} if yes_or_no(typed) else others)), answers=None)

    def _must_be_open(self) -> None:
        if self.prompt or self.over:
            raise IllegalActionError("The contest is over." if self.over else f"Answer this first. {self.prompt}")

    def _archer(self, place: int) -> Fighter:
        archer = Fighter.fresh(self.entrants[place].creature, self.entrants[place].name)
        archer.stamina = next((shot.stamina for shot in reversed(self.shots) if shot.by == place), archer.stamina)
        return archer

    def _shot(self, scene: Scene) -> Shot:
        number, stage, _, (place, *_) = self.standing
        hit = loose(scene, archer := self._archer(place), self.weapon_of(place), self.mark)
        swept = self.title == CAST and hit and stage == len(MARKS) - 1 and self._is_clean(place, len(self.shots))
        if flourish := swept and scene.dice.agrees(FLOURISH, archer.name):
            scene.note(archer, "A clean sweep", "milked with a flourish")
        return Shot(place, number, stage, hit, flourish, archer.stamina, ())

    def _at_the_table(self, answers: tuple[Answer, ...]) -> Shot:
        dice = TableDice(Seeded(self.seed, len(self.shots)), answers)
        dice.rolling = {self.entrants[place].name for place in self.typed}
        dice.choosing = {one.name for one in self.entrants if one.player}
        return evolve(self._shot(Scene(dice, self.rules, dice.log)), notes=dice.notes())

    def _advance(self, answers: tuple[Answer, ...]) -> Self:
        try:
            return evolve(self, shots=(*self.shots, self._at_the_table(answers)), answers=None)
        except Waiting as waiting:
            return evolve(self, answers=answers[: waiting.answered])


def _contest(
    title: str, field: Iterable[Creature], typed: Iterable[Who], seed: int | None, rules: Rules | None
) -> Butts:
    contest = Butts(uuid4().hex, title, chosen_seed(seed), tuple(entered(field, rules)))
    for who in several(typed):
        contest = contest.rolling(who)
    return contest


def archery(
    archers: Iterable[Creature], *, typed: Iterable[Who] = (), seed: int | None = None, rules: Rules | None = None
) -> Butts:
    """A contest with bows and crossbows. Those in `typed` roll real dice."""
    return _contest(ARCHERY, archers, typed, seed, rules)


def the_cast(
    throwers: Iterable[Creature], *, typed: Iterable[Who] = (), seed: int | None = None, rules: Rules | None = None
) -> Butts:
    """The same with thrown weapons, where a clean sweep of the three marks can be milked for Renown."""
    return _contest(CAST, throwers, typed, seed, rules)
