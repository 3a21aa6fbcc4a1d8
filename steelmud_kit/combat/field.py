"""Where everyone stands. There is no grid: only a line between the sides, and who is engaged with whom."""

from attrs import Factory, define

from steelmud_kit.rules.blow import ARMS_LENGTH
from steelmud_kit.rules.creature import SIZES
from steelmud_kit.rules.effects import lift, relieve
from steelmud_kit.rules.fighter import UP, Effect, Fighter
from steelmud_kit.rules.scene import Scene

APART = 2 * ARMS_LENGTH  # the nearest that enemies can be without being engaged
EXTRA_PRESS = {size.name: size.extra_press for size in SIZES}


def gap(one: Fighter, other: Fighter) -> int:
    """The feet between two fighters."""
    if other.index in one.contacts:
        return ARMS_LENGTH
    feet = one.at - other.at if one.at > other.at else other.at - one.at
    least = ARMS_LENGTH if one.side == other.side or other.state != UP else APART
    return feet if feet > least else least


def heading(mover: Fighter, toward: Fighter) -> int:
    """+1 or −1 along the line."""
    if mover.at == toward.at:
        return -1 if mover.side else 1
    return 1 if toward.at > mover.at else -1


def in_sight(one: Fighter, other: Fighter) -> bool:
    """Whether one can aim at the other."""
    return not (other.cover.total or other.status.veiled or one.status.veiled)


def sees(one: Fighter, other: Fighter) -> bool:
    """Whether one can react to what the other does."""
    return in_sight(one, other) and not (one.status.blind or other.status.unseen)


def snares(fighter: Fighter) -> list[Effect]:
    """A beast's grip, a web or the like, which an Action can escape."""
    return [effect for effect in fighter.effects if effect.dc and not effect.save]


def grips(fighter: Fighter) -> list[Effect]:
    """The Clinches, Pins and binds that hold a fighter."""
    return [effect for effect in fighter.effects if effect.condition in fighter.status.held]


def let_go(holder: Fighter, held: Fighter) -> None:
    """End a hold or a beast's grip. A web has no hand on it, and stays."""
    grappled = {effect.dc for effect in held.bearing("Grappled") if effect.by == holder.index}
    for grip in (*grips(held), *(snare for snare in snares(held) if snare.dc in grappled)):
        if grip.by == holder.index:
            lift(held, grip)


@define
class Field(Scene):
    fighters: list[Fighter] = Factory(list)

    def has_room(self, target: Fighter) -> bool:
        """Whether one more enemy can press this fighter."""
        return not target.contacts or len(target.contacts) < self.rules.press_limit + EXTRA_PRESS[target.creature.size]

    def engage(self, mover: Fighter, target: Fighter) -> None:
        mover.contacts += (target.index,)
        target.contacts += (mover.index,)

    def part(self, one: Fighter, other: Fighter) -> None:
        """Two fighters are no longer engaged, and neither holds the other."""
        for fighter, index in (one, other.index), (other, one.index):
            place = fighter.contacts.index(index)
            fighter.contacts = fighter.contacts[:place] + fighter.contacts[place + 1 :]
        if one.marks or other.marks:
            let_go(one, other)
            let_go(other, one)

    def break_off(self, fighter: Fighter) -> None:
        for index in fighter.contacts:
            self.part(fighter, self.fighters[index])

    def relocate(self, fighter: Fighter, at: int) -> None:
        """Put a fighter elsewhere, clear of any melee and of whatever lay on the ground."""
        fighter.at = at
        if not (fighter.contacts or fighter.effects or fighter.marks):
            return
        self.break_off(fighter)
        for condition in fighter.status.local:
            relieve(fighter, condition)
        for index in fighter.marks:
            ward = self.fighters[index]
            for effect in ward.effects:
                if effect.by == fighter.index and effect.condition in ward.status.local:
                    lift(ward, effect)

    def step_back(self, fighter: Fighter, away_from: Fighter, feet: int) -> None:
        self.relocate(fighter, fighter.at + feet * heading(away_from, fighter))

    def within(self, fighter: Fighter, feet: int, *, hostile: bool) -> list[Fighter]:
        """The standing enemies, or the standing allies, who are no further off than this."""
        others = (one for one in self.fighters if one.state == UP and one is not fighter)
        return [one for one in others if (one.side != fighter.side) == hostile and gap(fighter, one) <= feet]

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
        """A push of less than nothing is a pull."""
        if fighter.status.immovable:
            return
        if feet > 0:
            self.step_back(fighter, by, feet)
        elif by.index not in fighter.contacts:
            left = max(ARMS_LENGTH, gap(by, fighter) + feet)
            self.relocate(fighter, by.at + left * heading(by, fighter))
            if left == ARMS_LENGTH:
                self.engage(fighter, by)
        self.note(fighter, "Pushed" if feet > 0 else "Dragged", f"{abs(feet)} feet")

    def can_react(self, fighter: Fighter) -> bool:
        return fighter.reaction and fighter.state == UP and not (fighter.status.helpless or fighter.status.dazed)
