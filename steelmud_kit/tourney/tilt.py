"""The rules of one pass. The runner and the exact odds both play these."""

from functools import lru_cache
from typing import Literal

from attrs import field, frozen

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import check_of
from steelmud_kit.rules.arms import Hands
from steelmud_kit.rules.blow import Blow, roll_damage, roll_to_hit, wound
from steelmud_kit.rules.checks import check
from steelmud_kit.rules.creature import Creature, Part, Swing
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.injuries import INJURIES, injure
from steelmud_kit.rules.scene import Note, Scene
from steelmud_kit.rules.tables import FIGURES, Named, catalogue, known, load, row_for

BRACE = check_of("Animal Handling", "str")
LANCES_TO_WIN = FIGURES["lances_to_win"]
MOST_HP = 60

Fall = Literal["0 HP", "Trauma Check", "Brace Check"]
Result = Literal["first", "second", "draw"]


@frozen(kw_only=True, cache_hash=True)
class Stance(Named):
    attack: int
    ac: int
    brace: int
    risks_eyes: bool


@frozen
class Splinter:
    low: int
    high: int
    injury: str = field(default="", validator=known(INJURIES))


STANCES = catalogue("stance", "stances", Stance)
SPLINTERS = load("splinters", Splinter)


def saddle(creature: Creature, name: str = "") -> Fighter:
    if creature.max_hp > MOST_HP:
        raise SteelMudError(f"{creature.name} has {creature.max_hp} HP, and the tilt takes riders of up to {MOST_HP}.")
    rider = Fighter.fresh(creature, name)
    rider.mounted = True
    return rider


@lru_cache(maxsize=256)
def lance_of(creature: Creature) -> Swing:
    hands = Hands(creature.rules, creature.modifiers, creature.edges, creature.hooks)
    return hands.wield("Lance", WEAPONS["Lance"], ranged=False)


def shield_change(creature: Creature) -> int:
    """What the tilt's shield does to AC, in place of the rider's own."""
    return FIGURES["tilt_shield"] - creature.shield_ac


def horsemanship(creature: Creature) -> Part:
    """A rider with no mount borrows one that neither helps nor hinders."""
    return Part(creature.mount.handling if creature.mount else 0, "mount")


def couch(scene: Scene, rider: Fighter, stance: Stance, foe: Fighter, foe_stance: Stance) -> Blow:
    """Roll one lance's attack and damage, without letting it take effect."""
    scene.this_turn = ()
    blow = Blow(
        scene,
        rider,
        lance_of(rider.creature),
        foe,
        to_hit=(Part(stance.attack, stance.name),),
        ac=shield_change(foe.creature) + foe_stance.ac,
    )
    if roll_to_hit(blow):
        roll_damage(blow)
    return blow


def weather(blow: Blow) -> Fall | None:
    """Take a lance's wound, and say if that alone unhorses."""
    wound(blow)
    return "0 HP" if blow.target.state != UP else "Trauma Check" if blow.stunned else None


def brace_dc(blow: Blow) -> int:
    return blow.taken if blow.scene.rules.brace_against == "damage taken" else max(blow.taken, blow.rolled)


def keeps_seat(scene: Scene, rider: Fighter, stance: Stance, dc: int) -> bool:
    bonuses = horsemanship(rider.creature), Part(stance.brace, stance.name)
    return check(scene, rider, BRACE, dc, "Brace Check", 0, *bonuses)


def risk_eyes(scene: Scene, rider: Fighter) -> None:
    """What the splinters do to a rider who is hit with Eyes Fixed."""
    face = scene.dice.die(20, "Eyes Fixed", rider.name)
    injury = row_for(SPLINTERS, face).injury
    if injury.startswith("Lost") and injury in rider.creature.injuries:
        injury = ""
    if scene.log is not None:
        scene.log.append(Note(rider.name, "Eyes Fixed", injury or "unharmed", f"rolled {face}"))
    if injury:
        injure(scene, rider, injury)


def result_of(first_down: bool, second_down: bool, first_lances: int, second_lances: int) -> Result | None:
    """A fall outranks lances, and riders who are level ride on."""
    if first_down or second_down:
        return "draw" if first_down and second_down else "second" if first_down else "first"
    if max(first_lances, second_lances) >= LANCES_TO_WIN and first_lances != second_lances:
        return "first" if first_lances > second_lances else "second"
    return None
