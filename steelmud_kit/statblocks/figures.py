"""The suggested Steel & Mud figures for a 5e stat block, each with its reason."""

import re

from attrs import frozen

from steelmud_kit.errors import SteelMudError
from steelmud_kit.rules.abilities import Scores, modifier
from steelmud_kit.rules.creature import Part
from steelmud_kit.rules.gear import SHIELDS
from steelmud_kit.rules.house import Rules
from steelmud_kit.rules.sums import signed, terms
from steelmud_kit.rules.tables import FIGURES, load, row_for
from steelmud_kit.statblocks.block import StatBlock


@frozen
class WornArmour:
    name: str
    dr: int


@frozen
class Band:
    low: int
    high: int
    dr: int  # for what is left of the AC without Dexterity and shield
    raw_dr: int  # the manual's quick table


@frozen
class Nerve:
    morale: int
    reason: str
    words: tuple[str, ...] = ()
    types: tuple[str, ...] = ()


WORN = load("worn_armour", WornArmour)
BANDS = load("ac_to_dr", Band)
NERVES = load("morale", Nerve)


@frozen
class Suggestion:
    value: int
    reason: str


def _lacking(block: StatBlock, what: str, keyword: str = "") -> SteelMudError:
    otherwise = f", or set its {keyword} yourself" if keyword else ""
    return SteelMudError(f"{block.name} cannot be converted: its {what} could not be read. Fill that in{otherwise}.")


def scores_of(block: StatBlock) -> Scores:
    if not block.abilities:
        raise _lacking(block, "six ability scores")
    return block.abilities


def _equipment(block: StatBlock) -> str:
    """The note on its first AC, and its Gear line."""
    return f"{re.split(r'[0-9]{2}', block.ac_note)[0]}, {block.gear}".lower()


def shield_of(block: StatBlock) -> int:
    return SHIELDS["Shield"].ac if re.search(r"\bshield\b(?! (?:spell|of faith))", _equipment(block)) else 0


def worn_armour(block: StatBlock) -> WornArmour | None:
    """Armour that is named. A "thick hide" or "chitin plate" is grown, so a lone word must stand alone."""
    for piece in re.split(r"[,;()]| and | with ", _equipment(block).replace("-", " ").replace("armour", "armor")):
        piece = re.sub(r"\b(chain|scale|ring)mail", r"\1 mail", piece.strip())
        for row in WORN if "natural" not in piece else ():
            lone = rf"\b{row.name} (?:armor|mail|barding)|^(?:\+\d |full )?{row.name}$"
            if re.search(lone if row.name in {"hide", "plate"} else rf"\b{row.name}", piece):
                return row
    return None


def is_worn(block: StatBlock, humanoid: bool) -> bool:
    """Whether its DR can be dented."""
    note = _equipment(block)
    grown = re.search(r"natural|mage armo|hide|scale|shell|carapace|bark", note)
    return bool(worn_armour(block) or (not grown and (humanoid or re.search(r"armou?r|barding", note))))


def hit_points(block: StatBlock, humanoid: bool) -> Suggestion:
    if humanoid:
        return Suggestion(scores_of(block).constitution, "A humanoid has as many HP as its Constitution score.")
    if block.hp is None:
        raise _lacking(block, "Hit Points", "HP")
    return Suggestion(max(1, round(block.hp / 3)), f"A beast or monster keeps a third of its {block.hp} HP.")


def armour_class(block: StatBlock) -> Suggestion:
    parts = [Part(modifier(scores_of(block).dexterity), "Dex"), Part(shield_of(block), "shield")]
    ac = FIGURES["base_ac"] + sum(part.amount for part in parts)
    return Suggestion(ac, f"{FIGURES['base_ac']}{terms(parts) or ' + 0 Dex'}. Its armour has become DR.")


def damage_reduction(block: StatBlock, rules: Rules) -> Suggestion:
    worn = worn_armour(block)
    if worn and (rules.converted_dr == "armour alone" or block.ac is None):
        ours = Suggestion(worn.dr, f"Its {worn.name} is worn armour, so it takes Dents.")
    elif block.ac is None:
        raise _lacking(block, "Armor Class", "DR")
    elif rules.converted_dr == "raw AC":
        return Suggestion(row_for(BANDS, block.ac).raw_dr, f"The manual's quick table, read on AC {block.ac}.")
    else:
        less = [Part(-max(0, modifier(scores_of(block).dexterity)), "Dex"), Part(-shield_of(block), "shield")]
        left = block.ac + sum(part.amount for part in less)
        sum_ = f"{terms(less)} = {signed(left).lstrip('+')}" if terms(less) else ""
        ours = Suggestion(row_for(BANDS, left).dr, f"AC {block.ac}{sum_}, which is owed to its hide or harness.")
    raw = None if block.ac is None else row_for(BANDS, block.ac).raw_dr
    if raw in {None, ours.value}:
        return ours
    return Suggestion(ours.value, f"{ours.reason} The manual's quick table, read on the raw AC, gives {raw}.")


def morale(block: StatBlock) -> Suggestion:
    words = set(re.findall(r"[a-z]+", block.name.lower()))
    row = next(row for row in NERVES if words & set(row.words) or block.type in row.types or not row.words)
    return Suggestion(row.morale, f"Suggested because {row.reason}.")
