"""Those on the road, and who is best at which role."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from attrs import evolve, field, frozen

from steelmud_kit.entries import several, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, alive
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.travel.land import NEEDS, ROLES, Role

MOST_TRAVELLERS = 24
LAST_STAGE = 6  # of exhaustion and of Frostbite, which is death
PROVISION_DICE = (0, 4, 6, 8, 10, 12)  # 0 is none left


def _role(name: str) -> str:
    return ROLES[name].name if name else ""


def _provisions(dice: Sequence[int]) -> tuple[int, ...]:
    dice = several(dice)
    if len(dice) != len(NEEDS) or any(sides not in PROVISION_DICE for sides in dice):
        raise SteelMudError("Provisions are three dice (Rations, Kindling, Tents), each 4, 6, 8, 10, 12 or 0.")
    return tuple(dice)


def _count(what: str, most: int) -> Any:
    return field(default=0, converter=lambda typed: whole_number(typed, what, 0, most))


@frozen
class Traveller:
    creature: Creature
    role: str = field(default="", converter=_role)
    provisions: tuple[int, ...] = field(default=(FIGURES["provision_die"],) * len(NEEDS), converter=_provisions)
    cold_gear: bool = field(default=False, converter=yes_or_no)
    hp_lost: int = _count("The HP lost", 999)
    exhaustion: int = _count("Exhaustion", LAST_STAGE)
    frostbite: int = _count("Frostbite", LAST_STAGE)
    sleepless: int = _count("The number of nights in a row with no rest", 9999)
    dead: bool = field(default=False, converter=yes_or_no)

    def __attrs_post_init__(self) -> None:
        if LAST_STAGE in {self.exhaustion, self.frostbite}:
            object.__setattr__(self, "dead", True)

    @staticmethod
    def of(creature: Creature) -> Traveller:
        cold_gear = "Cold-Weather Gear" in creature.gear
        return Traveller(alive(creature), cold_gear=cold_gear, hp_lost=creature.max_hp - creature.hp)

    def conditions(self) -> tuple[Effect, ...]:
        stages = ("Exhaustion", self.exhaustion), ("Frostbite", self.frostbite)
        names = [f"{name} {stage}" for name, worst in stages for stage in range(1, worst + 1)]
        return tuple(Effect(name) for name in (*self.creature.afflictions, *names))

    def body(self, name: str = "") -> Fighter:
        """The traveller as the rules of checks and wounds see them."""
        fighter = Fighter.fresh(self.creature, name)
        if self.exhaustion or self.frostbite:
            fighter.bear(self.conditions())
        fighter.hp = 0 if self.dead else max(1, min(fighter.max_hp, self.creature.max_hp - self.hp_lost))
        fighter.state = "dead" if self.dead else "up"
        return fighter

    def with_provision(self, need: int, sides: int) -> Traveller:
        return evolve(self, provisions=(*self.provisions[:need], sides, *self.provisions[need + 1 :]))

    def worn_down(self, need: int) -> Traveller:
        """With one Provision a die smaller, or gone."""
        return self.with_provision(need, PROVISION_DICE[PROVISION_DICE.index(self.provisions[need]) - 1])


def skill_at(creature: Creature, role: Role) -> int:
    return max(creature.aptitudes[trial][0] for trial in role.trials)


def with_best_roles(travellers: Sequence[Traveller]) -> tuple[Traveller, ...]:
    """Hand out the roles so that their bonuses add up to the most."""
    living = [place for place, one in enumerate(travellers) if not one.dead]
    skill = {(place, role): skill_at(travellers[place].creature, role) for place in living for role in ROLES}
    ranked = (sorted(living, key=lambda place: -skill[place, role])[: len(ROLES)] for role in ROLES)
    candidates = sorted({place for best in ranked for place in best})
    roles = list(ROLES)[: len(candidates)]
    best = max(
        permutations(candidates, len(roles)),
        key=lambda places: sum(map(skill.__getitem__, zip(places, roles, strict=True))),
    )
    given = dict(zip(best, roles, strict=True))
    return tuple(evolve(one, role=given[place].name if place in given else "") for place, one in enumerate(travellers))
