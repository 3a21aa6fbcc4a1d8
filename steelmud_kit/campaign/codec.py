"""Plain data from values, and back. A creature is stored as what it is built from."""

from functools import lru_cache
from typing import Any

from cattrs.preconf.json import JsonConverter, make_converter

from steelmud_kit.bestiary import Beast
from steelmud_kit.rules.conditions import Status, status_of
from steelmud_kit.rules.creature import Build, Creature, derive
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.gear import COVERS, Cover
from steelmud_kit.rules.house import Rules
from steelmud_kit.statblocks import Conversion
from steelmud_kit.survivors import Survivor

BUILDS: dict[str, type[Build]] = {"survivor": Survivor, "beast": Beast, "conversion": Conversion}


@lru_cache(maxsize=8)
def codec(rules: Rules) -> JsonConverter:
    """Creatures come back with their figures derived under these rules."""
    converter = make_converter()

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
    converter.register_unstructure_hook(Status, lambda status: sorted(status.names))
    converter.register_structure_hook(Status, lambda names, _: status_of(frozenset(names)))
    converter.register_unstructure_hook(Cover, lambda cover: cover.name)
    converter.register_structure_hook(Cover, lambda name, _: COVERS[name])
    converter.register_unstructure_hook(Effect, Effect._asdict)
    converter.register_structure_hook(Effect, lambda data, _: Effect(**data))
    return converter
