"""The state of a fight, and the passing of its turns."""

from operator import attrgetter
from typing import Any, NamedTuple

from attrs import Factory, define, field

from steelmud_kit.combat import durations, holds, morale
from steelmud_kit.combat.customs import Customs
from steelmud_kit.combat.field import Field
from steelmud_kit.combat.morale import Side
from steelmud_kit.rules.abilities import INITIATIVE
from steelmud_kit.rules.attacks import Routine
from steelmud_kit.rules.checks import total
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import PRESENT, UP, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.initiative import initiative_of
from steelmud_kit.rules.switches import announce
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import death_save

_SIDE = attrgetter("side")
LAST_ROUND = FIGURES["longest_fight"]


class Made(NamedTuple):
    """An attack that the actor has made this turn."""

    swing: str
    target: int
    hit: bool


@define
class Fight(Field):
    in_combat = True

    sides: list[Side] = Factory(list)
    order: tuple[int, ...] = ()
    round: int = 1
    place: int = 0  # in the order
    over: bool = False  # only one side stands, or time has run out
    routed: int | None = None  # the side that had nobody standing when the fight was ended
    ended: bool = False  # the fallen have been seen to, and there is no more to do
    customs: Customs | None = None  # only in a Grand Melee or a Pas d'Armes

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
    made: tuple[Made, ...] = ()  # kept only for an actor whose perks may ask

    shown: tuple[tuple[int, str], ...] = ()  # who has used which perk or breath on tactics' say
    idle: int = 0  # turns of this round in which tactics found no way at the enemy
    standoff: int = 0  # rounds in a row with no other kind of turn
    readied: tuple[int, ...] = ()  # those who have taken the Ready action

    @property
    def winner(self) -> int | None:
        """The only side that still stands."""
        left = [number for number, side in enumerate(self.sides) if side.standing]
        return left[0] if len(left) == 1 else None

    def is_played(self, fighter: Fighter) -> bool:
        """Whether its turns and choices are a player's: in an ordinary fight, those of the first side."""
        return fighter.index in self.customs.played if self.customs else not fighter.side

    def begin(self) -> Fight:
        """Roll Initiative and start the first turn."""
        if varied := self.rules.optional:
            announce(self.rules, BEGINNING, self)
        for one in self.fighters:
            trial = initiative_of(one.creature) if varied else INITIATIVE
            one.initiative = total(self, one, trial) if one.state in PRESENT else 0
        ranks = [_rank(one) for one in self.fighters]
        tied = len(set(zip(ranks, map(_SIDE, self.fighters), strict=True))) > len(set(ranks))
        seats = range(len(ranks))
        if tied and self.dice.pick(2, "Which side wins tied Initiative", "The GM"):
            seats = seats[::-1]
        self.order = tuple(sorted(seats, key=ranks.__getitem__, reverse=True))
        if varied:
            announce(self.rules, ROUND_STARTED, self)
        if first := next((self.fighters[n] for n in self.order if self.fighters[n].state in PRESENT), None):
            self.hand_turn_to(first)
        return self

    def join(self, creature: Creature, name: str, side: int, at: int) -> Fighter:
        """Bring in a newcomer, who rolls Initiative if the fight has begun."""
        newcomer = Fighter.fresh(creature, name, len(self.fighters), side, at)
        self.fighters.append(newcomer)
        self.sides[side].members += (newcomer.index,)
        self.sides[side].can_break |= morale.can_break(newcomer)
        self.risen(newcomer)
        if self.order:
            newcomer.initiative = total(self, newcomer, initiative_of(creature))
            self.reorder()
        return newcomer

    def reorder(self) -> None:
        """Put everyone in the order of their Initiative. The turn stays with whoever has it."""
        everyone = [*self.order, *range(len(self.order), len(self.fighters))]
        self.order = tuple(sorted(everyone, key=lambda index: _rank(self.fighters[index]), reverse=True))
        self.place = self.order.index(self.actor.index)

    def next_turn(self) -> None:
        """End this turn, and start that of the next fighter who is still in the fight."""
        actor = self.actor
        actor.braced = not self.moved
        if TURN_ENDING in actor.creature.hooks:
            self.fire(actor, TURN_ENDING, self)
        if actor.effects or actor.marks:
            durations.end_clocks(self, actor)
        order, place = self.order, self.place
        while True:
            place += 1
            if place == len(order):
                place = 0
                if self.round >= LAST_ROUND or ((self.idle or self.standoff) and self._is_stuck()):
                    self.over = True
                    return
                self.round += 1
                if self.rules.optional:
                    announce(self.rules, ROUND_STARTED, self)
            actor = self.fighters[order[place]]
            if actor.state in PRESENT:
                self.place = place
                self._start_turn(actor)
                return

    def _is_stuck(self) -> bool:
        """Close a round's count of idle turns."""
        able = sum(one.state == UP and not one.status.helpless for one in self.fighters)
        self.standoff, self.idle = self.standoff + 1 if self.idle >= able else 0, 0
        return self.standoff >= FIGURES["standoff"]

    def hand_turn_to(self, fighter: Fighter) -> None:
        self.place = self.order.index(fighter.index)
        self._start_turn(fighter)

    def _start_turn(self, actor: Fighter) -> None:
        self.actor = actor
        self.this_turn = self.routines = self.made = ()
        self.moved = self.disengaged = False
        self.ran = 0
        self.light = ""
        self.opened = None
        actor.reaction = True
        if actor.effects or actor.marks:
            durations.start_clocks(self, actor)
        if actor.state == "dying":
            death_save(self, actor)
            self.test_nerve(actor)
        if actor.marks:
            holds.keep_pin(self, actor)
        if actor.spent and actor.creature.recharges:
            self._recharge(actor)
        if actor.effects or TURN_STARTED in actor.creature.hooks:
            self.fire(actor, TURN_STARTED, self)
        up = actor.state == UP
        self.action = self.bonus_action = up and not actor.status.helpless
        self.movement = actor.speed if up else 0

    def _recharge(self, actor: Fighter) -> None:
        for name, need in actor.creature.recharges:
            if name in actor.spent:
                face = self.dice.die(6, f"Recharge of {name}", actor.name)
                self.note(actor, name, "ready again" if face >= need else "not ready", f"rolled {face}")
                if face >= need:
                    actor.regain(name)

    def allies_with(self, fighter: Fighter, moment: Moment[Any]) -> list[Fighter]:
        fighters, standing = self.fighters, self.sides[fighter.side].standing
        return [fighters[n] for n in standing if moment in fighters[n].creature.hooks and n != fighter.index]

    def harmed(self, fighter: Fighter, by: Fighter | None) -> None:
        if by and KILLED in by.creature.hooks and fighter.state == "dead":
            self.fire(by, KILLED, (self, by))
        if self.sides[fighter.side].can_break:
            self.test_nerve(fighter)

    def fallen(self, fighter: Fighter) -> None:
        self.break_off(fighter)
        self.halted(fighter)
        if fighter.marks:
            durations.release(self, fighter)
            self.find_feet()
        if fighter.state in {"dying", "stable"} and fighter.index not in (side := self.sides[fighter.side]).dropped:
            side.dropped += (fighter.index,)
        self._count(fighter.side)

    def overcome(self, fighter: Fighter) -> None:
        durations.loosen(self, fighter)
        self.find_feet()

    def find_feet(self) -> None:
        """An actor who began the turn held fast, and is now free, has all its movement."""
        if self.order and not (self.moved or self.movement):
            self.movement = self.actor.speed

    def halted(self, fighter: Fighter) -> None:
        if self.order and fighter is self.actor:
            self.movement, self.moved = 0, True

    def risen(self, fighter: Fighter) -> None:
        self._count(fighter.side)

    def _count(self, number: int) -> None:
        side, fighters = self.sides[number], self.fighters
        side.standing = tuple([index for index in side.members if fighters[index].state == UP])
        if self.over or not side.standing:
            self.over = sum(bool(other.standing) for other in self.sides) < 2

    def test_nerve(self, harmed: Fighter) -> None:
        """After someone is hurt, roll Morale for each trigger that their side has newly met."""
        side = self.sides[harmed.side]
        if not side.can_break or (harmed.state == UP and len(side.members) > 1):
            return
        while side.standing and (trigger := morale.next_trigger(side, self.fighters)):
            side.shaken += (trigger,)
            for broken in morale.breakers(self, [self.fighters[index] for index in side.members], trigger):
                broken.state, side.broke = "yielded" if self.customs else "fled", side.broke or self.round
                self.note(broken, morale.MORALE, "breaks")
                self.fallen(broken)


def _rank(fighter: Fighter) -> tuple[bool, int, int]:
    return "acts first" in fighter.creature.knacks, fighter.initiative, fighter.creature.abilities.dexterity


# Each optional rule hears these three once, and not once for each fighter.
BEGINNING: Moment[Fight] = Moment("Initiative is about to be rolled")
ROUND_STARTED: Moment[Fight] = Moment("a round starts")
ENDING: Moment[Fight] = Moment("a fight at the table ends, and its fallen have been seen to")

TURN_ENDING: Moment[Fight] = Moment("a turn is about to end")
TURN_STARTED: Moment[Fight] = Moment("a turn starts")
KILLED: Moment[tuple[Fight, Fighter]] = Moment("a fighter has killed")
CHOOSING: Moment[Any] = Moment("the fighter whose turn it is looks for something to do")  # typed as `deeds.OFFERED`
