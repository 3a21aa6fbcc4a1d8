"""The state of a fight, and the passing of its turns."""

from collections import Counter
from collections.abc import Sequence

from attrs import Factory, define, field

from steelmud_kit.combat import durations, morale
from steelmud_kit.combat.field import Field
from steelmud_kit.combat.morale import Side
from steelmud_kit.dice import Source
from steelmud_kit.rules.abilities import INITIATIVE
from steelmud_kit.rules.attacks import Routine
from steelmud_kit.rules.checks import total
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Note
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import death_save

LAST_ROUND = FIGURES["longest_fight"]


@define
class Fight(Field):
    sides: list[Side] = Factory(list)
    order: tuple[int, ...] = ()
    round: int = 1
    place: int = 0  # in the order
    over: bool = False

    # What is left of the turn in hand.
    actor: Fighter = field(init=False, eq=False)  # the fighter at `place`, kept to hand
    action: bool = False
    bonus_action: bool = False
    movement: int = 0
    moved: bool = False
    ran: int = 0  # feet just covered straight at `ran_at`
    ran_at: int | None = None
    disengaged: bool = False
    routines: tuple[Routine, ...] = ()  # the ways in which the Attack action can still be finished
    light: str = ""  # the Light weapon that has opened an off-hand attack
    opened: tuple[str, int] | None = None  # an attack that a Bonus Action can make, and at whom

    @property
    def winner(self) -> int | None:
        """The only side that still stands."""
        left = [number for number, side in enumerate(self.sides) if side.standing]
        return left[0] if len(left) == 1 else None

    def begin(self) -> "Fight":
        """Roll Initiative and start the first turn."""
        ranks = [
            (
                "acts first" in one.creature.knacks,
                total(self, one, INITIATIVE),
                one.creature.abilities.dexterity,
            )
            for one in self.fighters
        ]
        tied = len({(rank, one.side) for rank, one in zip(ranks, self.fighters, strict=True)}) > len(set(ranks))
        seats = range(len(ranks))
        if tied and self.dice.pick(2, "Which side wins tied Initiative", "The GM"):
            seats = seats[::-1]
        self.order = tuple(sorted(seats, key=ranks.__getitem__, reverse=True))
        self._start_turn(self.fighters[self.order[0]])
        return self

    def next_turn(self) -> None:
        """End this turn, and start that of the next fighter who is still in the fight."""
        actor = self.actor
        actor.braced = not self.moved
        if actor.effects or actor.marks:
            durations.end_clocks(self, actor)
        while True:
            self.place += 1
            if self.place == len(self.order):
                self.place = 0
                if self.round == LAST_ROUND:
                    self.over = True
                    return
                self.round += 1
            actor = self.fighters[self.order[self.place]]
            if actor.state == UP or actor.state == "dying":
                self._start_turn(actor)
                return

    def _start_turn(self, actor: Fighter) -> None:
        self.actor = actor
        self.this_turn = self.routines = ()
        self.moved = self.disengaged = False
        self.ran = 0
        self.light = ""
        self.opened = None
        actor.reaction = True
        if actor.effects or actor.marks:
            durations.start_clocks(self, actor)
        if actor.state != UP:
            death_save(self, actor)
        if actor.spent:
            self._recharge(actor)
        if TURN_STARTED in actor.creature.hooks:
            self.fire(actor, TURN_STARTED, self)
        self.action = self.bonus_action = not actor.status.helpless
        self.movement = actor.speed

    def _recharge(self, actor: Fighter) -> None:
        creature = actor.creature
        needs = {one.base: one.recharge for one in creature.attacks} | {b.name: b.recharge for b in creature.blasts}
        for name in actor.spent:
            if needs.get(name) and self.dice.die(6, f"Recharge of {name}", actor.name) >= needs[name]:
                actor.spent = tuple(other for other in actor.spent if other != name)
                self.note(actor, name, "ready again")

    def fallen(self, fighter: Fighter) -> None:
        self.break_off(fighter)
        if fighter.marks:
            durations.release(self, fighter)
        self._count(fighter.side)

    def overcome(self, fighter: Fighter) -> None:
        durations.loosen(self, fighter)

    def risen(self, fighter: Fighter) -> None:
        self._count(fighter.side)

    def _count(self, number: int) -> None:
        side = self.sides[number]
        side.standing = 0
        for index in side.members:
            side.standing += self.fighters[index].state == UP
        if not side.standing and sum(bool(other.standing) for other in self.sides) < 2:
            self.over = True

    def test_nerve(self, harmed: Fighter) -> None:
        """After someone is hurt, roll Morale for each trigger that their side has newly met."""
        side = self.sides[harmed.side]
        if not side.can_break or (harmed.state == UP and len(side.members) > 1):
            return
        while side.standing and (trigger := morale.next_trigger(side, self.fighters)):
            side.shaken += (trigger,)
            for broken in morale.breakers(self, [self.fighters[index] for index in side.members], trigger):
                broken.state = "fled"
                self.note(broken, "Morale", "breaks")
                self.fallen(broken)


TURN_STARTED: Moment[Fight] = Moment("a turn starts")


class Muster:
    """Who fights whom, and from how far. It sets out any number of fresh fights."""

    def __init__(
        self,
        sides: Sequence[Sequence[Creature]],
        rules: Rules,
        distance: int = FIGURES["starting_distance"],
        leader: Creature | None = None,
    ) -> None:
        self._rules = rules
        placed = [(creature, number) for number, side in enumerate(sides) for creature in side]
        names = numbered([creature.name for creature, _ in placed])
        self._entries = [
            (creature, names[index], index, number, number * distance)
            for index, (creature, number) in enumerate(placed)
        ]
        self._sides = []
        for number in range(len(sides)):
            members = [Fighter.fresh(*entry) for entry in self._entries if entry[3] == number]
            leads = next((one.index for one in members if leader and one.creature.id == leader.id), None)
            self._sides.append((tuple(one.index for one in members), any(map(morale.can_break, members)), leads))

    def fight(self, dice: Source, log: list[Note] | None = None) -> Fight:
        """A fight that is ready to `begin`."""
        return Fight(
            dice,
            self._rules,
            log,
            fighters=[Fighter.fresh(*entry) for entry in self._entries],
            sides=[Side(members, len(members), breaks, leads) for members, breaks, leads in self._sides],
        )


def numbered(names: Sequence[str]) -> list[str]:
    """Tell namesakes apart: Wolf 1, Wolf 2."""
    counts, seen = Counter(names), Counter[str]()
    told = []
    for name in names:
        seen[name] += 1
        told.append(f"{name} {seen[name]}" if counts[name] > 1 else name)
    return told
