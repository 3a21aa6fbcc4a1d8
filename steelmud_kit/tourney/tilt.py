"""The rules of one pass. The runner and the exact odds both play these."""

from functools import lru_cache
from typing import Literal

from attrs import define, evolve, field, frozen

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.arms import hands_of
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.creature import Creature, Part, Swing, alive
from steelmud_kit.rules.fighter import UP, Fighter
from steelmud_kit.rules.gear import WEAPONS
from steelmud_kit.rules.injuries import INJURIES, injure
from steelmud_kit.rules.lists import SETTING, Setting
from steelmud_kit.rules.riding import braces
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import roll_damage, roll_to_hit, wound
from steelmud_kit.rules.tables import FIGURES, Named, catalogue, known, load, row_for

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
    answer: str = ""  # the stance that a rider of temperament takes on seeing this one


@frozen
class Sway:
    """What comes from outside the lists to bear on one roll."""

    edge: int = 0
    parts: tuple[Part, ...] = ()


UNSWAYED = Sway()


@define
class Lists(Scene):
    """A pass as it is ridden, in which each rider has a Reaction. The odds' plain scene has none."""

    def can_react(self, fighter: Fighter) -> bool:
        return fighter.reaction and fighter.state == UP and not (fighter.status.helpless or fighter.status.dazed)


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
    if creature.max_cushion > MOST_HP:
        raise SteelMudError(
            f"{creature.name} can take {creature.max_cushion} damage before losing HP, "
            f"and the tilt takes riders of up to {MOST_HP}."
        )
    rider = Fighter.fresh(alive(creature), name)
    rider.mounted = True
    return rider


@lru_cache(maxsize=256)
def lance_of(creature: Creature) -> Swing:
    return hands_of(creature).wield("Lance", WEAPONS["Lance"], ranged=False)


def shield_change(creature: Creature) -> int:
    """What the tilt's shield, and any skill with one, does to AC in place of the rider's own."""
    return FIGURES["tilt_shield"] + sum(part.amount for part in creature.why.get("shield", ())) - creature.slung_ac


def settle_into(scene: Scene, rider: Fighter, stance: Stance) -> Stance:
    """The stance as this rider holds it."""
    if SETTING not in rider.creature.hooks:
        return stance
    setting = Setting(scene, rider, min(0, stance.attack, stance.ac, stance.brace))
    scene.fire(rider, SETTING, setting)
    least = setting.penalty
    return evolve(stance, attack=max(least, stance.attack), ac=max(least, stance.ac), brace=max(least, stance.brace))


def couch(
    scene: Scene, rider: Fighter, stance: Stance, foe: Fighter, foe_stance: Stance, sway: Sway = UNSWAYED
) -> Blow:
    """Roll one lance's attack and damage, without letting it take effect."""
    scene.this_turn = ()
    blow = Blow(
        scene,
        rider,
        lance_of(rider.creature),
        foe,
        ran=FIGURES["tilt_run"],
        edge=sway.edge,
        to_hit=(Part(stance.attack, stance.name), *sway.parts),
        ac=shield_change(foe.creature) + foe_stance.ac,
    )
    if rider.state == UP and roll_to_hit(blow):
        roll_damage(blow)
    return blow


def weather(blow: Blow) -> Fall | None:
    """Take a lance's wound, and say if that alone unhorses."""
    wound(blow)
    return "0 HP" if blow.target.state != UP else "Trauma Check" if blow.stunned else None


def keeps_seat(scene: Scene, rider: Fighter, stance: Stance, dc: int, sway: Sway = UNSWAYED) -> bool:
    return braces(scene, rider, dc, Part(stance.brace, stance.name), *sway.parts, edge=sway.edge)


def is_lost_already(creature: Creature, injury: str) -> bool:
    """Whether it is the left or the right eye, and that one is gone."""
    return injury in creature.injuries and injury.startswith("Lost") and any(row.injury == injury for row in SPLINTERS)


def risk_eyes(scene: Scene, rider: Fighter) -> None:
    """What the splinters do to a rider who is hit with Eyes Fixed."""
    tries = 2 if "steady eyes" in rider.creature.knacks else 1
    face = max(scene.dice.die(20, "Eyes Fixed", rider.name) for _ in range(tries))
    injury = row_for(SPLINTERS, face).injury
    if is_lost_already(rider.creature, injury):
        injury = ""
    scene.note(rider, "Eyes Fixed", injury or "unharmed", f"rolled {face}")
    if injury:
        injure(scene, rider, injury)


def result_of(first_down: bool, second_down: bool, first_lances: int, second_lances: int) -> Result | None:
    """A fall outranks lances, and riders who are level ride on."""
    if first_down or second_down:
        return "draw" if first_down and second_down else "second" if first_down else "first"
    if max(first_lances, second_lances) >= LANCES_TO_WIN and first_lances != second_lances:
        return "first" if first_lances > second_lances else "second"
    return None
