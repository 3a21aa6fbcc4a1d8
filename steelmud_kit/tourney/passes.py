"""One pass, from the riders' look at each other to the falls."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from steelmud_kit.rules.blow import CRITICAL, Blow
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.injuries import roll_injury
from steelmud_kit.rules.lists import READING, Reading
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import dent
from steelmud_kit.tourney import tilt
from steelmud_kit.tourney.favours import Favour, sway_of
from steelmud_kit.tourney.tilt import STANCES, Fall, Stance

# Given the place of a rider who has read the other, and the stance that they saw. Returns the stance to ride.
Rethink = Callable[[int, str], str]


@frozen
class Lance:
    """What one rider's lance did to the other."""

    stance: str
    hit: bool = False
    critical: bool = False
    damage: int = 0
    dented: bool = False
    unhorsed_by: Fall | None = None
    injuries: tuple[str, ...] = ()
    read: bool = False  # its rider saw the other's stance in time
    cushioned: int = 0  # what the pass took from the other's cushion, whatever the cause


def ride_pass(
    scene: Scene,
    riders: Sequence[Fighter],
    chosen: Sequence[Stance],
    rethink: Rethink | None,
    favours: Sequence[Favour],
) -> tuple[Lance, Lance]:
    """Both blows are worked out before either takes effect. The riders are changed in place."""
    one, other = riders
    one.reaction = other.reaction = True
    stances, cushions = list(chosen), (one.cushion, other.cushion)
    reader = _reader(scene, one, other, stances)
    if reader is not None and rethink:
        stances[reader] = STANCES[rethink(reader, stances[1 - reader].name)]
    first, second = tilt.settle_into(scene, one, stances[0]), tilt.settle_into(scene, other, stances[1])
    blows = (
        tilt.couch(scene, one, first, other, second, sway_of(scene, one, "lance", favours)),
        tilt.couch(scene, other, second, one, first, sway_of(scene, other, "lance", favours)),
    )
    lances = _land(blows[0], first, second, reader == 0, favours), _land(blows[1], second, first, reader == 1, favours)
    if not any(cushions):
        return lances
    return evolve(lances[0], cushioned=cushions[1] - other.cushion), evolve(
        lances[1], cushioned=cushions[0] - one.cushion
    )


def _reader(scene: Scene, one: Fighter, other: Fighter, stances: Sequence[Stance]) -> int | None:
    """The place of the rider who sees the other's stance. If both would, neither does."""
    readings = Reading(scene, one, other), Reading(scene, other, one)
    for reading in readings:
        scene.fire(reading.rider, READING, reading)
    seers = [reading for reading in readings if reading.seen_by]
    for seer in seers:
        seen = f"sees {stances[seer.foe.index].name}" if len(seers) == 1 else "is read in turn, and gains nothing"
        scene.note(seer.rider, seer.seen_by, seen)
    return seers[0].rider.index if len(seers) == 1 else None


def _land(blow: Blow, stance: Stance, foe_stance: Stance, read: bool, favours: Sequence[Favour]) -> Lance:
    scene, foe = blow.scene, blow.target
    dents, injuries = foe.dents, len(foe.creature.injuries)
    fall: Fall | None = None
    if blow.verdict:
        dent(blow)
        fall = tilt.weather(blow)
        if not fall:
            sway = sway_of(scene, foe, "Brace Check", favours)
            fall = None if tilt.keeps_seat(scene, foe, foe_stance, blow.brace_dc, sway) else "Brace Check"
        if foe_stance.risks_eyes:
            tilt.risk_eyes(scene, foe)
    if not foe.hp:  # which Cracked Ribs can bring about with no hit at all
        fall = "0 HP"
        roll_injury(scene, foe)
    foe.mounted = not fall
    return Lance(
        stance.name,
        hit=bool(blow.verdict),
        critical=blow.verdict == CRITICAL,
        damage=blow.taken,
        dented=foe.dents > dents,
        unhorsed_by=fall,
        injuries=foe.creature.injuries[injuries:],
        read=read,
    )
