"""The counts that optional rules show for a fighter, beside HP and Stamina."""

from collections.abc import Callable

from attrs import Factory, define, field, frozen

from steelmud_kit.dice import Scripted
from steelmud_kit.entries import Index, whole_number
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene


@frozen
class Nudge:
    """Something that the GM says has happened, which moves a gauge by its own rule."""

    name: str
    size: str  # such as "1d6"
    summary: str
    play: Callable[[], object] = field(eq=False, repr=False)


@frozen
class Gauge:
    label: str
    value: int
    most: int
    state: str = ""  # a word for how it stands
    put: Callable[[int], object] | None = field(default=None, eq=False, repr=False)  # sets it by hand
    ill: bool = False  # more of it is worse
    quiet: bool = False  # a fight's rows leave it out while it is 0
    notes: tuple[str, ...] = field(default=(), repr=False)  # shown where it is set
    nudges: tuple[Nudge, ...] = field(default=(), repr=False)

    @property
    def telling(self) -> bool:
        """Whether it is worth its place on a row or a card."""
        return bool(self.value) or not self.quiet


@define
class Gauging:
    scene: Scene  # a `Fight`, if the fighter is in one
    fighter: Fighter
    gauges: list[Gauge] = Factory(list)


GAUGED: Moment[Gauging] = Moment("a fighter's gauges are read")


def gauges_of(scene: Scene, fighter: Fighter) -> tuple[Gauge, ...]:
    scene.fire(fighter, GAUGED, gauging := Gauging(scene, fighter))
    return tuple(gauging.gauges)


def gauges_at_rest(creature: Creature) -> tuple[Gauge, ...]:
    return gauges_of(Scene(Scripted(), creature.rules), Fighter.fresh(creature))


def put_gauge(scene: Scene, fighter: Fighter, label: str, typed: object) -> None:
    """`typed` is a number, or the name of one of its nudges."""
    gauge = Index(f"gauge of {fighter.name}'s", gauges_of(scene, fighter), lambda one: [one.label])[label]
    if not gauge.put:
        raise SteelMudError(f"{gauge.label} follows from other figures, so set those.")
    if gauge.nudges and isinstance(typed, str) and typed.strip()[:1].isalpha():
        Index(f"cause of {gauge.label}", gauge.nudges, lambda one: [one.name])[typed].play()
    else:
        gauge.put(whole_number(typed, gauge.label, 0, gauge.most))
