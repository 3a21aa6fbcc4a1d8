"""Lingering Injuries."""

from attrs import define, frozen

from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.sheet import Feature
from steelmud_kit.rules.tables import Provenance, catalogue, row_for


@frozen(kw_only=True)
class Injury(Feature):
    source: Provenance
    recovery: str
    group: str = ""  # the row of the manual's table, where that holds two injuries
    low: int = 0  # its faces of the d20; none if it comes some other way
    high: int = 0


INJURIES = catalogue("injury", "injuries", Injury)


@define
class Lot:
    """The face that has come up for a Lingering Injury."""

    scene: Scene
    fighter: Fighter
    face: int


DRAWN: Moment[Lot] = Moment("a Lingering Injury is rolled")


def injure(scene: Scene, fighter: Fighter, name: str) -> None:
    """Give a fighter an injury, which bears on its figures from now on."""
    fighter.creature = fighter.creature.injured(name)
    fighter.hp = min(fighter.hp, fighter.max_hp)
    fighter.stamina = min(fighter.stamina, fighter.creature.max_stamina)
    for condition in INJURIES[name].condition:
        inflict(scene, fighter, Effect(condition))


def roll_injury(scene: Scene, fighter: Fighter, severity: int = 0) -> Injury:
    """`severity` comes off the roll, and the lower rows are the worse."""
    lot = Lot(scene, fighter, scene.dice.die(20, "Lingering Injury", fighter.name))
    scene.fire(fighter, DRAWN, lot)
    injury = row_for(INJURIES, max(1, lot.face - severity))
    scene.note(
        fighter, "Lingering Injury", injury.name, f"rolled {lot.face}" + f" − {severity} severity" * bool(severity)
    )
    injure(scene, fighter, injury.name)
    return injury
