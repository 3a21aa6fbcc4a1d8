"""Where everyone stands. There is no grid: only a line between the sides, and who is engaged with whom."""

from attrs import Factory, define

from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.scene import Scene

APART = 2 * ARMS_LENGTH  # the nearest that enemies can be without being engaged
EXTRA_PRESS = {size.name: size.extra_press for size in SIZES}


def gap(one: Fighter, other: Fighter) -> int:
    """The feet between two fighters."""
    if other.index in one.contacts:
        return ARMS_LENGTH
    feet = abs(one.at - other.at)
    least = ARMS_LENGTH if one.side == other.side else APART
    return feet if feet > least else least


def heading(mover: Fighter, toward: Fighter) -> int:
    """+1 or −1 along the line."""
    if mover.at == toward.at:
        return -1 if mover.side else 1
    return 1 if toward.at > mover.at else -1


@define
class Field(Scene):
    fighters: list[Fighter] = Factory(list)

    def has_room(self, target: Fighter) -> bool:
        """Whether one more enemy can press this fighter."""
        return len(target.contacts) < self.rules.press_limit + EXTRA_PRESS[target.creature.size]

    def engage(self, mover: Fighter, target: Fighter) -> None:
        mover.contacts += (target.index,)
        target.contacts += (mover.index,)

    def break_off(self, fighter: Fighter) -> None:
        for index in fighter.contacts:
            enemy = self.fighters[index]
            enemy.contacts = tuple([other for other in enemy.contacts if other != fighter.index])
        fighter.contacts = ()

    def threatened(self, fighter: Fighter) -> bool:
        """Whether an enemy who can act is within 5 feet."""
        return any(not self.fighters[index].status.helpless for index in fighter.contacts)

    def ally_beside(self, attacker: Fighter, target: Fighter) -> bool:
        for index in target.contacts:
            other = self.fighters[index]
            if other is not attacker and other.side == attacker.side and not other.status.helpless:
                return True
        return False

    def pushed(self, fighter: Fighter, by: Fighter, feet: int) -> None:
        fighter.at += feet * heading(by, fighter)
        self.break_off(fighter)
        self.note(fighter, "Pushed", f"{feet} feet")
