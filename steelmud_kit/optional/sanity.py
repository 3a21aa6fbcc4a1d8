"""Gritty No Magic: what a mind can bear, and what it is bearing."""

from attrs import field, frozen

from steelmud_kit.optional.mind_figures import MIND_FIGURES
from steelmud_kit.rules.abilities import ABILITIES, KEYS
from steelmud_kit.rules.conditions import CONDITIONS
from steelmud_kit.rules.creature import Creature
from steelmud_kit.rules.kept import Keeping, amount_of, items_of
from steelmud_kit.rules.tables import known, load

STRESS, RUINED = "Stress", "Ruined"
# Each of these is kept with the condition as its item. A Trauma that is felt, or is an Insanity, is a TRAUMA too.
AFFLICTION, TRAUMA, FELT, INSANITY = "Affliction", "Trauma", "Trauma felt", "Insanity"


@frozen
class MentalState:
    name: str
    quarters: int  # of Sanity, at which it starts
    fallout: str

    def starts_at(self, creature: Creature) -> int:
        return -(-sanity(creature) * self.quarters // 4)


@frozen
class Disorder:
    name: str = field(validator=known(CONDITIONS))
    low: int
    high: int
    weakest: str = field(default="", validator=known(ABILITIES))  # it is personal to those whose lowest score this is


STATES = load("mental_states", MentalState)
AFFLICTIONS, TRAUMAS = load("afflictions", Disorder), load("traumas", Disorder)


def has_mind(creature: Creature) -> bool:
    clever = creature.abilities.intelligence >= MIND_FIGURES["least_mind"]
    return (creature.humanoid and creature.morale is None) or (clever and "beast" not in creature.kind.lower())


def sanity(creature: Creature) -> int:
    return creature.abilities.wisdom


def resolve(creature: Creature) -> int:
    return max(1, MIND_FIGURES["base_resolve"] + creature.modifiers["cha"])


def stress_of(creature: Creature, kept: Keeping) -> int:
    return min(sanity(creature), amount_of(kept, STRESS))


def state_at(creature: Creature, stress: int) -> MentalState | None:
    return next((state for state in reversed(STATES) if stress >= state.starts_at(creature)), None)


def personal_affliction(creature: Creature) -> Disorder:
    scores = dict(zip(KEYS, creature.abilities, strict=True))
    return min(AFFLICTIONS, key=lambda row: scores[row.weakest])


def suffered(kept: Keeping) -> list[str]:
    """The conditions that are in force."""
    return [one.item for one in kept if one.name in {AFFLICTION, FELT}]


def quiet_traumas(kept: Keeping) -> list[str]:
    return [name for name in items_of(kept, TRAUMA) if not amount_of(kept, FELT, name)]
