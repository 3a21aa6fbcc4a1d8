"""Fighters as plain data."""

from typing import Any

from cattrs.preconf.json import JsonConverter, make_converter

from steelmud_kit.rules.conditions import Status, status_of
from steelmud_kit.rules.fighter import Effect
from steelmud_kit.rules.gear import COVERS, Cover


def plain_converter(**options: Any) -> JsonConverter:
    """It knows every part of a fighter but its creature."""
    converter = make_converter(**options)
    converter.register_unstructure_hook(Status, lambda status: sorted(status.names))
    converter.register_structure_hook(Status, lambda names, _: status_of(frozenset(names)))
    converter.register_unstructure_hook(Cover, lambda cover: cover.name)
    converter.register_structure_hook(Cover, lambda name, _: COVERS[name])
    converter.register_unstructure_hook(Effect, _set_fields)
    converter.register_structure_hook(Effect, lambda data, _: Effect(**data))
    return converter


def _set_fields(effect: Effect) -> dict[str, Any]:
    defaults = Effect._field_defaults
    return {name: value for name, value in effect._asdict().items() if name not in defaults or value != defaults[name]}
