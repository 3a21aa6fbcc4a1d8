"""A game at the table: the company, any skirmish, one log of both, and an order that is waiting for real dice."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from attrs import evolve, frozen

from steelmud_kit.dice import Question, Scripted, Seeded, Source, UnansweredError
from steelmud_kit.entries import quoted, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.men_at_arms.companies import Company, company
from steelmud_kit.men_at_arms.field import CONTACT
from steelmud_kit.men_at_arms.lines import Line, counted
from steelmud_kit.men_at_arms.lists import FOES
from steelmud_kit.men_at_arms.making import recruit
from steelmud_kit.men_at_arms.skirmishes import FURTHEST, MOST_A_SIDE, USUAL_DISTANCE, Skirmish

LONGEST_LOG = 600  # lines, after which the older half goes
# The methods of a company or a skirmish that may be ordered, and whether each takes real dice.
IN_CAMP = {
    **dict.fromkeys(["strike_off", "buy", "take", "sell", "wield", "outfit", "set_coin", "spend_luck", "hire"], False),
    **dict.fromkeys(["recruit", "advance", "hurt", "save", "short_rest", "long_rest", "explore", "travel"], True),
    **dict.fromkeys(["await_dawn", "meet", "seek_hirelings"], True),
}
IN_SKIRMISH = {
    **dict.fromkeys(["open_round", "move", "attack", "draw", "set_weapon", "flee", "end_turn", "save"], True),
    "take_turn": True,
    "play_round": True,
    "close": False,
    "play_out": False,
}


@frozen
class Pending:
    """An order is played again from the start with each die that is added."""

    order: str
    given: str  # its arguments, as JSON
    faces: tuple[int, ...]
    question: Question


@frozen(kw_only=True)
class Game:
    company: Company
    skirmish: Skirmish | None = None
    foes: tuple[str, ...] = ()  # mustered for the next skirmish
    distance: int = USUAL_DISTANCE
    real_dice: bool = False
    pending: Pending | None = None
    log: tuple[Line, ...] = ()

    def holding(self, value: Company | Skirmish) -> Game:
        """Its lines move to the game's log, so that they are stored once."""
        log = (*self.log, *value.log)
        game = evolve(self, pending=None, log=log[-LONGEST_LOG // 2 :] if len(log) > LONGEST_LOG else log)
        if isinstance(value, Skirmish):
            return evolve(game, skirmish=evolve(value, log=()))
        distance = value.met.distance if value.met and value.met is not self.company.met else self.distance
        return evolve(game, company=evolve(value, log=()), distance=distance)

    def _idle(self) -> Game:
        if self.pending:
            raise IllegalActionError(f"A die is wanted first, for {self.pending.question.label}.")
        return self

    def order(self, name: str, *arguments: object, **options: object) -> Game:
        """Call a method of the skirmish or, if there is none, of the company."""
        orders = IN_SKIRMISH if self._idle().skirmish else IN_CAMP
        if name not in orders:
            raise IllegalActionError(f"That cannot be done {'during' if self.skirmish else 'outside'} a skirmish.")
        given = json.dumps([arguments, options])
        return self._played(name, given, () if self.real_dice and orders[name] else None)

    def _played(self, name: str, given: str, faces: tuple[int, ...] | None) -> Game:
        arguments, options = json.loads(given)
        method: Callable[..., Any] = getattr(self.skirmish or self.company, name)
        if faces is None:
            return self.holding(method(*arguments, **options))._in_frenzy()
        try:
            value = method(*arguments, **options, dice=(dice := Scripted(faces)))
        except UnansweredError as wanted:
            return evolve(self, pending=Pending(name, given, faces, wanted.question))
        if dice.answers:
            raise SteelMudError(f"That is {counted(len(dice.answers), 'die', 'dice')} more than the roll takes.")
        return self.holding(value)._in_frenzy()

    def _in_frenzy(self) -> Game:
        """A round opens with its Frenzy Die, so that everyone knows it before choosing."""
        fight = self.skirmish
        return self.order("open_round") if fight and not fight.over and not fight.frenzy else self

    def _waiting(self) -> Pending:
        if not self.pending:
            raise IllegalActionError("No die is wanted.")
        return self.pending

    def answer(self, typed: object) -> Game:
        """Give the faces of one or more real dice, as in 4 or "4 2"."""
        pending, text = self._waiting(), str(typed).strip()
        if not re.fullmatch(r"\d[\d ,+]{0,99}", text):
            raise SteelMudError(f"Type what each die shows, as in “4 2”, not {quoted(typed) if text else 'a blank'}.")
        return self._played(pending.order, pending.given, (*pending.faces, *map(int, re.findall(r"\d+", text))))

    def roll(self) -> Game:
        """Have the toolkit roll what is left of the order in hand."""
        game, acting = self, self.skirmish or self.company
        dice: Source = Seeded(acting.seed, acting.step)
        while (game := game.answer(dice.die(game._waiting().question.sides, "", ""))).pending:
            if (game.skirmish or game.company) is not acting:
                break
        return game

    def with_real_dice(self, on: bool) -> Game:
        return evolve(self._idle(), real_dice=yes_or_no(on, "Real dice"))

    def muster(self, foe: str, count: int) -> Game:
        """Add foes of one kind, or take them away if negative."""
        name, count = FOES[foe].name, whole_number(count, "The number of foes", -MOST_A_SIDE, MOST_A_SIDE)
        counts = {one: self.foes.count(one) for one in self.foes} | {name: self.foes.count(name) + count}
        if len(foes := tuple(one for one, number in counts.items() for _ in range(number))) > MOST_A_SIDE:
            raise IllegalActionError(f"A skirmish takes at most {MOST_A_SIDE} foes.")
        return evolve(self, foes=foes)

    def at_distance(self, paces: int) -> Game:
        return evolve(self, distance=whole_number(paces, "The distance in paces", CONTACT, FURTHEST))

    @property
    def prospect(self) -> Skirmish | None:
        """The skirmish in progress, or the one that is mustered."""
        if self.skirmish or not self.foes or all(man.dead for man in self.company.men):
            return self.skirmish
        return self.company.skirmish(self.foes, self.distance)

    def begin(self) -> Game:
        if self._idle().skirmish:
            raise IllegalActionError("A skirmish is in progress.")
        return self.holding(self.company.skirmish(self.foes, self.distance))._in_frenzy()

    def finish(self) -> Game:
        """Write the skirmish to the company, whether it was fought to the end or broken off."""
        if not self.skirmish:
            raise IllegalActionError("No skirmish is in progress.")
        return evolve(self.holding(self.company.after(self.skirmish)), skirmish=None)


@cache
def _after_the_ambush() -> Game:
    men = [
        recruit("Hob Tanner", (2, 4, 3, 4, 3, 2), dice=Scripted([4, 3, 5])).buy("Sword", "Gambeson", "Buckler"),
        recruit("Joan Reeve", (3, 4, 3, 4, 2, 2), dice=Scripted([2, 6, 3, 6])).buy("Bill", "Brigandine", "Tinderbox"),
        recruit("Wat the Fowler", (3, 3, 2, 2, 4, 4), dice=Scripted([5, 1, 4, 4])).buy("Bow", "Club", "Gambeson"),
    ]
    band = company((evolve(man, clock=clock) for man, clock in zip(men, (4, 7, 2), strict=True)), seed=0)
    fought = band.skirmish(["Brigand"] * 2, 6).play_out()
    return Game(company=evolve(band, log=()), foes=("Brigand", "Peasant", "Peasant")).holding(fought).finish()


def example(seed: int) -> Game:
    """Three who have just beaten off two brigands, with the rest of the band ahead."""
    game = _after_the_ambush()
    return evolve(game, company=evolve(game.company, seed=seed))
