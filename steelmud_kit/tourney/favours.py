"""What a backer in the stands can do to one roll of a pass."""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from steelmud_kit.dice import ADVANTAGE, DISADVANTAGE, Dice
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.scene import Scene
from steelmud_kit.tourney.tilt import Sway

Roll = Literal["lance", "Brace Check"]
ROLLS: tuple[Roll, ...] = ("lance", "Brace Check")


@frozen
class Favour:
    """One way to spend a perk. All the ways to spend the same one share a `key`."""

    key: str
    perk: str
    backer: str
    place: int  # of the rider who makes the roll
    roll: Roll
    edge: int = 0
    dice: str = ""

    @property
    def effect(self) -> str:
        return f"+{self.dice}" if self.dice else "Advantage" if self.edge == ADVANTAGE else "Disadvantage"


def ways_to_spend(key: str, perk: str, dice: Dice, backer: str, backed: int) -> list[Favour]:
    """Dice help the rider who is backed. An edge may hinder the other instead."""
    if dice.pools:
        return [Favour(key, perk, backer, backed, roll, dice=str(dice)) for roll in ROLLS]
    edges = (backed, ADVANTAGE), (1 - backed, DISADVANTAGE)
    return [Favour(key, perk, backer, place, roll, edge) for place, edge in edges for roll in ROLLS]


def sway_of(scene: Scene, rider: Fighter, roll: Roll, favours: Iterable[Favour]) -> Sway:
    """Roll any dice of the favours that bear on a roll which is about to be made."""
    edge, parts = 0, []
    for favour in favours:
        if (favour.place, favour.roll) == (rider.index, roll):
            scene.note(rider, favour.perk, favour.effect, f"from {favour.backer}, on the {roll}")
            edge |= favour.edge
            if favour.dice:
                parts.append(Part(scene.dice.total(Dice.parse(favour.dice), "Inspiration", rider.name), "Inspiration"))
    return Sway(edge, tuple(parts))
