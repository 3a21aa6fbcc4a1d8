"""Finds the stat blocks in plain lines, and splits each into its head and its body."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from steelmud_kit.entries import LONGEST_NAME
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.body import SENTENCE, entries_in, section_of, title_of
from steelmud_kit.statblocks.head import FIELD_LINE, SUBTITLE, is_kind, read_head
from steelmud_kit.statblocks.markup import Line

LONGEST_BLOCK = 1000  # lines
FARTHEST_NAME = 20  # lines above the figures, where a heading is followed by lore
LONGEST_HEAD = 150  # lines; a table of abilities may put each cell on its own

ARMOUR = re.compile(r"(?:armou?r class(?: \(ac\))?|ac)(?::? ?\d|:?$)", re.I)
HIT_POINTS = re.compile(r"\b(?:hit ?points(?: \(hp\))?|hp|health)(?::? ?\d|:?$)", re.I)
OTHER_FIELD = re.compile(r"[\w ]{2,24}: [^ .]+(?: [^ .]+)?")  # a publisher's own, such as "Role: Brute"
# What a site puts between a monster's name and its type.
BYLINE = re.compile(
    r"(?i)legacy(?: this.*)?|learn more|stat(?: ?block|istic|)s?|description|\w{2,12}: .*|(?:cr|challenge|size|type) .*"
    r"|(?:alignment|creature type):? .*|\w+ (?:value|details)|.{1,50},? p(?:age|g|\.)? ?\d{1,3}"
)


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
        elif ARMOUR.match(line.text) and any(HIT_POINTS.search(one.text) for one in lines[number : number + 6]):
            claimed = number + 4
        else:
            continue
        above = [n for n in range(max(floor, number - 4), number) if _could_be_name(lines[n].text)]
        if len(above) > 1 and ARMOUR.match(line.text) and not lines[above[-1]].heading:
            above = above[:-1] if is_kind(lines[above[-1]].text) else above
        headed = [n for n in range(max(floor, number - FARTHEST_NAME), number) if _heads_a_block(lines[n])]
        if headed and not (above and (lines[above[-1]].bold or not _is_prose(lines[above[-1]]))):
            above = headed
        floor = claimed
        yield (above[-1], True) if above else (number, False)


def _heads_a_block(line: Line) -> bool:
    return bool(line.heading) and _could_be_name(line.text) and not section_of(line.text)


def _is_prose(line: Line) -> bool:
    words = line.text.split()
    return not line.heading and len(words) > 4 and sum(word.islower() for word in words) > len(words) / 2


def _opens_figures(text: str) -> bool:
    return bool(ARMOUR.match(text) or HIT_POINTS.match(text))


def _could_be_name(text: str) -> bool:
    if len(text) > LONGEST_NAME or BYLINE.fullmatch(text) or re.search(r"\w{4}\.$", text):
        return False
    return bool(re.search(r"[^\W\d_]{2}", text))


def _block(lines: Sequence[Line], named: bool) -> StatBlock:
    name, lines = (lines[0], lines[1:]) if named else (Line(""), lines)
    figures = next((n for n, line in enumerate(lines[:FARTHEST_NAME]) if _opens_head(line.text)), 0)
    lines = [line for line in lines[:figures] if FIELD_LINE.match(line.text) or is_kind(line.text)] + [*lines[figures:]]
    body = _start_of_body(lines)
    ends = (n for n, line in enumerate(lines) if n >= body and 0 < line.heading <= name.heading and not _belongs(line))
    lines = lines[: next(ends, len(lines))]
    head = [line.text for line in lines[: min(body, LONGEST_HEAD)]]
    entries = entries_in(lines[body:LONGEST_BLOCK])
    block = read_head(_tidy(name.text), head, entries)
    return evolve(block, text="\n".join(map(str, [name, *lines[:LONGEST_BLOCK]])).strip())


def _tidy(name: str) -> str:
    """Out of capitals, and with a last letter that a PDF has set apart put back."""
    return name.title().replace("'S", "'s") if name.isupper() else re.sub(r"(?<=[a-z]{2}) (?=[b-z]$)", "", name)


def _opens_head(text: str) -> bool:
    return bool(SUBTITLE.match(text)) or _opens_figures(text)


def _belongs(line: Line) -> bool:
    return bool(section_of(line.text) or _field_of(line) not in {None, "lore"} or SUBTITLE.match(line.text))


def _field_of(line: Line) -> str | None:
    return (found.lastgroup or "abilities") if (found := FIELD_LINE.match(line.text)) else None


def _start_of_body(lines: Sequence[Line]) -> int:
    rated = False  # the challenge rating usually ends the head
    for number, (line, following) in enumerate(pairwise([*lines[:LONGEST_HEAD], Line("")])):
        if section_of(line.text):
            return number
        if field := _field_of(line):
            title, text = (rated and field != "lore" and title_of(line)) or ("", "")
            if (text.endswith(".") or SENTENCE.match(text)) and not FIELD_LINE.fullmatch(
                title
            ):  # "Speed Burst. It runs..."
                return number
            rated |= field == "challenge"
        elif (line.heading and SENTENCE.match(following.text)) or (
            title_of(line) and not OTHER_FIELD.fullmatch(line.text)
        ):
            return number
    return len(lines)
