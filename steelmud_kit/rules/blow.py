"""One attack in flight, and the moments at which hooks may change it."""

from collections.abc import Iterable

from attrs import define

from steelmud_kit.dice import ADVANTAGE
from steelmud_kit.rules.attacks import PHYSICAL, Damage, Rider
from steelmud_kit.rules.creature import Part, Swing
from steelmud_kit.rules.fighter import Fighter
from steelmud_kit.rules.hooks import Moment
from steelmud_kit.rules.scene import Scene

MISS, HIT, CRITICAL = range(3)
VERDICTS = ("miss", "hit", "critical hit")
ARMS_LENGTH = 5


@define
class Blow:
    scene: Scene
    attacker: Fighter
    swing: Swing
    target: Fighter
    feet: int = ARMS_LENGTH
    ran: int = 0  # feet that the attacker has just come, straight at the target
    edge: int = 0
    to_hit: tuple[Part, ...] = ()  # bonuses of the moment
    ac: int = 0  # of the moment, until `roll_to_hit` makes it the whole AC
    cover: int = 0
    critical_from: int = 20
    heedless: str = ""  # a condition of the attacker's that does not hinder it
    harmless: bool = False  # a hit only opens the way for something else
    gained: tuple[Part, ...] = ()  # properties of the moment, with the DR that each ignores
    halves_dr: str = ""  # why half the DR is ignored
    braced: Part | None = None  # DR of the moment, which can stop it altogether
    halvings: tuple[str, ...] = ()  # each reason for which its damage is halved
    coated: Rider | None = None  # what it carries besides the weapon's own riders
    sure_dents: int = 0  # in place of the usual one
    glance: Damage | None = None  # what it deals if it misses, which DR can stop altogether
    tags: tuple[str, ...] = ()  # handed on with the types of its damage, for the hooks that meet it

    verdict: int = MISS
    margin: int = 0  # by which the attack roll passed the AC
    face: int = 0
    physical: Damage | None = None
    further: tuple[Damage | Rider, ...] = ()
    riders: tuple[Rider, ...] = ()  # those with no damage, whose saves wait until the target has lived
    suffered: tuple[Rider, ...] = ()  # those with damage, whose saves were failed
    rolled: int = 0  # physical damage before DR
    taken: int = 0
    stunned: bool = False
    follow_up: str = ""  # an attack that this one opens against a Prone target

    @property
    def has_advantage(self) -> bool:
        return self.edge == ADVANTAGE

    @property
    def ally_beside_target(self) -> bool:
        return self.scene.ally_beside(self.attacker, self.target)

    @property
    def merciless(self) -> bool:
        """Whether it passes through all DR."""
        return self.target.status.at_mercy and "Mercy" in self.swing.properties and not self.swing.ranged

    @property
    def brace_dc(self) -> int:
        return self.taken if self.scene.rules.brace_against == "damage taken" else max(self.taken, self.rolled)

    def has(self, name: str) -> bool:
        """Whether it has a weapon property, even for the moment."""
        return name in self.swing.properties or any(part.reason == name for part in self.gained)

    def gain(self, name: str) -> None:
        if not self.has(name):
            self.gained += (Part(self.scene.rules.ignored_by[name], name),)

    def add_damage(self, extra: Iterable[Damage], reason: str = "") -> None:
        for part in extra:
            if reason and self.scene.log is not None:
                self.scene.note(self.attacker, reason, f"adds {part}")
            kind = part.type or (self.swing.damage[0].type if self.swing.damage else "bludgeoning")
            if kind not in PHYSICAL:
                self.further += (Damage(part.dice, kind),)
            elif self.physical:
                self.physical = Damage(self.physical.dice + part.dice, self.physical.type)
            else:
                self.physical = Damage(part.dice, kind)

    def replace_damage(self, instead: Iterable[Damage]) -> None:
        self.physical = None
        self.further = tuple(part for part in self.further if isinstance(part, Rider))
        self.add_damage(instead)

    def add_rider(self, rider: Rider) -> None:
        if rider.damage:
            self.further += (rider,)
        else:
            self.riders += (rider,)


# In the order in which they come. Each says whose hooks it runs.
TARGETED: Moment[Blow] = Moment("the target is about to be attacked")
AIMING: Moment[Blow] = Moment("the attacker is about to roll")
STRUCK: Moment[Blow] = Moment("the target has been hit, and may yet turn the blow")
HITTING: Moment[Blow] = Moment("the attacker has hit, and is about to roll damage")
FOLLOWED: Moment[Blow] = Moment("the attacker's hit has done its harm")
LANDED: Moment[Blow] = Moment("the target has taken a hit")
MISSED: Moment[Blow] = Moment("the attacker has missed")
EVADED: Moment[Blow] = Moment("the target has been missed")
