"""Recognises the traits that the engine can apply."""

import re
from collections.abc import Callable, Sequence

from attrs import frozen

from steelmud_kit.rules.attacks import Trait
from steelmud_kit.rules.tables import Named, catalogue
from steelmud_kit.statblocks.entry import Entry
from steelmud_kit.statblocks.phrases import SAVE, damage_in, mend_numbers, names_in, read_riders, types_in

RUN_UP = re.compile(r"move[sd] (?:at least )?(\d{1,3})\+? ?f(?:ee)?t\.? (?:straight|in a straight)", re.I)
UNDEAD_DC = 5  # plus the damage taken, where the block does not say

Reader = Callable[[str, str, Sequence[str]], Trait | None]


@frozen(kw_only=True)
class KnownTrait(Named):
    effect: str
    tags: tuple[str, ...] = ()


BY_NAME = catalogue("trait", "trait_names", KnownTrait)


def read_charge(name: str, text: str, attacks: Sequence[str], attack: str = "") -> Trait | None:
    """Charge, Pounce and Trampling Charge, whether written as a trait or as part of an attack."""
    run = RUN_UP.search(text)
    if not run:
        return None
    parts = re.split(r"(?i)if the target is prone|,? and the [\w -]{1,30} can make", text[run.end() :], maxsplit=1)
    effects, follow_up = parts[0], names_in(parts[1], attacks) if len(parts) > 1 else ()
    save = SAVE.search(effects)
    size = re.search(r"\w+ or smaller", text)
    riders, _ = read_riders([f"{size[0] if size else ''} {effects[save.start() :] if save else effects}"])
    damage = damage_in(effects[: save.start()] if save else effects)
    if not (damage or riders):
        return None
    return Trait(
        name=name,
        effect="charge",
        attacks=(attack,) if attack else names_in(re.split(r"[,.]", effects)[0], attacks),
        amount=int(run[1]),
        damage=damage[:1],
        rider=riders[0] if riders else None,
        follow_up=follow_up[0] if follow_up else "",
    )


def _regeneration(name: str, text: str, _attacks: Sequence[str]) -> Trait | None:
    found = re.search(r"(?i)regains (\d{1,3}) hit points at the start of", text)
    if not found:
        return None
    return Trait(name=name, effect="regeneration", amount=int(found[1]), tags=types_in(text))


def _relentless(name: str, text: str, _attacks: Sequence[str]) -> Trait | None:
    found = re.search(r"(?i)takes (\d{1,3}) damage or less that would reduce it to 0", text)
    return Trait(name=name, effect="relentless", amount=int(found[1])) if found else None


def _undead_fortitude(name: str, text: str, _attacks: Sequence[str]) -> Trait | None:
    if name.lower() != "undead fortitude":
        return None
    base = re.search(r"(\d{1,2}) (?:\+|plus) the damage", text)
    return Trait(name=name, effect="undead fortitude", amount=int(base[1]) if base else UNDEAD_DC, tags=types_in(text))


def _keen(name: str, _text: str, _attacks: Sequence[str]) -> Trait | None:
    senses = tuple(sense for sense in ("sight", "hearing", "smell") if sense in name.lower())
    return Trait(name=name, effect="advantage", tags=senses or ("Perception",)) if name.startswith("Keen ") else None


def _parry(name: str, text: str, _attacks: Sequence[str]) -> Trait | None:
    found = re.search(r"(?i)adds (\d{1,2}) to (?:its|his|her|their) AC against (?:one melee|that) attack", text)
    if not found or "melee" not in text.lower():
        return None
    answers = re.search(r"(?i)makes? (?:one|an?) [\w ]{0,30}attack", text[found.end() :])
    return Trait(name=name, effect="parry", amount=int(found[1]), tags=("riposte",) if answers else ())


READERS: tuple[Reader, ...] = (_parry, read_charge, _regeneration, _relentless, _undead_fortitude, _keen)


def read_trait(entry: Entry, attacks: Sequence[str]) -> Trait | None:
    text = mend_numbers(entry.text)
    if known := BY_NAME.get(entry.name):
        return Trait(name=entry.name, effect=known.effect, tags=known.tags, damage=damage_in(text)[:1])
    return next(filter(None, (read(entry.name, text, attacks) for read in READERS)), None)
