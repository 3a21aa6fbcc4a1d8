"""The Grand Melee and the Pas d'Armes. Each is a fight at the table, under the customs of the lists."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NoReturn, Self, cast
from uuid import uuid4

from attrs import evolve, frozen

from steelmud_kit.combat import marshalling
from steelmud_kit.combat.customs import Customs
from steelmud_kit.combat.muster import Muster
from steelmud_kit.dice import Scripted, chosen_seed
from steelmud_kit.entries import choices, listed, several, whole_number, yes_or_no
from steelmud_kit.errors import IllegalActionError, SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.tables import FIGURES as FIGHT_FIGURES
from steelmud_kit.tourney.entrants import Entrant
from steelmud_kit.tourney.events.arms import Armed, agreed_arm, armed
from steelmud_kit.tourney.events.field import FIGURES, MELEE, PAS, entered
from steelmud_kit.tourney.events.orders import CALLS
from steelmud_kit.tourney.riders import BIRTHS
from steelmud_kit.tourney.stakes import Payment, laurel, ransom_of, ransom_paid
from steelmud_kit.tourney.temperaments import EVEN_TEMPER
from steelmud_kit.tracker.orders import Order
from steelmud_kit.tracker.snapshots import freeze
from steelmud_kit.tracker.steps import Step
from steelmud_kit.tracker.trackers import Tracker, Who

CALL_NAMES = choices("call of the marshal's", CALLS)
COMPANIES = ("The blue company", "The red company")


@frozen(repr=False)
class Fray(Tracker):
    births: tuple[str, ...] = ()
    ransoms: bool = True
    waived: tuple[int, ...] = ()  # those who are let off their ransom

    @property
    def customs(self) -> Customs:
        return marshalling.customs_of(self.settled)

    @cached_property
    def entrants(self) -> list[Entrant]:
        rows = zip(self.cast, self.settled.fighters, self.births, strict=True)
        return [Entrant(cast(Armed, came.build).own, one.name, birth, EVEN_TEMPER.name) for came, one, birth in rows]

    @property
    def sharp(self) -> bool:
        return not self.settled.blunted

    @property
    def in_teams(self) -> bool:
        return len(self.settled.sides) < len(self.cast)

    @property
    def blows(self) -> dict[str, int]:
        """The count in a Pas d'Armes."""
        return {one.name: self.customs.blows_of(one.index) for one in self.settled.fighters if self.customs.count}

    @property
    def winners(self) -> list[str]:
        """The last fighter standing, or the whole of the winning team."""
        side = marshalling.victors(self.settled)
        return [one.name for one in self.settled.fighters if one.side == side]

    @property
    def verdict(self) -> str:
        """Blank while it is still being fought."""
        side, customs = marshalling.victors(self.settled), self.customs
        if side is None:
            return "Nobody has won" if self.over or self.ended else ""
        if not customs.count:
            return f"{COMPANIES[side] if self.in_teams else listed(self.winners)} holds the field"
        won = f"{self[side].name} wins"
        if customs.disgraced is not None:
            return f"{won}, and {self[1 - side].name} is disgraced"
        score = f"{customs.blows_of(side)} blows to {customs.blows_of(1 - side)}"
        return f"{won} by {score}" if customs.outcounted is not None else f"{won}: {self[1 - side].name} is beaten"

    @property
    def captives(self) -> dict[int, int]:
        """Each beaten fighter who owes a ransom, with the foe who can claim it."""
        if self.customs.count:
            winner = marshalling.victors(self.settled)
            return {} if winner is None else {1 - winner: winner}
        beaten = marshalling.beaten(self.settled)
        return {lost: won for lost, won in self.customs.captors if lost in beaten}

    @property
    def payments(self) -> list[Payment]:
        """All that the players have won or lost so far."""
        return [*self._ransoms_paid(), *self._laurels()]

    @property
    def bodies(self) -> list[tuple[Creature, Fighter]]:
        """Each fighter as they came, and as they are."""
        return list(zip(self.cast, self.settled.fighters, strict=True))

    def _ransoms_paid(self) -> Iterator[Payment]:
        for lost, won in self.captives.items() if self.ransoms else ():
            if lost not in self.waived:
                loser = self.entrants[lost]
                yield from ransom_paid(self.entrants[won], loser, ransom_of(loser.creature))

    def _laurels(self) -> Iterator[Payment]:
        side, field = marshalling.victors(self.settled), self.entrants
        for index in () if side is None else self.settled.sides[side].members:
            if field[index].player and self.settled.fighters[index].state != "dead":
                thrown = [field[rider] for rider, by in self.customs.thrown if by == index]
                yield laurel(field[index], len(field), thrown)

    def play_round(self) -> Self:
        """Have the toolkit play everyone to the end of this round."""
        return self._order(Order("play_round", f"Round {self._acting() and self.round}"))

    def yields(self, who: Who) -> Self:
        """Anyone who is up may yield at any moment, for no action."""
        fighter = self[who]
        if self.over or fighter.state != UP:
            raise IllegalActionError("This fight is over." if self.over else f"{fighter.name} is out of the fight.")
        return self._by_hand("give_up", who, "yields")

    def marshal(self, call: str, who: Who) -> Self:
        """In a Pas d'Armes: "award" someone a blow, "disallow" their last, or "disgrace" them for cheating."""
        if not self.customs.count:
            raise IllegalActionError("The marshal calls blows only in a Pas d'Armes.")
        self._must_be_open()
        if not self.begun or self.customs.disgraced is not None:
            raise IllegalActionError("A cheat has ended this bout." if self.begun else "Roll Initiative first.")
        return self._by_hand("marshal", who, f"the marshal’s call ({CALL_NAMES[call]})", name=CALL_NAMES[call])

    def end(self) -> Self:
        """Fix the result and see to the fallen. It can then be settled."""
        return self._order(Order("close", "The end of the event"))

    def join(self, *_newcomers: Any, **_details: Any) -> NoReturn:
        raise IllegalActionError("Nobody joins once the lists are closed.")

    def born(self, who: Who, birth: str) -> Self:
        index = self[who].index
        return evolve(self, births=(*self.births[:index], BIRTHS[birth].name, *self.births[index + 1 :]))

    def with_ransoms(self, paid: bool) -> Self:
        return evolve(self, ransoms=yes_or_no(paid, "Ransoms"))

    def waive(self, who: Who, waived: bool = True) -> Self:
        """Let a beaten fighter keep their horse and harness."""
        others = set(self.waived) - {index := self[who].index}
        return evolve(self, waived=tuple(sorted(others | {index} if yes_or_no(waived) else others)))


def _fray(
    title: str,
    field: Sequence[Entrant],
    sides: Sequence[int],
    *,
    sharp: bool,
    ransoms: bool,
    typed: Iterable[Who],
    seed: int | None,
    count: int = 0,
    arm: str = "",
    mounted: bool = False,
) -> Fray:
    """`sides` counts the heads of each, in the order of the field. Any number of sides form up in two lines."""
    creatures = [armed(one.creature, arm, on_foot=bool(count)) for one in field]
    waiting = iter(creatures)
    fight = Muster([[next(waiting) for _ in range(heads)] for heads in sides], creatures[0].rules).fight(Scripted())
    for one in fight.fighters:
        one.at, one.mounted = one.side % 2 * FIGHT_FIGURES["starting_distance"], mounted and bool(one.creature.mount)
    fight.blunted = not yes_or_no(sharp, "Sharp")
    fight.customs = Customs(tuple(index for index, one in enumerate(field) if one.player), count)
    first = Step("The start", 0, (), freeze(fight), tuple((one, len(list(same))) for one, same in groupby(creatures)))
    fray = Fray(uuid4().hex, title, chosen_seed(seed), (first,), stops=False, births=tuple(one.birth for one in field))
    for who in several(typed):
        fray = fray.rolling(who)
    return fray.with_ransoms(ransoms)


def grand_melee(
    fighters: Iterable[Creature],
    against: Iterable[Creature] | None = None,
    *,
    sharp: bool = False,
    mounted: bool = True,
    ransoms: bool = True,
    typed: Iterable[Who] = (),
    seed: int | None = None,
    rules: Rules | None = None,
) -> Fray:
    """One company `against` another or, with no other, all against all. Those with a mount start `mounted`."""
    first, second = several(fighters), [] if against is None else several(against)
    if against is not None and not (first and second):
        raise SteelMudError("Each company needs at least one fighter.")
    field = entered([*first, *second], rules)
    sides = [len(first), len(second)] if second else [1] * len(first)
    riding = yes_or_no(mounted, "Mounted")
    return _fray(MELEE, field, sides, sharp=sharp, ransoms=ransoms, typed=typed, seed=seed, mounted=riding)


def pas_d_armes(
    first: Creature,
    second: Creature,
    *,
    blows: int | str = FIGURES["usual_count"],
    arm: str = "",
    sharp: bool = False,
    ransoms: bool = False,
    typed: Iterable[Who] = (),
    seed: int | None = None,
    rules: Rules | None = None,
) -> Fray:
    """A duel on foot to a count of `blows`. Both are lent the `arm`, or else each fights with their own."""
    count = whole_number(blows, "The count of blows", 1, FIGURES["longest_count"])
    field, arm = entered([first, second], rules), agreed_arm(arm)
    return _fray(PAS, field, [1, 1], sharp=sharp, ransoms=ransoms, typed=typed, seed=seed, count=count, arm=arm)
