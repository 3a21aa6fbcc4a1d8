"""The state of a skirmish: two sides on a line of paces, and whose turn it is."""

from attrs import define, evolve

from steelmud_kit.men_at_arms.blows import COMPANY, Fighter
from steelmud_kit.men_at_arms.lists import FISTS, Item

CONTACT = 1  # paces


@define
class Field:
    fighters: list[Fighter]  # in the order of their turns
    place: int = 0
    round: int = 1
    frenzy: int = 0  # until this round's is rolled
    walked: int = 0
    advanced: int = 0
    acted: bool = False

    def copy(self) -> Field:
        return evolve(self, fighters=[evolve(one) for one in self.fighters])

    @property
    def actor(self) -> Fighter:
        return self.fighters[self.place]

    @property
    def winner(self) -> int | None:
        """The one side that still has someone standing."""
        sides = {one.side for one in self.fighters if one.state == "standing"}
        return sides.pop() if len(sides) == 1 else None

    @property
    def paces_left(self) -> int:
        return max(0, self.actor.pace - self.walked)

    def enemies(self) -> list[Fighter]:
        side = self.actor.side
        return [one for one in self.fighters if one.side != side and one.state == "standing"]

    def gap(self, other: Fighter) -> int:
        return abs(other.at - self.actor.at)

    @property
    def room(self) -> int:
        """How far the actor can advance. Nobody passes a standing enemy."""
        return min(self.gap(one) for one in self.enemies()) - CONTACT

    @property
    def weapon(self) -> Item:
        """What the actor would strike with. No missile can be loosed with an enemy in contact."""
        held = self.actor.man.weapon
        return FISTS if held.kind == "missile" and not self.room else held

    def targets(self) -> list[Fighter]:
        """Those whom the actor can strike, after what is left of a move."""
        within = self.weapon.reach + min(self.paces_left, self.room)
        return [] if self.acted else [one for one in self.enemies() if self.gap(one) <= within]

    def walk(self, paces: int) -> None:
        self.actor.at += paces if self.actor.side == COMPANY else -paces
        self.walked += abs(paces)
        self.advanced = max(0, self.advanced + paces)
