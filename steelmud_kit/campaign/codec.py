"""Plain data from values, and back. A creature is stored as what it is built from."""

from functools import lru_cache
from typing import Any

from cattrs.preconf.json import JsonConverter

from steelmud_kit.bestiary import Beast, Human
from steelmud_kit.bestiary.companions import Companion
from steelmud_kit.bestiary.own_foes import OwnFoe
from steelmud_kit.rules.creature import Build, Creature, derive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.plain import plain_converter
from steelmud_kit.statblocks import Conversion
from steelmud_kit.survivors import Survivor
from steelmud_kit.tourney.events.arms import Armed

BUILDS: dict[str, type[Build]] = {
    "survivor": Survivor,
    "beast": Beast,
    "human": Human,
    "conversion": Conversion,
    "armed": Armed,
    "companion": Companion,
    "own foe": OwnFoe,
}


@lru_cache(maxsize=8)
def codec(rules: Rules) -> JsonConverter:
    """Creatures come back with their figures derived under these rules."""
    converter = plain_converter()

    def store_creature(creature: Creature) -> dict[str, Any]:
        kind = next(name for name, build in BUILDS.items() if isinstance(creature.build, build))
        return {
            "kind": kind,
            "build": converter.unstructure(creature.build),
            "injuries": list(creature.injuries),
        }

    def load_creature(data: dict[str, Any], _kind: object) -> Creature:
        return derive(converter.structure(data["build"], BUILDS[data["kind"]]), rules, tuple(data["injuries"]))

    converter.register_unstructure_hook(Creature, store_creature)
    converter.register_structure_hook(Creature, load_creature)
    return converter
