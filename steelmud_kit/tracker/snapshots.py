"""A fight as JSON. Its creatures are kept apart, once, in the `cast`: one for each fighter."""

import json
from collections.abc import Sequence

from cattrs.gen import make_dict_unstructure_fn, override

from steelmud_kit.combat.fight import Fight
from steelmud_kit.dice import Scripted, Source
from steelmud_kit.rules.creature import Creature, derive
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.plain import plain_converter

_PLAIN = plain_converter(omit_if_default=True, detailed_validation=False)
_PLAIN.register_unstructure_hook(Creature, lambda creature: creature.injuries)
for _kind in (Creature, Source, Rules):  # `thaw` hands these in as they are
    _PLAIN.register_structure_hook(_kind, lambda value, _: value)
_MAXIMA = "maxima"  # of HP, so that a change of rules that moves them leaves each wound the size that it was
_OMIT = override(omit=True)
_FROZEN = make_dict_unstructure_fn(Fight, _PLAIN, _cattrs_omit_if_default=True, dice=_OMIT, rules=_OMIT, log=_OMIT)


def freeze(fight: Fight) -> str:
    maxima = [one.creature.max_hp for one in fight.fighters]
    return json.dumps(_FROZEN(fight) | {_MAXIMA: maxima}, separators=(",", ":"))


def thaw(snapshot: str, cast: Sequence[Creature]) -> Fight:
    """A fight of its own, with an empty log and no dice."""
    data = json.loads(snapshot)
    maxima = data.pop(_MAXIMA, ())
    for fighter, creature in zip(data["fighters"], cast, strict=False):
        injuries = tuple(fighter["creature"])
        unchanged = injuries == creature.injuries
        fighter["creature"] = creature if unchanged else derive(creature.build, creature.rules, injuries)
    fight = _PLAIN.structure(data | {"dice": Scripted(), "rules": cast[0].rules, "log": []}, Fight)
    for one, was in zip(fight.fighters, maxima, strict=False):
        if more := one.creature.max_hp - was:
            one.hp, one.lowest_hp = (hp and max(1, min(one.max_hp, hp + more)) for hp in (one.hp, one.lowest_hp))
    fight.actor = fight.fighters[fight.order[fight.place] if fight.order else 0]
    return fight
