"""A 5e stat block as it was read, with each problem at its place."""

from itertools import groupby
from typing import NamedTuple

from steelmud_kit.display.pages import fill
from steelmud_kit.rules.sums import signed
from steelmud_kit.statblocks import StatBlock
from steelmud_kit.statblocks.repairs import LINES, SECTIONS, Line, Mended, Repairs, line_of

NEEDED = ("ac", "hp", "speed", "abilities")


class Shown(NamedTuple):
    line: Line
    text: str  # as it could be typed again; blank if it was not read
    problems: list[str]
    filled: bool


def _text(block: StatBlock, key: str) -> str:
    match key:
        case "kind":
            return block.subtitle
        case "ac" | "hp":
            figure, note = (block.ac, block.ac_note) if key == "ac" else (block.hp, block.hit_dice)
            return "" if figure is None else f"{figure} {f'({note})' if note and '(' not in note else note}".strip()
        case "speed":
            others = (f"{way} {feet} ft" for way, feet in block.other_speeds)
            return "" if block.speed is None else ", ".join([f"{block.speed} ft", *others])
        case "abilities":
            return " ".join(map(str, block.abilities or ()))
        case "saves" | "skills":
            return ", ".join(f"{name[0].upper()}{name[1:]} {signed(bonus)}" for name, bonus in getattr(block, key))
    return str(getattr(block, key))


def original(block: StatBlock, mending: bool = False) -> str:
    """With `mending`, it has the controls by which a `Surface` fills in and rewords."""
    repairs = block.repairs if isinstance(block, Mended) else Repairs()
    at: dict[str, list[str]] = {}
    for problem in block.unread:
        at.setdefault(line_of(problem), []).append(problem)
    faults: dict[str, list[str]] = {}
    titles = {entry.title for entry in block.entries}
    for title, problem in block.meaning.faults:
        faults.setdefault(title if title in titles else "", []).append(problem)
    filled = dict(repairs.lines)
    return fill(
        "original",
        block=block,
        mending=mending,
        lines={key: Shown(line, _text(block, key), at.get(key, []), key in filled) for key, line in LINES.items()},
        needed=NEEDED,
        unplaced=at.get("", []),
        faults=faults,
        sections=[(name, list(group)) for name, group in groupby(enumerate(block.entries), lambda one: one[1].section)],
        section_names=list(SECTIONS),
        reworded={change.now for change in repairs.entries},
        repaired=bool(repairs),
    )
