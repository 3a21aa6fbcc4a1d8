"""Those on the road, and who is best at which role."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from typing import Any

from attrs import evolve, field, frozen

from steelmud_kit.entries import several, whole_number, yes_or_no
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.creature import Creature, Toll, alive
from steelmud_kit.rules.fighter import Effect, Fighter
from steelmud_kit.rules.gear import GEAR
from steelmud_kit.rules.kept import Keeping
from steelmud_kit.rules.tables import FIGURES
from steelmud_kit.rules.vitality import UNCONSCIOUS
from steelmud_kit.survivors import Survivor
from steelmud_kit.travel.land import NEEDS, ROAD, ROLES, Role

MOST_TRAVELLERS = 24
LAST_STAGE = 6  # of exhaustion, Frostbite and Heatstroke, which is death
PROVISION_DICE = (0, 4, 6, 8, 10, 12)  # 0 is none left
MARKS = ("hp_lost", "exhaustion", "frostbite", "heatstroke", "sleepless", "dead")  # shared with a Toll
EVERY_STAGE = frozenset(Toll(exhaustion=LAST_STAGE, frostbite=LAST_STAGE, heatstroke=LAST_STAGE).stages)
COLD_GEAR, MULE = GEAR["Cold-Weather Gear"], GEAR["Mule"]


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
    """A survivor carries the same marks on their own sheet. Any other creature has them only here."""

    creature: Creature
    role: str = field(default="", converter=_role)
    provisions: tuple[int, ...] = field(default=(FIGURES["provision_die"],) * len(NEEDS), converter=_provisions)
    cold_gear: bool = field(default=False, converter=yes_or_no)  # has it, whatever their sheet says
    hp_lost: int = _count("The HP lost", 999)
    exhaustion: int = _count("Exhaustion", LAST_STAGE)
    frostbite: int = _count("Frostbite", LAST_STAGE)
    sleepless: int = _count("The number of nights in a row with no rest", 9999)
    dead: bool = field(default=False, converter=yes_or_no)
    heatstroke: int = _count("Heatstroke", LAST_STAGE)
    fainted: bool = field(default=False, converter=yes_or_no)  # from the heat
    kept: Keeping = ()  # by the optional rules, for one who has no sheet to keep it on

    def __attrs_post_init__(self) -> None:
        if LAST_STAGE in {self.exhaustion, self.frostbite, self.heatstroke}:
            object.__setattr__(self, "dead", True)
        if self.heatstroke < ROAD["fainting_stage"]:
            object.__setattr__(self, "fainted", False)

    @staticmethod
    def of(creature: Creature) -> Traveller:
        return Traveller(alive(creature)).being(creature)

    def being(self, creature: Creature, **more: Any) -> Traveller:
        """The same place in the party, for the creature as it is now."""
        return evolve(self, creature=creature, **{mark: getattr(creature.toll, mark) for mark in MARKS}, **more)

    def marked(self, **more: Any) -> Traveller:
        """With the road's marks, and any `more` of a toll, written on a survivor's sheet."""
        toll = evolve(self.creature.toll, **{mark: getattr(self, mark) for mark in MARKS}, **more)
        if toll == self.creature.toll or not isinstance(self.creature.build, Survivor):
            return self
        return evolve(self, creature=self.creature.rebuilt(toll=toll))

    @cached_property
    def clad(self) -> bool:
        """Dressed for the cold."""
        return self.cold_gear or any(GEAR.get(name) is COLD_GEAR for name in self.creature.gear)

    @cached_property
    def mules(self) -> int:
        return sum(GEAR.get(name) is MULE for name in self.creature.gear)

    def body(self, name: str = "") -> Fighter:
        """The traveller as the rules of checks and wounds see them."""
        fighter = Fighter.fresh(self.creature, name)
        fighter.bear(conditions(self.creature, self.exhaustion, self.frostbite, self.heatstroke, self.fainted))
        fighter.kept = self.kept or fighter.kept
        fighter.hp = 0 if self.dead else max(1, min(fighter.max_hp, self.creature.max_hp - self.hp_lost))
        fighter.state = "dead" if self.dead else "up"
        return fighter

    def with_provision(self, need: int, sides: int) -> Traveller:
        return evolve(self, provisions=(*self.provisions[:need], sides, *self.provisions[need + 1 :]))


def worn_down(sides: int) -> int:
    """A Provision a die smaller, or gone."""
    return PROVISION_DICE[PROVISION_DICE.index(sides) - 1]


def conditions(creature: Creature, exhaustion: int, frostbite: int, heatstroke: int, out: bool) -> tuple[Effect, ...]:
    """A creature's own conditions, with these stages in place of those on its sheet."""
    return _conditions(creature.afflictions, exhaustion, frostbite, heatstroke, out)


@lru_cache(maxsize=4096)
def _conditions(
    own: tuple[str, ...], exhaustion: int, frostbite: int, heatstroke: int, out: bool
) -> tuple[Effect, ...]:
    stages = Toll(exhaustion=exhaustion, frostbite=frostbite, heatstroke=heatstroke).stages
    effects = [Effect(name) for name in (*(name for name in own if name not in EVERY_STAGE), *stages)]
    return (*effects, UNCONSCIOUS) if out else tuple(effects)


def skill_at(creature: Creature, role: Role) -> int:
    return max(creature.aptitudes[trial][0] for trial in role.trials)


def with_best_roles(travellers: Sequence[Traveller]) -> tuple[Traveller, ...]:
    """Hand out the roles so that their bonuses add up to the most."""
    living = [place for place, one in enumerate(travellers) if not (one.dead or one.body().status.helpless)]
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
