"""When a side must check its Morale, and who breaks."""

from attrs import define

from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.reactions import TWO_D6
from steelmud_kit.rules.scene import Scene

MORALE = "Morale"
FEARLESS = 12


@define
class Side:
    members: tuple[int, ...]
    standing: int
    can_break: bool
    leader: int | None = None
    shaken: tuple[str, ...] = ()  # the triggers that it has already rolled for


def can_break(fighter: Fighter) -> bool:
    return fighter.creature.morale is not None and fighter.creature.morale < FEARLESS


def next_trigger(side: Side, fighters: list[Fighter]) -> str | None:
    """The first trigger that has come about and has not been rolled for."""
    members = [fighters[index] for index in side.members if fighters[index].state != "gone"]
    met = {
        "first death": any(member.state == "dead" for member in members),
        "half strength": members[0].wounded if len(members) == 1 else 2 * side.standing <= len(members),
        "leader lost": side.leader is not None and fighters[side.leader].state != UP,
    }
    return next((trigger for trigger, has in met.items() if has and trigger not in side.shaken), None)


def breakers(scene: Scene, members: list[Fighter], trigger: str) -> list[Fighter]:
    """Roll once for the side, and hold the roll against each rating."""
    wavering = [member for member in members if member.state == UP and can_break(member)]
    if not wavering:
        return []
    roll = scene.dice.total(TWO_D6, MORALE, wavering[0].name)
    broken = [member for member in wavering if roll > (member.creature.morale or 0)]
    result = f"{len(broken)} of {len(wavering)} break"
    scene.note(wavering[0], f"{MORALE} for the side, at {trigger}", result, f"rolled {roll}")
    return broken
