"""Damage to a zone of the body, injuries and System Shock."""

from attrs import evolve, frozen

from steelmud_kit.dice import Source
from steelmud_kit.men_at_arms.lines import Line, handful
from steelmud_kit.men_at_arms.lists import SHOCKS, ZONE_NAMES, Shock
from steelmud_kit.men_at_arms.men import Man, changed


@frozen
class Wound:
    man: Man  # afterwards
    place: int
    injured: bool = False
    shock: Shock | None = None
    faces: tuple[int, ...] = ()

    def lines(self) -> list[Line]:
        man, lines = self.man, []
        tally = f"{man.injuries} of {man.injury_maximum} injuries"
        if self.shock:
            working = f"rolled {max(self.faces)} − {min(self.faces)} = {self.shock.gap}"
            lines.append(Line(f"System Shock: {man.name} {self.shock.meaning}.", working, "grave"))
        elif self.injured:
            lines.append(Line(f"{man.name}'s {ZONE_NAMES[self.place]} is injured.", tally))
        if man.injuries >= man.injury_maximum:
            lines.append(Line(f"{man.name} dies of the injuries.", tally, "grave"))
        return lines


def injures(man: Man, place: int, damage: int) -> bool:
    return 0 < man.points[place] <= damage


def shocks(man: Man, place: int, damage: int) -> bool:
    return damage > 0 and not man.points[place]


def wound(man: Man, place: int, damage: int, dice: Source) -> Wound:
    """Take damage that armour has already had its share of."""
    injured, shock, faces = injures(man, place, damage), None, tuple[int, ...]()
    if shocks(man, place, damage):
        faces = handful(dice, 2, "System Shock", man.name)
        shock = SHOCKS[max(faces) - min(faces)]
        man = man.maimed(place, shock.scores_lost)
    injuries = man.injuries + injured + (shock.injuries if shock else 0)
    dead = injuries >= man.injury_maximum or (shock is not None and shock.state == "dead")
    points = changed(man.points, place, max(0, man.points[place] - damage))
    man = evolve(man, points=points, injuries=min(injuries, man.injury_maximum), dead=dead)
    return Wound(man, place, injured, shock, faces)
