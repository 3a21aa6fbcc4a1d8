"""Finds the stat blocks in plain lines, and splits each into its head and its named entries."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from attrs import evolve

from steelmud_kit.entries import LONGEST_NAME, fold
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.entry import Entry, Section
from steelmud_kit.statblocks.head import FIELD_LINE, SUBTITLE, read_head
from steelmud_kit.statblocks.markup import Line

MOST_ENTRIES = 100
LONGEST_ENTRY = 6000
LONGEST_BLOCK = 1000  # lines
LONGEST_HEAD = 150  # lines; a table of abilities may put each cell on its own

ARMOUR = re.compile(r"(?:armou?r class|ac):? ?\d", re.I)
HIT_POINTS = re.compile(r"\b(?:hit points|hp):? ?\d", re.I)
SECTIONS: dict[str, Section] = {fold(name): name for name in get_args(Section) if name != "Other"}
SECTIONS |= {fold(name.removesuffix("s")): name for name in SECTIONS.values()}
SECTIONS |= dict.fromkeys(["lairactions", "mythicactions", "regionaleffects", "villainactions"], "Other")

WORD = r"[^\W\d_][\w'/&-]*,?"
TITLE = re.compile(rf"((?:{WORD} ){{0,6}}{WORD}(?: ?\([^()]{{1,90}}\)){{0,2}}) ?([.:!])(?: (.*))?", re.S)
SMALL_WORDS = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the", "to", "with"]
)
NOT_TITLES = re.compile(r"(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failures?|Success|Trigger|Response|Failure or Success)$")
ATTACK_WORDS = re.compile(r"(?:Melee|Ranged)\b.{0,24}Attack", re.I)


def blocks_in(lines: Sequence[Line]) -> list[StatBlock]:
    starts = list(_starts(lines))
    return [_block(lines[start:end], named) for (start, named), (end, _) in pairwise([*starts, (len(lines), True)])]


def _starts(lines: Sequence[Line]) -> Iterator[tuple[int, bool]]:
    """The first line of each block, and whether that is a name."""
    claimed = floor = 0
    for number, line in enumerate(lines):
        if number < claimed:
            continue
        if SUBTITLE.match(line.text) and len(line.text) < 160:
            ahead = lines[number + 1 : number + 40]
            first = next((n for n, one in enumerate(ahead) if _opens_figures(one.text)), None)
            if first is None or any(SUBTITLE.match(one.text) or len(one.text) > 200 for one in ahead[:first]):
                continue
            claimed = number + first + 5
        elif ARMOUR.match(line.text) and any(HIT_POINTS.search(one.text) for one in lines[number : number + 4]):
            claimed = number + 4
        else:
            continue
        above = [n for n in range(max(floor, number - 4), number) if _could_be_name(lines[n].text)]
        if len(above) > 1 and ARMOUR.match(line.text) and not lines[above[-1]].heading:
            above = above[:-1] if re.search(r", |unaligned", lines[above[-1]].text) else above
        floor = claimed
        yield (above[-1], True) if above else (number, False)


def _opens_figures(text: str) -> bool:
    return bool(ARMOUR.match(text) or HIT_POINTS.match(text))


def _could_be_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and bool(re.search(r"[^\W\d_]{2}", text)) and not re.search(r"\w{4}\.$", text)


def _block(lines: Sequence[Line], named: bool) -> StatBlock:
    name, lines = (lines[0], lines[1:]) if named else (Line(""), lines)
    if name.heading:
        ends = (n for n, line in enumerate(lines) if 0 < line.heading <= name.heading and not _belongs(line))
        lines = lines[: next(ends, len(lines))]
    body = next((n for n, line in enumerate(lines[:LONGEST_HEAD]) if _opens_body(line)), len(lines))
    head = [line.text for line in lines[: min(body, LONGEST_HEAD)]]
    entries = _entries(lines[body:LONGEST_BLOCK])
    block = read_head(name.text.title() if name.text.isupper() else name.text, head, entries)
    return evolve(block, text="\n".join(map(str, [name, *lines[:LONGEST_BLOCK]])).strip())


def _belongs(line: Line) -> bool:
    return fold(line.text) in SECTIONS or bool(FIELD_LINE.match(line.text) or SUBTITLE.match(line.text))


def _opens_body(line: Line) -> bool:
    return fold(line.text) in SECTIONS or (not FIELD_LINE.match(line.text) and _title(line) is not None)


def _title(line: Line) -> tuple[str, str] | None:
    """The title and the text of a line that starts an entry."""
    found = TITLE.fullmatch(line.text)
    if not found or NOT_TITLES.match(found[1]) or not found[1][0].isupper():
        return None
    title, text = found[1], found[3] or ""
    attack = ATTACK_WORDS.match(text)
    if (found[2] == ":" and not (attack or line.bold)) or re.search(
        r"Saving Throw$|Attack( Roll)?:|^At Will", found[0][: len(title) + 1], re.I
    ):
        return None
    words = title.partition("(")[0].split()
    titled = all(word[0].isupper() or word in SMALL_WORDS for word in words)
    return (title, text) if (titled and (text or line.bold or len(words) < 5)) or line.bold or attack else None


def _entries(lines: Sequence[Line]) -> tuple[Entry, ...]:
    section: Section = "Traits"
    found: list[tuple[Section, str, list[str]]] = []
    pieces: list[str] | None = None  # of the entry being read
    last = "."
    for line in lines:
        text = line.text
        if len(text) < 20 and fold(text) in SECTIONS and not text.endswith("."):
            section, pieces, last = SECTIONS[fold(text)], None, "."
            continue
        if text.isdigit() and line.spaced:  # a page number
            continue
        closed = last.endswith((".", "!", ":", '"', "”"))
        title = _title(line)
        if title and (
            closed or line.bold or (len(title[1]) > 20 and not last.endswith(("the", "a", "or", "and", ",")))
        ):
            pieces = [title[1]]
            found.append((section, title[0], pieces))
        elif pieces is not None and text[0].islower() and re.search(r"[a-z]-$", pieces[-1]):
            pieces[-1] = pieces[-1][:-1] + text
        elif pieces is not None:
            apart = line.heading or (closed and line.spaced and not NOT_TITLES.match(text.partition(":")[0]))
            pieces.append(("\n" if apart and not text[0].islower() else " ") + text)
        last = text
    return tuple(
        Entry(section, title, "".join(pieces).strip()[:LONGEST_ENTRY])
        for section, title, pieces in found[:MOST_ENTRIES]
    )
