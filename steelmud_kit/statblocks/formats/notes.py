"""A page of text, which may also hold stat blocks as data: in its front matter, or between fences."""

import re

from attrs import evolve

from steelmud_kit.entries import LONGEST_NAME, fold
from steelmud_kit.errors import SteelMudError
from steelmud_kit.statblocks import layout
from steelmud_kit.statblocks.block import StatBlock
from steelmud_kit.statblocks.body import entries_in, section_of, title_of
from steelmud_kit.statblocks.formats import records
from steelmud_kit.statblocks.formats.parsing import json_in, yaml_in
from steelmud_kit.statblocks.head import MOST_ENTRIES, NAMELESS, too_many
from steelmud_kit.statblocks.markup import WIKILINK, plain_lines

FRONT_MATTER = re.compile(
    r"""\s{0,9}---[ \t]*\n(?=\s{0,9}(?:#[^\n]*\n)?["']?[\w -]{1,40}["']?:)(.*?)\n(?:---|\.\.\.)[ \t]*$""", re.S | re.M
)
FENCE = re.compile(r"^([> \t]{0,20})(?:`{3,9}|~{3,9}) ?(statblock|ya?ml|json)[ \t]*\n", re.M)
FENCE_END = re.compile(r"^[> \t]{0,20}(?:```|~~~).*|\Z", re.M)
NAME = re.compile(r"""^["']?(?:name|title|monster)["']?: *["']?(.*?)["']?$""", re.M | re.I)


def is_note(text: str) -> bool:
    """Whether it has more to it than YAML, whose documents are also parted by dashes."""
    front = FRONT_MATTER.match(text)
    return bool(FENCE.search(text) or (front and not re.match(r"\s*[\w\"']+:\s", text[front.end() :])))


def blocks_in(text: str, title: str = "") -> list[StatBlock]:
    """`title` names a lone block that has no name, as a note's file does."""
    front = FRONT_MATTER.match(text)
    summary = _data(front[1], "yaml", 2, sure="statblock" in front[1]) if front else []
    title = named[1] if front and (named := NAME.search(front[1])) else title
    blocks, place, line = [], front.end() if front else 0, 1 + (front[0].count("\n") if front else 0)
    while fence := FENCE.search(text, place):
        end = FENCE_END.search(text, fence.end())
        assert end
        blocks += layout.blocks_in(plain_lines(text[place : fence.start()]))
        line += text.count("\n", place, fence.end())
        body = "\n".join(one.removeprefix(fence[1]) for one in text[fence.end() : end.start()].split("\n"))
        found = _data(body, fence[2], line, sure=fence[2] == "statblock")
        blocks += found or layout.blocks_in(plain_lines(body))
        place, line = end.end(), line + body.count("\n")
    blocks += layout.blocks_in(plain_lines(text[place:]))
    if front and len(summary) == 1 and not blocks and not summary[0].entries:
        summary = [_with_body(summary[0], text[front.end() :])]
    summary, blocks = (_named(found, title[:LONGEST_NAME]) for found in (summary, blocks))
    return _merged(summary, blocks)


def _with_body(top: StatBlock, text: str) -> StatBlock:
    """A Jekyll bestiary keeps the figures in front matter, and the traits and actions below."""
    lines = plain_lines(text)
    start = next(
        (n for n, line in enumerate(lines) if line.bold or section_of(line.text) or title_of(line)), len(lines)
    )
    body = lines[start : start + layout.LONGEST_BLOCK]
    entries = entries_in(body)
    text = "\n".join([top.text, "", *map(str, body)]).strip()
    return evolve(top, entries=entries[:MOST_ENTRIES], unread=(*top.unread, *too_many(entries)), text=text)


def _data(text: str, language: str, first_line: int, sure: bool) -> list[StatBlock]:
    """If it is `sure` to be a stat block, one that is broken is kept, with the reason."""
    try:
        data = json_in(text) if language == "json" else yaml_in(WIKILINK.sub(r"\1", text), first_line)
    except SteelMudError as error:
        name = found[1][:LONGEST_NAME] if (found := NAME.search(text)) else ""
        return [StatBlock(name=name or NAMELESS, unread=(str(error),), text=f"```statblock\n{text}\n```")] * sure
    return records.blocks_in(data)


def _named(blocks: list[StatBlock], name: str) -> list[StatBlock]:
    if len(blocks) != 1 or blocks[0].name != NAMELESS or not name:
        return blocks
    [block] = blocks
    unread = tuple(problem for problem in block.unread if not problem.startswith("The name"))
    return [evolve(block, name=name, unread=unread, text=f"## {name}\n{block.text.removeprefix(f'## {NAMELESS}')}")]


def _merged(summary: list[StatBlock], blocks: list[StatBlock]) -> list[StatBlock]:
    """Front matter often repeats a few figures of the block below it. The fuller of the two is kept."""
    if len(summary) != 1 or not blocks:
        return summary + blocks
    [top] = summary
    twin = next((one for one in blocks if fold(one.name) == fold(top.name)), None)
    if twin is None:
        return [top, *blocks] if top.entries else blocks
    return [top if one is twin and len(top.problems) < len(twin.problems) else one for one in blocks]
