"""One shot at the butts: the marks, and the attack roll against them."""

from functools import lru_cache

from attrs import frozen

from steelmud_kit.combat.field import APART
from steelmud_kit.perks import PERKS
from steelmud_kit.perks.using import can_use
from steelmud_kit.rules.blow import Blow
from steelmud_kit.rules.creature import Creature, Swing
from steelmud_kit.rules.effects import inflict
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.scene import Scene
from steelmud_kit.rules.striking import roll_to_hit
from steelmud_kit.rules.tables import load
from steelmud_kit.survivors import survivor
from steelmud_kit.tourney.events.field import FIGURES

AIMED_SHOT = PERKS["Aimed Shot"]


@frozen
class Mark:
    name: str
    ac: int


MARKS = load("marks", Mark)


def mark_at(stage: int) -> Mark:
    """The printed marks, counted from 0, and then the last of them moved further and further back."""
    if (moves := stage - len(MARKS) + 1) <= 0:
        return MARKS[stage]
    times = {1: "once", 2: "twice"}.get(moves, f"{moves} times")
    return Mark(f"the mark moved back {times}", MARKS[-1].ac + moves * FIGURES["receding_mark"])


@lru_cache(maxsize=8)
def _straw(rules: Rules) -> Creature:
    """Something for an attack to be aimed at."""
    return survivor("Straw", path="Knight", abilities=[10] * 6, rules=rules)


def loose(scene: Scene, archer: Fighter, swing: Swing, mark: Mark) -> bool:
    """Whether the shot strikes. A face that would be critical strikes any mark, which is what Precise is worth."""
    if _aims(archer.creature) and can_use(archer, AIMED_SHOT):
        inflict(scene, archer, Effect("Aiming"))
    target = Fighter.fresh(_straw(scene.rules), mark.name, index=1, side=1)
    target.ac_shift = mark.ac - target.ac
    blow = Blow(scene, archer, swing, target, APART, harmless=True)
    if roll_to_hit(blow):
        return True
    if precise := blow.face >= blow.critical_from:
        scene.note(archer, "Precise", f"a {blow.face} strikes it after all")
    return precise


def _aims(creature: Creature) -> bool:
    return any(remark.name == AIMED_SHOT.name for remark in creature.remarks)
