"""A conversion as plain data in the toolkit's own JSON, and the way back."""

import json
import re
from functools import cache
from typing import Any

from attrs import evolve, frozen
lazy from cattrs import Converter
lazy from cattrs.preconf.json import make_converter

from steelmud_kit.entries import LONGEST_NAME, given_name
from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import HIGHEST_SCORE, KEYS, SKILLS
from steelmud_kit.rules.creature import SIZES, Creature, derive
from steelmud_kit.rules.house import STANDARD, Rules
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.conversion import Conversion, Restored
from steelmud_kit.statblocks.repairs import repaired

KEY = "steelmud"  # in each card, what it was converted from
FORMAT = 1
CONVERTED = re.compile(r"\A\W{0,2}name.kind.hp.stamina.ac.dr.morale|\A\s{0,9}\{\{monster,frame,steelmud")


@cache
def _converter() -> Converter:
    return make_converter(omit_if_default=True)


@frozen
class _Source:
    format: int
    conversion: Conversion
    rules: Rules = STANDARD
    injuries: tuple[str, ...] = ()


def as_data(creature: Creature) -> dict[str, Any] | None:
    """What goes under a card's `KEY`. None if it was not converted from a stat block."""
    if not isinstance(creature.build, Conversion):
        return None
    return dict(_converter().unstructure(_Source(FORMAT, creature.build, creature.rules, creature.injuries)))


def own_blocks(data: object) -> list[StatBlock]:
    """The blocks in parsed JSON, each of which converts as it did when it was saved. Empty if it is not ours."""
    cards = data if isinstance(data, list) else [data]
    return list(map(_block, cards)) if any(isinstance(card, dict) and KEY in card for card in cards) else []


def own_blocks_in(text: str) -> list[StatBlock]:
    """The same, from text that may be anything. Our other exports are refused, lest they be converted twice."""
    if CONVERTED.search(text):
        raise SteelMudError("These cards are already converted to Steel & Mud. Only their JSON can be read back.")
    try:
        data = json.loads(text) if f'"{KEY}"' in text else None
    except ValueError, RecursionError:
        return []
    return own_blocks(data)


def _block(card: Any) -> StatBlock:
    try:
        if (data := card[KEY]) is None:
            return _unread(card, "It was not converted from a stat block, so its card cannot be read back.")
        if data["format"] > FORMAT:
            return _unread(card, "It was saved by a newer Steel & Mud Kit. Upgrade to read it.")
        source = _converter().structure(data, _Source)
        saved = source.conversion
        _vet(saved.mended)
        return Restored(
            **repaired(saved.block, saved.adjustments.repairs),
            id=saved.id,
            adjustments=evolve(saved.adjustments, **_edits(card, derive(saved, source.rules, source.injuries))),
            rules=source.rules,
            injuries=source.injuries,
        )
    except ExceptionGroup, SteelMudError, LookupError, TypeError, ValueError:
        return _unread(card, "Its saved conversion is damaged, and could not be read.")


def _edits(card: dict[str, Any], creature: Creature) -> dict[str, Any]:
    """A name or figure that has been changed on the card counts as set by hand."""
    made = {"name": creature.name, "hp": creature.static_hp, "ac": creature.ac, "dr": creature.dr}
    edits = {key: card[key] for key, was in (made | {"morale": creature.morale}).items() if card.get(key, was) != was}
    return edits | {"name": given_name(edits["name"], "A creature")} if "name" in edits else edits


def _vet(block: StatBlock) -> None:
    """A file may have been edited, so it is held to the names that the readers give."""
    sound = (
        block.size in {None, *(row.name for row in SIZES)}
        and all(key in KEYS for key, _ in block.saves)
        and all(SKILLS[skill].name == skill for skill, _ in block.skills)
        and all(1 <= score <= HIGHEST_SCORE for score in block.abilities or ())
        and all(0 <= (figure or 0) < 100_000 for figure in (block.ac, block.hp, block.speed))
    )
    if not sound:
        raise ValueError


def _unread(card: Any, problem: str) -> StatBlock:
    name = card.get("name") if isinstance(card, dict) else None
    return StatBlock(name=name[:LONGEST_NAME] if name and isinstance(name, str) else "Unnamed", unread=(problem,))
