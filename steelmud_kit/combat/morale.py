"""When a side must check its Morale, and who breaks."""

from attrs import define

from steelmud_kit.combat.tempers import USUAL_TEMPER
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.reactions import TWO_D6
from steelmud_kit.rules.scene import Scene

MORALE = "Morale"
FEARLESS = 12


@define
class Side:
    members: tuple[int, ...]
    standing: tuple[int, ...]
    can_break: bool
    leader: int | None = None
    temper: str = USUAL_TEMPER
    broke: int = 0  # the round in which the first of them fled
    dropped: tuple[int, ...] = ()  # those who have been dying, and may be still
    shaken: tuple[str, ...] = ()  # the triggers that it has already rolled for


def can_break(fighter: Fighter) -> bool:
    return fighter.creature.morale is not None and fighter.creature.morale < FEARLESS


def next_trigger(side: Side, fighters: list[Fighter]) -> str | None:
    """The first trigger that has come about and has not been rolled for."""
    states = [fighters[index].state for index in side.members]
    strength = len(states) - states.count("gone")
    met = (
        ("first death", "dead" in states),
        ("half strength", fighters[side.standing[0]].wounded if strength == 1 else 2 * len(side.standing) <= strength),
        ("leader lost", side.leader is not None and fighters[side.leader].state != UP),
    )
    for trigger, has in met:
        if has and trigger not in side.shaken:
            return trigger
    return None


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
